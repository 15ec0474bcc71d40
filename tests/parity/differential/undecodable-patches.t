A list where bytes belong, and an item that moves the others along without opening them.
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a}
---
{apiVersion: v1, kind: LimitRange, metadata: {name: a}, spec: {limits: [{type: Pod, max: {cpu: "1"}}]}}
EOF
configmap/a created
limitrange/a created
$ kubectl patch configmap a -p '{"binaryData":{"a":["b"]}}'
The request is invalid: patch: Invalid value: "map[binaryData:map[a:[b]]]": unrecognized type: uint8
[exit 1]
$ kubectl patch limitrange a --type=json -p '[{"op":"add","path":"/spec/limits/0","value":"text"},{"op":"replace","path":"/metadata","value":{"name":"a"}}]'
The request is invalid: patch: Invalid value: "{\"apiVersion\":\"v1\",\"kind\":\"LimitRange\",\"metadata\":{\"name\":\"a\"},\"spec\":{\"limits\":[\"text\",{\"type\":\"Pod\",\"max\":{\"cpu\":\"1\"}}]}}": json: cannot unmarshal string into Go struct field LimitRangeSpec.spec.limits of type v1.LimitRangeItem
[exit 1]
