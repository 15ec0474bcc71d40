The first solution and the checks of exercises/18-daemonset/once-a-deployment.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: shipper
spec:
  replicas: 1
  strategy: {type: RollingUpdate}
  selector:
    matchLabels: {app: log-shipper}
  template:
    metadata:
      labels: {app: shipper}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
END_OF_TEXT
Error from server (BadRequest): error when creating "manifest.yaml": DaemonSet in version "v1" cannot be handled as a DaemonSet: strict decoding error: unknown field "spec.replicas", unknown field "spec.strategy"
[exit 1]
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
sed -i '/replicas:/d; /strategy:/d; s/log-shipper/shipper/' manifest.yaml
kubectl apply -f manifest.yaml
END_OF_TEXT
daemonset.apps/shipper created
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl get pods --field-selector spec.nodeName=node01 -o custom-columns='KIND:.metadata.ownerReferences[0].kind,OWNER:.metadata.ownerReferences[0].name,READY:.status.conditions[?(@.type=="Ready")].status' |
  awk '$2 ~ /^shipper/'
END_OF_TEXT
DaemonSet   shipper   True
$ kubectl get daemonset shipper -o custom-columns=APP:.spec.template.metadata.labels.app --no-headers
shipper
