Deleting a pod: PID 1 ignores SIGTERM unless it traps it, hooks run first, and the last status says how it ended.
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: deaf, finalizers: [example.com/keep]}
spec:
  terminationGracePeriodSeconds: 15
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    lifecycle:
      postStart: {exec: {command: [sh, -c, 'echo hello > /tmp/started']}}
      preStop: {exec: {command: [sh, -c, 'echo bye > /dev/termination-log']}}
---
apiVersion: v1
kind: Pod
metadata: {name: polite, finalizers: [example.com/keep]}
spec:
  containers: [{name: app, image: "busybox:1.36", command: [sh, -c, 'trap "exit 0" TERM; while true; do sleep 1; done']}]
---
apiVersion: v1
kind: Pod
metadata: {name: hook}
spec:
  restartPolicy: Never
  terminationGracePeriodSeconds: 1
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"], lifecycle: {postStart: {exec: {command: ["false"]}}}}]
EOF
pod/deaf created
pod/polite created
pod/hook created
$ kubectl wait --for=condition=Ready pod/deaf pod/polite --timeout=180s; kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/hook --timeout=60s
pod/deaf condition met
pod/polite condition met
pod/hook condition met
$ kubectl exec deaf -- cat /tmp/started
hello
$ kubectl delete pod deaf polite --wait=false; sleep 8
pod "deaf" deleted from default namespace
pod "polite" deleted from default namespace
$ kubectl get pods
NAME     READY   STATUS        RESTARTS   AGE
deaf     1/1     Terminating   0          59s
hook     0/1     Error         0          59s
polite   0/1     Completed     0          59s
$ kubectl get pod deaf -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
PodReadyToStartContainers True 
Initialized True 
Ready True 
ContainersReady True 
PodScheduled True 
$ sleep 14; kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.phase} {.metadata.deletionGracePeriodSeconds} {.status.containerStatuses[0].state.terminated.exitCode} {.status.containerStatuses[0].state.terminated.message}{"\n"}{end}'
deaf Failed 0 137 bye

hook Failed  137 
polite Succeeded 0 0 
$ kubectl get events -o custom-columns=POD:.involvedObject.name,TYPE:.type,REASON:.reason,MESSAGE:.message | grep -E 'Killing|Hook' | sort
deaf     Normal    Killing               Stopping container app
hook     Normal    Killing               FailedPostStartHook
hook     Warning   FailedPostStartHook   PostStartHook failed
polite   Normal    Killing               Stopping container app
$ kubectl patch pod deaf polite -p '{"metadata":{"finalizers":null}}'
pod/deaf patched
pod/polite patched
