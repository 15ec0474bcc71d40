Until a pod is stored, an amount sent as "128e2" is in exponent form, though it is stored as 12800. So is a sum that starts with it. A refused update of a claim leaves its first storage class out of the diff.
$ kubectl create -f - --dry-run=server -o jsonpath='{.spec.resources}{"\n"}' <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: defaulted}
spec:
  resources: {limits: {cpu: "200", memory: 4Gi}}
  containers:
  - {name: a, image: nginx, resources: {requests: {cpu: "1e2"}, limits: {memory: 0.2Gi}}}
  - {name: b, image: nginx, resources: {requests: {cpu: 1260m}, limits: {memory: "858993459.2"}}}
---
apiVersion: v1
kind: Pod
metadata: {name: too-small}
spec:
  resources: {requests: {cpu: "1"}}
  containers:
  - {name: a, image: nginx, resources: {requests: {cpu: "128e2"}}}
  - {name: b, image: nginx, resources: {requests: {cpu: 1260m}}}
---
apiVersion: v1
kind: Pod
metadata: {name: over-its-limit}
spec:
  resources: {limits: {cpu: "1"}}
  containers:
  - {name: a, image: nginx, resources: {requests: {cpu: "128e2"}}}
  - {name: b, image: nginx, resources: {requests: {cpu: 1260m}}}
EOF
Warning: spec.containers[0].resources.limits[memory]: fractional byte value "214748364800m" is invalid, must be an integer
Warning: spec.containers[0].resources.requests[memory]: fractional byte value "214748364800m" is invalid, must be an integer
Warning: spec.containers[1].resources.limits[memory]: fractional byte value "858993459200m" is invalid, must be an integer
Warning: spec.containers[1].resources.requests[memory]: fractional byte value "858993459200m" is invalid, must be an integer
{"limits":{"cpu":"200","memory":"4Gi"},"requests":{"cpu":"101260e-3","memory":"1Gi"}}
Error from server (Invalid): error when creating "STDIN": Pod "too-small" is invalid: spec.resources.requests[cpu]: Invalid value: "1": must be greater than or equal to aggregate container requests of 12801260e-3
Error from server (Invalid): error when creating "STDIN": Pod "over-its-limit" is invalid: spec.resources.requests: Invalid value: "12801260e-3": must be less than or equal to cpu limit of 1
[exit 1]
$ kubectl create quota small --hard=cpu=2
resourcequota/small created
$ sleep 2
$ kubectl create -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: heavy}
handler: heavy
overhead: {podFixed: {cpu: 250m}}
EOF
runtimeclass.node.k8s.io/heavy created
$ sleep 2
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  containers:
  - {name: a, image: nginx, resources: {limits: {cpu: "128e2"}}}
  - {name: b, image: nginx, resources: {limits: {cpu: 1260m}}}
---
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  containers:
  - {name: a, image: nginx, resources: {limits: {cpu: 1260m}}}
  - {name: b, image: nginx, resources: {limits: {cpu: "128e2"}}}
---
apiVersion: v1
kind: Pod
metadata: {name: whole-pod}
spec:
  runtimeClassName: heavy
  resources: {limits: {cpu: "3e0"}}
  containers: [{name: a, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: whole-pod-from-containers}
spec:
  runtimeClassName: heavy
  resources: {limits: {cpu: "4"}}
  containers: [{name: a, image: nginx, resources: {requests: {cpu: "3e0"}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: rounded}
spec:
  containers:
  - {name: a, image: nginx, resources: {limits: {cpu: "29999e-4"}}}
  - {name: b, image: nginx, resources: {limits: {cpu: 1260m}}}
EOF
Error from server (Forbidden): error when creating "STDIN": pods "first" is forbidden: exceeded quota: small, requested: cpu=12801260e-3, used: cpu=0, limited: cpu=2
Error from server (Forbidden): error when creating "STDIN": pods "second" is forbidden: exceeded quota: small, requested: cpu=12801260m, used: cpu=0, limited: cpu=2
Error from server (Forbidden): error when creating "STDIN": pods "whole-pod" is forbidden: exceeded quota: small, requested: cpu=3250e-3, used: cpu=0, limited: cpu=2
Error from server (Forbidden): error when creating "STDIN": pods "whole-pod-from-containers" is forbidden: exceeded quota: small, requested: cpu=3250e-3, used: cpu=0, limited: cpu=2
Error from server (Forbidden): error when creating "STDIN": pods "rounded" is forbidden: exceeded quota: small, requested: cpu=4260e-3, used: cpu=0, limited: cpu=2
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: small}
spec: {limits: [{type: Pod, max: {cpu: "2"}}]}
EOF
limitrange/small created
$ sleep 2
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  containers:
  - {name: a, image: nginx, resources: {limits: {cpu: "128e2"}}}
  - {name: b, image: nginx, resources: {limits: {cpu: 1260m}}}
EOF
Error from server (Forbidden): error when creating "STDIN": pods "first" is forbidden: maximum cpu usage per Pod is 2, but limit is 12801260e-3
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
EOF
persistentvolumeclaim/data created
$ kubectl patch pvc data -p '{"spec":{"storageClassName":"fast","volumeMode":"Block"}}'
The PersistentVolumeClaim "data" is invalid: 
* spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
@@ -11,7 +11,7 @@
  },
  "VolumeName": "",
  "StorageClassName": null,
- "VolumeMode": "Filesystem",
+ "VolumeMode": "Block",
  "DataSource": null,
  "DataSourceRef": null,
  "VolumeAttributesClassName": null

* volumeMode: Invalid value: "Block": field is immutable
[exit 1]
$ kubectl patch pvc data -p '{"spec":{"storageClassName":"fast","volumeName":"a","accessModes":["ReadWriteMany"]}}'
The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
@@ -1,6 +1,6 @@
 {
  "AccessModes": [
-  "ReadWriteOnce"
+  "ReadWriteMany"
  ],
  "Selector": null,
  "Resources": {

[exit 1]
$ kubectl patch pvc data -p '{"spec":{"storageClassName":""}}'
persistentvolumeclaim/data patched
$ kubectl patch pvc data -p '{"spec":{"storageClassName":"fast"}}'
The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
@@ -10,7 +10,7 @@
   }
  },
  "VolumeName": "",
- "StorageClassName": "",
+ "StorageClassName": "fast",
  "VolumeMode": "Filesystem",
  "DataSource": null,
  "DataSourceRef": null,

[exit 1]
