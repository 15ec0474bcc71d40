The first solution and the checks of exercises/01-units/units-that-people-type.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: thumbnails
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests:
        cpu: 500
        memory: 256MiB
      limits:
        cpu: 1,5
        memory: 256M
END_OF_TEXT
Error from server (BadRequest): error when creating "manifest.yaml": Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ sleep 2
$ kubectl delete -f manifest.yaml --now > /dev/null 2>&1; sleep 2
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: thumbnails
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests:
        cpu: 500m
        memory: 256Mi
      limits:
        cpu: 1500m
        memory: 256Mi
END_OF_TEXT
pod/thumbnails created
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get pod thumbnails --no-headers | awk '{print $3}'
Running
$ kubectl get pod thumbnails -o jsonpath='{.spec.containers[*].resources.requests.cpu} {.spec.containers[*].resources.limits.cpu}'
500m 1500m
$ kubectl get pod thumbnails -o jsonpath='{.spec.containers[*].resources.requests.memory} {.spec.containers[*].resources.limits.memory}'
256Mi 256Mi
