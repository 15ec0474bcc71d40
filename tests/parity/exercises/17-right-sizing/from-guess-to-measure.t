The first solution and the checks of exercises/17-right-sizing/from-guess-to-measure.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  replicas: 3
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 1500m, memory: 1Gi}
          limits: {cpu: "2", memory: 2Gi}
END_OF_TEXT
deployment.apps/shop created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl set resources deployment shop --requests=cpu=250m,memory=128Mi --limits=cpu=700m,memory=256Mi
END_OF_TEXT
deployment.apps/shop resource requirements updated
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get deployment shop -o jsonpath='{range .spec.template.spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.template.spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.template.spec.resources.requests.cpu}{"\n"}overhead {.spec.template.spec.overhead.cpu}'
app 250m
pod 
overhead 
$ kubectl get deployment shop -o jsonpath='{range .spec.template.spec.initContainers[*]}init{.restartPolicy} {.resources.requests.memory}{"\n"}{end}{range .spec.template.spec.containers[*]}app {.resources.requests.memory}{"\n"}{end}pod {.spec.template.spec.resources.requests.memory}{"\n"}overhead {.spec.template.spec.overhead.memory}'
app 128Mi
pod 
overhead 
$ kubectl get deployment shop -o jsonpath='{range .spec.template.spec.initContainers[*]}init{.restartPolicy} {.resources.limits.cpu}{"\n"}{end}{range .spec.template.spec.containers[*]}app {.resources.limits.cpu}{"\n"}{end}pod {.spec.template.spec.resources.limits.cpu}{"\n"}overhead {.spec.template.spec.overhead.cpu}'
app 700m
pod 
overhead 
$ kubectl get deployment shop -o jsonpath='{range .spec.template.spec.initContainers[*]}init{.restartPolicy} {.resources.limits.memory}{"\n"}{end}{range .spec.template.spec.containers[*]}app {.resources.limits.memory}{"\n"}{end}pod {.spec.template.spec.resources.limits.memory}{"\n"}overhead {.spec.template.spec.overhead.memory}'
app 256Mi
pod 
overhead 
$ kubectl get deployment shop -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
3     3     3
