get: names, lists and formats.
$ kubectl create cm a --from-literal=k=1; kubectl create cm b --from-literal=k=2; kubectl create secret generic s --from-literal=p=x; kubectl create deploy web --image=nginx --replicas=0; kubectl label cm a tier=web example.com/team=x; sleep 1
configmap/a created
configmap/b created
secret/s created
deployment.apps/web created
configmap/a labeled
$ kubectl get cm,secret
NAME                         DATA   AGE
configmap/a                  1      4s
configmap/b                  1      3s
configmap/kube-root-ca.crt   1      4m53s

NAME       TYPE     DATA   AGE
secret/s   Opaque   1      3s
$ kubectl get cm/a secret/s
NAME          DATA   AGE
configmap/a   1      5s

NAME       TYPE     DATA   AGE
secret/s   Opaque   1      4s
$ kubectl get cm/a cm/b --no-headers | cut -c1-8
a     1 
b     1 
$ kubectl get cm,secret a
NAME   DATA   AGE
a      1      6s
Error from server (NotFound): secrets "a" not found
[exit 1]
$ kubectl get cm a nope b
NAME   DATA   AGE
a      1      6s
b      1      5s
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl get cm nope nada
Error from server (NotFound): configmaps "nope" not found
Error from server (NotFound): configmaps "nada" not found
[exit 1]
$ kubectl get cm nope -o yaml
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl get cm a nope -o name
configmap/a
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl get cm nope --ignore-not-found
$ kubectl get cm -L tier,example.com/team
NAME               DATA   AGE     TIER   TEAM
a                  1      9s      web    x
b                  1      8s             
kube-root-ca.crt   1      4m58s          
$ kubectl get cm a --show-kind
NAME          DATA   AGE
configmap/a   1      9s
$ kubectl get deployments.apps,ConfigMap -o name
deployment.apps/web
configmap/a
configmap/b
configmap/kube-root-ca.crt
$ kubectl get deployments.v1.apps web -o wide
NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES   SELECTOR
web    0/0     0            0           9s    nginx        nginx    app=web
$ kubectl get all
NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   38m

NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   0/0     0            0           9s

NAME                             DESIRED   CURRENT   READY   AGE
replicaset.apps/web-64c966cf88   0         0         0       9s
$ kubectl get all -n kube-public
No resources found in kube-public namespace.
$ kubectl get pv
No resources found
$ kubectl get pods -A
No resources found
$ kubectl get pods -o json
{
    "apiVersion": "v1",
    "items": [],
    "kind": "List",
    "metadata": {
        "resourceVersion": ""
    }
}
$ kubectl get pods -o yaml
apiVersion: v1
items: []
kind: List
metadata:
  resourceVersion: ""
$ kubectl get pods -o name
$ kubectl get pods -o custom-columns=NAME:.metadata.name
NAME
$ kubectl get pods -o jsonpath='{.items[0].metadata.name}'
error: error executing jsonpath "{.items[0].metadata.name}": Error executing template: array index out of bounds: index 0, length 0. Printing more information for debugging the template:
	template was:
		{.items[0].metadata.name}
	object given to jsonpath engine was:
		map[string]interface {}{"apiVersion":"v1", "items":[]interface {}{}, "kind":"List", "metadata":map[string]interface {}{"resourceVersion":""}}


[exit 1]
$ kubectl get cm -l tier=none
No resources found in default namespace.
$ kubectl get cm,secret -l tier=web
NAME          DATA   AGE
configmap/a   1      17s
$ kubectl get cm a b -o jsonpath='{range .items[*]}{.metadata.name}={.data.k}{"\n"}{end}'
a=1
b=2
$ kubectl get cm a -o jsonpath-as-json='{.data}'
[
    {
        "k": "1"
    }
]
$ kubectl get cm a -o jsonpath='{.nope}' --allow-missing-template-keys=false 2>&1 | head -1
error: error executing jsonpath "{.nope}": Error executing template: nope is not found. Printing more information for debugging the template:
$ kubectl get secret s -o go-template='{{.data.p | base64decode}}'
x
$ kubectl get cm a --template='{{.data.k}}'
1
$ echo '{.data.k}' > path.txt; kubectl get cm b -o jsonpath-file=path.txt
2
$ kubectl get cm a b --sort-by=.metadata.name -o name
configmap/a
configmap/b
$ kubectl get cm --sort-by='{.data.k}'
NAME               DATA   AGE
kube-root-ca.crt   1      5m10s
a                  1      21s
b                  1      20s
$ kubectl get cm --sort-by=.nope
No resources found in default namespace.
$ kubectl get cm a -o json
{
    "apiVersion": "v1",
    "data": {
        "k": "1"
    },
    "kind": "ConfigMap",
    "metadata": {
        "creationTimestamp": "2026-12-26T07:37:22Z",
        "labels": {
            "example.com/team": "x",
            "tier": "web"
        },
        "name": "a",
        "namespace": "default",
        "resourceVersion": "3522",
        "uid": "45a14d76-26d7-49e6-acb5-f9f9f4d12925"
    }
}
$ kubectl get cm a -o yaml --show-labels
error: --show-labels option cannot be used with yaml printer
[exit 1]
$ kubectl get cm a -o yaml > a.yaml; kubectl get -f a.yaml
NAME   DATA   AGE
a      1      24s
$ kubectl get deploy web --subresource=scale
NAME   DESIRED   AVAILABLE   AGE
web    0         0           22s
$ kubectl get ns default kube-system -n nope
NAME          STATUS   AGE
default       Active   39m
kube-system   Active   39m
$ kubectl get --raw /api/v1/namespaces/default/configmaps/b | cut -c1-80
{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"b","namespace":"defaul
$ kubectl get --raw /healthz
ok
$ kubectl get --raw /nope
Error from server (NotFound): the server could not find the requested resource
[exit 1]
$ kubectl get cm a -w --request-timeout=2s
NAME   DATA   AGE
a      1      26s
