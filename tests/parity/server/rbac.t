Who may do what: names, groups, the built-in roles, and no granting of what one lacks.
$ kubectl create cm one; kubectl create cm two
configmap/one created
configmap/two created
$ kubectl create role one --verb=get,update --resource=configmaps --resource-name=one; kubectl create rolebinding one --role=one --user=jane
role.rbac.authorization.k8s.io/one created
rolebinding.rbac.authorization.k8s.io/one created
$ kubectl create rolebinding viewers --clusterrole=view --group=dev; kubectl create rolebinding admin --clusterrole=admin --user=boss
rolebinding.rbac.authorization.k8s.io/viewers created
rolebinding.rbac.authorization.k8s.io/admin created
$ kubectl create rolebinding dangling --role=gone --user=lost; sleep 1
rolebinding.rbac.authorization.k8s.io/dangling created
$ kubectl get cm one --as=jane -o name; kubectl get cm two --as=jane; kubectl get cm --as=jane
configmap/one
Error from server (Forbidden): configmaps "two" is forbidden: User "jane" cannot get resource "configmaps" in API group "" in the namespace "default"
Error from server (Forbidden): configmaps is forbidden: User "jane" cannot list resource "configmaps" in API group "" in the namespace "default"
[exit 1]
$ kubectl get nodes --as=jane; kubectl get deploy -A --as=jane; kubectl create cm three --as=jane; kubectl get ns default --as=jane
Error from server (Forbidden): nodes is forbidden: User "jane" cannot list resource "nodes" in API group "" at the cluster scope
Error from server (Forbidden): deployments.apps is forbidden: User "jane" cannot list resource "deployments" in API group "apps" at the cluster scope
error: failed to create configmap: configmaps is forbidden: User "jane" cannot create resource "configmaps" in API group "" in the namespace "default"
Error from server (Forbidden): namespaces "default" is forbidden: User "jane" cannot get resource "namespaces" in API group "" in the namespace "default"
[exit 1]
$ kubectl get pods --as=lost
Error from server (Forbidden): pods is forbidden: User "lost" cannot list resource "pods" in API group "" in the namespace "default": RBAC: role.rbac.authorization.k8s.io "gone" not found
[exit 1]
$ kubectl get cm -o name --as=joe --as-group=dev; kubectl get secrets --as=joe --as-group=dev
configmap/kube-root-ca.crt
configmap/one
configmap/two
Error from server (Forbidden): secrets is forbidden: User "joe" cannot list resource "secrets" in API group "" in the namespace "default"
[exit 1]
$ kubectl auth can-i create pods --subresource=exec --as=boss; kubectl auth can-i create resourcequotas --as=boss
yes
no
[exit 1]
$ kubectl create role more --verb=create --resource=resourcequotas --as=boss
Error from server (Forbidden): roles.rbac.authorization.k8s.io "more" is forbidden: user "boss" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:
{APIGroups:[""], Resources:["resourcequotas"], Verbs:["create"]}
[exit 1]
$ kubectl create rolebinding more --clusterrole=cluster-admin --user=jane --as=boss
error: failed to create rolebinding: rolebindings.rbac.authorization.k8s.io "more" is forbidden: user "boss" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:
{APIGroups:["*"], Resources:["*"], Verbs:["*"]}
{NonResourceURLs:["*"], Verbs:["*"]}
[exit 1]
$ kubectl auth can-i --list --as=jane
Resources                                       Non-Resource URLs   Resource Names   Verbs
selfsubjectreviews.authentication.k8s.io        []                  []               [create]
selfsubjectaccessreviews.authorization.k8s.io   []                  []               [create]
selfsubjectrulesreviews.authorization.k8s.io    []                  []               [create]
configmaps                                      []                  [one]            [get update]
                                                [/api/*]            []               [get]
                                                [/api]              []               [get]
                                                [/apis/*]           []               [get]
                                                [/apis]             []               [get]
                                                [/healthz]          []               [get]
                                                [/healthz]          []               [get]
                                                [/livez]            []               [get]
                                                [/livez]            []               [get]
                                                [/openapi/*]        []               [get]
                                                [/openapi]          []               [get]
                                                [/readyz]           []               [get]
                                                [/readyz]           []               [get]
                                                [/version/]         []               [get]
                                                [/version/]         []               [get]
                                                [/version]          []               [get]
                                                [/version]          []               [get]
$ kubectl auth whoami --as=system:serviceaccount:default:default
ATTRIBUTE   VALUE
Username    system:serviceaccount:default:default
Groups      [system:serviceaccounts system:serviceaccounts:default system:authenticated]
