In braces, a key and its colon must share a line. A host port's duplicate is reported as the first init container's.
$ show() { printf "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  $1\n" | kubectl label --local -f - a=b -o $2; }
$ for text in 'a: {b\n   c: d}' 'a: {b: c, d\n\n   e: f}' 'a: {b\n   : c}' 'a: {"b"\n   : c}' 'a: {"b\n   c": d}'; do show "$text" name; done
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or '}'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected ',' or '}'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or '}'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or '}'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or '}'
[exit 1]
$ for text in 'a: [b\n   c: d]' 'a: {b # c\n   : d}'; do show "$text" name; done
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or ']'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or '}'
[exit 1]
$ for text in '{b:\n   c}' '{? b\n   : c}' '{b: c\n   d}' '{\n   b: c}'; do show "$text" 'jsonpath={.data}'; echo; done
{"b":"c"}
{"b":"c"}
{"b":"c d"}
{"b":"c"}
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  initContainers:
  - {name: b, image: a}
  - {name: c, image: a, ports: [{containerPort: 1, hostPort: 80}, {containerPort: 2, hostPort: 80}]}
EOF
The Pod "a" is invalid: spec.initContainers[0].ports[1].hostPort: Duplicate value: "TCP//80"
[exit 1]
