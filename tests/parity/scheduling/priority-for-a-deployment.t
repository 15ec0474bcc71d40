A PriorityClass one below the highest, patched into a Deployment: first by a wrong name.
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
$ kubectl create priorityclass gold --value=1000; kubectl create priorityclass silver --value=999
priorityclass.scheduling.k8s.io/gold created
priorityclass.scheduling.k8s.io/silver created
$ kubectl create deployment filler --image=busybox:1.36 --replicas=2 --dry-run=client -o yaml -- sleep 3600 | sed 's/resources: {}/resources: {requests: {cpu: 1}}/; s/^    spec:/    spec:\n      terminationGracePeriodSeconds: 0/' > filler.yaml
$ kubectl create -f filler.yaml; sleep 2; sed 's/filler/logger/; s/replicas: 2/replicas: 1/' filler.yaml | kubectl create -f -; sleep 2
deployment.apps/filler created
deployment.apps/logger created
$ kubectl patch deploy logger -p '{"spec":{"template":{"spec":{"priorityClassName":"silvr"}}}}'; sleep 2
deployment.apps/logger patched
$ kubectl get deploy logger -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
Available False MinimumReplicasUnavailable Deployment does not have minimum availability.
Progressing True NewReplicaSetCreated Created new replica set "logger-7565fbf7bb"
ReplicaFailure True FailedCreate pods "logger-7565fbf7bb-" is forbidden: no PriorityClass with name silvr was found
$ kubectl patch deploy logger -p '{"spec":{"template":{"spec":{"priorityClassName":"silver"}}}}'; sleep 4
deployment.apps/logger patched
$ kubectl get pods --field-selector spec.nodeName=node01 --no-headers -o custom-columns=APP:.metadata.labels.app,PRIORITY:.spec.priority
filler   0
logger   999
$ kubectl get events --field-selector reason=Preempted -o custom-columns=TYPE:.type,ACTION:.action,MESSAGE:.message
TYPE     ACTION       MESSAGE
Normal   Preempting   Preempted by pod 72828829-39bd-43d4-bbe3-ed0eb7861b21 on node node01
$ kubectl delete deploy filler logger
deployment.apps "filler" deleted from default namespace
deployment.apps "logger" deleted from default namespace
$ kubectl delete pods --all --force --grace-period=0 > /dev/null 2>&1; kubectl delete nodes -l stand-in > /dev/null
