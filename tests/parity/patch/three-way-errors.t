Applies that fail on a live object.
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: u}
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
deployment.apps/u created
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: u}
spec:
  replicas: "1"
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: [{name: v, emptyDir: {}}]
      containers:
      - {name: a, image: a, args: [x, z], env: [{name: A, value: "1"}, {name: B, value: "2"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b}
EOF
The request is invalid: patch: Invalid value: "map[metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"u\",\"namespace\":\"default\"},\"spec\":{\"replicas\":\"1\",\"selector\":{\"matchLabels\":{\"app\":\"p\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"p\"}},\"spec\":{\"containers\":[{\"args\":[\"x\",\"z\"],\"env\":[{\"name\":\"A\",\"value\":\"1\"},{\"name\":\"B\",\"value\":\"2\"},{\"name\":\"C\",\"value\":\"3\"}],\"image\":\"a\",\"name\":\"a\",\"ports\":[{\"containerPort\":80}]},{\"image\":\"b\",\"name\":\"b\"}],\"volumes\":[{\"emptyDir\":{},\"name\":\"v\"}]}}}}\n]] spec:map[replicas:1]]": unrecognized type: int32
[exit 1]
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: u}
spec:
  replicas: 0
  nope: {a: 1}
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: [{name: v, emptyDir: {}}]
      containers:
      - {name: a, image: a, args: [x, z], env: [{name: A, value: "1"}, {name: B, value: "2"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b}
EOF
The request is invalid: patch: Invalid value: "map[metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"u\",\"namespace\":\"default\"},\"spec\":{\"nope\":{\"a\":1},\"replicas\":0,\"selector\":{\"matchLabels\":{\"app\":\"p\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"p\"}},\"spec\":{\"containers\":[{\"args\":[\"x\",\"z\"],\"env\":[{\"name\":\"A\",\"value\":\"1\"},{\"name\":\"B\",\"value\":\"2\"},{\"name\":\"C\",\"value\":\"3\"}],\"image\":\"a\",\"name\":\"a\",\"ports\":[{\"containerPort\":80}]},{\"image\":\"b\",\"name\":\"b\"}],\"volumes\":[{\"emptyDir\":{},\"name\":\"v\"}]}}}}\n]] spec:map[nope:map[a:1]]]": strict decoding error: unknown field "spec.nope"
[exit 1]
