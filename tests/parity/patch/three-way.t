What apply sends, and what it leaves of other people's changes.
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: t}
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
deployment.apps/t created
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: t}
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
deployment.apps/t unchanged
$ kubectl set env deploy t -c a OTHER=x A=changed
deployment.apps/t env updated
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: t}
spec:
  replicas: 0
  strategy: {type: Recreate}
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: [{name: v, configMap: {name: c}}]
      containers:
      - {name: a, image: a, env: [{name: A, value: "1"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b}
EOF
deployment.apps/t configured
$ kubectl get deploy t -o jsonpath='{.spec.strategy} {.spec.template.spec.volumes} {.spec.template.spec.containers[*].name} {.spec.template.spec.containers[0].env} {.spec.template.spec.containers[0].args}'
{"type":"Recreate"} [{"configMap":{"defaultMode":420,"name":"c"},"name":"v"}] a b [{"name":"A","value":"1"},{"name":"C","value":"3"},{"name":"OTHER","value":"x"}] 
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: t}
spec:
  replicas: 0
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: [{name: v, emptyDir: {}}]
      containers:
      - {name: a, image: a, args: [x, z], env: [{name: C, value: "3"}, {name: M}, {name: A, value: "1"}], ports: [{containerPort: 80}]}
EOF
deployment.apps/t configured
$ kubectl get deploy t -o jsonpath='{.spec.strategy} {.spec.template.spec.volumes} {.spec.template.spec.containers[*].name} {.spec.template.spec.containers[0].env} {.spec.template.spec.containers[0].args}'
{"rollingUpdate":{"maxSurge":"25%","maxUnavailable":"25%"},"type":"RollingUpdate"} [{"emptyDir":{},"name":"v"}] a [{"name":"C","value":"3"},{"name":"M"},{"name":"A","value":"1"},{"name":"OTHER","value":"x"}] ["x","z"]
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: t}
spec:
  replicas: 0
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: [{name: v, emptyDir: {}}]
      containers:
      - {name: a, image: a, args: [x, z], env: [{name: A, value: "1"}, {name: B, value: "2"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b, resources: {limits: {cpu: 0.5}}}
EOF
deployment.apps/t configured
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: t}
spec:
  replicas: 0
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: [{name: v, emptyDir: {}}]
      containers:
      - {name: a, image: a, args: [x, z], env: [{name: A, value: "1"}, {name: B, value: "2"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b, resources: {limits: {cpu: 0.5}}}
EOF
deployment.apps/t configured
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: t}
spec:
  replicas: 0
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: []
      containers:
      - {name: a, image: a, args: [x, z], env: [{name: A, value: "1"}, {name: B, value: "2"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b}
EOF
deployment.apps/t configured
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: t}
spec:
  replicas: 0
  selector: {matchLabels: {app: p}}
  template:
    metadata: {labels: {app: p}}
    spec:
      volumes: null
      containers:
      - {name: a, image: a, args: [x, z], env: [{name: A, value: "1"}, {name: B, value: "2"}, {name: C, value: "3"}], ports: [{containerPort: 80}]}
      - {name: b, image: b}
EOF
deployment.apps/t configured
$ kubectl get deploy t -o jsonpath='{.spec.strategy} {.spec.template.spec.volumes} {.spec.template.spec.containers[*].name} {.spec.template.spec.containers[0].env} {.spec.template.spec.containers[0].args}'
{"rollingUpdate":{"maxSurge":"25%","maxUnavailable":"25%"},"type":"RollingUpdate"}  a b [{"name":"A","value":"1"},{"name":"OTHER","value":"x"},{"name":"B","value":"2"},{"name":"C","value":"3"}] ["x","z"]
