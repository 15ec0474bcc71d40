Plain scalars are typed as YAML 1.1 types them, and numbers pass through a float.
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra:
- yes
- Yes
- YES
- yEs
- y
- Y
- n
- N
- no
- on
- On
- OFF
- true
- True
- tRue
- ~
- null
- Null
- NULL
- nULL
- 0644
- 0o644
- 0O17
- 0x1F
- 0X1f
- -0x1f
- 0b101
- -0b11
- 089
- 08
- 1_000
- 1__0
- _1
- 1_
- +1
- -0
- +0
- 00
- 0.0
- -0.0
- 1.
- .5
- +.5
- 1e3
- 1E3
- 1e+3
- 1e-3
- 1e
- 1.0
- 1.10
- 1e21
- 1e20
- 1e-7
- 0.000001
- 1.5e300
- 1e999
- 9007199254740993
- 9223372036854775807
- 9223372036854775808
- 18446744073709551615
- 18446744073709551616
- 123456789012345678901234567890
- 12:30
- 1:2:3
- 2024-01-02
- 2024-01-02T03:04:05Z
- 1.2.3
- 0x
- 1_0.5
- ._5
- 0.1e1
- =
- <<
- .e1
- 1,000
- 0_8
- 0x_1
EOF
apiVersion: v1
extra:
- true
- true
- true
- yEs
- true
- true
- false
- false
- false
- true
- true
- false
- true
- true
- tRue
- null
- null
- null
- null
- nULL
- 420
- 420
- 15
- 31
- 31
- -31
- 5
- -3
- 89
- 8
- 1000
- 10
- _1
- 1
- 1
- 0
- 0
- 0
- 0
- 0
- 1
- 0.5
- 0.5
- 1000
- 1000
- 1000
- 0.001
- 1e
- 1
- 1.1
- 1e+21
- 1e+20
- 1e-07
- 1e-06
- 1.5e+300
- 1e999
- 9007199254740993
- 9223372036854775807
- 9223372036854776000
- 1.8446744073709552e+19
- 1.8446744073709552e+19
- 1.2345678901234568e+29
- "12:30"
- "1:2:3"
- "2024-01-02"
- "2024-01-02T03:04:05Z"
- 1.2.3
- 0x
- 10.5
- ._5
- 1
- =
- <<
- .e1
- 1,000
- 8
- 1
kind: ConfigMap
metadata:
  name: q
  namespace: default
$ kubectl create --dry-run=client -o json --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: [1e3, 1e21, 1e20, 1e-7, 0.000001, 1.5, -0.0, 9007199254740993, 18446744073709551615, 1234567.5, '<a&b>', "\u2028\x7f\b\f\0", {}, []]
EOF
{
    "apiVersion": "v1",
    "extra": [
        1000,
        1e+21,
        100000000000000000000,
        1e-7,
        0.000001,
        1.5,
        0,
        9007199254740993,
        18446744073709552000,
        1234567.5,
        "\u003ca\u0026b\u003e",
        "\u2028\b\f\u0000",
        {},
        []
    ],
    "kind": "ConfigMap",
    "metadata": {
        "name": "q",
        "namespace": "default"
    }
}
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: .inf
EOF
error: error parsing STDIN: error converting YAML to JSON: json: unsupported value: +Inf
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: -.Inf
EOF
error: error parsing STDIN: error converting YAML to JSON: json: unsupported value: -Inf
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: .nan
EOF
error: error parsing STDIN: error converting YAML to JSON: json: unsupported value: NaN
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra:
- !!str 1
- !!int '2'
- !!float 3
- !!bool yes
- !!null ''
- !!binary aGk=
- !mine 5
- ! 6
- !!timestamp 2024-01-02
- !!map {a: b}
- !!str
- !mine {a: 1}
EOF
apiVersion: v1
extra:
- "1"
- 2
- 3
- true
- null
- hi
- "5"
- "6"
- "2024-01-02"
- a: b
- ""
- a: 1
kind: ConfigMap
metadata:
  name: q
  namespace: default
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: !!int abc
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: cannot decode !!str `abc` as a !!int
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: !!binary '*'
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: !!binary value contains invalid base64 data
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: !!bool 1
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: cannot decode !!int `1` as a !!bool
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: !!float x
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: cannot decode !!str `x` as a !!float
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: !!null a
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: cannot decode !!str `a` as a !!null
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra:
  1: a
  1.5: b
  yes: c
  0x10: d
  1e10: e
  0.123456789012: f
  .inf: g
  2024-01-02: h
  1.0e2: i
  n: j
EOF
apiVersion: v1
extra:
  ".inf": g
  "0.12345679": f
  "1": a
  "1.5": b
  "16": d
  "100": i
  "1e+10": e
  "2024-01-02": h
  "false": j
  "true": c
kind: ConfigMap
metadata:
  name: q
  namespace: default
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: {~: a}
EOF
error: error parsing STDIN: error converting YAML to JSON: unsupported map key of type: %!s(<nil>), key: <nil>, value: "a"
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: {[a]: b}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: invalid map key: []interface {}{"a"}
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: {{a: b}: c}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{"a":"b"}
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: {{ .Values.name }}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{".Values.name":interface {}(nil)}
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: {{ name }}
EOF
error: error parsing STDIN: error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{"name":interface {}(nil)}
[exit 1]
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: q
extra: {18446744073709551615: a}
EOF
error: error parsing STDIN: error converting YAML to JSON: unsupported map key of type: uint64, key: 0xffffffffffffffff, value: "a"
[exit 1]
