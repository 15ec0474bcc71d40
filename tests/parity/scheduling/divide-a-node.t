Sizing three replicas with an init container for one node: too large, then right.
The usual two nodes are stood in for where they are missing, so this also records on a bare control plane.
$ cat > stand-in.yaml <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: NAME, labels: {kubernetes.io/hostname: NAME, stand-in: "true"}}
status:
  capacity: {cpu: 2, memory: 2Gi, pods: 110}
  allocatable: {cpu: 2, memory: 2Gi, pods: 110}
EOF
$ { for n in controlplane node01; do sed s/NAME/$n/g stand-in.yaml | kubectl create -f -; done; kubectl taint nodes -l stand-in node.kubernetes.io/not-ready-; kubectl taint node controlplane node-role.kubernetes.io/control-plane:NoSchedule --overwrite; } > /dev/null 2>&1
$ echo '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}' > ready.json
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: blog}
spec:
  replicas: 3
  selector: {matchLabels: {app: blog}}
  template:
    metadata: {labels: {app: blog}}
    spec:
      terminationGracePeriodSeconds: 0
      initContainers: [{name: setup, image: "busybox:1.36", command: ["true"], resources: {requests: {cpu: 800m, memory: 100Mi}}}]
      containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"], resources: {requests: {cpu: 600m, memory: 600Mi}}}]
EOF
deployment.apps/blog created
$ sleep 3; kubectl patch $(kubectl get pods -o jsonpath='{range .items[?(@.spec.nodeName)]}pod/{.metadata.name} {end}') --subresource=status --patch-file ready.json > /dev/null 2>&1; kubectl wait --for=jsonpath='{.status.readyReplicas}'=2 deploy/blog --timeout=60s
deployment.apps/blog condition met
$ kubectl get pods --field-selector status.phase=Pending -o jsonpath='{.items[*].status.conditions[0].message}'
0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.
$ kubectl get deploy blog -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
Available False MinimumReplicasUnavailable Deployment does not have minimum availability.
Progressing True ReplicaSetUpdated ReplicaSet "blog-9c4b87bc9" is progressing.
$ kubectl patch deploy blog -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"setup","resources":{"requests":{"cpu":"600m"}}}]}}}}'; sleep 5
deployment.apps/blog patched
$ kubectl get deploy blog
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
blog   2/3     1            2           16s
$ kubectl get rs --sort-by=.spec.replicas
NAME              DESIRED   CURRENT   READY   AGE
blog-6cfdb74b75   1         1         0       7s
blog-9c4b87bc9    3         3         2       17s
$ kubectl scale deploy blog --replicas=0; sleep 3; kubectl get pods
deployment.apps/blog scaled
No resources found in default namespace.
$ kubectl scale deploy blog --replicas=3; sleep 3; kubectl patch $(kubectl get pods -o jsonpath='{range .items[?(@.spec.nodeName)]}pod/{.metadata.name} {end}') --subresource=status --patch-file ready.json > /dev/null 2>&1; kubectl rollout status deploy/blog --timeout=60s | tail -1
deployment.apps/blog scaled
deployment "blog" successfully rolled out
$ kubectl get events --field-selector involvedObject.kind=Deployment -o custom-columns=MESSAGE:.message
MESSAGE
Scaled up replica set blog-9c4b87bc9 from 0 to 3
Scaled up replica set blog-6cfdb74b75 from 0 to 1
Scaled down replica set blog-9c4b87bc9 from 3 to 0
Scaled down replica set blog-6cfdb74b75 from 1 to 0
Scaled up replica set blog-6cfdb74b75 from 0 to 3
$ kubectl patch deploy blog -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null},"template":{"metadata":{"labels":{"v":"3"}}}}}'
deployment.apps/blog patched
$ sleep 3; kubectl patch $(kubectl get pods -o jsonpath='{range .items[?(@.spec.nodeName)]}pod/{.metadata.name} {end}') --subresource=status --patch-file ready.json > /dev/null 2>&1; kubectl rollout status deploy/blog --timeout=60s | tail -1
deployment "blog" successfully rolled out
$ kubectl get events --field-selector involvedObject.kind=Deployment -o custom-columns=MESSAGE:.message | tail -2
Scaled down replica set blog-6cfdb74b75 from 3 to 0
Scaled up replica set blog-ffcdc5b9b from 0 to 3
$ kubectl delete deploy blog
deployment.apps "blog" deleted from default namespace
$ kubectl delete pods --all --force --grace-period=0 > /dev/null 2>&1; kubectl delete nodes -l stand-in > /dev/null
