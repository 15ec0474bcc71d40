The first solution and the checks of exercises/13-priority/one-below-the-highest.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create priorityclass background --value=900
kubectl create priorityclass customer-facing --value=250000
kubectl create priorityclass top --value=80000
kubectl create namespace finance
sleep 2
kubectl -n finance create deployment ledger --image=busybox:1.36 --replicas=2 -- sleep 86400
kubectl -n finance wait --for=condition=Available deployment/ledger --timeout=180s
END_OF_TEXT
$ kubectl get priorityclass background customer-facing top -o jsonpath='{.items[*].value}'
900 250000 80000
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl get priorityclass --sort-by=.value
kubectl create priorityclass reporting --value=249999
kubectl -n finance patch deployment ledger -p '{"spec":{"template":{"spec":{"priorityClassName":"reporting"}}}}'
END_OF_TEXT
NAME                      VALUE        GLOBAL-DEFAULT   AGE     PREEMPTIONPOLICY
background                900          false            13s     PreemptLowerPriority
top                       80000        false            13s     PreemptLowerPriority
customer-facing           250000       false            13s     PreemptLowerPriority
system-cluster-critical   2000000000   false            4m25s   PreemptLowerPriority
system-node-critical      2000001000   false            4m25s   PreemptLowerPriority
priorityclass.scheduling.k8s.io/reporting created
deployment.apps/ledger patched
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 45); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get priorityclass reporting -o jsonpath='{.value}'
249999
$ kubectl -n finance get deployment ledger -o go-template='{{or .spec.template.spec.priorityClassName "none"}}'
reporting
$ kubectl -n finance get pods -l app=ledger --field-selector status.phase=Running -o jsonpath='{.items[*].spec.priority}'
249999 249999
$ kubectl run priority-probe --image=busybox:1.36 --dry-run=server -o jsonpath='{.spec.priority}'
0
$ kubectl get priorityclass background customer-facing top -o jsonpath='{.items[*].value}'
900 250000 80000
