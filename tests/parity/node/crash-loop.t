A container that keeps ending is restarted at once, then after 10 s, 20 s, 40 s.
$ kubectl run crash --image=busybox:1.36 -- sh -c 'echo boom; sleep 2; exit 1'
pod/crash created
$ kubectl run done --image=busybox:1.36
pod/done created
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: init}
spec:
  initContainers: [{name: setup, image: "busybox:1.36", command: ["false"]}]
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"]}]
EOF
pod/init created
$ kubectl wait --for=jsonpath='{.status.containerStatuses[0].restartCount}'=3 pod/crash --timeout=240s; sleep 24
pod/crash condition met
$ kubectl get pods
NAME    READY   STATUS                  RESTARTS      AGE
crash   0/1     CrashLoopBackOff        3 (26s ago)   2m9s
done    0/1     CrashLoopBackOff        3 (22s ago)   2m8s
init    0/1     Init:CrashLoopBackOff   3 (18s ago)   2m5s
$ kubectl get pod crash -o yaml | sed -n '/^status:/,$p'
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:52:11Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:51:52Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:53:40Z"
    message: 'containers with unready status: [crash]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:53:40Z"
    message: 'containers with unready status: [crash]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:51:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d1c3a242f7050cd05d0412a0f6101e1b654db7f4328c1fbc009e2777b0322ba0
    image: docker.io/library/busybox:1.36
    imageID: sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    lastState:
      terminated:
        containerID: containerd://d1c3a242f7050cd05d0412a0f6101e1b654db7f4328c1fbc009e2777b0322ba0
        exitCode: 1
        finishedAt: "2026-12-26T07:53:35Z"
        reason: Error
        startedAt: "2026-12-26T07:53:33Z"
    name: crash
    ready: false
    resources: {}
    restartCount: 3
    started: false
    state:
      waiting:
        message: back-off 40s restarting failed container=crash pod=crash_default(c85cebd7-257e-4c6e-878a-9583fb65ac93)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-r9q88
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.30.1.3
  hostIPs:
  - ip: 172.30.1.3
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.27
  podIPs:
  - ip: 10.244.0.27
  qosClass: BestEffort
  startTime: "2026-12-26T07:51:52Z"
$ kubectl get pod init -o jsonpath='{.status.phase} {.status.initContainerStatuses[0].state} {.status.containerStatuses[0].state}'
Pending {"waiting":{"message":"back-off 40s restarting failed container=setup pod=init_default(a82451f7-3c43-4e1f-8d85-888c3bd37907)","reason":"CrashLoopBackOff"}} {"waiting":{"reason":"PodInitializing"}}
$ kubectl logs crash; kubectl logs crash --previous
boom
boom
$ kubectl exec crash -- true
error: Internal error occurred: unable to upgrade connection: container not found ("crash")
[exit 1]
$ kubectl get events --field-selector involvedObject.name=crash -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
TYPE      REASON      MESSAGE
Normal    Scheduled   Successfully assigned default/crash to node01
Normal    Pulled      Container image "busybox:1.36" already present on machine
Normal    Created     Created container: crash
Normal    Started     Started container crash
Warning   BackOff     Back-off restarting failed container crash in pod crash_default(c85cebd7-257e-4c6e-878a-9583fb65ac93)
