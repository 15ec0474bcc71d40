Updates that leave out a version, repeat a port or a merge key, or empty a list.
$ kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: a}
handler: a
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a}, spec: {minAvailable: 1}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: rare}}
---
{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: NodePort, ports: [{name: a, port: 80, nodePort: 30001}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: b}, spec: {clusterIP: None}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {suspend: true, completionMode: Indexed, completions: 2, template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: a}
spec:
  {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /a}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}, {key: beta.kubernetes.io/os, operator: Exists}]}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  schedulerName: nobody
  automountServiceAccountToken: false
  containers: [{name: a, image: a, ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]}]
  volumes: [{name: a}]
EOF
runtimeclass.node.k8s.io/a created
poddisruptionbudget.policy/a created
lease.coordination.k8s.io/rare created
service/a created
service/b created
job.batch/a created
Warning: spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[1].key: beta.kubernetes.io/os is deprecated since v1.14; use "kubernetes.io/os" instead
persistentvolume/a created
pod/a created
$ for object in runtimeclass/a pdb/a lease/rare; do kubectl patch $object --type=merge -p '{"metadata":{"resourceVersion":null}}'; done
The runtimeclasses "a" is invalid: metadata.resourceVersion: Invalid value: 0: must be specified for an update
The poddisruptionbudgets "a" is invalid: metadata.resourceVersion: Invalid value: 0: must be specified for an update
The leases "rare" is invalid: metadata.resourceVersion: Invalid value: 0: must be specified for an update
[exit 1]
$ kubectl patch pdb a -p '{"spec":{"minAvailable":2147483648}}'
The request is invalid: patch: Invalid value: "map[spec:map[minAvailable:2147483648]]": json: cannot unmarshal number 2147483648 into Go value of type int32
[exit 1]
$ kubectl patch service a --type=merge -p '{"spec":{"ports":[{"name":"a","port":80},{"name":"a","port":80}]}}'
Error from server: duplicate nodePort: {TCP 30001}
[exit 1]
$ kubectl patch service b -p '{"spec":{"clusterIP":"a"}}'
The Service "b" is invalid: spec.clusterIPs[0]: Invalid value: "a": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
[exit 1]
$ kubectl patch job a -p '{"spec":{"completions":null}}'
The Job "a" is invalid: spec.completions: Required value: when completion mode is Indexed
[exit 1]
$ kubectl patch pv a -p '{"spec":{"volumeMode":"<mode>"}}'
The PersistentVolume "a" is invalid: 
* spec.volumeMode: Unsupported value: "\u003cmode\u003e": supported values: "Block", "Filesystem"
* volumeMode: Invalid value: "\u003cmode\u003e": field is immutable
[exit 1]
$ for keys in '"" beta.kubernetes.io/os' 'a kubernetes.io/os'; do eval "set -- $keys"; kubectl patch pv a --dry-run=server -p '{"spec":{"nodeAffinity":{"required":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"'$1'","operator":"Exists"},{"key":"'$2'","operator":"Exists"}]}]}}}}'; done
The PersistentVolume "a" is invalid: 
* spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].key: Invalid value: "": name part must be non-empty
* spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].key: Invalid value: "": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
persistentvolume/a patched
$ kubectl patch pod a --type=merge -p '{"spec":{"volumes":[]}}' 2>&1 | grep '^+'
+ "Volumes": null,
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  schedulerName: nobody
  automountServiceAccountToken: false
  containers: [{name: a, image: a, ports: [{containerPort: 53, protocol: UDP}]}]
  volumes: [{name: a}]
EOF
The Pod "a" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -45,22 +45,7 @@
    "Command": null,
    "Args": null,
    "WorkingDir": "",
-   "Ports": [
-    {
-     "Name": "",
-     "HostPort": 0,
-     "ContainerPort": 53,
-     "Protocol": "TCP",
-     "HostIP": ""
-    },
-    {
-     "Name": "",
-     "HostPort": 0,
-     "ContainerPort": 53,
-     "Protocol": "UDP",
-     "HostIP": ""
-    }
-   ],
+   "Ports": [],
    "EnvFrom": null,
    "Env": null,
    "Resources": {

[exit 1]
$ kubectl delete lease rare
lease.coordination.k8s.io "rare" deleted from default namespace
