The first solution and the checks of exercises/06-quota/only-some-pods.yaml. It needs no node.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create priorityclass urgent --value=1000
kubectl create namespace jobs
sleep 2
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl create quota best-effort -n jobs --hard=pods=0 --scopes=BestEffort
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata:
  name: urgent
  namespace: jobs
spec:
  hard:
    requests.cpu: 500m
  scopeSelector:
    matchExpressions:
    - {scopeName: PriorityClass, operator: In, values: [urgent]}
EOF
sleep 2
END_OF_TEXT
resourcequota/best-effort created
resourcequota/urgent created
$ sleep 3
$ kubectl run probe -n jobs --image=busybox:1.36 --dry-run=server
Error from server (Forbidden): pods "probe" is forbidden: exceeded quota: best-effort, requested: pods=1, used: pods=0, limited: pods=0
[exit 1]
$ cat > .step <<'END_OF_TEXT' && bash .step
try() { kubectl create -n jobs --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
for size in 500m 501m; do
  try <<EOF
apiVersion: v1
kind: Pod
metadata: {name: probe}
spec:
  priorityClassName: urgent
  containers:
  - {name: c0, image: "busybox:1.36", resources: {requests: {cpu: $size}}}
EOF
done
END_OF_TEXT
accepted
refused
$ cat > .step <<'END_OF_TEXT' && bash .step
try() { kubectl create -n jobs --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
try <<EOF
apiVersion: v1
kind: Pod
metadata: {name: probe}
spec:
  containers:
  - {name: c0, image: "busybox:1.36", resources: {requests: {cpu: 8}}}
EOF
try <<EOF
apiVersion: v1
kind: Pod
metadata: {name: probe}
spec:
  containers:
  - {name: c0, image: "busybox:1.36", resources: {requests: {memory: 64Mi}}}
EOF
END_OF_TEXT
accepted
accepted
