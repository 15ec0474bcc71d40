JSON patches and merge patches.
$ kubectl create deployment j --image=a --replicas=0
deployment.apps/j created
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"add","path":"/spec/template/spec/containers/0/args/-","value":"c"}]'
["a","b","c"] {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"add","path":"/spec/template/spec/containers/0/args/2","value":"c"}]'
["a","b","c"] {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"add","path":"/spec/template/spec/containers/0/args/3","value":"c"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"add","path":"/spec/template/spec/containers/0/args/-1","value":"c"}]'
["a","b","c"] {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"remove","path":"/spec/template/spec/containers/0/args/-1"}]'
["a"] {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"remove","path":"/spec/template/spec/containers/0/args/2"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"replace","path":"/spec/template/spec/containers/0/args/1","value":"c"}]'
["a","c"] {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"replace","path":"/spec/template/spec/containers/0/args/2","value":"c"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"move","path":"/spec/template/spec/containers/0/args/1","from":"/spec/template/spec/containers/0/args/0"}]'
["b","a"] {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"copy","path":"/spec/template/spec/containers/0/args/-","from":"/spec/template/spec/containers/0/args/0"}]'
["a","b","a"] {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/template/spec/containers/0/args","value":["a","b"]},{"op":"test","path":"/spec/template/spec/containers/0/args/0","value":"b"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/metadata/labels/a.io~1b","value":"c"}]'
 {"a.io/b":"c","app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"replace","path":"/metadata/labels/new","value":"c"}]'
 {"app":"j","new":"c"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"remove","path":"/metadata/labels/new"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/no/such","value":1}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/metadata/labels/new"}]'
 {"app":"j","new":""}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"what","path":"/metadata/labels/app"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"spec/replicas","value":1}]'
Warning: unknown field "replicas"
 {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"move","path":"/metadata/labels/b","from":"/metadata/labels/none"}]'
The request is invalid: the server rejected our request due to an error in our request
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"copy","path":"/metadata/labels/b","from":"/metadata/labels/none"}]'
 {"app":"j","b":""}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"test","path":"/metadata/labels/none","value":null}]'
 {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[{"op":"add","path":"/spec/nope","value":1}]'
Warning: unknown field "spec.nope"
 {"app":"j"}
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[0].args} {.metadata.labels}' -p '[5]'
Error from server (BadRequest): error decoding patch: json: cannot unmarshal number into Go value of type handlers.jsonPatchOp
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=json -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"replicas":1}}'
Error from server (BadRequest): error decoding patch: json: cannot unmarshal object into Go value of type []handlers.jsonPatchOp
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=merge -o jsonpath='{.metadata.labels}' -p '{"metadata":{"labels":{"app":null,"b":"c"},"annotations":{"x":null}}}'
{"b":"c"}
$ kubectl patch deploy j --dry-run=server --type=merge -o jsonpath='{.metadata.labels}' -p '[1]'
Error from server (BadRequest): error decoding patch: json: cannot unmarshal array into Go value of type map[string]interface {}
[exit 1]
$ kubectl patch deploy j --dry-run=server --type=merge -o jsonpath='{.metadata.labels}' -p '5'
Error from server (BadRequest): error decoding patch: json: cannot unmarshal number into Go value of type map[string]interface {}
[exit 1]
