A log-tailing sidecar, and a native one that lets its pod finish.
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: legacy}
spec:
  initContainers:
  - {name: setup, image: "busybox:1.36", command: [sh, -c, 'echo first > /var/log/app.log'], volumeMounts: [{name: logs, mountPath: /var/log}]}
  containers:
  - {name: app, image: "busybox:1.36", command: [sh, -c, 'i=0; while [ $i -lt 3 ]; do echo line $i >> /var/log/app.log; i=$((i+1)); sleep 1; done; sleep 3600'], volumeMounts: [{name: logs, mountPath: /var/log}]}
  - {name: sidecar, image: "busybox:1.36", command: [/bin/sh, -c, 'tail -n+1 -f /var/log/app.log'], volumeMounts: [{name: logs, mountPath: /var/log, readOnly: true}]}
  volumes: [{name: logs, emptyDir: {}}]
---
apiVersion: v1
kind: Pod
metadata: {name: batch}
spec:
  restartPolicy: Never
  terminationGracePeriodSeconds: 2
  initContainers: [{name: proxy, image: "busybox:1.36", restartPolicy: Always, command: [sleep, "3600"]}]
  containers: [{name: work, image: "busybox:1.36", command: [echo, done]}]
EOF
pod/legacy created
pod/batch created
$ kubectl wait --for=condition=Ready pod/legacy --timeout=180s; kubectl wait --for=jsonpath='{.status.phase}'=Succeeded pod/batch --timeout=180s; sleep 8
pod/legacy condition met
pod/batch condition met
$ kubectl get pods
NAME     READY   STATUS      RESTARTS   AGE
batch    0/2     Completed   0          2m28s
legacy   2/2     Running     0          2m28s
$ kubectl logs legacy -c sidecar
first
line 0
line 1
line 2
$ kubectl exec legacy -c sidecar -- touch /var/log/x
touch: /var/log/x: Read-only file system
command terminated with exit code 1
[exit 1]
$ kubectl exec legacy -c setup -- true
error: Internal error occurred: unable to upgrade connection: container not found ("setup")
[exit 1]
$ kubectl get pod legacy -o yaml | sed -n '/^status:/,$p'
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:39:04Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:39:15Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:39:44Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:39:44Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:37:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://1b07ce2da496c936652554281bee635d3bd3ed1fe82c6050ba3fceec0bb1712c
    image: docker.io/library/busybox:1.36
    imageID: sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    lastState: {}
    name: app
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-26T08:39:39Z"
    volumeMounts:
    - mountPath: /var/log
      name: logs
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pwbq7
      readOnly: true
      recursiveReadOnly: Disabled
  - containerID: containerd://89cc4ff75a420d9d1f8841b20d14422ec14bc85f6912312e7a0b92c619d3aa03
    image: docker.io/library/busybox:1.36
    imageID: sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    lastState: {}
    name: sidecar
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-26T08:39:44Z"
    volumeMounts:
    - mountPath: /var/log
      name: logs
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pwbq7
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.30.1.3
  hostIPs:
  - ip: 172.30.1.3
  initContainerStatuses:
  - containerID: containerd://ceebc7b1404dd31037ff9e09905b5f910569e9917c15f49ced385396d7c2c248
    image: docker.io/library/busybox:1.36
    imageID: sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    lastState: {}
    name: setup
    ready: true
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://ceebc7b1404dd31037ff9e09905b5f910569e9917c15f49ced385396d7c2c248
        exitCode: 0
        finishedAt: "2026-12-26T08:39:03Z"
        reason: Completed
        startedAt: "2026-12-26T08:39:00Z"
    volumeMounts:
    - mountPath: /var/log
      name: logs
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pwbq7
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.6
  podIPs:
  - ip: 10.244.0.6
  qosClass: BestEffort
  startTime: "2026-12-26T08:37:48Z"
$ kubectl get pod batch -o jsonpath='{.status.initContainerStatuses[0].state.terminated.exitCode} {range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
137 PodReadyToStartContainers False 
Initialized True PodCompleted
Ready False PodCompleted
ContainersReady False PodCompleted
PodScheduled True 
$ kubectl get events --field-selector involvedObject.name=batch -o custom-columns=REASON:.reason,MESSAGE:.message
REASON      MESSAGE
Scheduled   Successfully assigned default/batch to node01
Pulled      Container image "busybox:1.36" already present on machine
Created     Created container: proxy
Started     Started container proxy
Pulled      Container image "busybox:1.36" already present on machine
Created     Created container: work
Started     Started container work
Killing     Stopping container proxy
