label and annotate.
$ kubectl create cm a; kubectl create cm b
configmap/a created
configmap/b created
$ kubectl label cm a tier=web env=prod
configmap/a labeled
$ kubectl label cm a tier=web
configmap/a not labeled
$ kubectl label cm/a cm/b tier=db --overwrite
configmap/a labeled
configmap/b labeled
$ kubectl label cm a env- ; kubectl label cm a env-
configmap/a unlabeled
label "env" not found.
configmap/a not labeled
$ kubectl label cm a --list
tier=db
$ kubectl label cm -l tier=db x=1 --dry-run=client
configmap/a labeled (dry run)
configmap/b labeled (dry run)
$ kubectl label cm --all x=1 --dry-run=server
configmap/a labeled (server dry run)
configmap/b labeled (server dry run)
configmap/kube-root-ca.crt labeled (server dry run)
$ kubectl label cm a x=1 --dry-run=client -o jsonpath='{.metadata.labels}'
{"tier":"db","x":"1"}
$ kubectl label cm a
error: at least one label update is required
[exit 1]
$ kubectl label cm x=1
error: resource(s) were provided, but no name was specified
[exit 1]
$ kubectl label x=1
error: one or more resources must be specified as <resource> <name> or <resource>/<name>
[exit 1]
$ kubectl label cm a x=1 b
error: all resources must be specified before label changes: b
[exit 1]
$ kubectl label cm a 'x=a b'
error: invalid label value: "x=a b": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
[exit 1]
$ kubectl label cm a 'a b=x'
The ConfigMap "a" is invalid: metadata.labels: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
[exit 1]
$ kubectl label cm a x=1 x-
error: can not both modify and remove a label in the same command
[exit 1]
$ kubectl label cm a x=1=2
error: invalid label spec: x=1=2
[exit 1]
$ kubectl label cm nope x=1
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl label cm -l no=match x=1
$ kubectl create cm c --dry-run=client -o yaml | kubectl label -f - --local x=1 -o yaml
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    x: "1"
  name: c
$ kubectl annotate cm a note='two words' url=a=b
configmap/a annotated
$ kubectl annotate cm a note=other
error: --overwrite is false but found the following declared annotation(s): 'note' already has a value (two words)
[exit 1]
$ kubectl annotate cm a note='two words'
configmap/a annotated
$ kubectl annotate cm a note=other --overwrite
configmap/a annotated
$ kubectl annotate cm a url-; kubectl annotate cm a url-
configmap/a annotated
configmap/a annotated
$ kubectl annotate cm a --list
note=other
$ kubectl annotate cm a
error: at least one annotation update is required
[exit 1]
$ kubectl annotate cm a =x
error: at least one annotation update is required
[exit 1]
