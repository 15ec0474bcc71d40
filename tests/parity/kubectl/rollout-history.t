rollout without pods.
$ kubectl create deploy web --image=nginx:1 --replicas=0; kubectl create cm c; sleep 1
deployment.apps/web created
configmap/c created
$ kubectl rollout status deploy web
deployment "web" successfully rolled out
$ kubectl rollout undo deploy/web
error: no rollout history found for deployment "web"
[exit 1]
$ kubectl set image deploy/web nginx=nginx:2; sleep 1; kubectl annotate deploy web kubernetes.io/change-cause='to 2'; sleep 1
deployment.apps/web image updated
deployment.apps/web annotated
$ kubectl rollout history deploy web
deployment.apps/web 
REVISION  CHANGE-CAUSE
1         <none>
2         to 2

$ kubectl rollout history deploy web --revision=2
deployment.apps/web with revision #2
Pod Template:
  Labels:	app=web
	pod-template-hash=686b8595f4
  Annotations:	kubernetes.io/change-cause: to 2
  Containers:
   nginx:
    Image:	nginx:2
    Port:	<none>
    Host Port:	<none>
    Environment:	<none>
    Mounts:	<none>
  Volumes:	<none>
  Node-Selectors:	<none>
  Tolerations:	<none>

$ kubectl rollout history deploy web --revision=9
error: unable to find the specified revision
[exit 1]
$ kubectl rollout undo deploy/web --to-revision=9
error: unable to find specified revision 9 in history
[exit 1]
$ kubectl rollout undo deploy/web --to-revision=2
deployment.apps/web skipped rollback (current template already matches revision 2)
$ kubectl rollout undo deploy/web --dry-run=client
deployment.apps/web Pod Template:
  Labels:	app=web
	pod-template-hash=69b9cbbd7c
  Containers:
   nginx:
    Image:	nginx:1
    Port:	<none>
    Host Port:	<none>
    Environment:	<none>
    Mounts:	<none>
  Volumes:	<none>
  Node-Selectors:	<none>
  Tolerations:	<none>
 (dry run)
$ kubectl rollout undo deploy/web --dry-run=server
deployment.apps/web rolled back (server dry run)
$ kubectl rollout undo deploy/web; sleep 1; kubectl rollout history deploy; kubectl get deploy web -o jsonpath='{..image}'
deployment.apps/web rolled back
deployment.apps/web 
REVISION  CHANGE-CAUSE
2         to 2
3         <none>

nginx:1
$ kubectl rollout status deploy/web --revision=1
error: desired revision (1) is different from the running revision (3)
[exit 1]
$ kubectl rollout pause deploy/web; kubectl rollout pause deploy/web
deployment.apps/web paused
error: deployments.apps "web" is already paused
[exit 1]
$ kubectl rollout restart deploy/web
error: deployments.apps "web" can't restart paused deployment (run rollout resume first)
[exit 1]
$ kubectl rollout undo deploy/web
error: you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again
[exit 1]
$ kubectl rollout resume deploy/web; kubectl rollout resume deploy/web
deployment.apps/web resumed
error: deployments.apps "web" is not paused
[exit 1]
$ kubectl rollout restart deploy
deployment.apps/web restarted
$ kubectl rollout restart deploy -n kube-public
No resources found in kube-public namespace.
$ kubectl rollout status deploy -n kube-public
No resources found in kube-public namespace.
$ kubectl rollout status deploy/nope
Error from server (NotFound): deployments.apps "nope" not found
[exit 1]
$ kubectl rollout status
error: required resource not specified
[exit 1]
$ kubectl rollout restart web
error: the server doesn't have a resource type "web"
[exit 1]
$ for verb in status history undo restart pause resume; do kubectl rollout $verb cm/c; done
error: no status viewer has been implemented for ConfigMap
error: error retrieving history for "ConfigMap", no visitor method exists for { ConfigMap}
error: error retrieving rollbacker for "ConfigMap", no visitor method exists for { ConfigMap}
error: configmaps "c" restarting is not supported
error: configmaps "c" pausing is not supported
error: configmaps "c" resuming is not supported
[exit 1]
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 0
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: "redis:1"}]}
EOF
statefulset.apps/db created
$ sleep 1; kubectl set image sts/db db=redis:2; sleep 1; kubectl rollout status sts/db; kubectl rollout history sts/db
statefulset.apps/db image updated
partitioned roll out complete: 0 new pods have been updated...
statefulset.apps/db 
REVISION  CHANGE-CAUSE
1         <none>
2         <none>

$ kubectl rollout history sts/db --revision=1
statefulset.apps/db with revision #1
Pod Template:
  Labels:	app=db
  Containers:
   db:
    Image:	redis:1
    Port:	<none>
    Host Port:	<none>
    Environment:	<none>
    Mounts:	<none>
  Volumes:	<none>
  Node-Selectors:	<none>
  Tolerations:	<none>

$ kubectl rollout undo sts/db; kubectl get sts db -o jsonpath='{..image}'
statefulset.apps/db rolled back
redis:1
$ kubectl rollout pause sts/db
error: statefulsets.apps "db" pausing is not supported
[exit 1]
