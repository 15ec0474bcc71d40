The first solution and the checks of exercises/04-qos/limits-alone.yaml. It needs no node.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: cache
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      limits:
        cpu: 400m
        memory: 200Mi
END_OF_TEXT
pod/cache created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl get pod cache -o custom-columns=QOS:.status.qosClass,REQUESTS:.spec.containers[0].resources.requests
END_OF_TEXT
QOS          REQUESTS
Guaranteed   map[cpu:400m memory:200Mi]
$ kubectl get pod cache -o jsonpath='{.status.qosClass}'
Guaranteed
$ kubectl get pod cache -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.resources.requests.cpu}{"\n"}overhead {.spec.overhead.cpu}'
app 400m
pod 
overhead 
