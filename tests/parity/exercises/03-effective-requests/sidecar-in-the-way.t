The first solution and the checks of exercises/03-effective-requests/sidecar-in-the-way.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: orders
spec:
  initContainers:
  - name: proxy
    image: busybox:1.36
    restartPolicy: Always
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 600m}
  - name: migrate
    image: busybox:1.36
    command: [echo, migrated]
    resources:
      requests: {cpu: 1500m}
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 500m}
END_OF_TEXT
pod/orders created
$ sleep 2
$ kubectl delete -f manifest.yaml --now > /dev/null 2>&1; sleep 2
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: orders
spec:
  initContainers:
  - name: migrate
    image: busybox:1.36
    command: [echo, migrated]
    resources:
      requests: {cpu: 1500m}
  - name: proxy
    image: busybox:1.36
    restartPolicy: Always
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 600m}
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 500m}
END_OF_TEXT
pod/orders created
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get pod orders --no-headers | awk '{print $3}'
Running
$ kubectl get pod orders -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.resources.requests.cpu}{"\n"}overhead {.spec.overhead.cpu}'
init 1500m
initAlways 600m
app 500m
pod 
overhead 
$ kubectl get pod orders -o jsonpath='{.spec.initContainers[?(@.name=="proxy")].resources.requests.cpu} {.spec.initContainers[?(@.name=="migrate")].resources.requests.cpu} {.spec.containers[?(@.name=="app")].resources.requests.cpu}'
600m 1500m 500m
$ kubectl get pod orders -o jsonpath='{.spec.initContainers[?(@.restartPolicy=="Always")].name}'
proxy
