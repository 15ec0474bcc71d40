The first solution and the checks of exercises/12-scheduling/a-seat-on-the-control-plane.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: audit
spec:
  replicas: 1
  selector:
    matchLabels: {app: audit}
  template:
    metadata:
      labels: {app: audit}
    spec:
      terminationGracePeriodSeconds: 0
      nodeSelector:
        kubernetes.io/hostname: controlplane
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
END_OF_TEXT
deployment.apps/audit created
$ sleep 2
$ kubectl get nodes -o jsonpath='{.items[*].spec.taints}'
[{"effect":"NoSchedule","key":"node-role.kubernetes.io/control-plane"}]
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl patch deployment audit -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]}}}}'
END_OF_TEXT
deployment.apps/audit patched
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get deployment audit -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
1     1     1
$ kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName | awk '/^audit-/ {print $2}'
controlplane
$ kubectl get nodes -o jsonpath='{.items[*].spec.taints}'
[{"effect":"NoSchedule","key":"node-role.kubernetes.io/control-plane"}]
$ kubectl get deployment audit -o custom-columns=NODE:.spec.template.spec.nodeName --no-headers
<none>
