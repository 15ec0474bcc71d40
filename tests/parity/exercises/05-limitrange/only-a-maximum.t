The first solution and the checks of exercises/05-limitrange/only-a-maximum.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl run old --image=busybox:1.36 -- sleep 3600
kubectl wait --for=condition=Ready pods --all --timeout=120s
END_OF_TEXT
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
spec:
  limits:
  - type: Container
    min: {cpu: 100m, memory: 64Mi}
    max: {cpu: 800m, memory: 512Mi}
END_OF_TEXT
limitrange/bounds created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
sleep 2
kubectl run new --image=busybox:1.36 -- sleep 3600
kubectl describe limitrange bounds
kubectl get pods -o custom-columns='NAME:.metadata.name,QOS:.status.qosClass,REQUESTS:.spec.containers[0].resources.requests'
END_OF_TEXT
pod/new created
Name:       bounds
Namespace:  default
Type        Resource  Min   Max    Default Request  Default Limit  Max Limit/Request Ratio
----        --------  ---   ---    ---------------  -------------  -----------------------
Container   cpu       100m  800m   800m             800m           -
Container   memory    64Mi  512Mi  512Mi            512Mi          -
NAME   QOS          REQUESTS
new    Guaranteed   map[cpu:800m memory:512Mi]
old    BestEffort   <none>
$ kubectl get pod new -o jsonpath='{range .spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.resources.requests.cpu}{"\n"}overhead {.spec.overhead.cpu}'
app 800m
pod 
overhead 
$ kubectl get pod new -o jsonpath='{.status.qosClass}'
Guaranteed
$ kubectl get pod old -o jsonpath='{.status.qosClass}'
BestEffort
