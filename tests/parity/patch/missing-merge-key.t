Applying a list item without its merge key to a live object.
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
$ kubectl apply -f - <<'EOF' 2>&1 | sed 's/.*for: /for: /' | grep -v '^{\|^&'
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
      - {name: a, image: a, args: [x, z], env: [{value: "1"}, {name: B, value: "2"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b}
EOF
warning: error calculating patch from openapi v3 spec: map: map[value:1] does not contain declared merge key: name
warning: error calculating patch from openapi spec: map: map[value:1] does not contain declared merge key: name
error: error when applying patch:

to:
Resource: "apps/v1, Resource=deployments", GroupVersionKind: "apps/v1, Kind=Deployment"
Name: "u", Namespace: "default"
for: "STDIN": error when patching "STDIN": creating patch with:
original:

modified:

current:

for: map: map[value:1] does not contain declared merge key: name
