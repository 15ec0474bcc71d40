Claims, volumes and storage classes.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: web}
spec: {}
EOF
The PersistentVolumeClaim "web" is invalid: 
* spec.accessModes: Required value: at least 1 access mode is required
* spec.resources[storage]: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: web}
spec: {accessModes: [RWO, ReadWriteOncePod, ReadWriteOnce], resources: {requests: {storage: 0}}, storageClassName: A, volumeMode: x, selector: {matchLabels: {a: "b c"}}, dataSourceRef: {kind: x}, volumeAttributesClassName: A}
EOF
The PersistentVolumeClaim "web" is invalid: 
* spec.selector.matchLabels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.accessModes: Unsupported value: "RWO": supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"
* spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes
* spec.resources[storage]: Invalid value: "0": must be greater than zero
* spec.storageClassName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.volumeMode: Unsupported value: "x": supported values: "Block", "Filesystem"
* spec.dataSource.name: Required value
* spec.dataSource: Invalid value: "x": must be 'PersistentVolumeClaim' when referencing the default apiGroup
* spec.dataSourceRef.name: Required value
* spec.dataSourceRef: Invalid value: "x": must be 'PersistentVolumeClaim' when referencing the default apiGroup
* spec.volumeAttributesClassName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: web}
spec: {}
EOF
The PersistentVolume "web" is invalid: 
* spec.accessModes: Required value
* spec.capacity: Required value
* spec.capacity: Unsupported value: null: supported values: "storage"
* spec: Required value: must specify a volume type
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: web}
spec: {accessModes: [RWO, ReadWriteOncePod, ReadWriteOnce], capacity: {cpu: -1}, persistentVolumeReclaimPolicy: x, storageClassName: A, volumeMode: x, hostPath: {}, nfs: {}, local: {}, nodeAffinity: {}}
EOF
The PersistentVolume "web" is invalid: 
* spec.accessModes: Unsupported value: "RWO": supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"
* spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes
* spec.capacity: Unsupported value: {"cpu":"-1"}: supported values: "storage"
* spec.capacity[cpu]: Invalid value: -1: must be a valid resource quantity
* spec.capacity[cpu]: Invalid value: "-1": must be greater than zero
* spec.persistentVolumeReclaimPolicy: Unsupported value: "x": supported values: "Delete", "Recycle", "Retain"
* spec.nodeAffinity.required: Required value: must specify required node constraints
* spec.hostPath.path: Required value
* spec.nfs: Forbidden: may not specify more than 1 volume type
* spec.local: Forbidden: may not specify more than 1 volume type
* spec.storageClassName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.volumeMode: Unsupported value: "x": supported values: "Block", "Filesystem"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: A}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 0}, local: {path: a/..}}
EOF
The PersistentVolume "A" is invalid: 
* metadata.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.capacity[storage]: Invalid value: "0": must be greater than zero
* spec.local.path: Invalid value: "a/..": must not contain '..'
* spec.nodeAffinity: Required value: Local volume requires node affinity
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1}, csi: {}}
EOF
The PersistentVolume "web" is invalid: 
* spec.csi.driver: Required value
* spec.csi.driver: Invalid value: "": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.csi.volumeHandle: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1}, hostPath: {path: /}, persistentVolumeReclaimPolicy: Recycle}
EOF
The PersistentVolume "web" is invalid: spec.persistentVolumeReclaimPolicy: Forbidden: may not be 'recycle' for a hostPath mount of '/'
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: web}
reclaimPolicy: Recycle
volumeBindingMode: x
parameters: {"": a}
EOF
The StorageClass "web" is invalid: 
* provisioner: Required value
* parameters: Invalid value: "": field can not be empty.
* reclaimPolicy: Unsupported value: "Recycle": supported values: "Delete", "Retain"
* volumeBindingMode: Unsupported value: "x": supported values: "Immediate", "WaitForFirstConsumer"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: web}
provisioner: a b
EOF
The StorageClass "web" is invalid: provisioner: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
[exit 1]
