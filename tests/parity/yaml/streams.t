Anchors, merge keys, repeated keys, and how a stream is cut into documents.
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra:
  base: &b {a: 1, b: 2}
  more: &m {b: 3, c: 4}
  before: {a: 0, <<: *b}
  after: {<<: *b, a: 0}
  both: {<<: [*b, *m]}
  inline: {<<: {x: 1}}
  quoted: {'<<': 1}
  s: &s text
  *s : key
EOF
apiVersion: v1
extra:
  after:
    a: 0
    b: 2
  base:
    a: 1
    b: 2
  before:
    a: 1
    b: 2
  both:
    a: 1
    b: 2
    c: 4
  inline:
    x: 1
  more:
    b: 3
    c: 4
  quoted:
    <<: 1
  s: text
  text: key
kind: ConfigMap
metadata:
  name: q
  namespace: default
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: *nope
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: unknown anchor 'nope' referenced
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: {<<: 1}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: map merge requires map or sequence of maps as the value
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: {<<: [1]}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: map merge requires map or sequence of maps as the value
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: &a [*a]
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: anchor 'a' value contains itself
[exit 1]
$ kubectl create --dry-run=server -o jsonpath='{.data}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: one
  a: two
EOF
{"a":"two"}
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: one
  a: two
EOF
configmap/q created (server dry run)
$ kubectl apply --dry-run=client -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: one
  a: two
EOF
configmap/q created (dry run)
$ kubectl create --dry-run=server -o jsonpath='{.data}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: one
data:
  b: two
EOF
{"b":"two"}
$ kubectl create --dry-run=server -o jsonpath='{.data}' -f - <<'EOF'
{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"q"},"data":{"a":"1","a":"2"}}
EOF
{"a":"2"}
$ kubectl apply --dry-run=server -f - <<'EOF'
---
---
# nothing
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
--- # next
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
---
EOF
configmap/q created (server dry run)
configmap/q created (server dry run)
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
--- junk
apiVersion: v1
kind: ConfigMap
metadata:
  name: q

EOF
error: error parsing STDIN: invalid Yaml document separator: junk
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
----
apiVersion: v1
kind: ConfigMap
metadata:
  name: q

EOF
error: error parsing STDIN: invalid Yaml document separator: -
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
...
apiVersion: v1
kind: ConfigMap
metadata:
  name: q

EOF
configmap/q created (server dry run)
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
---
a: [
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: q

EOF
configmap/q created (server dry run)
error: error parsing STDIN: error converting YAML to JSON: yaml: line 1: did not find expected node content
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
# only a comment
EOF
error: no objects passed to apply
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
just text
EOF
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
- a
- b
EOF
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
---
null
---
12
EOF
configmap/q created (server dry run)
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
%YAML 1.1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: q

EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 1: did not find expected <document start>
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"}}
{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"}}
EOF
configmap/j created (server dry run)
configmap/j created (server dry run)
$ kubectl apply --dry-run=server -f - <<'EOF'
{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: q

EOF
configmap/j created (server dry run)
configmap/q created (server dry run)
$ kubectl apply --dry-run=server -f - <<'EOF'
{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"}}{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"}}{a}
EOF
configmap/j created (server dry run)
configmap/j created (server dry run)
error: error parsing STDIN: invalid character 'a' looking for beginning of object key string
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
{apiVersion: v1, kind: ConfigMap, metadata: {name: flow}}
EOF
configmap/flow created (server dry run)
$ kubectl apply --dry-run=server -f - <<'EOF'
{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"}
EOF
error: error parsing STDIN: unexpected EOF
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"},}
EOF
configmap/j created (server dry run)
$ kubectl apply --dry-run=server -f - <<'EOF'
{"a": [1 2}
EOF
error: error parsing STDIN: json: offset 10: invalid character '2' after array element
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
{"a" 1 "b"}
EOF
error: error parsing STDIN: json: offset 6: invalid character '1' after object key
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
[{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"}}]
EOF
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: |
    x
---
    y
EOF
configmap/q created (server dry run)
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
a: b: c
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: mapping values are not allowed in this context
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
a: b: c
EOF
configmap/q created (server dry run)
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: mapping values are not allowed in this context
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
{}
EOF
error: error validating "STDIN": error validating data: [apiVersion not set, kind not set]; if you choose to ignore these errors, turn validation off with --validate=false
[exit 1]
$ kubectl apply --dry-run=server -f - <<'EOF'
{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"},"data":{"a":"\ud83d\ude00\/"}}
EOF
configmap/j created (server dry run)
$ kubectl apply --dry-run=server -f - <<'EOF'
 apiVersion: v1
 kind: ConfigMap
 metadata: {name: q}
data: 5
EOF
configmap/q created (server dry run)
