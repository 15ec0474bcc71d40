An ephemeral volume's claim goes with its pod, and the Delete policy needs someone who can delete.
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Delete, hostPath: {path: /data}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  nodeSelector: {disk: none}
  containers: [{name: app, image: "busybox:1.36"}]
  volumes:
  - name: scratch
    ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
EOF
persistentvolume/disk created
pod/web created
$ sleep 17; kubectl get pvc
NAME          STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
web-scratch   Bound    disk     1Gi        RWO                           <unset>                 17s
$ kubectl get pvc web-scratch -o jsonpath='{.metadata.ownerReferences}'
[{"apiVersion":"v1","blockOwnerDeletion":true,"controller":true,"kind":"Pod","name":"web","uid":"bece1e87-088a-4ce4-a7aa-ee6e107a52cd"}]
$ kubectl delete pod web; sleep 4; kubectl get pvc
pod "web" deleted from default namespace
No resources found in default namespace.
$ kubectl get pv disk -o jsonpath='{.status}'
{"lastPhaseTransitionTime":"2026-12-26T08:10:09Z","message":"host_path deleter only supports /tmp/.+ but received provided /data","phase":"Failed"}
