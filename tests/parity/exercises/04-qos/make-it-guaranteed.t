The first solution and the checks of exercises/04-qos/make-it-guaranteed.yaml. It needs no node.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: checkout
spec:
  initContainers:
  - name: migrate
    image: busybox:1.36
    command: [echo, migrated]
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests:
        cpu: 500m
        memory: 128Mi
      limits:
        cpu: 500m
        memory: 256Mi
END_OF_TEXT
pod/checkout created
$ sleep 2
$ kubectl delete -f manifest.yaml --now > /dev/null 2>&1; sleep 2
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: checkout
spec:
  initContainers:
  - name: migrate
    image: busybox:1.36
    command: [echo, migrated]
    resources:
      limits: {cpu: 100m, memory: 64Mi}
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests:
        cpu: 500m
        memory: 256Mi
      limits:
        cpu: 500m
        memory: 256Mi
END_OF_TEXT
pod/checkout created
$ sleep 3
$ kubectl get pod checkout -o jsonpath='{.status.qosClass}'
Guaranteed
$ kubectl get pod checkout -o jsonpath='{range .spec.containers[?(@.name=="app")]}{.resources.limits.cpu} {.resources.limits.memory}{end}'
500m 256Mi
$ kubectl get pod checkout -o jsonpath='{.spec.initContainers[*].name}'
migrate
