What a resize reports, in conditions, events and the cgroup.
$ kubectl run web --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 | sed 's/resources: {}/resources: {requests: {cpu: 250m, memory: 64Mi}, limits: {cpu: 500m, memory: 128Mi}}/' | kubectl apply -f -
pod/web created
$ kubectl wait --for=condition=Ready pod/web --timeout=180s
pod/web condition met
$ kubectl exec web -- sh -c 'cd /sys/fs/cgroup; cat cpu.weight memory.min memory.low memory.high memory.oom.group memory.events; cut -d" " -f1 cpu.stat; nproc; head -1 /proc/meminfo'
10
0
0
max
1
low 0
high 0
max 0
oom 0
oom_kill 0
oom_group_kill 0
usage_usec
user_usec
system_usec
nr_periods
nr_throttled
throttled_usec
nr_bursts
burst_usec
2
MemTotal:        2540040 kB
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"web","resources":{"requests":{"cpu":"400m"},"limits":{"memory":"96Mi"}}}]}}'; sleep 8
pod/web patched
$ kubectl exec web -- cat /sys/fs/cgroup/cpu.weight /sys/fs/cgroup/memory.max
16
100663296
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"web","resources":{"requests":{"memory":"4Gi"},"limits":{"memory":"4Gi"}}}]}}'; sleep 6
pod/web patched
$ kubectl get pod web -o yaml | sed -n '/^status:/,$p'
status:
  conditions:
  - lastProbeTime: "2026-12-26T07:50:07Z"
    lastTransitionTime: "2026-12-26T07:50:07Z"
    message: 'Node didn''t have enough capacity: memory, requested: 4294967296, capacity:
      2252341248'
    observedGeneration: 3
    reason: Infeasible
    status: "True"
    type: PodResizePending
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:49:55Z"
    observedGeneration: 3
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:49:46Z"
    observedGeneration: 3
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:49:55Z"
    observedGeneration: 3
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:49:55Z"
    observedGeneration: 3
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:49:47Z"
    observedGeneration: 3
    status: "True"
    type: PodScheduled
  containerStatuses:
  - allocatedResources:
      cpu: 400m
      memory: 64Mi
    containerID: containerd://cf3b381b45bc5cc108a421173dc6f1f9db88020ea7dccd1e1e4b71ca7104d3eb
    image: docker.io/library/busybox:1.36
    imageID: sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    lastState: {}
    name: web
    ready: true
    resources:
      limits:
        cpu: 500m
        memory: 96Mi
      requests:
        cpu: 400m
        memory: 64Mi
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-26T07:49:54Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qz4xk
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.30.1.3
  hostIPs:
  - ip: 172.30.1.3
  observedGeneration: 3
  phase: Running
  podIP: 10.244.0.24
  podIPs:
  - ip: 10.244.0.24
  qosClass: Burstable
  startTime: "2026-12-26T07:49:46Z"
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"web","resources":{"requests":{"memory":"64Mi"},"limits":{"memory":"96Mi"}}}]}}'; sleep 6
pod/web patched
$ kubectl get pod web -o jsonpath='{.status.conditions[*].type} {.status.observedGeneration}'
PodReadyToStartContainers Initialized Ready ContainersReady PodScheduled 4
$ kubectl get events --field-selector involvedObject.name=web -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
TYPE     REASON            MESSAGE
Normal   Scheduled         Successfully assigned default/web to node01
Normal   Pulled            Container image "busybox:1.36" already present on machine
Normal   Created           Created container: web
Normal   Started           Started container web
Normal   ResizeCompleted   Pod resize completed: {"containers":[{"name":"web","resources":{"limits":{"cpu":"500m","memory":"96Mi"},"requests":{"cpu":"400m","memory":"64Mi"}}}]}
