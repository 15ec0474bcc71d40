The condition that an eviction leaves on a pod. The node has no machine, and a finalizer keeps the pod.
$ printf 'apiVersion: v1\nkind: Node\nmetadata: {name: spare}\n' | kubectl create -f -
node/spare created
$ kubectl run a --image=a --overrides='{"metadata":{"finalizers":["example.com/keep"]},"spec":{"nodeName":"spare"}}'
pod/a created
$ kubectl drain spare --force --timeout=2s > /dev/null 2>&1; kubectl get pod a -o jsonpath='{.status.conditions}'
[{"lastProbeTime":null,"lastTransitionTime":"2026-12-29T03:35:25Z","message":"Eviction API: evicting","reason":"EvictionByEvictionAPI","status":"True","type":"DisruptionTarget"}]
$ kubectl patch pod a -p '{"metadata":{"finalizers":null}}' -o name
pod/a
