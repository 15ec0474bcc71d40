Node affinity, pod affinity and topology spread, on three more nodes in two zones.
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
$ cat > node.yaml <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: NAME, labels: {kubernetes.io/hostname: NAME, zone: ZONE, size: "SIZE"}}
status:
  capacity: {cpu: 4, memory: 8Gi, pods: 10}
  allocatable: {cpu: 4, memory: 8Gi, pods: 10}
EOF
$ for n in a1 a2 b3; do sed "s/NAME/$n/g; s/ZONE/$(echo $n | cut -c1)/; s/SIZE/$(echo $n | cut -c2)/" node.yaml | kubectl create -f -; kubectl patch node $n -p '{"spec":{"taints":null}}' > /dev/null; done
node/a1 created
node/a2 created
node/b3 created
$ cat > pod.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: NAME, labels: {app: APP}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"]}]
EOF
$ { sed 's/NAME/db/; s/APP/db/' pod.yaml; echo '  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: size, operator: Gt, values: ["1"]}, {key: zone, operator: NotIn, values: [b]}]}]}}}'; } | kubectl apply -f -
pod/db created
$ { sed 's/NAME/prefers/; s/APP/x/' pod.yaml; echo '  affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 5, preference: {matchExpressions: [{key: zone, operator: In, values: [b]}]}}]}}'; } | kubectl apply -f -
pod/prefers created
$ { sed 's/NAME/beside/; s/APP/x/' pod.yaml; echo '  affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}'; } | kubectl apply -f -
pod/beside created
$ { sed 's/NAME/lonely/; s/APP/x/' pod.yaml; echo '  affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: cache}}}]}}'; } | kubectl apply -f -
pod/lonely created
$ { sed 's/NAME/apart/; s/APP/x/' pod.yaml; echo '  nodeSelector: {zone: a}'; echo '  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}'; } | kubectl apply -f -
pod/apart created
$ { sed 's/NAME/guard/; s/APP/x/' pod.yaml; echo '  nodeSelector: {zone: b}'; echo '  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: noisy}}}]}}'; } | kubectl apply -f -
pod/guard created
$ { sed 's/NAME/noisy/; s/APP/noisy/' pod.yaml; echo '  nodeSelector: {zone: b}'; } | kubectl apply -f -
pod/noisy created
$ { sed 's/NAME/named/; s/APP/x/' pod.yaml; echo '  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [a1]}]}]}}}'; echo '  nodeSelector: {zone: b}'; } | kubectl apply -f -
pod/named created
$ { sed 's/NAME/nowhere/; s/APP/x/' pod.yaml; echo '  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [gone]}]}]}}}'; } | kubectl apply -f -
pod/nowhere created
$ sleep 3
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}: {.spec.nodeName}{.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
apart: 0/5 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn't match Pod's node affinity/selector, 2 node(s) didn't match pod anti-affinity rules. no new claims to deallocate, preemption: 0/5 nodes are available: 2 No preemption victims found for incoming pod, 3 Preemption is not helpful for scheduling.
beside: a2
db: a2
guard: b3
lonely: 0/5 nodes are available: 1 node(s) had untolerated taint(s), 4 node(s) didn't match pod affinity rules. no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.
named: 0/5 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 4 node(s) didn't satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.
noisy: 0/5 nodes are available: 1 node(s) didn't satisfy existing pods anti-affinity rules, 1 node(s) had untolerated taint(s), 3 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims found for incoming pod, 4 Preemption is not helpful for scheduling.
nowhere: 0/5 nodes are available: 5 node(s) didn't satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption is not helpful for scheduling.
prefers: b3
$ { sed 's/NAME/cache/; s/APP/cache/' pod.yaml; echo '  nodeSelector: {zone: b}'; } | kubectl apply -f -
pod/cache created
$ sleep 3; kubectl get pod lonely -o jsonpath='{.spec.nodeName}'
b3
$ kubectl delete pods --all > /dev/null
$ echo '  topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]' >> pod.yaml
$ for i in 1 2 3 4; do sed "s/NAME/web$i/; s/APP/web/" pod.yaml | kubectl apply -f -; done; sleep 2
pod/web1 created
pod/web2 created
pod/web3 created
pod/web4 created
$ kubectl get pods -o jsonpath='{range .items[*]}{.spec.nodeName}{"\n"}{end}' | sort
a1
a2
b3
b3
$ kubectl cordon b3
node/b3 cordoned
$ for i in 5 6; do sed "s/NAME/web$i/; s/APP/web/" pod.yaml | kubectl apply -f -; done; sleep 2
pod/web5 created
pod/web6 created
$ kubectl get pod web6 -o jsonpath='{.status.conditions[0].reason}: {.status.conditions[0].message}'
Unschedulable: 0/5 nodes are available: 1 node(s) didn't match pod topology spread constraints (missing required label), 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable, 2 node(s) didn't match pod topology spread constraints. no new claims to deallocate, preemption: 0/5 nodes are available: 2 No preemption victims found for incoming pod, 3 Preemption is not helpful for scheduling.
$ kubectl delete pods --all > /dev/null; kubectl delete node a1 a2 b3
node "a1" deleted
node "a2" deleted
node "b3" deleted
$ kubectl delete pods --all --force --grace-period=0 > /dev/null 2>&1; kubectl delete nodes -l stand-in > /dev/null
