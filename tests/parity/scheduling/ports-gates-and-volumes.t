Host ports, scheduling gates, another scheduler, extended resources and claims.
The usual two nodes are stood in for where they are missing, so this also records on a bare control plane.
$ cat > stand-in.yaml <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: NAME, labels: {kubernetes.io/hostname: NAME, stand-in: "true"}}
status:
  capacity: {cpu: 2, memory: 2Gi, pods: 110}
  allocatable: {cpu: 2, memory: 2Gi, pods: 110}
EOF
$ { for n in controlplane node01; do sed s/NAME/$n/g stand-in.yaml | kubectl create -f -; done; kubectl taint nodes -l stand-in node.kubernetes.io/not-ready-; kubectl taint node controlplane node-role.kubernetes.io/control-plane:NoSchedule --overwrite; } > /dev/null 2>&1
$ cat > pod.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: NAME}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"], env: []}]
EOF
$ for n in port1 port2; do sed "s/NAME/$n/; s/env: \[\]/ports: [{containerPort: 80, hostPort: 8080}]/" pod.yaml | kubectl apply -f -; done
pod/port1 created
pod/port2 created
$ sed 's/NAME/gpu/; s|env: \[\]|resources: {limits: {example.com/gpu: 1, ephemeral-storage: 900Ti}}|' pod.yaml | kubectl apply -f -
pod/gpu created
$ { sed s/NAME/gated/ pod.yaml; echo '  schedulingGates: [{name: example.com/wait}]'; } | kubectl apply -f -
pod/gated created
$ { sed s/NAME/other/ pod.yaml; echo '  schedulerName: other'; } | kubectl apply -f -
pod/other created
$ kubectl apply -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: near}
spec: {storageClassName: local, capacity: {storage: 1Gi}, accessModes: [ReadWriteOncePod], hostPath: {path: /tmp}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: far}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /tmp}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controlplane]}]}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: far}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: late}
spec: {storageClassName: local, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: big}
spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
EOF
storageclass.storage.k8s.io/local created
persistentvolume/near created
persistentvolume/far created
persistentvolumeclaim/far created
persistentvolumeclaim/late created
persistentvolumeclaim/big created
$ sleep 2; kubectl get pvc
NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
big    Pending                                      local          <unset>                 3s
far    Bound     far      1Gi        RWO                           <unset>                 3s
late   Pending                                      local          <unset>                 3s
$ kubectl get events --field-selector involvedObject.name=late -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
TYPE     REASON                 MESSAGE
Normal   WaitForFirstConsumer   waiting for first consumer to be created before binding
$ for n in far late big missing; do { sed s/NAME/$n/ pod.yaml; echo "  volumes: [{name: data, persistentVolumeClaim: {claimName: $n}}]"; } | kubectl apply -f -; done; sleep 5
pod/far created
pod/late created
pod/big created
pod/missing created
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}: {.spec.nodeName}{.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
big: 0/2 nodes are available: 1 node(s) didn't find available persistent volumes to bind, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.
far: 0/2 nodes are available: 1 node(s) didn't match PersistentVolume's node affinity, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.
gated: Scheduling is blocked due to non-empty scheduling gates
gpu: 0/2 nodes are available: 1 Insufficient ephemeral-storage, 1 Insufficient example.com/gpu, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.
late: node01
missing: 0/2 nodes are available: persistentvolumeclaim "missing" not found. not found
other: 
port1: node01
port2: 0/2 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.
$ kubectl get pods gated other
NAME    READY   STATUS            RESTARTS   AGE
gated   0/1     SchedulingGated   0          24s
other   0/1     Pending           0          22s
$ kubectl get pod gated -o jsonpath='{.status.conditions}'
[{"lastProbeTime":null,"lastTransitionTime":"2026-12-26T07:52:45Z","message":"Scheduling is blocked due to non-empty scheduling gates","reason":"SchedulingGated","status":"False","type":"PodScheduled"}]
$ kubectl get pod port2 -o jsonpath='{.status}'
{"conditions":[{"lastProbeTime":null,"lastTransitionTime":"2026-12-26T07:52:42Z","message":"0/2 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.","observedGeneration":1,"reason":"Unschedulable","status":"False","type":"PodScheduled"}],"phase":"Pending","qosClass":"BestEffort"}
$ kubectl get events --field-selector involvedObject.name=port1,reason=Scheduled -o jsonpath='{.items[0].action} {.items[0].reportingComponent} {.items[0].source} {.items[0].count}'
Binding default-scheduler {} 
$ kubectl get pvc late -o jsonpath='{.metadata.annotations} {.spec.volumeName} {.status}'
{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"kind\":\"PersistentVolumeClaim\",\"metadata\":{\"annotations\":{},\"name\":\"late\",\"namespace\":\"default\"},\"spec\":{\"accessModes\":[\"ReadWriteOncePod\"],\"resources\":{\"requests\":{\"storage\":\"1Gi\"}},\"storageClassName\":\"local\"}}\n","pv.kubernetes.io/bind-completed":"yes","pv.kubernetes.io/bound-by-controller":"yes"} near {"accessModes":["ReadWriteOncePod"],"capacity":{"storage":"1Gi"},"phase":"Bound"}
$ { sed s/NAME/second/ pod.yaml; echo '  volumes: [{name: data, persistentVolumeClaim: {claimName: late}}]'; } | kubectl apply -f -; sleep 2
pod/second created
$ kubectl get pod second -o jsonpath='{.status.conditions[0].message}'; kubectl delete pod second
0/2 nodes are available: 1 node(s) had untolerated taint(s), 1 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not helpful for scheduling.pod "second" deleted from default namespace
$ kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'; kubectl delete pod port1; sleep 3
pod/gated patched
pod "port1" deleted from default namespace
$ kubectl get pods gated port2 -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
NAME    NODE
gated   node01
port2   node01
$ kubectl delete pvc late --wait=false; sleep 2; kubectl get pvc late --no-headers -o custom-columns=FINALIZERS:.metadata.finalizers
persistentvolumeclaim "late" deleted from default namespace
[kubernetes.io/pvc-protection]
$ kubectl delete pod late; sleep 3; kubectl get pv near -o jsonpath='{.status.phase}'; kubectl get pvc late
pod "late" deleted from default namespace
ReleasedError from server (NotFound): persistentvolumeclaims "late" not found
[exit 1]
$ kubectl delete pods --all --force --grace-period=0 > /dev/null 2>&1; kubectl delete nodes -l stand-in > /dev/null
