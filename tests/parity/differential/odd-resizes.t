A sum is respelt when it is stored, and a resize may bring any resource to a side that had none.
$ kubectl create quota a --hard=limits.memory=2G; kubectl wait --for=jsonpath='{.status.used}' quota/a
resourcequota/a created
resourcequota/a condition met
$ kubectl run a --image=a --overrides='{"spec":{"schedulerName":"nobody","containers":[{"name":"a","image":"a","resources":{"limits":{"memory":"256Mi"}}}]}}'
pod/a created
$ kubectl patch pod a --subresource=resize -p '{"spec":{"containers":[{"name":"a","resources":{"limits":{"memory":"1G"}}}]}}'
pod/a patched
$ echo '{apiVersion: v1, kind: ResourceQuota, metadata: {name: a}}' | kubectl get -f - -o jsonpath='{.kind} {.items[*].status.used}'
List {"limits.memory":"1G"}
$ kubectl delete quota a
resourcequota "a" deleted from default namespace
$ kubectl run b --image=a --overrides='{"spec":{"schedulerName":"nobody","containers":[{"name":"b","image":"a","resources":{"requests":{"cpu":"1"}}}]}}'
pod/b created
$ kubectl patch pod b --subresource=resize -p '{"spec":{"containers":[{"name":"b","resources":{"requests":{"ephemeral-storage":"1G"}}}]}}'
The Pod "b" is invalid: spec: Forbidden: only cpu and memory resources are mutable
[exit 1]
$ kubectl patch pod b --subresource=resize --dry-run=server -p '{"spec":{"containers":[{"name":"b","resources":{"limits":{"example.com/gpu":"0"}}}]}}'
The Pod "b" is invalid: spec: Forbidden: only cpu and memory resources are mutable
[exit 1]
