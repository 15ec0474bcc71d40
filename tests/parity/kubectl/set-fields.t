set image, resources, serviceaccount, selector and subject.
$ kubectl create deploy web --image=nginx --image=redis --replicas=0; kubectl create cm c
deployment.apps/web created
configmap/c created
$ kubectl set image deploy/web nginx=nginx:1.27
deployment.apps/web image updated
$ kubectl set image deploy web nginx=nginx:1.27
$ kubectl set image deploy/web '*=busybox' --dry-run=client -o jsonpath='{..image}'
busybox busybox
$ kubectl set image deploy/web redis=redis:7 --dry-run=server
deployment.apps/web image updated (server dry run)
$ kubectl set image deploy/web web=nginx
error: unable to find container named "web"
[exit 1]
$ kubectl set image deploy/web nginx
error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
[exit 1]
$ kubectl set image nginx=nginx
error: You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'
[exit 1]
$ kubectl set image deploy/nope a=b
Error from server (NotFound): deployments.apps "nope" not found
[exit 1]
$ kubectl set image cm/c a=b
error: configmaps/c the object is not a pod or does not have a pod template: *v1.ConfigMap
[exit 1]
$ kubectl set image deploy/web redis=redis:7 --record; kubectl get deploy web -o jsonpath='{.metadata.annotations.kubernetes\.io/change-cause}'
Flag --record has been deprecated, --record will be removed in the future
deployment.apps/web image updated
kubectl set image deploy/web redis=redis:7 --record=true
$ kubectl set resources deploy web -c nginx --requests=cpu=0.1,memory=64Mi --limits=memory=128Mi
deployment.apps/web resource requirements updated
$ kubectl set resources deploy web --limits=cpu=1 -o jsonpath='{..resources}'
{"limits":{"cpu":"1","memory":"128Mi"},"requests":{"cpu":"100m","memory":"64Mi"}} {"limits":{"cpu":"1"}}
$ kubectl set resources deploy web --limits=cpu=1
$ kubectl set resources deploy web --limits=cpu=0,memory=0 --requests=cpu=0 --dry-run=client -o jsonpath='{..resources}'
{"limits":{"cpu":"0","memory":"0"},"requests":{"cpu":"0","memory":"64Mi"}} {"limits":{"cpu":"0","memory":"0"},"requests":{"cpu":"0"}}
$ kubectl set resources deploy web --requests=cpu=2
error: failed to patch resources update to pod template Deployment.apps "web" is invalid: [spec.template.spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1, spec.template.spec.containers[1].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1]
[exit 1]
$ kubectl set resources deploy web --requests=memory=1GB
error: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ kubectl set resources deploy web --requests=cpu
error: Invalid argument syntax cpu, expected <resource>=<value>
[exit 1]
$ kubectl set resources deploy web -c nope --requests=cpu=1
error: unable to find container named nope
[exit 1]
$ kubectl set resources deploy web
error: you must specify an update to requests or limits (in the form of --requests/--limits)
[exit 1]
$ kubectl run p --image=nginx --dry-run=client -o yaml | kubectl set resources -f - --local --requests=cpu=100m -o yaml
apiVersion: v1
kind: Pod
metadata:
  labels:
    run: p
  name: p
spec:
  containers:
  - image: nginx
    name: p
    resources:
      requests:
        cpu: 100m
  dnsPolicy: ClusterFirst
  restartPolicy: Always
status: {}
$ kubectl set sa deploy web app; kubectl get deploy web -o jsonpath='{..serviceAccountName}'
deployment.apps/web serviceaccount updated
app
$ kubectl set sa deploy/web
error: You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'
[exit 1]
$ kubectl create svc clusterip web --tcp=80; kubectl set selector svc web a=b; kubectl get svc web -o jsonpath='{.spec.selector}'
service/web created
service/web selector updated
{"a":"b"}
$ kubectl create rolebinding b --role=r --user=a; kubectl set subject rolebinding b --user=b --serviceaccount=default:app; kubectl get rolebinding b -o jsonpath='{.subjects}'
rolebinding.rbac.authorization.k8s.io/b created
rolebinding.rbac.authorization.k8s.io/b subjects updated
[{"apiGroup":"rbac.authorization.k8s.io","kind":"User","name":"a"},{"apiGroup":"rbac.authorization.k8s.io","kind":"User","name":"b"},{"kind":"ServiceAccount","name":"app","namespace":"default"}]
