ConfigMaps, Secrets, Namespaces and other kinds with few rules.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data: {"a b": x, "..a": x, ".": x, k: x}
binaryData: {k: YQ==}
EOF
The ConfigMap "web" is invalid: 
* data[a b]: Invalid value: "a b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
* data[k]: Invalid value: "k": duplicate of key present in binaryData
* data[.]: Invalid value: ".": must not be '.'
* data[..a]: Invalid value: "..a": must not start with '..'
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
EOF
secret/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
stringData: {a/b: c}
EOF
The Secret "web" is invalid: 
* data[a/b]: Invalid value: "a/b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
* data[tls.crt]: Required value
* data[tls.key]: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/basic-auth
EOF
The Secret "web" is invalid: 
* data[username]: Required value
* data[password]: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/ssh-auth
EOF
The Secret "web" is invalid: data[ssh-privatekey]: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/service-account-token
EOF
The Secret "web" is invalid: metadata.annotations[kubernetes.io/service-account.name]: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/dockercfg
EOF
The Secret "web" is invalid: data[.dockercfg]: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: nope}
EOF
The Secret "web" is invalid: data[.dockerconfigjson]: Invalid value: "<secret contents redacted>": invalid character 'o' in literal null (expecting 'u')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: "[1]"}
EOF
The Secret "web" is invalid: data[.dockerconfigjson]: Invalid value: "<secret contents redacted>": json: cannot unmarshal array into Go value of type map[string]interface {}
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: '{"a":'}
EOF
The Secret "web" is invalid: data[.dockerconfigjson]: Invalid value: "<secret contents redacted>": unexpected end of JSON input
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Namespace
metadata: {name: a.b}
spec: {finalizers: [mine]}
EOF
The Namespace "a.b" is invalid: 
* metadata.name: Invalid value: "a.b": must not contain dots
* spec.finalizers: Invalid value: "mine": name is neither a standard finalizer name nor is it fully qualified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ServiceAccount
metadata: {name: A}
EOF
The ServiceAccount "A" is invalid: metadata.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: A}
EOF
The Lease "A" is invalid: metadata.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a, finalizers: [mine]}
EOF
The ConfigMap "a" is invalid: metadata.finalizers[0]: Invalid value: "mine": name is neither a standard finalizer name nor is it fully qualified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: system-mine}
value: 1
preemptionPolicy: x
EOF
The PriorityClass "system-mine" is invalid: 
* metadata.name: Forbidden: priority class names with 'system-' prefix are reserved for system use only. error: system-mine is not a known system priority class
* preemptionPolicy: Unsupported value: "x": supported values: "PreemptLowerPriority", "Never"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: web}
value: 1000000001
EOF
The PriorityClass "web" is invalid: value: Forbidden: maximum allowed value of a user defined priority is 1000000000
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: web}
handler: A
overhead: {podFixed: {cpu: -1}}
scheduling: {nodeSelector: {a: "b c"}, tolerations: [{key: a}, {key: a}, {value: b}]}
EOF
The RuntimeClass "web" is invalid: 
* handler: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* overhead.limits[cpu]: Invalid value: "-1": must be greater than or equal to 0
* scheduling.nodeSelector: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* scheduling.tolerations.tolerations[2].operator: Invalid value: "": operator must be Exists when `key` is empty, which means "match all values and all keys"
* scheduling.tolerations[1]: Duplicate value: {"Key":"a","Operator":"","Value":"","Effect":"","TolerationSeconds":null}
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: web}
spec: {podCIDR: a, taints: [{key: "a b", value: "c d"}, {key: a, effect: x}, {key: b, effect: NoSchedule}, {key: b, effect: NoSchedule}]}
status: {capacity: {cpu: -1, pods: 500m}}
EOF
The Node "web" is invalid: 
* metadata.taints[0].key: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* metadata.taints[0].value: Invalid value: "c d": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* metadata.taints[0].effect: Required value
* metadata.taints[1].effect: Unsupported value: "x": supported values: "NoSchedule", "PreferNoSchedule", "NoExecute"
* metadata.taints[3]: Duplicate value: {"Key":"b","Value":"","Effect":"NoSchedule","TimeAdded":null}: taints must be unique by key and effect pair
* status.capacity.cpu: Invalid value: "-1": must be greater than or equal to 0
* status.capacity.pods: Invalid value: "500m": must be an integer
* status.allocatable.cpu: Invalid value: "-1": must be greater than or equal to 0
* status.allocatable.pods: Invalid value: "500m": must be an integer
* spec.podCIDRs[0]: Invalid value: "a": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: "a:B%"}
rules: [{}, {verbs: [get], nonResourceURLs: [/a], resources: [pods]}]
EOF
The Role "a:B%" is invalid: 
* metadata.name: Invalid value: "a:B%": may not contain '%'
* rules[0].verbs: Required value: verbs must contain at least one value
* rules[0].apiGroups: Required value: resource rules must supply at least one api group
* rules[0].resources: Required value: resource rules must supply at least one resource
* rules[1].nonResourceURLs: Invalid value: ["/a"]: namespaced rules cannot apply to non-resource URLs
* rules[1].nonResourceURLs: Invalid value: ["/a"]: rules cannot apply to both regular resources and non-resource URLs
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: web}
aggregationRule: {}
rules: [{verbs: [get], resources: [pods]}]
EOF
The ClusterRole "web" is invalid: 
* rules[0].apiGroups: Required value: resource rules must supply at least one api group
* aggregationRule.clusterRoleSelectors: Required value: at least one clusterRoleSelector required if aggregationRule is non-nil
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: web}
roleRef: {apiGroup: x, kind: role}
subjects: [{}, {kind: ServiceAccount, name: A, apiGroup: rbac.authorization.k8s.io}, {kind: User, name: a, apiGroup: v1}, {kind: Group, name: a, apiGroup: v1}]
EOF
The RoleBinding "web" is invalid: 
* roleRef.apiGroup: Unsupported value: "x": supported values: "rbac.authorization.k8s.io"
* roleRef.kind: Unsupported value: "role": supported values: "Role", "ClusterRole"
* roleRef.name: Required value
* subjects[0].name: Required value
* subjects[0].kind: Unsupported value: "": supported values: "ServiceAccount", "User", "Group"
* subjects[1].name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* subjects[1].apiGroup: Unsupported value: "rbac.authorization.k8s.io": supported values: ""
* subjects[2].apiGroup: Unsupported value: "v1": supported values: "rbac.authorization.k8s.io"
* subjects[3].apiGroup: Unsupported value: "v1": supported values: "rbac.authorization.k8s.io"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: web}
roleRef: {kind: Role, name: a/b}
subjects: [{kind: ServiceAccount, name: a}]
EOF
The ClusterRoleBinding "web" is invalid: 
* roleRef.kind: Unsupported value: "Role": supported values: "ClusterRole"
* roleRef.name: Invalid value: "a/b": may not contain '/'
* subjects[0].namespace: Required value
[exit 1]
