The first solution and the checks of exercises/04-qos/one-of-each.yaml.
$ cat > .step <<'END_OF_TEXT' && bash .step
pod() { kubectl run $1 --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600; }
pod gold | kubectl set resources --local -f - --limits=cpu=100m,memory=64Mi -o yaml | kubectl apply -f -
pod silver | kubectl set resources --local -f - --requests=cpu=100m -o yaml | kubectl apply -f -
pod bronze | kubectl apply -f -
END_OF_TEXT
pod/gold created
pod/silver created
pod/bronze created
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl get pod gold --no-headers | awk '{print $3}'
kubectl get pod gold -o jsonpath='{.status.qosClass}'
END_OF_TEXT
Running
Guaranteed
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl get pod silver --no-headers | awk '{print $3}'
kubectl get pod silver -o jsonpath='{.status.qosClass}'
END_OF_TEXT
Running
Burstable
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl get pod bronze --no-headers | awk '{print $3}'
kubectl get pod bronze -o jsonpath='{.status.qosClass}'
END_OF_TEXT
Running
BestEffort
