A NoExecute taint evicts, tolerationSeconds delays that, and a DaemonSet follows nodes as they come and go.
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
  nodeSelector: {pool: extra}
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"]}]
EOF
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 0
      nodeSelector: {pool: extra}
      containers: [{name: agent, image: "busybox:1.36", command: [sleep, "3600"]}]
EOF
daemonset.apps/agent created
$ sleep 1; kubectl get ds agent -o jsonpath='{.status}'
{"currentNumberScheduled":0,"desiredNumberScheduled":0,"numberMisscheduled":0,"numberReady":0,"observedGeneration":1}
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: extra, labels: {pool: extra}}
status:
  capacity: {cpu: 4, memory: 8Gi, pods: 4}
  allocatable: {cpu: 4, memory: 8Gi, pods: 4}
EOF
node/extra created
$ kubectl patch node extra -p '{"spec":{"taints":null}}' > /dev/null; sleep 20
$ sed s/NAME/plain/ pod.yaml | kubectl apply -f -
pod/plain created
$ { sed s/NAME/brief/ pod.yaml; echo '  tolerations: [{key: repair, operator: Exists, effect: NoExecute, tolerationSeconds: 8}]'; } | kubectl apply -f -
pod/brief created
$ { sed s/NAME/stays/ pod.yaml; echo '  tolerations: [{key: repair, value: disk}]'; } | kubectl apply -f -
pod/stays created
$ sed s/NAME/surplus/ pod.yaml | kubectl apply -f -; sleep 2
pod/surplus created
$ kubectl get pod surplus -o jsonpath='{.status.conditions[0].message}'; kubectl delete pod surplus
0/3 nodes are available: 1 Too many pods, 1 node(s) didn't match Pod's node affinity/selector, 1 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.pod "surplus" deleted from default namespace
$ kubectl taint node extra repair=disk:NoSchedule; sleep 2
node/extra tainted
$ kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
NAME          NODE
agent-7m48w   extra
brief         extra
plain         extra
stays         extra
$ kubectl get ds agent -o jsonpath='{.status.desiredNumberScheduled} {.status.currentNumberScheduled} {.status.numberMisscheduled}'
1 1 0
$ kubectl taint node extra repair=disk:NoExecute; sleep 3
node/extra tainted
$ kubectl get pods -o name
pod/brief
pod/stays
$ sleep 8; kubectl get pods -o name
pod/stays
$ kubectl get events --field-selector reason=TaintManagerEviction,involvedObject.name=brief -o custom-columns=TYPE:.type,FROM:.source.component,MESSAGE:.message | grep Marking
Normal   taint-eviction-controller   Marking for deletion Pod default/brief
$ kubectl delete node extra; sleep 5; kubectl get pods -o name
node "extra" deleted
pod/stays
$ kubectl wait --for=delete pod/stays --timeout=120s
pod/stays condition met
$ kubectl delete pods --all --force --grace-period=0 > /dev/null 2>&1; kubectl delete nodes -l stand-in > /dev/null
