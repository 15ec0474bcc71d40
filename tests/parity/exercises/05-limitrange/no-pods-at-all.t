The first solution and the checks of exercises/05-limitrange/no-pods-at-all.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create namespace data
sleep 2
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata:
  name: policy
  namespace: data
spec:
  limits:
  - type: Container
    defaultRequest: {memory: 128Mi}
    default: {memory: 256Mi}
    max: {memory: 1Gi}
    maxLimitRequestRatio: {memory: 2}
EOF
sleep 2
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: indexer
  namespace: data
spec:
  replicas: 2
  selector:
    matchLabels: {app: indexer}
  template:
    metadata:
      labels: {app: indexer}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {memory: 400Mi}
      - name: agent
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {memory: 32Mi}
EOF
sleep 5
END_OF_TEXT
$ kubectl get limitrange -n data -o jsonpath='{.items[*].spec}'
{"limits":[{"default":{"memory":"256Mi"},"defaultRequest":{"memory":"128Mi"},"max":{"memory":"1Gi"},"maxLimitRequestRatio":{"memory":"2"},"type":"Container"}]}
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl set resources deployment indexer -n data -c app --limits=memory=400Mi
kubectl set resources deployment indexer -n data -c agent --limits=memory=64Mi
END_OF_TEXT
deployment.apps/indexer resource requirements updated
deployment.apps/indexer resource requirements updated
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get deployment indexer -n data -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
2     2     2
$ kubectl get deployment indexer -n data -o jsonpath='{.spec.template.spec.containers[?(@.name=="app")].resources.requests.memory}'
400Mi
$ kubectl get deployment indexer -n data -o jsonpath='{.spec.template.spec.containers[*].name}'
app agent
$ kubectl get limitrange -n data -o jsonpath='{.items[*].spec}'
{"limits":[{"default":{"memory":"256Mi"},"defaultRequest":{"memory":"128Mi"},"max":{"memory":"1Gi"},"maxLimitRequestRatio":{"memory":"2"},"type":"Container"}]}
