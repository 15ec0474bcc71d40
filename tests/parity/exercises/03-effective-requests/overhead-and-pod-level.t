The first solution and the checks of exercises/03-effective-requests/overhead-and-pod-level.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl apply -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: sandboxed
handler: runc
overhead:
  podFixed: {cpu: 100m}
EOF
kubectl create quota meter --hard=requests.cpu=2
sleep 2
END_OF_TEXT
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: boxed
spec:
  runtimeClassName: sandboxed
  initContainers:
  - name: proxy
    image: busybox:1.36
    restartPolicy: Always
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 150m}
  - name: migrate
    image: busybox:1.36
    command: [echo, done]
    resources:
      requests: {cpu: 400m}
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 300m}
---
apiVersion: v1
kind: Pod
metadata:
  name: pooled
spec:
  resources:
    requests: {cpu: 500m}
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 200m}
  - name: logs
    image: busybox:1.36
    command: [sleep, "3600"]
END_OF_TEXT
pod/boxed created
pod/pooled created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
sleep 5
kubectl describe node node01 | sed -n '/^Non-terminated/,/^Allocated/p'
kubectl describe quota meter
END_OF_TEXT
Non-terminated Pods:          (2 in total)
  Namespace                   Name      CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
  ---------                   ----      ------------  ----------  ---------------  -------------  ---
  default                     boxed     650m (32%)    0 (0%)      0 (0%)           0 (0%)         8s
  default                     pooled    200m (10%)    0 (0%)      0 (0%)           0 (0%)         8s
Allocated resources:
Name:         meter
Namespace:    default
Resource      Used   Hard
--------      ----   ----
requests.cpu  1150m  2
$ kubectl get pod boxed -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.resources.requests.cpu}{"\n"}overhead {.spec.overhead.cpu}'
initAlways 150m
init 400m
app 300m
pod 
overhead 100m
$ kubectl get pod pooled -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.resources.requests.cpu}{"\n"}overhead {.spec.overhead.cpu}'
app 200m
app 
pod 500m
overhead 
