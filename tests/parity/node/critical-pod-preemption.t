A kubelet makes room for a critical pod that no scheduler has placed. It spares Guaranteed pods if it can, then ends as few pods as it can, and of those the smallest.
$ pinned() { kubectl run $1 --image=busybox:1.36 --override-type=strategic --overrides="{\"spec\":{\"nodeName\":\"node01\",\"terminationGracePeriodSeconds\":1,$3\"containers\":[{\"name\":\"$1\",\"resources\":$2}]}}" -- sleep 3600; }
$ critical='"priorityClassName":"system-cluster-critical",'
$ pinned guaranteed '{"limits":{"cpu":"500m","memory":"64Mi"}}'
pod/guaranteed created
$ pinned large '{"requests":{"cpu":"700m"}}'
pod/large created
$ pinned middle '{"requests":{"cpu":"500m"}}'
pod/middle created
$ pinned small '{"requests":{"cpu":"200m"}}'
pod/small created
$ pinned idle '{}'
pod/idle created
$ kubectl wait --for=condition=Ready pod/guaranteed pod/large pod/middle pod/small pod/idle --timeout=240s
pod/guaranteed condition met
pod/large condition met
pod/middle condition met
pod/small condition met
pod/idle condition met
$ pinned first '{"requests":{"cpu":"500m"}}' "$critical"
pod/first created
$ kubectl wait --for=condition=Ready pod/first --timeout=180s
pod/first condition met
$ kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/middle --timeout=180s
pod/middle condition met
$ sleep 10
$ kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,REASON:.status.reason,MESSAGE:.status.message
NAME         PHASE     REASON       MESSAGE
first        Running   <none>       <none>
guaranteed   Running   <none>       <none>
idle         Running   <none>       <none>
large        Running   <none>       <none>
middle       Failed    Preempting   Preempted in order to admit critical pod
small        Running   <none>       <none>
$ kubectl get pod middle -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}'
DisruptionTarget=True TerminationByKubelet Pod was preempted by Kubelet to accommodate a critical pod.
PodReadyToStartContainers=False  
Initialized=True  
Ready=False PodFailed 
ContainersReady=False PodFailed 
PodScheduled=True  
137
$ pinned elsewhere '{"requests":{"cpu":"500m"}}' "$critical\"nodeSelector\":{\"disk\":\"ssd\"},"
pod/elsewhere created
$ pinned too-large '{"requests":{"cpu":"1600m"}}' "$critical"
pod/too-large created
$ kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/elsewhere pod/too-large --timeout=180s
pod/elsewhere condition met
pod/too-large condition met
$ pinned second '{"requests":{"cpu":"1200m"}}' "$critical"
pod/second created
$ kubectl wait --for=condition=Ready pod/second --timeout=180s
pod/second condition met
$ sleep 15
$ kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,REASON:.status.reason,MESSAGE:.status.message
NAME         PHASE     REASON                     MESSAGE
elsewhere    Failed    NodeAffinity               Pod was rejected: Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
first        Running   <none>                     <none>
guaranteed   Failed    Preempting                 Preempted in order to admit critical pod
idle         Running   <none>                     <none>
large        Failed    Preempting                 Preempted in order to admit critical pod
middle       Failed    Preempting                 Preempted in order to admit critical pod
second       Running   <none>                     <none>
small        Running   <none>                     <none>
too-large    Failed    UnexpectedAdmissionError   Pod was rejected: Unexpected error while attempting to recover from admission failure: preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [(res: cpu, q: 100), ]
$ pinned higher '{"requests":{"cpu":"1"}}' '"priorityClassName":"system-node-critical",'
pod/higher created
$ kubectl wait --for=condition=Ready pod/higher --timeout=180s
pod/higher condition met
$ sleep 15
$ kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,REASON:.status.reason
NAME         PHASE     REASON
elsewhere    Failed    NodeAffinity
first        Running   <none>
guaranteed   Failed    Preempting
higher       Running   <none>
idle         Running   <none>
large        Failed    Preempting
middle       Failed    Preempting
second       Failed    Preempting
small        Running   <none>
too-large    Failed    UnexpectedAdmissionError
$ kubectl get events --field-selector type=Warning -o custom-columns=POD:.involvedObject.name,FROM:.source.component,REASON:.reason,MESSAGE:.message --no-headers | sort
elsewhere    kubelet   NodeAffinity               Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
guaranteed   kubelet   Preempting                 Preempted in order to admit critical pod
large        kubelet   Preempting                 Preempted in order to admit critical pod
middle       kubelet   Preempting                 Preempted in order to admit critical pod
second       kubelet   Preempting                 Preempted in order to admit critical pod
too-large    kubelet   UnexpectedAdmissionError   Unexpected error while attempting to recover from admission failure: preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [(res: cpu, q: 100), ]
