The first solution and the checks of exercises/01-units/a-very-small-request.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Pod
metadata:
  name: units
spec:
  containers:
  - name: tiny
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 0.0001}
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    resources:
      requests: {cpu: 0.25}
      limits: {memory: 128Mi}
END_OF_TEXT
pod/units created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl wait --for=condition=Ready pods --all --timeout=120s
kubectl get pod units -o custom-columns='CONTAINERS:.spec.containers[*].name,CPU:.spec.containers[*].resources.requests.cpu'
kubectl exec units -c app -- cat /sys/fs/cgroup/memory.max
END_OF_TEXT
pod/units condition met
CONTAINERS   CPU
tiny,app     1m,250m
134217728
$ kubectl get pod units -o jsonpath='{.spec.containers[?(@.name=="tiny")].resources.requests.cpu}' || echo Forbidden
1m
$ kubectl get pod units -o jsonpath='{.spec.containers[?(@.name=="app")].resources.requests.cpu}'
250m
$ kubectl exec units -c app -- cat /sys/fs/cgroup/memory.max
134217728
