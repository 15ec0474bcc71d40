What Go's typed round trip keeps, drops and adds.
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, command: [], args: [null, ""], env: [{name: A, value: ""}, {name: B, value: null}, {name: C, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}], tty: false, ports: null, resources: {limits: {cpu: 0.5, memory: " 1Gi "}, requests: {cpu: null}}, securityContext: {privileged: false, runAsUser: 0, capabilities: {}}}], hostNetwork: false, nodeSelector: {}, affinity: {}, volumes: [{name: v, emptyDir: {medium: ""}}, {name: w, emptyDir: null}, {name: p, projected: {sources: []}}]}}' | kubectl create --dry-run=server -f - -o jsonpath='{.spec}'
{"affinity":{},"automountServiceAccountToken":false,"containers":[{"args":["",""],"env":[{"name":"A"},{"name":"B"},{"name":"C","valueFrom":{"resourceFieldRef":{"divisor":"0","resource":"limits.cpu"}}}],"image":"b","imagePullPolicy":"Always","name":"a","resources":{"limits":{"cpu":"500m","memory":"1Gi"},"requests":{"cpu":"0","memory":"1Gi"}},"securityContext":{"capabilities":{},"privileged":false,"runAsUser":0},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","enableServiceLinks":true,"preemptionPolicy":"PreemptLowerPriority","priority":0,"restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"serviceAccount":"default","serviceAccountName":"default","terminationGracePeriodSeconds":30,"tolerations":[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists","tolerationSeconds":300}],"volumes":[{"emptyDir":{},"name":"v"},{"emptyDir":{},"name":"w"},{"name":"p","projected":{"defaultMode":420,"sources":null}}]}
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d}, data: {a: null}, immutable: false, binaryData: {}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data} {.immutable} {.binaryData}'
{"a":""} false 
$ echo '{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: d}, rules: []}' | kubectl create --dry-run=server -f - -o yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-26T07:27:23Z"
  name: d
  uid: 3afe1c62-122a-447a-bab1-89ea21d5b1ce
rules: null
$ echo '{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: d}, spec: {renewTime: "2024-01-02T03:04:05.123456+09:00"}}' | kubectl create --dry-run=server -f - -o jsonpath='{.spec}'
{"renewTime":"2024-01-01T18:04:05.123456Z"}
$ echo '{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: d}, spec: {renewTime: "2024-01-02T03:04:05Z"}}' | kubectl create --dry-run=server -f - -o jsonpath='{.spec}'
Error from server (BadRequest): error when creating "STDIN": Lease in version "v1" cannot be handled as a Lease: parsing time "2024-01-02T03:04:05Z" as "2006-01-02T15:04:05.000000Z07:00": cannot parse "Z" as ".000000"
[exit 1]
$ echo '{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: d}, spec: {ingress: [{}], egress: []}}' | kubectl create --dry-run=server -f - -o jsonpath='{.spec}'
{"ingress":[{}],"podSelector":{},"policyTypes":["Ingress"]}
$ echo '{apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: d}, data: {any: [thing, null]}}' | kubectl create --dry-run=server -f - -o yaml
apiVersion: apps/v1
data:
  any:
  - thing
  - null
kind: ControllerRevision
metadata:
  creationTimestamp: "2026-12-26T07:27:24Z"
  name: d
  namespace: default
  uid: 90547c25-1379-475e-b64a-4f237307cc28
revision: 0
