Requests and limits: of containers and of the pod, huge pages and extended resources.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
  - {name: a, image: nginx, resources: {requests: {example.com/gpu: 1}}}
  - {name: b, image: nginx, resources: {requests: {example.com/gpu: 1}, limits: {example.com/gpu: 2}}}
  - {name: c, image: nginx, resources: {limits: {example.com/gpu: 500m}}}
  - {name: d, image: nginx, resources: {limits: {hugepages-2Mi: 3Mi}}}
  - {name: e, image: nginx, resources: {requests: {storage: 1Gi}}}
  - {name: f, image: nginx, resources: {requests: {"a b": 1}}}
  - {name: g, image: nginx, resources: {requests: {requests.example.com/a: 1}}}
  - {name: h, image: nginx, resources: {requests: {kubernetes.io/a: 500m}, claims: [{name: gpu}, {}, {name: gpu}]}}
  - {name: i, image: nginx, resources: {limits: {hugepages-x: 1, cpu: 1}}}
  - {name: j, image: nginx, resources: {requests: {pods: 500m}}}
EOF
The Pod "web" is invalid: 
* spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources
* spec.containers[1].resources.requests: Invalid value: "1": must be equal to example.com/gpu limit of 2
* spec.containers[2].resources.limits[example.com/gpu]: Invalid value: "500m": must be an integer
* spec.containers[2].resources.requests[example.com/gpu]: Invalid value: "500m": must be an integer
* spec.containers[3].resources.limits[hugepages-2Mi]: Invalid value: "3Mi": 3Mi is not positive integer multiple of hugepages-2Mi
* spec.containers[3].resources.requests[hugepages-2Mi]: Invalid value: "3Mi": 3Mi is not positive integer multiple of hugepages-2Mi
* spec.containers[3].resources: Forbidden: HugePages require cpu or memory
* spec.containers[4].resources.requests[storage]: Invalid value: "storage": must be a standard resource for containers
* spec.containers[5].resources.requests[a b]: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.containers[5].resources.requests[a b]: Invalid value: "a b": must be a standard resource for containers
* spec.containers[6].resources.requests[requests.example.com/a]: Invalid value: "requests.example.com/a": doesn't follow extended resource name standard
* spec.containers[6].resources.limits: Required value: Limit must be set for non overcommitable resources
* spec.containers[7].resources.claims[0]: Not found: "gpu": must be one of the names in pod.spec.resourceClaims which is empty
* spec.containers[7].resources.claims[1]: Required value
* spec.containers[7].resources.claims[2]: Duplicate value: "gpu"
* spec.containers[7].resources.claims[2]: Not found: "gpu": must be one of the names in pod.spec.resourceClaims which is empty
* spec.containers[8].resources.limits[hugepages-x]: Invalid value: "1": 1 is not positive integer multiple of hugepages-x
* spec.containers[8].resources.requests[hugepages-x]: Invalid value: "1": 1 is not positive integer multiple of hugepages-x
* spec.containers[9].resources.requests[pods]: Invalid value: "pods": must be a standard resource for containers
* spec.containers[9].resources.requests[pods]: Invalid value: "500m": must be an integer
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  resources: {requests: {cpu: 100m, ephemeral-storage: 1Gi}, limits: {cpu: 200m}, claims: [{name: a}]}
  containers: [{name: a, image: nginx, resources: {requests: {cpu: 150m}, limits: {cpu: 300m}}}]
EOF
The Pod "web" is invalid: 
* spec.resources.claims: Forbidden: claims may not be set for Resources at pod-level
* spec.resources.requests[ephemeral-storage]: Unsupported value: "ephemeral-storage": supported values: "cpu", "hugepages-", "memory"
* spec.resources.claims[0]: Not found: "a": must be one of the names in pod.spec.resourceClaims which is empty
* spec.resources.requests[cpu]: Invalid value: "100m": must be greater than or equal to aggregate container requests of 150m
* spec.resources.containers[0][cpu].limits: Invalid value: "300m": must be less than or equal to pod limits of 200m
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  resources: {limits: {memory: 100Mi}}
  containers: [{name: a, image: nginx, resources: {requests: {memory: 150Mi}}}]
  initContainers: [{name: b, image: nginx, resources: {limits: {memory: 120Mi}}}]
EOF
The Pod "web" is invalid: spec.resources.requests: Invalid value: "150Mi": must be less than or equal to memory limit of 100Mi
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  resources: {limits: {hugepages-2Mi: 2Mi}, requests: {mem: 1}}
  containers: [{name: a, image: nginx, resources: {limits: {hugepages-2Mi: 4Mi, cpu: 1}}}]
EOF
The Pod "web" is invalid: 
* spec.resources.requests[mem]: Invalid value: "mem": must be a standard resource type or fully qualified
* spec.resources.requests[hugepages-2Mi]: Invalid value: "2Mi": must be greater than or equal to aggregate container requests of 4Mi
* spec.resources.limits[hugepages-2Mi]: Invalid value: "2Mi": must be greater than or equal to aggregate container limits of 4Mi
* spec.resources.containers[0][hugepages-2Mi].limits: Invalid value: "4Mi": must be less than or equal to pod limits of 2Mi
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {os: {name: windows}, resources: {limits: {cpu: 1}}, containers: [{name: app, image: nginx}]}
EOF
The Pod "web" is invalid: spec.resources: Forbidden: may not be set for a windows pod
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  resourceClaims: [{name: A}, {name: b, resourceClaimName: X, resourceClaimTemplateName: z}, {name: b}, {}]
  containers: [{name: a, image: nginx, resources: {claims: [{name: c, request: A}]}}]
EOF
The Pod "web" is invalid: 
* spec.resourceClaims[0].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.resourceClaims[0]: Invalid value: {"Name":"A","ResourceClaimName":null,"ResourceClaimTemplateName":null}: must specify one of: `resourceClaimName`, `resourceClaimTemplateName`
* spec.resourceClaims[1]: Invalid value: {"Name":"b","ResourceClaimName":"X","ResourceClaimTemplateName":"z"}: at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified
* spec.resourceClaims[1].resourceClaimName: Invalid value: "X": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.resourceClaims[2].name: Duplicate value: "b"
* spec.resourceClaims[2]: Invalid value: {"Name":"b","ResourceClaimName":null,"ResourceClaimTemplateName":null}: must specify one of: `resourceClaimName`, `resourceClaimTemplateName`
* spec.resourceClaims[3].name: Required value
* spec.resourceClaims[3]: Invalid value: {"Name":"","ResourceClaimName":null,"ResourceClaimTemplateName":null}: must specify one of: `resourceClaimName`, `resourceClaimTemplateName`
* spec.containers[0].resources.claims[0].request: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.containers[0].resources.claims[0]: Not found: "c": must be one of the names in pod.spec.resourceClaims: A, b
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      resources: {requests: {cpu: 1}, limits: {memory: 1Mi}}
      overhead: {cpu: -1}
      containers: [{name: a, image: nginx, resources: {requests: {cpu: 2}, limits: {memory: 2Mi}}}]
EOF
The Deployment "web" is invalid: 
* spec.template.spec.resources.requests[cpu]: Invalid value: "1": must be greater than or equal to aggregate container requests of 2
* spec.template.spec.resources.containers[0][memory].limits: Invalid value: "2Mi": must be less than or equal to pod limits of 1Mi
* spec.template.spec.overhead.limits[cpu]: Invalid value: "-1": must be greater than or equal to 0
[exit 1]
