How a container's end is reported: exit codes, a missing program, termination messages, deadlines.
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: failed}
spec:
  restartPolicy: Never
  containers: [{name: app, image: "busybox:1.36", command: [sh, -c, 'echo bad > /dev/termination-log; exit 3']}]
---
apiVersion: v1
kind: Pod
metadata: {name: fallback}
spec:
  restartPolicy: Never
  containers: [{name: app, image: "busybox:1.36", terminationMessagePolicy: FallbackToLogsOnError, command: [sh, -c, 'echo last words; nope']}]
---
apiVersion: v1
kind: Pod
metadata: {name: no-program}
spec:
  restartPolicy: Never
  containers: [{name: app, image: "busybox:1.36", command: ["sleep 3600"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: init-failed}
spec:
  restartPolicy: Never
  initContainers: [{name: setup, image: "busybox:1.36", command: ["false"]}]
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: late}
spec:
  activeDeadlineSeconds: 30
  terminationGracePeriodSeconds: 1
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"]}]
---
apiVersion: v1
kind: Pod
metadata: {name: non-root}
spec:
  securityContext: {runAsNonRoot: true}
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"]}]
EOF
pod/failed created
pod/fallback created
pod/no-program created
pod/init-failed created
pod/late created
pod/non-root created
$ kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/failed pod/fallback pod/no-program pod/init-failed pod/late --timeout=180s; sleep 10
pod/failed condition met
pod/fallback condition met
pod/no-program condition met
pod/init-failed condition met
pod/late condition met
$ kubectl get pods
NAME          READY   STATUS                       RESTARTS   AGE
failed        0/1     Error                        0          107s
fallback      0/1     Error                        0          107s
init-failed   0/1     Init:Error                   0          107s
late          0/1     Error                        0          107s
no-program    0/1     StartError                   0          107s
non-root      0/1     CreateContainerConfigError   0          107s
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.phase} {.status.reason} {.status.message} {.status.containerStatuses[0].state}{"\n"}{end}'
failed Failed   {"terminated":{"containerID":"containerd://a99d3823ac5e992c41530cb2962c4f08e55bb79dfc7cdad9ed9d1f6898163934","exitCode":3,"finishedAt":"2026-12-26T07:20:49Z","message":"bad\n","reason":"Error","startedAt":"2026-12-26T07:20:48Z"}}
fallback Failed   {"terminated":{"containerID":"containerd://66b2fb69f5f3a023ced9f2c23f1a4eb33f85d61de97ef1e435ef6566338ffc1c","exitCode":127,"finishedAt":"2026-12-26T07:20:52Z","message":"last words\nsh: nope: not found\n","reason":"Error","startedAt":"2026-12-26T07:20:52Z"}}
init-failed Failed   {"waiting":{"reason":"PodInitializing"}}
late Failed DeadlineExceeded Pod was active on the node longer than the specified deadline {"terminated":{"containerID":"containerd://a545f53b322c2c6c74f8c247bcfd4b906bcf442752ba9729fccb867d43d4d21b","exitCode":137,"finishedAt":"2026-12-26T07:21:17Z","reason":"Error","startedAt":"2026-12-26T07:20:57Z"}}
no-program Failed   {"terminated":{"containerID":"containerd://22a6accd8e81e6477602f34caa7efdfef7251593ecde036cad2882c4bc58c3ff","exitCode":128,"finishedAt":"2026-12-26T07:20:58Z","message":"failed to create containerd task: failed to create shim task: OCI runtime create failed: executable file `sleep 3600` not found in $PATH: No such file or directory: unknown","reason":"StartError","startedAt":"1970-01-01T00:00:00Z"}}
non-root Pending   {"waiting":{"message":"container has runAsNonRoot and image will run as root (pod: \"non-root_default(b1fa9b11-4f0a-480d-9d8b-b290640f795d)\", container: app)","reason":"CreateContainerConfigError"}}
$ kubectl get pod init-failed -o yaml | sed -n '/^status:/,$p'
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:21:33Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:20:05Z"
    message: 'containers with incomplete status: [setup]'
    observedGeneration: 1
    reason: ContainersNotInitialized
    status: "False"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:20:05Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:20:05Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:20:05Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: busybox:1.36
    imageID: ""
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        reason: PodInitializing
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-g5wjg
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.30.1.3
  hostIPs:
  - ip: 172.30.1.3
  initContainerStatuses:
  - containerID: containerd://797fd93b638361fbc3f42da613c90815f4437b563d68dd2df92fb08a4be71b7f
    image: docker.io/library/busybox:1.36
    imageID: sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    lastState: {}
    name: setup
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://797fd93b638361fbc3f42da613c90815f4437b563d68dd2df92fb08a4be71b7f
        exitCode: 1
        finishedAt: "2026-12-26T07:20:57Z"
        reason: Error
        startedAt: "2026-12-26T07:20:56Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-g5wjg
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Failed
  podIP: 10.244.0.19
  podIPs:
  - ip: 10.244.0.19
  qosClass: BestEffort
  startTime: "2026-12-26T07:20:05Z"
$ kubectl get pod late -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
PodReadyToStartContainers False  
Initialized True  
Ready False PodFailed 
ContainersReady False PodFailed 
PodScheduled True  
$ for pod in late no-program non-root; do kubectl get events --field-selector involvedObject.name=$pod -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message --no-headers; done
Normal   Scheduled          Successfully assigned default/late to node01
Normal   Pulled             Container image "busybox:1.36" already present on machine
Normal   Created            Created container: app
Normal   Started            Started container app
Normal   DeadlineExceeded   Pod was active on the node longer than the specified deadline
Normal   Killing            Stopping container app
Normal    Scheduled   Successfully assigned default/no-program to node01
Normal    Pulled      Container image "busybox:1.36" already present on machine
Normal    Created     Created container: app
Warning   Failed      Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: executable file `sleep 3600` not found in $PATH: No such file or directory: unknown
Normal    Scheduled   Successfully assigned default/non-root to node01
Normal    Pulled      Container image "busybox:1.36" already present on machine
Warning   Failed      Error: container has runAsNonRoot and image will run as root (pod: "non-root_default(b1fa9b11-4f0a-480d-9d8b-b290640f795d)", container: app)
