Preemption spares a pod that a budget guards, and nominates the node while its victim stops.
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
$ kubectl create priorityclass low --value=10; kubectl create priorityclass mid --value=100; kubectl create priorityclass high --value=1000
priorityclass.scheduling.k8s.io/low created
priorityclass.scheduling.k8s.io/mid created
priorityclass.scheduling.k8s.io/high created
$ cat > base.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: CLASS, labels: {app: CLASS}}
spec:
  priorityClassName: CLASS
  terminationGracePeriodSeconds: 60
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"], resources: {requests: {cpu: 900m}}}]
EOF
$ for class in low mid; do sed "s/CLASS/$class/g" base.yaml | kubectl apply -f -; done
pod/low created
pod/mid created
$ sleep 4; kubectl patch pod low mid --subresource=status --patch-file ready.json > /dev/null
$ kubectl create pdb low --selector=app=low --min-available=1; sleep 2; kubectl get pdb
poddisruptionbudget.policy/low created
NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
low    1               N/A               0                     2s
$ sed 's/CLASS/high/; s/name: high/name: large/; s/900m/1900m/; s/^spec:/spec:\n  nodeSelector: {disk: none}/' base.yaml | kubectl apply -f -
pod/large created
$ sed s/CLASS/high/ base.yaml | kubectl apply -f -; sleep 4
pod/high created
$ kubectl get pod high -o jsonpath='{.status.nominatedNodeName}'
node01
$ kubectl get events --field-selector involvedObject.name=high -o custom-columns=MESSAGE:.message | head -2
MESSAGE
0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s).
$ kubectl get pod mid -o jsonpath='{.status.conditions[?(@.type=="DisruptionTarget")]}'
{"lastProbeTime":null,"lastTransitionTime":"2026-12-26T07:49:59Z","message":"default-scheduler: preempting to accommodate a higher priority pod","observedGeneration":1,"reason":"PreemptionByScheduler","status":"True","type":"DisruptionTarget"}
$ kubectl get pods -o custom-columns=NAME:.metadata.name,GRACE:.metadata.deletionGracePeriodSeconds
NAME    GRACE
high    <none>
large   <none>
low     <none>
mid     60
$ kubectl delete pod mid --force --grace-period=0; sleep 3
Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
pod "mid" force deleted from default namespace
$ kubectl get pod high -o jsonpath='{.spec.nodeName}'
node01
$ kubectl get events --field-selector involvedObject.name=high,reason=FailedScheduling -o custom-columns=MESSAGE:.message | uniq
MESSAGE
0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s).
$ sed 's/CLASS/mid/; s/900m/1500m/' base.yaml | kubectl apply -f -; sleep 3
pod/mid created
$ kubectl get pod mid -o jsonpath='{.status.conditions[0].message}'
0/2 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/2 nodes are available: 1 Insufficient cpu, 1 Preemption is not helpful for scheduling.
$ kubectl delete pods --all --force --grace-period=0 > /dev/null 2>&1; kubectl delete nodes -l stand-in > /dev/null
