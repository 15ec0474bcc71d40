What stress prints, and an OOM kill that is not restarted.
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: oom}
spec:
  restartPolicy: Never
  containers: [{name: app, image: "polinux/stress:1.0.4", command: [stress, --vm, "1", --vm-bytes, 100M, --vm-hang, "0"], resources: {limits: {memory: 32Mi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: timed}
spec:
  restartPolicy: Never
  containers: [{name: app, image: "polinux/stress:1.0.4", command: [stress, --vm, "1", --vm-bytes, 10M, --vm-hang, "0", --timeout, 3s]}]
---
apiVersion: v1
kind: Pod
metadata: {name: shell}
spec:
  containers: [{name: app, image: "polinux/stress:1.0.4", command: [sleep, "3600"], resources: {limits: {memory: 32Mi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: tiny}
spec:
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"], resources: {limits: {memory: 400m}}}]
EOF
pod/oom created
pod/timed created
pod/shell created
Warning: spec.containers[0].resources.limits[memory]: fractional byte value "400m" is invalid, must be an integer
Warning: spec.containers[0].resources.requests[memory]: fractional byte value "400m" is invalid, must be an integer
pod/tiny created
$ kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/oom --timeout=180s; kubectl wait --for=jsonpath='{.status.phase}'=Succeeded pod/timed --timeout=180s; kubectl wait --for=condition=Ready pod/shell --timeout=180s
pod/oom condition met
pod/timed condition met
pod/shell condition met
$ kubectl get pods
NAME    READY   STATUS              RESTARTS   AGE
oom     0/1     OOMKilled           0          64s
shell   1/1     Running             0          64s
timed   0/1     Completed           0          64s
tiny    0/1     ContainerCreating   0          64s
$ kubectl logs oom; kubectl logs timed
stress: info: [1] dispatching hogs: 0 cpu, 0 io, 1 vm, 0 hdd
stress: info: [1] dispatching hogs: 0 cpu, 0 io, 1 vm, 0 hdd
stress: info: [1] successful run completed in 3s
$ kubectl get events --field-selector involvedObject.name=tiny,type=Warning -o custom-columns=REASON:.reason,MESSAGE:.message | head -2 | cut -d/ -f1
REASON        MESSAGE
FailedMount   MountVolume.SetUp failed for volume "kube-api-access-zm4xs" : write 
$ kubectl exec shell -- stress --vm 1 --vm-bytes 100M --vm-hang 0 > /dev/null
command terminated with exit code 137
[exit 137]
$ kubectl wait --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 pod/shell --timeout=60s; kubectl get pod shell -o jsonpath='{.status.containerStatuses[0].lastState.terminated.reason}'
pod/shell condition met
OOMKilled
