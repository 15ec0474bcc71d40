The first solution and the checks of exercises/06-quota/the-missing-replica.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create quota compute --hard=requests.cpu=1
sleep 2
END_OF_TEXT
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 4
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 300m}
END_OF_TEXT
deployment.apps/web created
$ sleep 2
$ kubectl get quota compute -o jsonpath='{.spec}'
{"hard":{"requests.cpu":"1"}}
$ kubectl delete -f manifest.yaml --now > /dev/null 2>&1; sleep 2
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 4
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 250m}
END_OF_TEXT
deployment.apps/web created
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 600); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get deployment web -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
4     4     4
$ kubectl get deployment web -o jsonpath='{range .spec.template.spec.initContainers[*]}init{.restartPolicy} {.resources.requests.cpu}{"\n"}{end}{range .spec.template.spec.containers[*]}app {.resources.requests.cpu}{"\n"}{end}pod {.spec.template.spec.resources.requests.cpu}{"\n"}overhead {.spec.template.spec.overhead.cpu}'
app 250m
pod 
overhead 
$ kubectl get quota compute -o jsonpath='{.spec}'
{"hard":{"requests.cpu":"1"}}
