A DaemonSet's revisions, OnDelete, a rolling update and a rollback.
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
$ echo '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}' > ready.json
$ kubectl create deployment agent --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 | sed 's/kind: Deployment/kind: DaemonSet/' > ds.yaml
$ kubectl apply -f ds.yaml
Error from server (BadRequest): error when creating "ds.yaml": DaemonSet in version "v1" cannot be handled as a DaemonSet: strict decoding error: unknown field "spec.replicas", unknown field "spec.strategy"
[exit 1]
$ sed '/replicas:/d; /strategy:/d; /status:/d; s/^    spec:/    spec:\n      terminationGracePeriodSeconds: 0\n      tolerations: [{operator: Exists}]/' ds.yaml | kubectl apply -f -
daemonset.apps/agent created
$ for i in 1 2; do sleep 3; kubectl patch $(kubectl get pods -o name) --subresource=status --patch-file ready.json > /dev/null 2>&1; done; kubectl rollout status ds/agent --timeout=60s | tail -1
daemon set "agent" successfully rolled out
$ kubectl get ds agent -o jsonpath='{.status}'
{"currentNumberScheduled":2,"desiredNumberScheduled":2,"numberAvailable":2,"numberMisscheduled":0,"numberReady":2,"observedGeneration":1,"updatedNumberScheduled":2}
$ kubectl get pods --show-labels --no-headers | awk '{print $NF}'
app=agent,controller-revision-hash=7d8d768f4,pod-template-generation=1
app=agent,controller-revision-hash=7d8d768f4,pod-template-generation=1
$ kubectl get pods -o jsonpath='{.items[0].spec.tolerations}'
[{"operator":"Exists"},{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists"},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists"},{"effect":"NoSchedule","key":"node.kubernetes.io/disk-pressure","operator":"Exists"},{"effect":"NoSchedule","key":"node.kubernetes.io/memory-pressure","operator":"Exists"},{"effect":"NoSchedule","key":"node.kubernetes.io/pid-pressure","operator":"Exists"},{"effect":"NoSchedule","key":"node.kubernetes.io/unschedulable","operator":"Exists"}]
$ kubectl get controllerrevisions --show-labels
NAME              CONTROLLER             REVISION   AGE   LABELS
agent-7d8d768f4   daemonset.apps/agent   1          9s    app=agent,controller-revision-hash=7d8d768f4
$ kubectl get controllerrevisions -o jsonpath='{.items[0].revision}{"\n"}{.items[0].data}'
1
{"spec":{"template":{"$patch":"replace","metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"command":["sleep","3600"],"image":"busybox:1.36","imagePullPolicy":"IfNotPresent","name":"busybox","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":0,"tolerations":[{"operator":"Exists"}]}}}}
$ kubectl patch ds agent -p '{"spec":{"updateStrategy":{"type":"OnDelete","rollingUpdate":null}}}'; kubectl set env ds/agent VERSION=2; sleep 3
daemonset.apps/agent patched
daemonset.apps/agent env updated
$ kubectl get ds agent
NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
agent   2         2         2       0            2           <none>          13s
$ kubectl patch ds agent -p '{"spec":{"updateStrategy":{"type":"RollingUpdate"}}}'; for i in 1 2; do sleep 3; kubectl patch $(kubectl get pods -o name) --subresource=status --patch-file ready.json > /dev/null 2>&1; done; kubectl rollout status ds/agent --timeout=60s | tail -1
daemonset.apps/agent patched
daemon set "agent" successfully rolled out
$ kubectl get events --field-selector involvedObject.kind=DaemonSet -o custom-columns=FROM:.source.component,REASON:.reason,MESSAGE:.message
FROM                   REASON             MESSAGE
daemonset-controller   SuccessfulCreate   Created pod: agent-9jsvp
daemonset-controller   SuccessfulCreate   Created pod: agent-427jn
daemonset-controller   SuccessfulDelete   Deleted pod: agent-9jsvp
daemonset-controller   SuccessfulCreate   Created pod: agent-pqzx4
daemonset-controller   SuccessfulDelete   Deleted pod: agent-427jn
daemonset-controller   SuccessfulCreate   Created pod: agent-hz2qb
$ kubectl rollout undo ds/agent; for i in 1 2; do sleep 3; kubectl patch $(kubectl get pods -o name) --subresource=status --patch-file ready.json > /dev/null 2>&1; done; kubectl rollout status ds/agent --timeout=60s | tail -1; kubectl rollout history ds/agent
daemonset.apps/agent rolled back
daemon set "agent" successfully rolled out
daemonset.apps/agent 
REVISION  CHANGE-CAUSE
2         <none>
3         <none>

$ kubectl patch ds agent -p '{"spec":{"template":{"spec":{"containers":[{"name":"busybox","resources":{"requests":{"cpu":"3"}}}]}}}}'; sleep 4
daemonset.apps/agent patched
$ kubectl get ds agent
NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
agent   2         2         1       1            1           <none>          35s
$ kubectl get pods -o jsonpath='{.items[*].status.conditions[?(@.type=="PodScheduled")].message}' | sed 's/^ *//; s/ *$//'
0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn't satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.
$ kubectl delete ds agent
daemonset.apps "agent" deleted from default namespace
$ kubectl delete pods --all --force --grace-period=0 > /dev/null 2>&1; kubectl delete nodes -l stand-in > /dev/null
