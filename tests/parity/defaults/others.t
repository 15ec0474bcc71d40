What the server fills into other kinds.
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: LoadBalancer, sessionAffinity: ClientIP, ports: [{port: 80}]}
EOF
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-26T07:25:17Z"
  name: web
  namespace: default
  uid: 71a05a2c-d55e-4693-9296-2f3973a5bfb8
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.0.0
  clusterIPs:
  - 10.96.0.0
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - nodePort: 32769
    port: 80
    protocol: TCP
    targetPort: 80
  sessionAffinity: ClientIP
  sessionAffinityConfig:
    clientIP:
      timeoutSeconds: 10800
  type: LoadBalancer
status:
  loadBalancer: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {clusterIP: None, sessionAffinityConfig: {clientIP: {timeoutSeconds: 5}}}
EOF
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-26T07:25:18Z"
  name: web
  namespace: default
  uid: af2acc7b-4d29-499d-a42e-14cf7a716f28
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, externalName: a}
EOF
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-26T07:25:19Z"
  name: web
  namespace: default
  uid: f352c8e1-fe20-49b8-9494-36223b36bb5a
spec:
  externalName: a
  sessionAffinity: None
  type: ExternalName
status:
  loadBalancer: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: Endpoints
metadata: {name: web}
subsets: [{addresses: [{ip: 1.2.3.4}], ports: [{port: 80}]}]
EOF
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
apiVersion: v1
kind: Endpoints
metadata:
  creationTimestamp: "2026-12-26T07:25:19Z"
  name: web
  namespace: default
  uid: 11840ec6-23e9-4139-a431-9f9979c76223
subsets:
- addresses:
  - ip: 1.2.3.4
  ports:
  - port: 80
    protocol: TCP
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: web}
addressType: IPv4
ports: [{port: 80}]
EOF
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints: null
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-26T07:25:20Z"
  generation: 1
  name: web
  namespace: default
  uid: 8e4e37a8-760e-4ac5-acf8-d76af71933e1
ports:
- name: ""
  port: 80
  protocol: TCP
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec: {egress: [{ports: [{port: 80}]}]}
EOF
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  creationTimestamp: "2026-12-26T07:25:20Z"
  generation: 1
  name: web
  namespace: default
  uid: daa847be-e7bf-487b-b0b9-c1eea1019803
spec:
  egress:
  - ports:
    - port: 80
      protocol: TCP
  podSelector: {}
  policyTypes:
  - Ingress
  - Egress
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec: {defaultBackend: {service: {name: a, port: {number: 80}}}}
EOF
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  creationTimestamp: "2026-12-26T07:25:21Z"
  generation: 1
  name: web
  namespace: default
  uid: 265145d7-b239-44d1-a2bc-40983b3544a1
spec:
  defaultBackend:
    service:
      name: a
      port:
        number: 80
status:
  loadBalancer: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: web}
spec: {controller: a.b/c, parameters: {kind: a, name: a}}
EOF
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  creationTimestamp: "2026-12-26T07:25:21Z"
  generation: 1
  name: web
  uid: 7d09a01e-a6d7-44af-830a-1b7bd67e93f1
spec:
  controller: a.b/c
  parameters:
    kind: a
    name: a
    scope: Cluster
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
stringData: {a: b}
EOF
apiVersion: v1
data:
  a: Yg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-26T07:25:22Z"
  name: web
  namespace: default
  uid: 72997ea2-92ca-410b-af18-83d1d6b45cb7
type: Opaque
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: Namespace
metadata: {name: web}
spec: {}
EOF
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T07:25:24Z"
  labels:
    kubernetes.io/metadata.name: web
  name: web
  uid: 9f0e4768-87ec-4ba4-9f1b-4b80a7eea7c2
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: web}
status: {capacity: {cpu: 1}}
EOF
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2026-12-26T07:25:24Z"
  name: web
  uid: 1e17fb1c-75c2-43e3-b0d4-9c3117d16331
spec:
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  allocatable:
    cpu: "1"
  capacity:
    cpu: "1"
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: web}
spec: {limits: [{type: Container, max: {cpu: 1}, min: {memory: 1Mi}}, {type: Pod, max: {cpu: 1.0001}}]}
EOF
apiVersion: v1
kind: LimitRange
metadata:
  creationTimestamp: "2026-12-26T07:25:25Z"
  name: web
  namespace: default
  uid: 7f93d4e5-5d55-42b5-9731-be990d4c5712
