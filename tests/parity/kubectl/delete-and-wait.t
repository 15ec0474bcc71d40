delete and wait.
$ for n in a b c d e f; do kubectl create cm $n; done; kubectl label cm c d tier=web; kubectl create pc low --value=1
configmap/a created
configmap/b created
configmap/c created
configmap/d created
configmap/e created
configmap/f created
configmap/c labeled
configmap/d labeled
priorityclass.scheduling.k8s.io/low created
$ kubectl delete cm a nope b
configmap "a" deleted from default namespace
configmap "b" deleted from default namespace
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl delete cm -l tier=web --dry-run=client; kubectl delete cm c --dry-run=server
configmap "c" deleted from default namespace (dry run)
configmap "d" deleted from default namespace (dry run)
configmap "c" deleted from default namespace (server dry run)
$ kubectl delete cm -l tier=web -o name
configmap/c
configmap/d
$ kubectl delete cm -l tier=web
No resources found
$ kubectl delete secrets --all
No resources found
$ kubectl delete cm e --all
error: name cannot be provided when a selector is specified
[exit 1]
$ kubectl delete cm --all -l a=b
error: setting 'all' parameter but found a non empty selector. 
[exit 1]
$ kubectl delete cm e -o yaml
error: unexpected -o output mode: yaml. We only support '-o name'
[exit 1]
$ kubectl delete cm e --now --grace-period=5
error: --now and --grace-period cannot be specified together
[exit 1]
$ kubectl delete cm e --cascade=maybe
error: invalid cascade value (maybe). Must be "background", "foreground", or "orphan"
[exit 1]
$ kubectl delete cm/e pc/low --force --grace-period=0
Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
configmap "e" force deleted from default namespace
priorityclass.scheduling.k8s.io "low" force deleted
$ kubectl create deploy web --image=nginx --replicas=0; sleep 1; kubectl delete deploy web --cascade=orphan; kubectl get rs -o name
deployment.apps/web created
deployment.apps "web" deleted from default namespace
replicaset.apps/web-64c966cf88
$ kubectl create ns dev; kubectl delete ns dev -n default; kubectl get ns dev
namespace/dev created
Warning: deleting cluster-scoped resources, not scoped to the provided namespace
namespace "dev" deleted
Error from server (NotFound): namespaces "dev" not found
[exit 1]
$ kubectl delete ns default
Error from server (Forbidden): namespaces "default" is forbidden: this namespace may not be deleted
[exit 1]
$ kubectl wait --for=delete cm/nope
$ kubectl wait --for=create cm/f
configmap/f condition met
$ kubectl wait --for=create cm/nope --timeout=1s
error: timed out waiting for the condition
[exit 1]
$ kubectl wait --for=condition=Ready cm/f --timeout=1s
error: timed out waiting for the condition on configmaps/f
[exit 1]
$ kubectl wait --for=condition=Ready cm/f --timeout=0
error: condition not met for configmaps/f
[exit 1]
$ kubectl wait --for=delete cm/f --timeout=1s
error: timed out waiting for the condition on configmaps/f
[exit 1]
$ kubectl wait --for=condition=Ready pod/nope
Error from server (NotFound): pods "nope" not found
[exit 1]
$ kubectl wait --for=condition=Ready pod -l a=b
error: no matching resources found
[exit 1]
$ kubectl wait --for=condition=Ready pod
error: resource(s) were provided, but no name was specified
[exit 1]
$ kubectl wait --for=jsonpath='{.metadata.name}'=f cm f
configmap/f condition met
$ kubectl wait --for=jsonpath=.metadata.uid cm f -o name
configmap/f
$ kubectl wait --for=jsonpath='{.metadata}'=f cm f
error: jsonpath leads to a nested object or list which is not supported
[exit 1]
$ kubectl wait --for=ready cm/f
error: unrecognized condition: "ready"
[exit 1]
$ kubectl wait cm/f
error: unrecognized condition: ""
[exit 1]
$ kubectl create deploy api --image=nginx --replicas=0; kubectl wait --for=condition=available=true deploy --all
deployment.apps/api created
deployment.apps/api condition met
