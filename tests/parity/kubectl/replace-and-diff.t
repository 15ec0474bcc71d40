replace, apply --force and diff.
$ kubectl create cm a --from-literal=k=1 --dry-run=client -o yaml > a.yaml; kubectl replace -f a.yaml
Error from server (NotFound): error when replacing "a.yaml": configmaps "a" not found
[exit 1]
$ kubectl diff -f a.yaml | grep -vE '^(diff|---|\+\+\+)'
@@ -0,0 +1,9 @@
+apiVersion: v1
+data:
+  k: "1"
+kind: ConfigMap
+metadata:
+  creationTimestamp: "2026-12-26T07:32:41Z"
+  name: a
+  namespace: default
+  uid: 360fb2ee-a8df-4402-bced-f96a959f61f4
$ kubectl apply -f a.yaml; kubectl diff -f a.yaml
configmap/a created
$ sed -i 's/"1"/"2"/' a.yaml; kubectl diff -f a.yaml > out; echo $?; tail -n +4 out
1
@@ -1,6 +1,6 @@
 apiVersion: v1
 data:
-  k: "1"
+  k: "2"
 kind: ConfigMap
 metadata:
   annotations:
$ kubectl diff -f nope.yaml
error: the path "nope.yaml" does not exist
[exit 2]
$ kubectl replace -f a.yaml --dry-run=client; kubectl replace -f a.yaml --dry-run=server; kubectl replace -f a.yaml
configmap/a replaced (dry run)
configmap/a replaced (server dry run)
configmap/a replaced
$ kubectl get cm a -o yaml
apiVersion: v1
data:
  k: "2"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-26T07:32:41Z"
  name: a
  namespace: default
  resourceVersion: "2981"
  uid: c79c5d78-853b-45db-815c-e09e890dcea1
$ kubectl get cm a -o yaml > stale.yaml; kubectl label cm a x=y; kubectl replace -f stale.yaml
configmap/a labeled
Error from server (Conflict): error when replacing "stale.yaml": Operation cannot be fulfilled on configmaps "a": the object has been modified; please apply your changes to the latest version and try again
[exit 1]
$ kubectl replace --force -f stale.yaml
configmap "a" deleted from default namespace
configmap/a replaced
$ kubectl delete cm a; kubectl replace --force -f a.yaml
configmap "a" deleted from default namespace
configmap/a replaced
$ kubectl replace --grace-period=0 -f a.yaml
error: --grace-period must have --force specified
[exit 1]
$ kubectl replace --force --dry-run=client -f a.yaml
error: --dry-run can not be used when --force is set
[exit 1]
$ kubectl replace
error: must specify one of -f and -k
[exit 1]
$ kubectl create secret generic s --from-literal=p=1 --from-literal=q=1 --save-config; kubectl get secrets -o json | kubectl replace -f -
secret/s created
secret/s replaced
$ kubectl create secret generic s --from-literal=p=2 --from-literal=q=1 --dry-run=client -o yaml | kubectl diff -f - | tail -n +4
@@ -1,6 +1,6 @@
 apiVersion: v1
 data:
-  p: '*** (before)'
+  p: '*** (after)'
   q: '***'
 kind: Secret
 metadata:
$ kubectl create deploy web --image=nginx --replicas=0 --dry-run=client -o yaml > web.yaml; kubectl apply -f web.yaml; kubectl apply -f web.yaml
deployment.apps/web created
deployment.apps/web unchanged
$ sed -i 's/app: web/app: other/' web.yaml; kubectl replace -f web.yaml
The Deployment "web" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"other"}}: field is immutable
[exit 1]
$ kubectl apply -f web.yaml
The Deployment "web" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"other"}}: field is immutable
[exit 1]
$ kubectl apply -f web.yaml --force
deployment.apps/web configured
