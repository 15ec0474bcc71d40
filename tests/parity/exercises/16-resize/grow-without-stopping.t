The first solution and the checks of exercises/16-resize/grow-without-stopping.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: ledger
spec:
  terminationGracePeriodSeconds: 0
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "86400"]
    resources:
      limits: {cpu: 250m, memory: 128Mi}
EOF
kubectl wait --for=condition=Ready pods --all --timeout=120s
END_OF_TEXT
$ kubectl get pod ledger -o jsonpath='{.metadata.uid} {.status.containerStatuses[0].restartCount}'
fc298b91-56ef-40ca-bb02-13d7013eebb8 0
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl patch pod ledger --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"750m","memory":"384Mi"},"limits":{"cpu":"750m","memory":"384Mi"}}}]}}'
END_OF_TEXT
pod/ledger patched
$ sleep 20
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get pod ledger --no-headers -o custom-columns=LIMITS_CPU:.status.containerStatuses[0].resources.limits.cpu
750m
$ kubectl get pod ledger --no-headers -o custom-columns=LIMITS_MEMORY:.status.containerStatuses[0].resources.limits.memory
384Mi
$ kubectl get pod ledger -o jsonpath='{.metadata.uid} {.status.containerStatuses[0].restartCount}'
fc298b91-56ef-40ca-bb02-13d7013eebb8 0
