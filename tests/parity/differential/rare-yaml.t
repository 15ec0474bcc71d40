Slips in and around brackets, and characters that YAML 1.1 takes for line breaks.
$ kubectl label --local -o jsonpath='{.data}' -f - a=b <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data: {a: [-], b: [x, -, y], c: -}
EOF
{"a":["-"],"b":["x","-",true],"c":"-"}
$ kubectl label --local -o jsonpath='{.data}' -f - a=b <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data:
  - ?
    b: c
EOF
error: error parsing STDIN: error converting YAML to JSON: unsupported map key of type: %!s(<nil>), key: <nil>, value: <nil>
[exit 1]
$ kubectl label --local -o jsonpath='{.data}' -f - a=b <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data: {
    a: b
	}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: found a tab character that violates indentation
[exit 1]
$ kubectl label --local -o jsonpath='{.data}' -f - a=b <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data: {
    a: [
      {
        b: {c: d}
      - }
    ]
  }
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: did not find expected ',' or '}'
[exit 1]
$ kubectl label --local -o jsonpath='{.data}' -f - a=b <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data: {
    a: [
        b: c,
        d: [e]
      }
    ]
  }
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: did not find expected ',' or ']'
[exit 1]
$ show() { printf "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  $1\n" | kubectl label --local -f - a=b -o $2; }
$ for break in '\xc2\x85' '\xe2\x80\xa8'; do for text in "k: a${break}b" "k: a$break  j: b" "k: a$break" "k: \"a${break}b\""; do show "$text" jsonpath='{.data}'; echo; done; done
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: could not find expected ':'

{"j":"b","k":"a"}
{"k":"a"}
{"k":"a b"}
error: error parsing STDIN: error converting YAML to JSON: yaml: line 7: could not find expected ':'

{"j":"b","k":"a"}
{"k":"a"}
{"k":"a\u2028b"}
$ for text in 'a\\x7fb' 'a\\x90b' 'a \\N b' 'a\\N\\Nb'; do show "k: \"$text\"" yaml; done
error: yaml: control characters are not allowed
error: yaml: control characters are not allowed
apiVersion: v1
data:
  k: a b
kind: ConfigMap
metadata:
  labels:
    a: b
  name: a
apiVersion: v1
data:
  k: |-
    a
    b
kind: ConfigMap
metadata:
  labels:
    a: b
  name: a
$ for text in 'a: [b,: c]' 'a: {b: c,: d}'; do show "$text" name; done
error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: did not find expected node content
error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: did not find expected node content
[exit 1]
$ for text in 'a: [>b]' 'a: {b: |\n   c: d}'; do show "$text" name; done
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: found character that cannot start any token
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: found character that cannot start any token
[exit 1]
