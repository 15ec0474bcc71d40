One timeout for several objects, an ambiguous short name, and templates that fail.
$ for n in a b c; do kubectl create cm $n --from-literal=k=$n; done
configmap/a created
configmap/b created
configmap/c created
$ kubectl wait --for=jsonpath='{.data.k}'=b cm a b c --timeout=2s
timed out waiting for the condition on configmaps/a
timed out waiting for the condition on configmaps/b
timed out waiting for the condition on configmaps/c
[exit 1]
$ kubectl wait --for=jsonpath='{.data.k}'=b cm b c --timeout=2s
configmap/b condition met
error: timed out waiting for the condition on configmaps/c
[exit 1]
$ kubectl wait --for=jsonpath='{.data.k}'=b cm a b --timeout=0
configmap/b condition met
error: condition not met for configmaps/a
[exit 1]
$ kubectl get ev -n kube-public
Warning: short name "ev" could also match lower priority resource events.events.k8s.io
No resources found in kube-public namespace.
$ kubectl get cm a -o go-template='{{.x'
error: error parsing template {{.x, template: output:1: unclosed action
[exit 1]
$ kubectl get cm -o custom-columns=A
error: unexpected custom-columns spec: A, expected <header>:<json-path-expr>
[exit 1]
$ echo n | kubectl delete -i cm a
You are about to delete the following 1 resource(s):
configmap/a
Do you want to continue? (y/N): deletion is cancelled
$ echo y | kubectl delete -i cm a b
You are about to delete the following 2 resource(s):
configmap/a
configmap/b
Do you want to continue? (y/N): configmap "a" deleted from default namespace
configmap "b" deleted from default namespace
$ kubectl get cm -w --request-timeout=4s --field-selector metadata.name=c --output-watch-events & sleep 2; kubectl label cm c a=b >/dev/null; kubectl delete cm c >/dev/null; wait
EVENT      NAME   DATA   AGE
ADDED      c      1      6s
MODIFIED   c      1      8s
DELETED    c      1      8s
