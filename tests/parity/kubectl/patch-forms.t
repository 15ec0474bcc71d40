patch: files, YAML, subresources and slips.
$ kubectl create deploy web --image=nginx --replicas=0; kubectl create cm a --from-literal=k=1
deployment.apps/web created
configmap/a created
$ printf 'data:\n  k: "2"\n' > patch.yaml; kubectl patch cm a --patch-file patch.yaml
configmap/a patched
$ kubectl patch cm/a -p 'data: {k: "3"}' --dry-run=client -o jsonpath='{.data}'
{"k":"3"}
$ kubectl patch cm/a -p 'data: {k: "3"}' --dry-run=client; kubectl patch cm/a -p 'data: {k: "3"}' --dry-run=server
configmap/a patched
configmap/a patched
$ kubectl patch cm a --type json -p '[{"op":"remove","path":"/data/nope"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch cm a --type json -p '{"data":{}}'
Error from server (BadRequest): error decoding patch: json: cannot unmarshal object into Go value of type []handlers.jsonPatchOp
[exit 1]
$ kubectl patch cm a -p '[{"op":"remove","path":"/data/k"}]'
Error from server (BadRequest): json: cannot unmarshal array into Go value of type map[string]interface {}
[exit 1]
$ kubectl patch cm a --type yaml -p '{}'
error: --type must be one of [json merge strategic], not "yaml"
[exit 1]
$ kubectl patch cm a
error: must specify --patch or --patch-file containing the contents of the patch
[exit 1]
$ kubectl patch cm a -p '{}' --patch-file patch.yaml
error: cannot specify --patch and --patch-file together
[exit 1]
$ kubectl patch cm a --patch-file nope.yaml
error: unable to read patch file: open nope.yaml: no such file or directory
[exit 1]
$ kubectl patch cm a -p '{"data":{"k":4}}'
The request is invalid: patch: Invalid value: "map[data:map[k:4]]": cannot convert int64 to string
[exit 1]
$ kubectl patch cm a -p '{"date":{"k":"4"}}'
Warning: unknown field "date"
configmap/a patched (no change)
$ kubectl patch cm nope -p '{}'
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl patch cm -p '{}'
error: resource(s) were provided, but no name was specified
[exit 1]
$ kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"image":"x"}]}}}}'
Error from server: map: map[image:x] does not contain declared merge key: name
[exit 1]
$ kubectl patch deploy web --subresource=scale --type=merge -p '{"spec":{"replicas":1}}'
scale.autoscaling/web patched
$ kubectl patch deploy web --subresource=resize -p '{}'
Error from server (NotFound): the server could not find the requested resource
[exit 1]
$ kubectl create cm b --dry-run=client -o yaml | kubectl patch -f - --local -p '{"data":{"a":"b"}}' -o yaml
apiVersion: v1
data:
  a: b
kind: ConfigMap
metadata:
  name: b
