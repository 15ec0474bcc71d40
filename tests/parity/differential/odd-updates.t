Updates with odd numbers, repeated merge keys and missing fields.
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {schedulerName: nobody, automountServiceAccountToken: false, schedulingGates: [{name: a}], containers: [{name: a, image: a, workingDir: /a}]}
---
{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a}, spec: {replicas: 0, selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}}}
EOF
pod/a created
replicaset.apps/a created
$ kubectl patch pod a -p '{"spec":{"activeDeadlineSeconds":-1}}'
The Pod "a" is invalid: 
* spec.activeDeadlineSeconds: Invalid value: -1: must be between 1 and 2147483647, inclusive
* spec.activeDeadlineSeconds: Invalid value: -1: must be between 0 and 2147483647, inclusive
[exit 1]
$ kubectl patch pod a -p '{"spec":{"restartPolicy":1}}'
The request is invalid: patch: Invalid value: "map[spec:map[restartPolicy:1]]": cannot convert int64 to v1.RestartPolicy
[exit 1]
$ kubectl patch pod a -p '{"spec":{"hostname":"A"}}'
The Pod "a" is invalid: 
* spec.hostname: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -64,7 +64,7 @@
   "SELinuxChangePolicy": null
  },
  "ImagePullSecrets": null,
- "Hostname": "",
+ "Hostname": "A",
  "Subdomain": "",
  "SetHostnameAsFQDN": null,
  "Affinity": null,

[exit 1]
$ kubectl patch replicaset a -p '{"spec":{"replicas":2147483648}}'
The ReplicaSet "a" is invalid: spec.replicas: Invalid value: -2147483648: must be greater than or equal to 0
[exit 1]
$ kubectl patch pod a -p '{"spec":{"serviceAccount":"","serviceAccountName":"","volumes":[{"name":"a","projected":{"sources":[{"serviceAccountToken":{"path":"a"}}]}}]}}' 2>&1 | grep 'is not set'
* spec.volumes[0].projected.sources[0].serviceAccountToken: Forbidden: must not be specified when serviceAccountName is not set
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {schedulerName: nobody, automountServiceAccountToken: false, schedulingGates: [{name: null}], containers: [{name: a, image: a}, {name: a, image: b}]}
---
{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a}, spec: {replicas: -1}}
EOF
Error from server (Invalid): error when applying patch:
{"metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"metadata\":{\"annotations\":{},\"name\":\"a\",\"namespace\":\"default\"},\"spec\":{\"automountServiceAccountToken\":false,\"containers\":[{\"image\":\"a\",\"name\":\"a\"},{\"image\":\"b\",\"name\":\"a\"}],\"schedulerName\":\"nobody\",\"schedulingGates\":[{\"name\":null}]}}\n"}},"spec":{"$setElementOrder/containers":[{"name":"a"},{"name":"a"}],"$setElementOrder/schedulingGates":[{"name":null}],"containers":[{"image":"a","name":"a","workingDir":null}],"schedulingGates":[{"name":null},{"$patch":"delete","name":"a"}]}}
to:
Resource: "/v1, Resource=pods", GroupVersionKind: "/v1, Kind=Pod"
Name: "a", Namespace: "default"
for: "STDIN": error when patching "STDIN": Pod "a" is invalid: [spec.schedulingGates[0]: Invalid value: "": name part must be non-empty, spec.schedulingGates[0]: Invalid value: "": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]'), spec.schedulingGates[0].name: Forbidden: only deletion is allowed, but found new scheduling gate '', spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -7,7 +7,7 @@
    "Image": "a",
    "Command": null,
    "Args": null,
-   "WorkingDir": "/a",
+   "WorkingDir": "",
    "Ports": null,
    "EnvFrom": null,
    "Env": null,
]
Error from server (Invalid): error when applying patch:
{"metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"apps/v1\",\"kind\":\"ReplicaSet\",\"metadata\":{\"annotations\":{},\"name\":\"a\",\"namespace\":\"default\"},\"spec\":{\"replicas\":-1}}\n"}},"spec":{"replicas":-1,"selector":null,"template":null}}
to:
Resource: "apps/v1, Resource=replicasets", GroupVersionKind: "apps/v1, Kind=ReplicaSet"
Name: "a", Namespace: "default"
for: "STDIN": error when patching "STDIN": ReplicaSet.apps "a" is invalid: [spec.replicas: Invalid value: -1: must be greater than or equal to 0, spec.selector: Required value, spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`, spec.template.spec.containers: Required value, spec.selector: Invalid value: null: field is immutable]
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {hostNetwork: true, containers: [{name: a, image: a, ports: [{}]}]}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {completionMode: Indexed, completions: -1, template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}
EOF
Error from server (Invalid): error when creating "STDIN": Pod "b" is invalid: spec.containers[0].ports[0].containerPort: Required value
Error from server (Invalid): error when creating "STDIN": Job.batch "a" is invalid: spec.completions: Invalid value: -1: must be greater than or equal to 0
[exit 1]
