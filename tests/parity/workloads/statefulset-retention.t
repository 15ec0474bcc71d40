Claims outlive a StatefulSet's pods unless its retention policy says otherwise.
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  podManagementPolicy: Parallel
  ordinals: {start: 1}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: "busybox:1.36"}]
      volumes: [{name: scratch, emptyDir: {}}]
  volumeClaimTemplates:
  - metadata: {name: data, labels: {kind: disk}}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
statefulset.apps/db created
$ sleep 3; kubectl get pvc data-db-1 -o yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  creationTimestamp: "2026-12-26T08:09:24Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    app: db
    kind: disk
  name: data-db-1
  namespace: default
  resourceVersion: "5295"
  uid: 47ad6fe4-33e9-47d2-8194-85ecf6c3d2de
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
$ kubectl get pod db-1 -o jsonpath='{.spec.volumes[0]} {.spec.volumes[1]}'
{"name":"data","persistentVolumeClaim":{"claimName":"data-db-1"}} {"emptyDir":{},"name":"scratch"}
$ kubectl get sts db -o jsonpath='{.status}'
{"availableReplicas":0,"collisionCount":0,"currentReplicas":3,"currentRevision":"db-84fff66f87","observedGeneration":1,"replicas":3,"updateRevision":"db-84fff66f87","updatedReplicas":3}
$ kubectl get controllerrevisions --show-labels
NAME            CONTROLLER            REVISION   AGE   LABELS
db-84fff66f87   statefulset.apps/db   1          4s    app=db,controller.kubernetes.io/hash=84fff66f87
$ kubectl get controllerrevisions -o jsonpath='{.items[0].revision}{"\n"}{.items[0].data}'
1
{"spec":{"template":{"$patch":"replace","metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":"busybox:1.36","imagePullPolicy":"IfNotPresent","name":"db","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30,"volumes":[{"emptyDir":{},"name":"scratch"}]}}}}
$ kubectl get events --field-selector involvedObject.kind=StatefulSet -o custom-columns=REASON:.reason,MESSAGE:.message | sort
REASON             MESSAGE
SuccessfulCreate   create Claim data-db-1 Pod db-1 in StatefulSet db success
SuccessfulCreate   create Claim data-db-2 Pod db-2 in StatefulSet db success
SuccessfulCreate   create Claim data-db-3 Pod db-3 in StatefulSet db success
SuccessfulCreate   create Pod db-1 in StatefulSet db successful
SuccessfulCreate   create Pod db-2 in StatefulSet db successful
SuccessfulCreate   create Pod db-3 in StatefulSet db successful
$ kubectl scale sts db --replicas=2; sleep 2; kubectl get pods,pvc -o name
statefulset.apps/db scaled
pod/db-1
pod/db-2
persistentvolumeclaim/data-db-1
persistentvolumeclaim/data-db-2
persistentvolumeclaim/data-db-3
$ kubectl patch sts db -p '{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenScaled":"Delete","whenDeleted":"Delete"}}}'; sleep 2
statefulset.apps/db patched
$ kubectl get pvc data-db-1 -o jsonpath='{.metadata.ownerReferences}'
[{"apiVersion":"apps/v1","blockOwnerDeletion":true,"controller":true,"kind":"StatefulSet","name":"db","uid":"a6aaaec8-4e43-4745-ab05-fbc9f613aac9"}]
$ kubectl scale sts db --replicas=1; sleep 4; kubectl get pods,pvc -o name
statefulset.apps/db scaled
pod/db-1
persistentvolumeclaim/data-db-1
persistentvolumeclaim/data-db-3
$ kubectl delete sts db; sleep 4; kubectl get pods,pvc -o name
statefulset.apps "db" deleted from default namespace
persistentvolumeclaim/data-db-3
