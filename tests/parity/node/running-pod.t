Everything that the kubelet writes about a healthy pod, and about one that has finished.
$ kubectl run web --image=busybox:1.36 --port=80 -- sleep 3600
pod/web created
$ kubectl wait --for=condition=Ready pod/web --timeout=180s; sleep 2
pod/web condition met
$ kubectl get pod web -o yaml
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T07:03:21Z"
  generation: 1
  labels:
    run: web
  name: web
  namespace: default
  resourceVersion: "464"
  uid: 973d1da7-8452-46cb-a576-65f388b9d6cc
spec:
  containers:
  - args:
    - sleep
    - "3600"
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: web
    ports:
    - containerPort: 80
      protocol: TCP
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rq5zz
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: node01
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-rq5zz
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:04:23Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:03:22Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:04:23Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:04:23Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:03:21Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://00180a22663339e452037a9b1f364a0849ddb7960c695d35825fe5ea9f13ced2
    image: docker.io/library/busybox:1.36
    imageID: sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    lastState: {}
    name: web
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-26T07:04:19Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rq5zz
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.30.1.3
  hostIPs:
  - ip: 172.30.1.3
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.2
  podIPs:
  - ip: 10.244.0.2
  qosClass: BestEffort
  startTime: "2026-12-26T07:03:22Z"
$ kubectl describe pod web
Name:             web
Namespace:        default
Priority:         0
Service Account:  default
Node:             node01/172.30.1.3
Start Time:       Sat, 26 Dec 2026 07:03:22 +0000
Labels:           run=web
Annotations:      <none>
Status:           Running
IP:               10.244.0.2
IPs:
  IP:  10.244.0.2
Containers:
  web:
    Container ID:  containerd://00180a22663339e452037a9b1f364a0849ddb7960c695d35825fe5ea9f13ced2
    Image:         busybox:1.36
    Image ID:      sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    Port:          80/TCP
    Host Port:     0/TCP
    Args:
      sleep
      3600
    State:          Running
      Started:      Sat, 26 Dec 2026 07:04:19 +0000
    Ready:          True
    Restart Count:  0
    Environment:    <none>
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rq5zz (ro)
Conditions:
  Type                        Status
  PodReadyToStartContainers   True 
  Initialized                 True 
  Ready                       True 
  ContainersReady             True 
  PodScheduled                True 
Volumes:
  kube-api-access-rq5zz:
    Type:                    Projected (a volume that contains injected data from multiple sources)
    TokenExpirationSeconds:  3607
    ConfigMapName:           kube-root-ca.crt
    Optional:                false
    DownwardAPI:             true
QoS Class:                   BestEffort
Node-Selectors:              <none>
Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                             node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
Events:
  Type    Reason     Age   From               Message
  ----    ------     ----  ----               -------
  Normal  Scheduled  65s   default-scheduler  Successfully assigned default/web to node01
  Normal  Pulled     30s   kubelet            Container image "busybox:1.36" already present on machine
  Normal  Created    28s   kubelet            Created container: web
  Normal  Started    6s    kubelet            Started container web
$ kubectl get events --field-selector involvedObject.name=web,reason=Started -o jsonpath='{range .items[*]}{.involvedObject.fieldPath} {.source} {.reportingComponent} {.reportingInstance} {.count}{"\n"}{end}'
spec.containers{web} {"component":"kubelet","host":"node01"} kubelet node01 1
$ kubectl exec web -- env | sort
HOME=/root
HOSTNAME=web
KUBERNETES_PORT=tcp://10.96.0.1:443
KUBERNETES_PORT_443_TCP=tcp://10.96.0.1:443
KUBERNETES_PORT_443_TCP_ADDR=10.96.0.1
KUBERNETES_PORT_443_TCP_PORT=443
KUBERNETES_PORT_443_TCP_PROTO=tcp
KUBERNETES_SERVICE_HOST=10.96.0.1
KUBERNETES_SERVICE_PORT=443
KUBERNETES_SERVICE_PORT_HTTPS=443
PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
$ kubectl exec web -- sh -c 'hostname; pwd; id; cat /etc/hosts /etc/resolv.conf /etc/hostname; ls / /var/run/secrets/kubernetes.io/serviceaccount; cat /var/run/secrets/kubernetes.io/serviceaccount/namespace'
web
/
uid=0(root) gid=0 groups=0
# Kubernetes-managed hosts file.
127.0.0.1	localhost
::1	localhost ip6-localhost ip6-loopback
fe00::0	ip6-localnet
fe00::0	ip6-mcastprefix
fe00::1	ip6-allnodes
fe00::2	ip6-allrouters
10.244.0.2	web
nameserver 10.96.0.10
options ndots:5
web
/:
bin
dev
etc
lib
lib64
proc
sys
tmp
usr
var

/var/run/secrets/kubernetes.io/serviceaccount:
ca.crt
namespace
token
default
$ kubectl exec web -- nope 2>&1 | sed -E "s,[0-9a-f]{64},ID,g"
error: Internal error occurred: Internal error occurred: error executing command in container: failed to exec in container: failed to start exec "ID": OCI runtime exec failed: executable file `nope` not found in $PATH: No such file or directory: unknown
$ kubectl exec web -- sh -c 'exit 3'
command terminated with exit code 3
[exit 3]
$ echo piped | kubectl exec -i web -- cat
piped
$ kubectl logs web --previous
Error from server (BadRequest): previous terminated container "web" in pod "web" not found
[exit 1]
$ kubectl run once --image=busybox:1.36 --restart=Never -- sh -c 'echo one; echo two; echo three'
pod/once created
$ kubectl wait --for=jsonpath='{.status.phase}'=Succeeded pod/once --timeout=180s; sleep 4
pod/once condition met
$ kubectl get pod once -o yaml | sed -n '/^status:/,$p'
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:07:08Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:06:09Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:06:47Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:06:47Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-26T07:06:09Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://fe0c900eb081243999785a349609e3af05b482810f3818edd8552dd9d932f840
    image: docker.io/library/busybox:1.36
    imageID: sha256:baa04af2d2913bcf7cca6904638b6670e0e335a57ed51f1bdc500cabd94b7057
    lastState: {}
    name: once
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        containerID: containerd://fe0c900eb081243999785a349609e3af05b482810f3818edd8552dd9d932f840
        exitCode: 0
        finishedAt: "2026-12-26T07:06:41Z"
        reason: Completed
        startedAt: "2026-12-26T07:06:41Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-fm9n6
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.30.1.3
  hostIPs:
  - ip: 172.30.1.3
  observedGeneration: 1
  phase: Succeeded
  podIP: 10.244.0.3
  podIPs:
  - ip: 10.244.0.3
  qosClass: BestEffort
  startTime: "2026-12-26T07:06:09Z"
$ kubectl logs once --tail=2; kubectl logs once --limit-bytes=6; kubectl logs once --timestamps --tail=1
two
three
one
tw2026-12-26T07:06:40.477818620Z three
$ kubectl logs once -c nope
error: container nope is not valid for pod once
[exit 1]
$ kubectl exec once -- true
error: cannot exec into a container in a completed pod; current phase is Succeeded
[exit 1]
