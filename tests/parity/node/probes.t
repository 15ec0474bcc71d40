Readiness takes a pod out of service, liveness and startup probes restart its container.
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: ready}
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    readinessProbe: {exec: {command: [cat, /tmp/ready]}, periodSeconds: 3, timeoutSeconds: 3, failureThreshold: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: live}
spec:
  terminationGracePeriodSeconds: 1
  containers:
  - name: app
    image: busybox:1.36
    command: [sh, -c, 'touch /tmp/healthy; sleep 3600']
    livenessProbe: {exec: {command: [test, -f, /tmp/healthy]}, initialDelaySeconds: 3, periodSeconds: 3, timeoutSeconds: 3, failureThreshold: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: closed}
spec:
  containers:
  - name: http
    image: busybox:1.36
    command: [sleep, "3600"]
    ports: [{name: web, containerPort: 8080}]
    readinessProbe: {httpGet: {path: /healthz, port: web}, periodSeconds: 3}
  - name: tcp
    image: busybox:1.36
    command: [sleep, "3600"]
    startupProbe: {tcpSocket: {port: 9090}, periodSeconds: 3, failureThreshold: 1000}
EOF
pod/ready created
pod/live created
pod/closed created
$ kubectl wait --for=condition=Ready pod/live --timeout=180s; sleep 20
pod/live condition met
$ kubectl get pods
NAME     READY   STATUS    RESTARTS   AGE
closed   0/2     Running   0          34s
live     1/1     Running   0          34s
ready    0/1     Running   0          34s
$ kubectl get pod closed -o jsonpath='{range .status.containerStatuses[*]}{.name} {.started} {.ready}{"\n"}{end}{.status.conditions[?(@.type=="Ready")].message}'
http true false
tcp false false
containers with unready status: [http tcp]
$ kubectl exec ready -- touch /tmp/ready; kubectl wait --for=condition=Ready pod/ready --timeout=60s
pod/ready condition met
$ kubectl exec ready -- rm /tmp/ready; kubectl wait --for=condition=Ready=false pod/ready --timeout=60s
pod/ready condition met
$ kubectl exec live -- rm /tmp/healthy; kubectl wait --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 pod/live --timeout=90s
pod/live condition met
$ kubectl get pod live -o jsonpath='{.status.containerStatuses[0].lastState.terminated.reason} {.status.containerStatuses[0].lastState.terminated.exitCode}'
Error 137
$ kubectl get events --field-selector reason=Unhealthy -o jsonpath='{range .items[*]}{.involvedObject.name} [{.message}]{"\n"}{end}' | sort
]
closed [Readiness probe failed: Get "http://10.244.0.37:8080/healthz": dial tcp 10.244.0.37:8080: connect: connection refused]
closed [Startup probe failed: dial tcp 10.244.0.37:9090: connect: connection refused]
live [Liveness probe failed: ]
ready [Readiness probe failed: cat: can't open '/tmp/ready': No such file or directory
$ kubectl get events --field-selector reason=Killing -o custom-columns=TYPE:.type,MESSAGE:.message
TYPE     MESSAGE
Normal   Container app failed liveness probe, will be restarted
