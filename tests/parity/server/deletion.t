Finalizers, owners, and a namespace on its way out.
$ kubectl create deployment web --image=nginx --replicas=0; sleep 2; kubectl delete deployment web --cascade=orphan
deployment.apps/web created
deployment.apps "web" deleted from default namespace
$ kubectl get rs -o jsonpath='{.items[*].metadata.labels.app} [{.items[*].metadata.ownerReferences}]'
web []
$ kubectl create deployment api --image=nginx --replicas=0; sleep 2; kubectl delete deployment api --cascade=foreground
deployment.apps/api created
deployment.apps "api" deleted from default namespace
$ kubectl get rs -o jsonpath='{.items[*].metadata.labels.app}'
web
$ kubectl create namespace dev; kubectl create cm held -n dev; kubectl create secret generic loose -n dev
namespace/dev created
configmap/held created
secret/loose created
$ kubectl patch cm held -n dev -p '{"metadata":{"finalizers":["example.com/hold"]}}'
configmap/held patched
$ kubectl delete namespace dev --wait=false; sleep 12
namespace "dev" deleted
$ kubectl get namespace dev -o yaml
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T07:32:11Z"
  deletionTimestamp: "2026-12-26T07:32:13Z"
  labels:
    kubernetes.io/metadata.name: dev
  name: dev
  resourceVersion: "2965"
  uid: 7421e5c4-93a3-4343-a49c-38956ebc21ec
spec:
  finalizers:
  - kubernetes
status:
  conditions:
  - lastTransitionTime: "2026-12-26T07:32:18Z"
    message: All resources successfully discovered
    reason: ResourcesDiscovered
    status: "False"
    type: NamespaceDeletionDiscoveryFailure
  - lastTransitionTime: "2026-12-26T07:32:18Z"
    message: All legacy kube types successfully parsed
    reason: ParsedGroupVersions
    status: "False"
    type: NamespaceDeletionGroupVersionParsingFailure
  - lastTransitionTime: "2026-12-26T07:32:18Z"
    message: All content successfully deleted, may be waiting on finalization
    reason: ContentDeleted
    status: "False"
    type: NamespaceDeletionContentFailure
  - lastTransitionTime: "2026-12-26T07:32:18Z"
    message: 'Some resources are remaining: configmaps. has 1 resource instances'
    reason: SomeResourcesRemain
    status: "True"
    type: NamespaceContentRemaining
  - lastTransitionTime: "2026-12-26T07:32:18Z"
    message: 'Some content in the namespace has finalizers remaining: example.com/hold
      in 1 resource instances'
    reason: SomeFinalizersRemain
    status: "True"
    type: NamespaceFinalizersRemaining
  phase: Terminating
$ kubectl get cm,secret,sa -n dev -o yaml
apiVersion: v1
items:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-26T07:32:12Z"
    deletionGracePeriodSeconds: 0
    deletionTimestamp: "2026-12-26T07:32:18Z"
    finalizers:
    - example.com/hold
    name: held
    namespace: dev
    resourceVersion: "2962"
    uid: 589ec1b4-589d-4df3-9900-cb1efbc712ed
kind: List
metadata:
  resourceVersion: ""
$ kubectl create cm late -n dev
error: failed to create configmap: configmaps "late" is forbidden: unable to create new content in namespace dev because it is being terminated
[exit 1]
$ kubectl patch cm held -n dev -p '{"metadata":{"finalizers":null}}'; kubectl wait --for=delete namespace/dev --timeout=120s > /dev/null
configmap/held patched
$ kubectl get namespace dev
Error from server (NotFound): namespaces "dev" not found
[exit 1]
$ kubectl delete sa default; kubectl delete cm kube-root-ca.crt; sleep 2; kubectl get sa,cm -o name
serviceaccount "default" deleted from default namespace
configmap "kube-root-ca.crt" deleted from default namespace
serviceaccount/default
configmap/kube-root-ca.crt
