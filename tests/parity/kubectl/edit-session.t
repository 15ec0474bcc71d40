edit, with sed as the editor.
$ kubectl create cm a --from-literal=k=one; kubectl create cm b --from-literal=k=one
configmap/a created
configmap/b created
$ KUBE_EDITOR=cat kubectl edit cm a
# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
apiVersion: v1
data:
  k: one
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-26T07:36:30Z"
  name: a
  namespace: default
  resourceVersion: "3491"
  uid: 9dd149c5-f201-4db2-a495-98cfc213121d
Edit cancelled, no changes made.
$ KUBE_EDITOR='sed -i s/one/two/' kubectl edit cm a; kubectl get cm a -o jsonpath='{.data}'
configmap/a edited
{"k":"two"}
$ EDITOR='sed -i s/k:/j:/' kubectl edit cm a b
configmap/a edited
configmap/b edited
$ KUBE_EDITOR='sed -i d' kubectl edit cm a 2>&1 | sed 's/edit-[0-9]*/edit-N/'
error: configmaps "a" is invalid
A copy of your changes has been stored to "/tmp/kubectl-edit-N.yaml"
error: Edit cancelled, no valid changes were saved.
$ KUBE_EDITOR='sed -i /name:/s/a$/z/' kubectl edit cm a 2>&1 | sed 's/edit-[0-9]*/edit-N/'
A copy of your changes has been stored to "/tmp/kubectl-edit-N.yaml"
error: At least one of apiVersion, kind and name was changed
$ kubectl patch cm a -p '{"immutable":true}'; printf 'head -12 $1\nsed -i s/two/three/ $1\n' > editor.sh
configmap/a patched
$ KUBE_EDITOR='sh editor.sh' kubectl edit cm a 2>&1 | sed 's/edit-[0-9]*/edit-N/'
# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
apiVersion: v1
data:
  j: two
immutable: true
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-26T07:36:30Z"
  name: a
error: configmaps "a" is invalid
# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
# configmaps "a" was not valid:
# * data: Forbidden: field is immutable when `immutable` is set
#
apiVersion: v1
data:
  j: three
immutable: true
kind: ConfigMap
A copy of your changes has been stored to "/tmp/kubectl-edit-N.yaml"
error: Edit cancelled, no valid changes were saved.
$ printf 'head -9 $1\nsed -i s/^data/date/ $1\n' > editor.sh; KUBE_EDITOR='sh editor.sh' kubectl edit cm b 2>&1 | sed 's/edit-[0-9]*/edit-N/'
# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
apiVersion: v1
data:
  j: one
kind: ConfigMap
metadata:
error: configmaps "b" is invalid
# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
# configmaps "b" was not valid:
# * patch: Invalid value: "map[data:<nil> date:map[j:one]]": strict decoding error: unknown field "date"
#
apiVersion: v1
date:
A copy of your changes has been stored to "/tmp/kubectl-edit-N.yaml"
error: Edit cancelled, no valid changes were saved.
$ kubectl edit cm nope
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl edit secrets
error: edit cancelled, no objects found
[exit 1]
