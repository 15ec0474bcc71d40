A ReplicaSet adopts what matches and lets go of what no longer does. So does a ReplicationController.
$ kubectl run stray --image=busybox:1.36 --labels=app=web --overrides='{"spec":{"nodeSelector":{"disk":"none"}}}'
pod/stray created
$ cat > rs.yaml <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, tier: front}}
    spec:
      nodeSelector: {disk: none}
      containers: [{name: app, image: "busybox:1.36"}]
EOF
$ kubectl apply -f rs.yaml; sleep 2
replicaset.apps/web created
$ kubectl get pod stray -o jsonpath='{.metadata.ownerReferences}'
[{"apiVersion":"apps/v1","blockOwnerDeletion":true,"controller":true,"kind":"ReplicaSet","name":"web","uid":"de04a778-b6cf-4bda-9c6d-f3c8fc3fa47a"}]
$ kubectl get rs web -o jsonpath='{.status}'
{"fullyLabeledReplicas":1,"observedGeneration":1,"replicas":2}
$ kubectl label pod stray app=other --overwrite; sleep 2; kubectl get pod stray -o jsonpath='[{.metadata.ownerReferences}]'
pod/stray labeled
[]
$ kubectl get pods
NAME        READY   STATUS    RESTARTS   AGE
stray       0/1     Pending   0          6s
web-9bs5w   0/1     Pending   0          3s
web-9g9s4   0/1     Pending   0          6s
$ kubectl annotate pod stray controller.kubernetes.io/pod-deletion-cost=-1; kubectl label pod stray app=web --overwrite; sleep 2; kubectl get pods
pod/stray annotated
pod/stray labeled
NAME        READY   STATUS    RESTARTS   AGE
web-9bs5w   0/1     Pending   0          6s
web-9g9s4   0/1     Pending   0          9s
$ kubectl get events --field-selector involvedObject.kind=ReplicaSet -o custom-columns=FROM:.source.component,REASON:.reason,MESSAGE:.message
FROM                    REASON             MESSAGE
replicaset-controller   SuccessfulCreate   Created pod: web-9g9s4
replicaset-controller   SuccessfulCreate   Created pod: web-9bs5w
replicaset-controller   SuccessfulDelete   Deleted pod: stray
$ kubectl patch rs web -p '{"spec":{"replicas":3,"template":{"spec":{"serviceAccountName":"nope"}}}}'; sleep 2; kubectl get rs web -o jsonpath='{.status}'
replicaset.apps/web patched
{"conditions":[{"lastTransitionTime":"2026-12-26T07:06:36Z","message":"pods \"web-\" is forbidden: error looking up service account default/nope: serviceaccount \"nope\" not found","reason":"FailedCreate","status":"True","type":"ReplicaFailure"}],"fullyLabeledReplicas":2,"observedGeneration":2,"replicas":2}
$ kubectl get events --field-selector reason=FailedCreate -o custom-columns=TYPE:.type,MESSAGE:.message
TYPE      MESSAGE
Warning   Error creating: pods "web-" is forbidden: error looking up service account default/nope: serviceaccount "nope" not found
$ kubectl create sa nope; sleep 10; kubectl get rs web -o jsonpath='{.status}'
serviceaccount/nope created
{"fullyLabeledReplicas":3,"observedGeneration":2,"replicas":3}
$ kubectl delete rs web --cascade=orphan; kubectl get pods --no-headers | wc -l
replicaset.apps "web" deleted from default namespace
3
$ sed 's|apps/v1|v1|; s/ReplicaSet/ReplicationController/; s/selector:.*/selector: {app: web}/; s/replicas: 2/replicas: 4/' rs.yaml | kubectl apply -f -; sleep 2
replicationcontroller/web created
$ kubectl get rc web -o jsonpath='{.status}'
{"fullyLabeledReplicas":4,"observedGeneration":1,"replicas":4}
$ kubectl get events --field-selector involvedObject.kind=ReplicationController -o custom-columns=FROM:.source.component,REASON:.reason,MESSAGE:.message
FROM                     REASON             MESSAGE
replication-controller   SuccessfulCreate   Created pod: web-b8bhc
$ kubectl delete rc web
replicationcontroller "web" deleted from default namespace
