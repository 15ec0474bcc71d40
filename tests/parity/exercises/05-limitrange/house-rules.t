The first solution and the checks of exercises/05-limitrange/house-rules.yaml. It needs no node.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create namespace lab
sleep 2
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata:
  name: rules
  namespace: lab
spec:
  limits:
  - type: Container
    defaultRequest: {memory: 128Mi}
    default: {memory: 256Mi}
    max: {memory: 512Mi}
  - type: Pod
    max: {memory: 768Mi}
  - type: PersistentVolumeClaim
    max: {storage: 5Gi}
EOF
END_OF_TEXT
limitrange/rules created
$ sleep 3
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl run probe -n lab --image=busybox:1.36 --dry-run=server \
  -o jsonpath='{.spec.containers[0].resources.requests.memory} {.spec.containers[0].resources.limits.memory}'
END_OF_TEXT
128Mi 256Mi
$ cat > .step <<'END_OF_TEXT' && bash .step
try() { kubectl create -n lab --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
for size in 512Mi 513Mi; do
  try <<EOF
apiVersion: v1
kind: Pod
metadata: {name: probe}
spec:
  containers:
  - {name: c0, image: "busybox:1.36", resources: {limits: {memory: $size}}}
EOF
done
END_OF_TEXT
accepted
refused
$ cat > .step <<'END_OF_TEXT' && bash .step
try() { kubectl create -n lab --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
for size in 384Mi 385Mi; do
  try <<EOF
apiVersion: v1
kind: Pod
metadata: {name: probe}
spec:
  containers:
  - {name: c0, image: "busybox:1.36", resources: {limits: {memory: 384Mi}}}
  - {name: c1, image: "busybox:1.36", resources: {limits: {memory: $size}}}
EOF
done
END_OF_TEXT
accepted
refused
$ cat > .step <<'END_OF_TEXT' && bash .step
try() { kubectl create -n lab --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
for size in 5Gi 5121Mi; do
  try <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: probe}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: $size}}
EOF
done
END_OF_TEXT
accepted
refused
