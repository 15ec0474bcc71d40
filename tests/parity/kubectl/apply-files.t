Files, folders, lists and validation.
$ mkdir -p app/more empty; kubectl create cm a --dry-run=client -o yaml > app/a.yaml; kubectl create cm b --dry-run=client -o json > app/b.json; kubectl create cm c --dry-run=client -o yaml > app/more/c.yml; echo hi > app/notes.txt
$ kubectl apply -f app --dry-run=client
configmap/a created (dry run)
configmap/b created (dry run)
$ kubectl apply -f app/
configmap/a created
configmap/b created
$ kubectl apply -R -f app
configmap/a unchanged
configmap/b unchanged
configmap/c created
$ kubectl apply -f app/a.yaml,app/more/c.yml -o name
configmap/a
configmap/c
$ kubectl apply -f app --dry-run=server
configmap/a unchanged (server dry run)
configmap/b unchanged (server dry run)
$ kubectl apply -f app --dry-run=client
configmap/a configured (dry run)
configmap/b configured (dry run)
$ kubectl apply -f app/a.yaml --dry-run=client -o yaml
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{},"name":"a","namespace":"default"}}
  creationTimestamp: "2026-12-26T07:35:26Z"
  name: a
  namespace: default
  resourceVersion: "3367"
  uid: 0191e486-d5a3-4aa8-aa40-d0c232538997
$ kubectl apply -f app -o jsonpath='{.kind} {.items[*].metadata.name}'
List a b
$ kubectl create -f app
Error from server (AlreadyExists): error when creating "app/a.yaml": configmaps "a" already exists
Error from server (AlreadyExists): error when creating "app/b.json": configmaps "b" already exists
[exit 1]
$ kubectl create -f app --dry-run=client -o yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  namespace: default
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: b
  namespace: default
$ kubectl apply -f empty
error: error reading [empty]: recognized file extensions are [.json .yaml .yml]
[exit 1]
$ kubectl apply -f app/notes.txt
error: error validating "app/notes.txt": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ kubectl apply -f nope.yaml -f nada.yaml
the path "nope.yaml" does not exist
the path "nada.yaml" does not exist
[exit 1]
$ : > none.yaml; kubectl apply -f none.yaml; kubectl create -f none.yaml; kubectl delete -f none.yaml; kubectl replace -f none.yaml
error: no objects passed to apply
error: no objects passed to create
No resources found
$ kubectl create cm d -n kube-public --dry-run=client -o yaml | kubectl apply -n default -f -
error: the namespace from the provided object "kube-public" does not match the namespace "default". You must pass '--namespace=kube-public' to perform this operation.
[exit 1]
$ kubectl create cm d -n nope --dry-run=client -o yaml | kubectl apply -f -
Error from server (NotFound): error when creating "STDIN": namespaces "nope" not found
[exit 1]
$ kubectl create cm old; kubectl create cm old --from-literal=a=1 --dry-run=client -o yaml | kubectl apply -f -
configmap/old created
Warning: resource configmaps/old is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
configmap/old configured
$ kubectl apply view-last-applied cm old
apiVersion: v1
data:
  a: "1"
kind: ConfigMap
metadata:
  annotations: {}
  name: old
  namespace: default
$ kubectl apply view-last-applied cm/kube-root-ca.crt
$ kubectl get cm a b -o yaml | kubectl apply -f -
configmap/a configured
configmap/b configured
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: e}\ndate: {a: b}\n' > e.yaml; kubectl apply -f e.yaml --dry-run=client
configmap/e created (dry run)
$ kubectl apply -f e.yaml --validate=warn --dry-run=server
Warning: unknown field "date"
configmap/e created (server dry run)
$ kubectl apply -f e.yaml --validate=maybe
error: invalid - validate option "maybe"; must be one of: strict (or true), warn, ignore (or false)
[exit 1]
$ kubectl apply -f e.yaml --validate=false
configmap/e created
$ sed 's/date/dato/' e.yaml | kubectl apply -f -
The request is invalid: patch: Invalid value: "map[date:<nil> dato:map[a:b] metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"v1\",\"dato\":{\"a\":\"b\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"e\",\"namespace\":\"default\"}}\n]]]": strict decoding error: unknown field "dato"
[exit 1]
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: e}\ndata: {a: 1}\n' | kubectl apply -f -
The request is invalid: patch: Invalid value: "map[data:map[a:1] date:<nil> metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"v1\",\"data\":{\"a\":1},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"e\",\"namespace\":\"default\"}}\n]]]": cannot convert int64 to string
[exit 1]
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: e, labels: {a: 1}}\n' | kubectl apply -f -
error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field ObjectMeta.metadata.labels of type string
[exit 1]
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: e, annotations: {a: true}}\n' | kubectl create -f -
error: unable to decode "STDIN": json: cannot unmarshal bool into Go struct field ObjectMeta.metadata.annotations of type string
[exit 1]
$ printf 'apiVersion: v1\nkind: ConfigMap\n' | kubectl apply -f -
error: error when retrieving current configuration of:
Resource: "/v1, Resource=configmaps", GroupVersionKind: "/v1, Kind=ConfigMap"
Name: "", Namespace: "default"
from server for: "STDIN": resource name may not be empty
[exit 1]
$ printf 'apiVersion: v1\nkind: ConfigMap\n' | kubectl create -f -
The ConfigMap "" is invalid: metadata.name: Required value: name or generateName is required
[exit 1]
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {generateName: x-}\n' | kubectl apply -f -
error: from x-: cannot use generate name with apply
[exit 1]
$ printf 'apiVersion: v1\nmetadata: {name: e}\n' | kubectl apply -f -
error: error validating "STDIN": error validating data: kind not set; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ printf 'apiVersion: v1\nmetadata: {name: e}\n' | kubectl delete -f -
error: unable to decode "STDIN": Object 'Kind' is missing in '{"apiVersion":"v1","metadata":{"name":"e"}}'
[exit 1]
$ printf 'a: b\n' | kubectl create -f -
error: error validating "STDIN": error validating data: [apiVersion not set, kind not set]; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ printf -- '- a\n' | kubectl create -f -
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ printf 'apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: e}\n' | kubectl create -f - -f app/a.yaml
Error from server (AlreadyExists): error when creating "app/a.yaml": configmaps "a" already exists
resource mapping not found for name: "e" namespace: "" from "STDIN": no matches for kind "Widget" in version "example.com/v1"
ensure CRDs are installed first
[exit 1]
$ printf 'apiVersion: extensions/v1beta1\nkind: Deployment\nmetadata: {name: e}\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: f}\n' | kubectl apply -f -
configmap/f created
error: resource mapping not found for name: "e" namespace: "" from "STDIN": no matches for kind "Deployment" in version "extensions/v1beta1"
ensure CRDs are installed first
[exit 1]
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: g, name: h}\n' | kubectl apply -f -
configmap/h created
$ kubectl apply -f app -l a=b
error: no objects passed to apply
[exit 1]
$ kubectl delete -R -f app; kubectl delete -f app
configmap "a" deleted from default namespace
configmap "b" deleted from default namespace
configmap "c" deleted from default namespace
Error from server (NotFound): error when deleting "app/a.yaml": configmaps "a" not found
Error from server (NotFound): error when deleting "app/b.json": configmaps "b" not found
[exit 1]