spec:
  limits:
  - default:
      cpu: "1"
    defaultRequest:
      cpu: "1"
      memory: 1Mi
    max:
      cpu: "1"
    min:
      memory: 1Mi
    type: Container
  - max:
      cpu: 1001m
    type: Pod
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: web}
spec: {hard: {cpu: 0.0001}}
EOF
apiVersion: v1
kind: ResourceQuota
metadata:
  creationTimestamp: "2026-12-26T07:25:26Z"
  name: web
  namespace: default
  uid: 3ff69e45-da88-48ea-a317-2e4c19e0d159
spec:
  hard:
    cpu: 1m
status: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, dataSource: {kind: PersistentVolumeClaim, name: a}}
EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  creationTimestamp: "2026-12-26T07:25:27Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: web
  namespace: default
  uid: 93ae48e1-4c6e-4b45-a150-f7f893950cec
spec:
  accessModes:
  - ReadWriteOnce
  dataSource:
    apiGroup: null
    kind: PersistentVolumeClaim
    name: a
  dataSourceRef:
    apiGroup: null
    kind: PersistentVolumeClaim
    name: a
  resources:
    requests:
      storage: 1Gi
  volumeMode: Filesystem
status:
  phase: Pending
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}
EOF
apiVersion: v1
kind: PersistentVolume
metadata:
  creationTimestamp: "2026-12-26T07:25:28Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: web
  uid: e761dc27-d5a9-4853-9589-2b3a81f36e02
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  hostPath:
    path: /a
    type: ""
  persistentVolumeReclaimPolicy: Retain
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-26T07:25:28Z"
  phase: Pending
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: web}
provisioner: a
EOF
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  creationTimestamp: "2026-12-26T07:25:28Z"
  name: web
  uid: 02926eed-975c-422f-86cb-d505817e9dc9
provisioner: a
reclaimPolicy: Delete
volumeBindingMode: Immediate
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: web}
spec: {}
EOF
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  creationTimestamp: "2026-12-26T07:25:29Z"
  name: web
  uid: 3fcec2c6-26ff-45fb-a836-698d7c99714d
spec:
  attachRequired: true
  fsGroupPolicy: ReadWriteOnceWithFSType
  podInfoOnMount: false
  requiresRepublish: false
  seLinuxMount: false
  storageCapacity: false
  volumeLifecycleModes:
  - Persistent
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: web}
description: a
EOF
apiVersion: scheduling.k8s.io/v1
description: a
kind: PriorityClass
metadata:
  creationTimestamp: "2026-12-26T07:25:29Z"
  generation: 1
  name: web
  uid: be2c242e-6671-4384-9e85-2e2466ef451b
preemptionPolicy: PreemptLowerPriority
value: 0
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: web}
roleRef: {kind: Role, name: a}
subjects: [{kind: User, name: a}, {kind: ServiceAccount, name: a}]
EOF
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: "2026-12-26T07:25:30Z"
  name: web
  namespace: default
  uid: 716f4559-f9b0-4b05-97d6-914fcad55776
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: a
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: a
- kind: ServiceAccount
  name: a
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: webs.example.com}
spec: {group: example.com, scope: Cluster, names: {plural: webs, kind: Web}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}
EOF
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: "2026-12-26T07:25:30Z"
  generation: 1
  name: webs.example.com
  uid: 6036c2cc-84b1-4e1b-9c2a-4aba4fa290c8
spec:
  conversion:
    strategy: None
  group: example.com
  names:
    kind: Web
    listKind: WebList
    plural: webs
    singular: web
  scope: Cluster
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        type: object
    served: true
    storage: true
status:
  acceptedNames:
    kind: ""
    plural: ""
  conditions: null
  storedVersions:
  - v1
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: web}
webhooks: [{name: a.b.c, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: a, namespace: a}}, rules: [{operations: [CREATE], apiGroups: [a], apiVersions: [v1], resources: [a]}]}]
EOF
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  creationTimestamp: "2026-12-26T07:25:31Z"
  generation: 1
  name: web
  uid: 598f1e93-f950-421e-bdbb-e64d9d78de6b
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: a
      namespace: a
      port: 443
  failurePolicy: Fail
  matchPolicy: Equivalent
  name: a.b.c
  namespaceSelector: {}
  objectSelector: {}
  reinvocationPolicy: Never
  rules:
  - apiGroups:
    - a
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - a
    scope: '*'
  sideEffects: None
  timeoutSeconds: 10
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.example.com}
spec: {group: example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {name: a, namespace: a}}
EOF
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  creationTimestamp: "2026-12-26T07:25:31Z"
  name: v1.example.com
  uid: 64cebfce-780a-4d59-9083-3fcb719b9aeb
spec:
  group: example.com
  groupPriorityMinimum: 1
  service:
    name: a
    namespace: a
    port: 443
  version: v1
  versionPriority: 1
status: {}
