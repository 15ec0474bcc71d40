What a refused update quotes: the server's own types in a diff, what is left of a patch, and a patched object.
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: a}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], storageClassName: a, csi: {driver: a, volumeHandle: a}}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  schedulerName: nobody
  containers: [{name: a, image: a}]
  volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]
---
{apiVersion: v1, kind: LimitRange, metadata: {name: a}, spec: {limits: [{type: Pod, max: {cpu: "1"}}]}}
EOF
persistentvolume/a created
pod/a created
limitrange/a created
$ kubectl patch pv a -p '{"spec":{"csi":{"driver":"b"}}}'
The PersistentVolume "a" is invalid: spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation
@@ -21,7 +21,7 @@
  "Local": null,
  "StorageOS": null,
  "CSI": {
-  "Driver": "a",
+  "Driver": "b",
   "VolumeHandle": "a",
   "ReadOnly": false,
   "FSType": "",

[exit 1]
$ kubectl patch pod a -p '{"spec":{"volumes":[{"name":"a","ephemeral":{"volumeClaimTemplate":{"spec":{"volumeMode":"Block"}}}}]}}'
The Pod "a" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -45,7 +45,7 @@
       },
       "VolumeName": "",
       "StorageClassName": null,
-      "VolumeMode": "Filesystem",
+      "VolumeMode": "Block",
       "DataSource": null,
       "DataSourceRef": null,
       "VolumeAttributesClassName": null

[exit 1]
$ kubectl patch pod a -p '{"spec":{"$setElementOrder/containers":[{"name":"a"}],"containers":[{"name":"a","image":1}],"hostname":"a"}}'
The request is invalid: patch: Invalid value: "map[spec:map[hostname:a]]": cannot convert int64 to string
[exit 1]
$ kubectl patch limitrange a --type=merge -p '{"metadata":{"labels":"text","managedFields":null,"resourceVersion":null}}'
The request is invalid: patch: Invalid value: "{\"apiVersion\":\"v1\",\"kind\":\"LimitRange\",\"metadata\":{\"creationTimestamp\":\"2026-12-29T03:36:04Z\",\"labels\":\"text\",\"name\":\"a\",\"namespace\":\"default\",\"uid\":\"8075b445-62fe-469a-9d8a-ba435255e462\"},\"spec\":{\"limits\":[{\"type\":\"Pod\",\"max\":{\"cpu\":\"1\"}}]}}": json: cannot unmarshal string into Go struct field ObjectMeta.metadata.labels of type map[string]string
[exit 1]
