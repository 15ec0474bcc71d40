The first solution and the checks of exercises/05-limitrange/the-default-that-never-came.yaml. It needs no node.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata:
  name: defaults
spec:
  limits:
  - type: Container
    defaultRequest: {cpu: 100m, memory: 128Mi}
    default: {cpu: 500m, memory: 256Mi}
EOF
sleep 2
END_OF_TEXT
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: worker
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      limits: {memory: 512Mi}
END_OF_TEXT
pod/worker created
$ sleep 2
$ kubectl get limitrange defaults -o jsonpath='{.spec}'
{"limits":[{"default":{"cpu":"500m","memory":"256Mi"},"defaultRequest":{"cpu":"100m","memory":"128Mi"},"type":"Container"}]}
$ kubectl delete -f manifest.yaml --now > /dev/null 2>&1; sleep 2
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: worker
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {memory: 128Mi}
      limits: {memory: 512Mi}
END_OF_TEXT
pod/worker created
$ sleep 3
$ kubectl get pod worker -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.memory}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.memory}{"\n"}{end}pod {.spec.resources.requests.memory}{"\n"}overhead {.spec.overhead.memory}'
app 128Mi
pod 
overhead 
$ kubectl get pod worker -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.limits.memory}{"\n"}{end}{range .spec.containers[*]}app {.resources.limits.memory}{"\n"}{end}pod {.spec.resources.limits.memory}{"\n"}overhead {.spec.overhead.memory}'
app 512Mi
pod 
overhead 
$ kubectl get limitrange defaults -o jsonpath='{.spec}'
{"limits":[{"default":{"cpu":"500m","memory":"256Mi"},"defaultRequest":{"cpu":"100m","memory":"128Mi"},"type":"Container"}]}
