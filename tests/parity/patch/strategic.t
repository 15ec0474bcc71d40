Strategic merge patches: order, directives and mistakes.
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: s, finalizers: [a.io/a, a.io/b]}
spec:
  replicas: 0
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: [{name: v, emptyDir: {}}]
      containers:
      - {name: a, image: a, args: [x, z], env: [{name: A, value: "1"}, {name: B, value: "2"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b}
EOF
deployment.apps/s created
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"c","image":"c"}]}}}}'
c a b
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"D"}]}]}}}}'
[{"name":"D"},{"name":"A","value":"1"},{"name":"B","value":"2"},{"name":"C","value":"3"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"C"},{"name":"D"},{"name":"A"}]}]}}}}'
[{"name":"B","value":"2"},{"name":"C","value":"3"},{"name":"D"},{"name":"A","value":"1"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"B"},{"name":"D"}]}]}}}}'
[{"name":"A","value":"1"},{"name":"B","value":"2"},{"name":"D"},{"name":"C","value":"3"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"B","$patch":"delete"}]}]}}}}'
[{"name":"A","value":"1"},{"name":"C","value":"3"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"Z"},{"$patch":"replace"}]}]}}}}'
[{"name":"Z"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"A","value":null}]}]}}}}'
[{"name":"A"},{"name":"B","value":"2"},{"name":"C","value":"3"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[]}]}}}}'
[{"name":"A","value":"1"},{"name":"B","value":"2"},{"name":"C","value":"3"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":null}]}}}}'
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"D","value":"1"},{"name":"D","value":"2"}]}]}}}}'
[{"name":"D","value":"2"},{"name":"A","value":"1"},{"name":"B","value":"2"},{"name":"C","value":"3"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"D"}],"$setElementOrder/env":[{"name":"C"},{"name":"A"},{"name":"D"}]}]}}}}'
[{"name":"B","value":"2"},{"name":"C","value":"3"},{"name":"A","value":"1"},{"name":"D"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].env}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","env":[{"name":"A"},{"name":"C"}],"$setElementOrder/env":[{"name":"C"},{"name":"A"}]}]}}}}'
Error from server: The order in patch list:
[map[name:A] map[name:C]]
 doesn't match $setElementOrder list:
[map[name:C] map[name:A]]
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"template":{"spec":{"$setElementOrder/containers":[{"name":"b"},{"name":"a"}]}}}}'
b a
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"template":{"spec":{"containers":[{"image":"c"}]}}}}'
Error from server: map: map[image:c] does not contain declared merge key: name
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"template":{"spec":{"containers":{"name":"a","image":"c"}}}}}'
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[containers:map[image:c name:a]]]]]": cannot restore slice from map
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"template":{"spec":{"containers":["a"]}}}}'
Error from server: list element types are not identical: [[map[args:[x z] env:[map[name:A value:1] map[name:B value:2] map[name:C value:3]] image:a imagePullPolicy:Always name:a ports:[map[containerPort:80 protocol:TCP]] resources:map[] terminationMessagePath:/dev/termination-log terminationMessagePolicy:File] map[image:b imagePullPolicy:Always name:b resources:map[] terminationMessagePath:/dev/termination-log terminationMessagePolicy:File]] [a]]
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","$patch":"merge"}]}}}}'
Error from server: merging lists cannot yet be specified in the patch
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","$patch":"what"}]}}}}'
Error from server: unknown patch type: what in map: map[$patch:what name:a]
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[0].args} {.spec.template.spec.containers[0].ports}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","args":["q"],"ports":[{"containerPort":81}]}]}}}}'
["q"] [{"containerPort":81,"protocol":"TCP"},{"containerPort":80,"protocol":"TCP"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.volumes}' -p '{"spec":{"template":{"spec":{"volumes":[{"name":"v","configMap":{"name":"c"}}]}}}}'
The Deployment "s" is invalid: spec.template.spec.volumes[0].configMap: Forbidden: may not specify more than 1 volume type
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.volumes}' -p '{"spec":{"template":{"spec":{"volumes":[{"$retainKeys":["name","configMap"],"name":"v","configMap":{"name":"c"}}]}}}}'
[{"configMap":{"defaultMode":420,"name":"c"},"name":"v"}]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.volumes}' -p '{"spec":{"template":{"spec":{"volumes":[{"$retainKeys":["name"],"name":"v","configMap":{"name":"c"}}]}}}}'
Error from server (BadRequest): invalid patch format of retainKeys
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.strategy}' -p '{"spec":{"strategy":{"$patch":"replace","type":"Recreate"}}}'
{"type":"Recreate"}
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.strategy}' -p '{"spec":{"strategy":{"$patch":"delete"}}}'
{"rollingUpdate":{"maxSurge":"25%","maxUnavailable":"25%"},"type":"RollingUpdate"}
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.strategy}' -p '{"spec":{"strategy":{"$retainKeys":["type"],"type":"Recreate"}}}'
{"type":"Recreate"}
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.strategy}' -p '{"spec":{"strategy":{"type":"Recreate"}}}'
The Deployment "s" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.metadata.finalizers} {.metadata.labels}' -p '{"metadata":{"finalizers":["a.io/c","a.io/a"]}}'
["a.io/c","a.io/a","a.io/b"] 
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.metadata.finalizers} {.metadata.labels}' -p '{"metadata":{"$deleteFromPrimitiveList/finalizers":["a.io/a"]}}'
["a.io/b"] 
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.metadata.finalizers} {.metadata.labels}' -p '{"metadata":{"labels":{"a":null,"b":"c"}}}'
["a.io/a","a.io/b"] {"b":"c"}
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"replicas":"2"}}'
The request is invalid: patch: Invalid value: "map[spec:map[replicas:2]]": unrecognized type: int32
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"replica":2}}'
Warning: unknown field "spec.replica"
a b
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '[{"op":"add"}]'
Error from server (BadRequest): json: cannot unmarshal array into Go value of type map[string]interface {}
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"a","resources":{"limits":{"memory":"1GB"}}}]}}}}'
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[containers:[map[name:a resources:map[limits:map[memory:1GB]]]]]]]]": quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.replicas}' -p 'spec: {replicas: 3}'
3
$ kubectl patch deploy s --dry-run=server --type=strategic -o jsonpath='{.spec.template.spec.containers[*].name}' -p '{"spec":'
Error from server (BadRequest): unexpected end of JSON input
[exit 1]
$ kubectl patch deploy s -p '{"metadata":{"finalizers":null}}'
deployment.apps/s patched
