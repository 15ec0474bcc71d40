The first solution and the checks of exercises/02-requests-and-limits/ask-and-cap.yaml.
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl run api --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 |
  kubectl set resources --local -f - --requests=cpu=200m,memory=64Mi --limits=cpu=500m,memory=128Mi -o yaml |
  kubectl apply -f -
END_OF_TEXT
pod/api created
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get pod api --no-headers | awk '{print $3}'
Running
$ kubectl get pod api -o jsonpath='{.spec.containers[*].image}'
busybox:1.36
$ kubectl get pod api -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.resources.requests.cpu}{"\n"}overhead {.spec.overhead.cpu}'
app 200m
pod 
overhead 
$ kubectl get pod api -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.memory}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.memory}{"\n"}{end}pod {.spec.resources.requests.memory}{"\n"}overhead {.spec.overhead.memory}'
app 64Mi
pod 
overhead 
$ kubectl get pod api -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.limits.cpu}{"\n"}{end}{range .spec.containers[*]}app {.resources.limits.cpu}{"\n"}{end}pod {.spec.resources.limits.cpu}{"\n"}overhead {.spec.overhead.cpu}'
app 500m
pod 
overhead 
$ kubectl get pod api -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.limits.memory}{"\n"}{end}{range .spec.containers[*]}app {.resources.limits.memory}{"\n"}{end}pod {.spec.resources.limits.memory}{"\n"}overhead {.spec.overhead.memory}'
app 128Mi
pod 
overhead 
