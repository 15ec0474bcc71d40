Two things keep the form in which they were sent: a list that a merge patch puts in a map's place, and, up to storage, a binary amount that is stored without its suffix.
$ kubectl create configmap a --from-literal=a=b
configmap/a created
$ kubectl patch configmap a --type=merge -p '{"metadata":{"managedFields":null,"resourceVersion":null},"data":[ {"z": 1, "a": {"y": "<b c>", "b": [{"n": null, "m": 2}]}} ]}'
The request is invalid: patch: Invalid value: "{\"apiVersion\":\"v1\",\"data\":[{\"z\":1,\"a\":{\"y\":\"\\u003cb c\\u003e\",\"b\":[{\"n\":null,\"m\":2}]}}],\"kind\":\"ConfigMap\",\"metadata\":{\"creationTimestamp\":\"2026-12-31T07:48:21Z\",\"name\":\"a\",\"namespace\":\"default\",\"uid\":\"b2878bf2-774e-48a2-8361-22fafbf8186b\"}}": json: cannot unmarshal array into Go struct field ConfigMap.data of type map[string]string
[exit 1]
$ kubectl patch configmap a --type=merge -p '{"metadata":{"managedFields":null,"resourceVersion":null},"binaryData":[{"z":1,"a":2}],"data":{"a":[{"z":1,"a":2}]}}'
The request is invalid: patch: Invalid value: "{\"apiVersion\":\"v1\",\"binaryData\":[{\"a\":2,\"z\":1}],\"data\":{\"a\":[{\"a\":2,\"z\":1}]},\"kind\":\"ConfigMap\",\"metadata\":{\"creationTimestamp\":\"2026-12-31T07:48:21Z\",\"name\":\"a\",\"namespace\":\"default\",\"uid\":\"b2878bf2-774e-48a2-8361-22fafbf8186b\"}}": json: cannot unmarshal array into Go struct field ConfigMap.binaryData of type map[string][]uint8
[exit 1]
$ kubectl patch configmap a --type=merge --patch='--- {data: [{z: 1, a: 2}], metadata: {managedFields: null, resourceVersion: null}}'
The request is invalid: patch: Invalid value: "{\"apiVersion\":\"v1\",\"data\":[{\"a\":2,\"z\":1}],\"kind\":\"ConfigMap\",\"metadata\":{\"creationTimestamp\":\"2026-12-31T07:48:21Z\",\"name\":\"a\",\"namespace\":\"default\",\"uid\":\"b2878bf2-774e-48a2-8361-22fafbf8186b\"}}": json: cannot unmarshal array into Go struct field ConfigMap.data of type map[string]string
[exit 1]
$ kubectl create quota small --hard=limits.memory=1536Mi,requests.memory=1536Mi
resourcequota/small created
$ sleep 2
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: large}
spec:
  schedulerName: nobody
  containers:
  - {name: a, image: nginx, resources: {limits: {memory: 0.2Gi}}}
  - {name: b, image: nginx, resources: {limits: {memory: 1610612736}}}
  - {name: c, image: nginx, resources: {limits: {memory: "858993459.2"}}}
---
apiVersion: v1
kind: Pod
metadata: {name: odd}
spec:
  schedulerName: nobody
  containers:
  - {name: a, image: nginx, resources: {limits: {memory: 0.5Ki}}}
  - {name: b, image: nginx, resources: {limits: {memory: "2147483136"}}}
---
apiVersion: v1
kind: Pod
metadata: {name: small}
spec:
  schedulerName: nobody
  containers:
  - {name: a, image: nginx, resources: {limits: {memory: 0.2Gi}}}
  - {name: b, image: nginx, resources: {limits: {memory: 128M}}}
EOF
Warning: spec.containers[0].resources.limits[memory]: fractional byte value "214748364800m" is invalid, must be an integer
Warning: spec.containers[0].resources.requests[memory]: fractional byte value "214748364800m" is invalid, must be an integer
Warning: spec.containers[2].resources.limits[memory]: fractional byte value "858993459200m" is invalid, must be an integer
Warning: spec.containers[2].resources.requests[memory]: fractional byte value "858993459200m" is invalid, must be an integer
pod/small created
Error from server (Forbidden): error when creating "STDIN": pods "large" is forbidden: exceeded quota: small, requested: limits.memory=2560Mi,requests.memory=2560Mi, used: limits.memory=0,requests.memory=0, limited: limits.memory=1536Mi,requests.memory=1536Mi
Error from server (Forbidden): error when creating "STDIN": pods "odd" is forbidden: exceeded quota: small, requested: limits.memory=2Gi,requests.memory=2Gi, used: limits.memory=0,requests.memory=0, limited: limits.memory=1536Mi,requests.memory=1536Mi
[exit 1]
$ kubectl replace --subresource=resize -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: small}
spec:
  schedulerName: nobody
  containers:
  - {name: a, image: nginx, resources: {limits: {memory: 0.2Gi}}}
  - {name: b, image: nginx, resources: {limits: {memory: 1.5Gi}}}
EOF
Error from server (Forbidden): error when replacing "STDIN": pods "small" is forbidden: exceeded quota: small, requested: limits.memory=1447864Ki,requests.memory=1447864Ki, used: limits.memory=342748364800m,requests.memory=342748364800m, limited: limits.memory=1536Mi,requests.memory=1536Mi
[exit 1]
$ kubectl patch pod small --subresource=resize -p '{"spec":{"containers":[{"name":"b","resources":{"limits":{"memory":"1.5Gi"}}}]}}'
Error from server (Forbidden): pods "small" is forbidden: exceeded quota: small, requested: limits.memory=1482612736, used: limits.memory=342748364800m, limited: limits.memory=1536Mi
[exit 1]
