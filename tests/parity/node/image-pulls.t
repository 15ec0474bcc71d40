An image that cannot be had, and the way out. The reference has no registry, so the cause is left out.
$ kubectl run typo --image=registry.invalid/app:1 --overrides='{"spec":{"terminationGracePeriodSeconds":1}}' -- sleep 3600
pod/typo created
$ kubectl run never --image=nginx:1.27 --image-pull-policy=Never
pod/never created
$ kubectl run upper --image=busybox:1.36 --dry-run=client -o yaml | sed s/busybox/BusyBox/ | kubectl apply -f -
pod/upper created
$ kubectl run secretless --image=busybox:1.36 --overrides='{"spec":{"imagePullSecrets":[{"name":"regcred"}]}}' -- sleep 3600
pod/secretless created
$ kubectl wait --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=ImagePullBackOff pod/typo --timeout=180s; sleep 2
pod/typo condition met
$ kubectl get pod typo -o jsonpath='{.status.containerStatuses[0].state.waiting.message}' | cut -d: -f1-4
Back-off pulling image "registry.invalid/app:1": ErrImagePull: failed to pull and unpack image "registry.invalid/app
$ kubectl get pod never upper -o jsonpath='{range .items[*]}{.status.containerStatuses[0].state}{"\n"}{end}'
{"waiting":{"message":"Container image \"nginx:1.27\" is not present with pull policy of Never","reason":"ErrImageNeverPull"}}
{"waiting":{"message":"Failed to apply default image tag \"BusyBox:1.36\": couldn't parse image name \"BusyBox:1.36\": invalid reference format: repository name (library/BusyBox) must be lowercase","reason":"InvalidImageName"}}
$ kubectl get pod never -o yaml | sed -n '/^status:/,$p'
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:00:35Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:00:13Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:00:13Z"
    message: 'containers with unready status: [never]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:00:13Z"
    message: 'containers with unready status: [never]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T08:00:13Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: nginx:1.27
    imageID: ""
    lastState: {}
    name: never
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        message: Container image "nginx:1.27" is not present with pull policy of Never
        reason: ErrImageNeverPull
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-k7k6p
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.30.1.3
  hostIPs:
  - ip: 172.30.1.3
  observedGeneration: 1
  phase: Pending
  podIP: 10.244.0.39
  podIPs:
  - ip: 10.244.0.39
  qosClass: BestEffort
  startTime: "2026-12-26T08:00:13Z"
$ kubectl get events --field-selector involvedObject.name=typo -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message | cut -c1-90 | uniq | head -7
TYPE      REASON      MESSAGE
Normal    Scheduled   Successfully assigned default/typo to node01
Normal    Pulling     Pulling image "registry.invalid/app:1"
Warning   Failed      Failed to pull image "registry.invalid/app:1": failed to pull and un
Warning   Failed      Error: ErrImagePull
Normal    BackOff     Back-off pulling image "registry.invalid/app:1"
Warning   Failed      Error: ImagePullBackOff
$ for pod in never upper secretless; do kubectl get events --field-selector involvedObject.name=$pod,type=Warning -o custom-columns=REASON:.reason,MESSAGE:.message --no-headers; done
ErrImageNeverPull   Container image "nginx:1.27" is not present with pull policy of Never
Failed              Error: ErrImageNeverPull
InspectFailed   Failed to apply default image tag "BusyBox:1.36": couldn't parse image name "BusyBox:1.36": invalid reference format: repository name (library/BusyBox) must be lowercase
Failed          Error: InvalidImageName
FailedToRetrieveImagePullSecret   Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.
$ kubectl logs never; kubectl logs upper
Error from server (BadRequest): container "never" in pod "never" is waiting to start: ErrImageNeverPull
Error from server (BadRequest): container "upper" in pod "upper" is waiting to start: InvalidImageName
[exit 1]
$ kubectl exec never -- true
error: Internal error occurred: unable to upgrade connection: container not found ("never")
[exit 1]
$ kubectl set image pod/typo typo=busybox:1.36; kubectl wait --for=condition=Ready pod/typo --timeout=120s
pod/typo image updated
pod/typo condition met
$ kubectl patch pod typo -p '{"spec":{"containers":[{"name":"typo","image":"polinux/stress:1.0.4"}]}}'; kubectl wait --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 pod/typo --timeout=120s
pod/typo patched
pod/typo condition met
$ kubectl get events --field-selector reason=Killing -o custom-columns=MESSAGE:.message
MESSAGE
Container typo definition changed, will be restarted
