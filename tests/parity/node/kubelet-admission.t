With nodeName no scheduler looks at a pod, and the kubelet makes its own checks. A NoSchedule taint is not one of them.
$ pinned() { kubectl run $1 --image=busybox:1.36 --override-type=strategic --overrides="{\"spec\":{\"nodeName\":\"$2\",\"terminationGracePeriodSeconds\":0,$3\"containers\":[{\"name\":\"$1\"$4}]}}" -- sleep 3600; }
$ pinned first node01 '' ',"resources":{"requests":{"cpu":"1500m","memory":"1Gi"}},"ports":[{"containerPort":80,"hostPort":8080}]'
pod/first created
$ pinned tainted controlplane
pod/tainted created
$ kubectl wait --for=jsonpath='{.status.containerStatuses[0].name}' pod/first pod/tainted --timeout=180s
pod/first condition met
pod/tainted condition met
$ pinned cpu node01 '' ',"resources":{"requests":{"cpu":"600m"}}'
pod/cpu created
$ pinned memory node01 '' ',"resources":{"requests":{"memory":"1100Mi"}}'
pod/memory created
$ pinned both node01 '' ',"resources":{"requests":{"cpu":"1","memory":"2Gi"}}'
pod/both created
$ pinned gpu node01 '' ',"resources":{"limits":{"example.com/gpu":"1"}}'
pod/gpu created
$ pinned selector node01 '"nodeSelector":{"disk":"ssd"},'
pod/selector created
$ pinned affinity node01 '"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"disk","operator":"Exists"}]}]}}},'
pod/affinity created
$ pinned port node01 '' ',"ports":[{"containerPort":80,"hostPort":8080}]'
pod/port created
$ pinned windows node01 '"os":{"name":"windows"},'
pod/windows created
$ kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/cpu pod/memory pod/both pod/selector pod/affinity pod/port pod/windows --timeout=180s
pod/cpu condition met
pod/memory condition met
pod/both condition met
pod/selector condition met
pod/affinity condition met
pod/port condition met
pod/windows condition met
$ kubectl wait --for=jsonpath='{.status.containerStatuses[0].name}' pod/gpu --timeout=180s
pod/gpu condition met
$ kubectl get pods --field-selector status.phase=Failed
NAME       READY   STATUS              RESTARTS   AGE
affinity   0/1     NodeAffinity        0          22s
both       0/1     OutOfcpu            0          24s
cpu        0/1     OutOfcpu            0          24s
memory     0/1     OutOfmemory         0          24s
port       0/1     NodePorts           0          22s
selector   0/1     NodeAffinity        0          23s
windows    0/1     PodOSNotSupported   0          21s
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}: {.status.reason} {.status.message}{"\n"}{end}'
affinity: NodeAffinity Pod was rejected: Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
both: OutOfcpu Pod was rejected: Node didn't have enough resource: cpu, requested: 1000, used: 1500, capacity: 2000
cpu: OutOfcpu Pod was rejected: Node didn't have enough resource: cpu, requested: 600, used: 1500, capacity: 2000
first:  
gpu:  
memory: OutOfmemory Pod was rejected: Node didn't have enough resource: memory, requested: 1153433600, used: 1073741824, capacity: 2147483648
port: NodePorts Pod was rejected: Predicate NodePorts failed: node(s) didn't have free ports for the requested pod ports
selector: NodeAffinity Pod was rejected: Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
tainted:  
windows: PodOSNotSupported Pod was rejected: Failed to admit pod as the OS field doesn't match node OS
$ kubectl get events --field-selector type=Warning -o custom-columns=POD:.involvedObject.name,FROM:.source.component,REASON:.reason,MESSAGE:.message --no-headers | sort
affinity   kubelet   NodeAffinity        Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
both       kubelet   OutOfcpu            Node didn't have enough resource: cpu, requested: 1000, used: 1500, capacity: 2000
cpu        kubelet   OutOfcpu            Node didn't have enough resource: cpu, requested: 600, used: 1500, capacity: 2000
memory     kubelet   OutOfmemory         Node didn't have enough resource: memory, requested: 1153433600, used: 1073741824, capacity: 2147483648
port       kubelet   NodePorts           Predicate NodePorts failed: node(s) didn't have free ports for the requested pod ports
selector   kubelet   NodeAffinity        Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
windows    kubelet   PodOSNotSupported   Failed to admit pod as the OS field doesn't match node OS
$ kubectl get pod cpu -o jsonpath='{.status}'
{"message":"Pod was rejected: Node didn't have enough resource: cpu, requested: 600, used: 1500, capacity: 2000","observedGeneration":1,"phase":"Failed","qosClass":"Burstable","reason":"OutOfcpu","startTime":"2026-12-26T11:01:38Z"}
