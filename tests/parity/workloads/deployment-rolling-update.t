A rolling update step by step, its revisions, and a rollback.
Its pods get no node, so the script reports their status in a kubelet's place.
$ echo '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}' > ready.json
$ kubectl create deployment web --image=busybox:1.36 --replicas=3 --dry-run=client -o yaml | sed 's/^    spec:/    spec:\n      nodeSelector: {disk: none}/' | kubectl create -f -
deployment.apps/web created
$ sleep 2; kubectl patch $(kubectl get pods --field-selector status.phase=Pending -o name) --subresource=status --patch-file ready.json > /dev/null; kubectl rollout status deploy/web --timeout=30s | tail -1
deployment "web" successfully rolled out
$ kubectl get deploy web -o jsonpath='{.metadata.annotations} {.metadata.generation}{"\n"}{.status}'
{"deployment.kubernetes.io/revision":"1"} 1
{"availableReplicas":3,"conditions":[{"lastTransitionTime":"2026-12-26T07:53:53Z","lastUpdateTime":"2026-12-26T07:53:53Z","message":"Deployment has minimum availability.","reason":"MinimumReplicasAvailable","status":"True","type":"Available"},{"lastTransitionTime":"2026-12-26T07:53:50Z","lastUpdateTime":"2026-12-26T07:53:53Z","message":"ReplicaSet \"web-7d5c69db64\" has successfully progressed.","reason":"NewReplicaSetAvailable","status":"True","type":"Progressing"}],"observedGeneration":1,"readyReplicas":3,"replicas":3,"updatedReplicas":3}
$ kubectl get rs -o jsonpath='{.items[0].metadata.annotations} {.items[0].metadata.ownerReferences}{"\n"}{.items[0].status}'
{"deployment.kubernetes.io/desired-replicas":"3","deployment.kubernetes.io/max-replicas":"4","deployment.kubernetes.io/revision":"1"} [{"apiVersion":"apps/v1","blockOwnerDeletion":true,"controller":true,"kind":"Deployment","name":"web","uid":"a95f8544-806f-4946-b5b9-75b6feb83ede"}]
{"availableReplicas":3,"fullyLabeledReplicas":3,"observedGeneration":1,"readyReplicas":3,"replicas":3}
$ kubectl set env deploy/web VERSION=2; kubectl annotate deploy web kubernetes.io/change-cause=second
deployment.apps/web env updated
deployment.apps/web annotated
$ for i in 1 2 3; do sleep 2; kubectl get deploy web; kubectl patch $(kubectl get pods --field-selector status.phase=Pending -o name) --subresource=status --patch-file ready.json > /dev/null; done; kubectl rollout status deploy/web --timeout=30s | tail -1
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
web    3/3     1            3           8s
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
web    3/3     2            3           11s
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
web    3/3     3            3           14s
deployment "web" successfully rolled out
$ kubectl get events --field-selector involvedObject.kind=Deployment -o custom-columns=FROM:.source.component,REASON:.reason,MESSAGE:.message
FROM                    REASON              MESSAGE
deployment-controller   ScalingReplicaSet   Scaled up replica set web-7d5c69db64 from 0 to 3
deployment-controller   ScalingReplicaSet   Scaled up replica set web-76f5665b44 from 0 to 1
deployment-controller   ScalingReplicaSet   Scaled down replica set web-7d5c69db64 from 3 to 2
deployment-controller   ScalingReplicaSet   Scaled up replica set web-76f5665b44 from 1 to 2
deployment-controller   ScalingReplicaSet   Scaled down replica set web-7d5c69db64 from 2 to 1
deployment-controller   ScalingReplicaSet   Scaled up replica set web-76f5665b44 from 2 to 3
deployment-controller   ScalingReplicaSet   Scaled down replica set web-7d5c69db64 from 1 to 0
$ kubectl get deploy web -o jsonpath='{.metadata.annotations} {.metadata.generation}{"\n"}{.status}'
{"deployment.kubernetes.io/revision":"2","kubernetes.io/change-cause":"second"} 3
{"availableReplicas":3,"conditions":[{"lastTransitionTime":"2026-12-26T07:53:53Z","lastUpdateTime":"2026-12-26T07:53:53Z","message":"Deployment has minimum availability.","reason":"MinimumReplicasAvailable","status":"True","type":"Available"},{"lastTransitionTime":"2026-12-26T07:53:50Z","lastUpdateTime":"2026-12-26T07:54:06Z","message":"ReplicaSet \"web-76f5665b44\" has successfully progressed.","reason":"NewReplicaSetAvailable","status":"True","type":"Progressing"}],"observedGeneration":3,"readyReplicas":3,"replicas":3,"updatedReplicas":3}
$ kubectl rollout history deploy/web
deployment.apps/web 
REVISION  CHANGE-CAUSE
1         <none>
2         second

$ kubectl patch deploy web -p '{"spec":{"progressDeadlineSeconds":5,"template":{"spec":{"nodeSelector":{"disk":"other"}}}}}'
deployment.apps/web patched
$ sleep 2; kubectl get deploy web -o jsonpath='{.status}'
{"availableReplicas":3,"conditions":[{"lastTransitionTime":"2026-12-26T07:53:53Z","lastUpdateTime":"2026-12-26T07:53:53Z","message":"Deployment has minimum availability.","reason":"MinimumReplicasAvailable","status":"True","type":"Available"},{"lastTransitionTime":"2026-12-26T07:53:50Z","lastUpdateTime":"2026-12-26T07:54:08Z","message":"ReplicaSet \"web-685586585b\" is progressing.","reason":"ReplicaSetUpdated","status":"True","type":"Progressing"}],"observedGeneration":4,"readyReplicas":3,"replicas":4,"unavailableReplicas":1,"updatedReplicas":1}
$ sleep 7; kubectl rollout status deploy/web
error: deployment "web" exceeded its progress deadline
[exit 1]
$ kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
Available True MinimumReplicasAvailable Deployment has minimum availability.
Progressing False ProgressDeadlineExceeded ReplicaSet "web-685586585b" has timed out progressing.
$ kubectl rollout undo deploy/web; sleep 3
deployment.apps/web rolled back
$ kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
Available True MinimumReplicasAvailable Deployment has minimum availability.
Progressing True NewReplicaSetAvailable ReplicaSet "web-76f5665b44" has successfully progressed.
$ kubectl get rs -o jsonpath='{range .items[*]}{.spec.replicas} {.metadata.annotations}{"\n"}{end}' | sort
0 {"deployment.kubernetes.io/desired-replicas":"3","deployment.kubernetes.io/max-replicas":"4","deployment.kubernetes.io/revision":"1"}
0 {"deployment.kubernetes.io/desired-replicas":"3","deployment.kubernetes.io/max-replicas":"4","deployment.kubernetes.io/revision":"3","kubernetes.io/change-cause":"second"}
3 {"deployment.kubernetes.io/desired-replicas":"3","deployment.kubernetes.io/max-replicas":"4","deployment.kubernetes.io/revision":"4","deployment.kubernetes.io/revision-history":"2","kubernetes.io/change-cause":"second"}
$ kubectl patch deploy web -p '{"spec":{"revisionHistoryLimit":1}}'; sleep 2; kubectl rollout history deploy/web
deployment.apps/web patched
deployment.apps/web 
REVISION  CHANGE-CAUSE
3         second
4         second

