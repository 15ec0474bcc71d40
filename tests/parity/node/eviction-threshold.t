A lone pod that uses more than a node's 2048Mi of allocatable memory is evicted, though the machine itself has more.
$ kubectl create namespace alone; kubectl wait -n alone --for=create serviceaccount/default > /dev/null
namespace/alone created
$ kubectl run hog -n alone --image=polinux/stress:1.0.4 --restart=Never --overrides='{"spec":{"nodeName":"controlplane","terminationGracePeriodSeconds":0}}' --command -- stress --vm 1 --vm-bytes 2080M --vm-hang 0
pod/hog created
$ kubectl wait -n alone --for=jsonpath='{.status.reason}'=Evicted pod/hog --timeout=480s
pod/hog condition met
$ kubectl get pod hog -n alone -o jsonpath='{.status.phase}: {.status.message}' | sed 's/[0-9]*Ki/NKi/g'
Failed: The node was low on resource: memory. Threshold quantity: 100Mi, available: NKi. Container hog was using NKi, request is 0, has larger consumption of memory. 
$ kubectl get pod hog -n alone -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
DisruptionTarget True TerminationByKubelet
PodReadyToStartContainers False 
Initialized True 
Ready False PodFailed
ContainersReady False PodFailed
PodScheduled True 
$ kubectl delete pod hog -n alone
pod "hog" deleted from alone namespace
