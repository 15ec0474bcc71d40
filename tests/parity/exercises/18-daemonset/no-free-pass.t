The first solution and the checks of exercises/18-daemonset/no-free-pass.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: tenant
spec:
  terminationGracePeriodSeconds: 0
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "86400"]
    resources:
      requests: {cpu: 1900m}
EOF
kubectl wait --for=condition=Ready pods --all --timeout=120s
END_OF_TEXT
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 200m}
END_OF_TEXT
daemonset.apps/agent created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step > /dev/null
sleep 20
kubectl get pods -o wide
kubectl get events --field-selector reason=FailedScheduling
kubectl get pods -l app=agent -o yaml | grep -A 8 ' affinity:'
END_OF_TEXT
$ kubectl get pods -l app=agent -o name | wc -l
1
$ kubectl get pods -l app=agent -o jsonpath='{.items[0].status.phase}'
Pending
