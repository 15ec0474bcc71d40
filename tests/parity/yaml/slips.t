The usual slips in YAML syntax, and the line that kubectl blames.
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
	a: b
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: found character that cannot start any token
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
	c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: found a tab character that violates indentation
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: 'b'
	c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: found character that cannot start any token
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
  	c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: found a tab character that violates indentation
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a:	b
EOF
{"a":"b"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
	
  c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: found a tab character that violates indentation
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: 'b'
	
  c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: found character that cannot start any token
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: |
	x
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: found a tab character where an indentation space is expected
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: |
    x
	y
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 8: found a tab character where an indentation space is expected
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
   c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: mapping values are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: 'b'
   c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
    a: b
  c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
 c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
  c
  d: e
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 8: could not find expected ':'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
  c
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 8: could not find expected ':'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a:b
  c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: mapping values are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
  c:d
  e: f
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 8: could not find expected ':'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b: c
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: mapping values are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b:
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: mapping values are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: "b
  c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 8: found unexpected end of stream
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: "b
  c: "d"
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: 'b' c
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: 'it's'
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: "\d"
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: found unknown escape character
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: "\xZZ"
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected hexdecimal number
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: "\ud83d"
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: found invalid Unicode character escape code
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data: {a: b
x: y
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or '}'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data: {a: b
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or '}'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: [a, b
y: z
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or ']'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: [a, b
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected ',' or ']'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: [a, b]]
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: [a,, b]
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: did not find expected node content
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: [a}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: did not find expected ',' or ']'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x:
- a
 b: c
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: mapping values are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x:
  - a
  b: c
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected '-' indicator
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x:
  a: b
  - c
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x:
- a: b
 c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x:
  - a: b
 - c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x:
  -a: b
   c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: mapping values are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: - a
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: block sequence entries are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: @b
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: found character that cannot start any token
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: `b`
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: found character that cannot start any token
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: %b
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: found character that cannot start any token
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: *
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected alphabetic or numeric character
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: *.txt
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected alphabetic or numeric character
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: */5 * * * *
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected alphabetic or numeric character
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: &
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected alphabetic or numeric character
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: | x
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected comment or line break
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: > 5
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected comment or line break
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: |
  x
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 8: could not find expected ':'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: |
      x
    y
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: “b”
EOF
{"a":"“b”"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: {{ .Values.a }}-x
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
{{- if .Values.a }}
  a: b
{{- end }}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: could not find expected ':'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  {{- toYaml . | nindent 2 }}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected node content
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: "b
c"
EOF
{"a":"b c"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data: {
a: b
}
EOF
{"a":"b"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: [
a
]

EOF
["a"]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data: {a:b}
EOF
{"a:b":null}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data: {"a":b}
EOF
{"a":"b"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: [a:b, http://x, a?b]
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: did not find expected ',' or ']'
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x: [a: b, - c]
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: did not find expected node content
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: "b"# c
EOF
{"a":"b"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: 'b'c
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
EOF
null
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
  c: d
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: mapping values are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: control characters are not allowed
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: ?
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: mapping keys are not allowed in this context
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: :b
EOF
{"a":":b"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  : b
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected key
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: ,b
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected node content
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: ]
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: did not find expected node content
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
x:
-	a
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: found character that cannot start any token
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: !b
EOF
{"a":""}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: b
	# c
  d: e
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: found a tab character that violates indentation
[exit 1]
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data: {a: b,
	c: d}
EOF
{"a":"b","c":"d"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: |
    x
    	y
  b: >
    p
    q

     r
    s
EOF
{"a":"x\n\ty\n","b":"p q\n\n r\ns\n"}
$ kubectl create --dry-run=client --validate=false -o jsonpath='{.data}{.x}' -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
data:
  a: |

  b: |+
    x

  c: |-
  d: |2
      x
EOF
{"a":"","b":"x\n\n","c":"","d":"  x\n"}
$ kubectl create --dry-run=client -f - <<'EOF'
apiVersion:v1
kind: ConfigMap
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context
[exit 1]
