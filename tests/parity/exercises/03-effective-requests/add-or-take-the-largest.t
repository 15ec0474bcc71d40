The first solution and the checks of exercises/03-effective-requests/add-or-take-the-largest.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  initContainers:
  - name: fetch
    image: busybox:1.36
    command: [echo, done]
    resources:
      requests: {cpu: 200m, memory: 250Mi}
  - name: unpack
    image: busybox:1.36
    command: [echo, done]
    resources:
      requests: {cpu: 700m, memory: 100Mi}
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 300m, memory: 200Mi}
  - name: logs
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 100m, memory: 100Mi}
END_OF_TEXT
pod/report created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl wait --for=condition=Ready pods --all --timeout=120s
kubectl describe node node01 | sed -n '/^Non-terminated/,/^Allocated/p'
END_OF_TEXT
pod/report condition met
Non-terminated Pods:          (1 in total)
  Namespace                   Name      CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
  ---------                   ----      ------------  ----------  ---------------  -------------  ---
  default                     report    700m (35%)    0 (0%)      300Mi (14%)      0 (0%)         33s
Allocated resources:
$ kubectl get pod report -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.resources.requests.cpu}{"\n"}overhead {.spec.overhead.cpu}'
init 200m
init 700m
app 300m
app 100m
pod 
overhead 
$ kubectl get pod report -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.memory}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.memory}{"\n"}{end}pod {.spec.resources.requests.memory}{"\n"}overhead {.spec.overhead.memory}'
init 250Mi
init 100Mi
app 200Mi
app 100Mi
pod 
overhead 
