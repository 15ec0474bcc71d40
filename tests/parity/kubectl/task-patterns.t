Tasks as candidates solve them: a priority one below the highest, an autoscaler's window, a sidecar, a frozen ConfigMap.
$ kubectl create pc gold --value=5000; kubectl create pc silver --value=300; kubectl create deploy web --image=busybox:1.36 --replicas=0 -- sleep 3600
priorityclass.scheduling.k8s.io/gold created
priorityclass.scheduling.k8s.io/silver created
deployment.apps/web created
$ top=$(kubectl get pc --sort-by=.value --no-headers | grep -v ^system- | tail -1 | awk '{print $2}'); kubectl create pc next --value=$((top - 1)) -o jsonpath='{.value}'
4999
$ kubectl patch deploy web -p '{"spec":{"template":{"spec":{"priorityClassName":"next"}}}}'
deployment.apps/web patched
$ kubectl autoscale deploy web --min=1 --max=4 --cpu=50% --dry-run=client -o yaml | sed 's/^spec:/spec:\n  behavior:\n    scaleDown:\n      stabilizationWindowSeconds: 30/' | kubectl apply -f -
horizontalpodautoscaler.autoscaling/web created
$ kubectl get hpa web -o jsonpath='{.spec.behavior.scaleDown}'
{"policies":[{"periodSeconds":15,"type":"Percent","value":100}],"selectPolicy":"Max","stabilizationWindowSeconds":30}
$ kubectl get deploy web -o yaml > web.yaml; sed -i 's/^      containers:/      initContainers:\n      - {name: tail, image: "busybox:1.36", restartPolicy: Always}\n      containers:/; /resourceVersion/d' web.yaml; kubectl replace -f web.yaml
deployment.apps/web replaced
$ kubectl set resources deploy web --requests=cpu=250m,memory=100Mi; kubectl get deploy web -o custom-columns='INIT:..initContainers[*].resources.requests,APP:..containers[*].resources.requests.cpu'
deployment.apps/web resource requirements updated
INIT                         APP
map[cpu:250m memory:100Mi]   250m
$ kubectl create cm site --from-literal=tls=1.2; kubectl create cm site --from-literal=tls=1.3 --dry-run=client -o yaml | kubectl replace -f -; kubectl patch cm site -p '{"immutable":true}'
configmap/site created
configmap/site replaced
configmap/site patched
$ kubectl create cm site --from-literal=tls=1.1 --dry-run=client -o yaml > site.yaml; kubectl replace -f site.yaml; kubectl replace --force -f site.yaml
The ConfigMap "site" is invalid: 
* immutable: Forbidden: field is immutable when `immutable` is set
* data: Forbidden: field is immutable when `immutable` is set
configmap "site" deleted from default namespace
configmap/site replaced
$ kubectl create deploy agent --image=busybox:1.36 --dry-run=client -o yaml | sed 's/Deployment/DaemonSet/' > ds.yaml; kubectl apply -f ds.yaml
Error from server (BadRequest): error when creating "ds.yaml": DaemonSet in version "v1" cannot be handled as a DaemonSet: strict decoding error: unknown field "spec.replicas", unknown field "spec.strategy"
[exit 1]
$ sed '/replicas:/d; /strategy:/d; /^status/d' ds.yaml | kubectl apply --dry-run=server -f -
daemonset.apps/agent created (server dry run)
