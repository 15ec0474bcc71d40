Roles, bindings and auth.
$ export do='--dry-run=client -o yaml'
$ kubectl create role r --verb=get,list --verb=watch --resource=po,deploy,pods/log,cm $do
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: r
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - get
  - list
  - watch
$ kubectl create role r --verb='*' --resource=secrets,deployments.apps --resource-name=db $do
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: r
rules:
- apiGroups:
  - ""
  resourceNames:
  - db
  resources:
  - secrets
  verbs:
  - '*'
- apiGroups:
  - apps
  resourceNames:
  - db
  resources:
  - deployments
  verbs:
  - '*'
$ kubectl create role r --verb=get --resource='*' $do
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: r
rules:
- apiGroups:
  - ""
  resources:
  - '*'
  verbs:
  - get
$ kubectl create role r --resource=pods
error: at least one verb must be specified
[exit 1]
$ kubectl create role r --verb=get
error: at least one resource must be specified
[exit 1]
$ kubectl create role r --verb=read --resource=pods --dry-run=client
Warning: 'read' is not a standard resource verb
role.rbac.authorization.k8s.io/r created (dry run)
$ kubectl create role r --verb=get --resource=pdos
the server doesn't have a resource type "pdos"
[exit 1]
$ kubectl create role r --verb=use --resource=pods
error: can not perform 'use' on 'pods' in group ''
[exit 1]
$ kubectl create clusterrole r --verb=get --resource=nodes --non-resource-url=/logs $do
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: r
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
- nonResourceURLs:
  - /logs
  verbs:
  - get
$ kubectl create clusterrole r --aggregation-rule=team=a $do
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      team: a
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: r
rules: null
$ kubectl create rolebinding b --clusterrole=view --user=jane --group=dev --serviceaccount=dev:app $do
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: view
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: jane
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: dev
- kind: ServiceAccount
  name: app
  namespace: dev
$ kubectl create rolebinding b --user=jane
error: exactly one of clusterrole or role must be specified
[exit 1]
$ kubectl create rolebinding b --role=r --serviceaccount=app
error: serviceaccount must be <namespace>:<name>
[exit 1]
$ kubectl create clusterrolebinding b --clusterrole=view --user=jane --serviceaccount=dev:app $do
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: b
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: view
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: User
  name: jane
- kind: ServiceAccount
  name: app
  namespace: dev
$ kubectl create clusterrolebinding b --user=jane
error: required flag(s) "clusterrole" not set
[exit 1]
$ kubectl create role r --verb=get,list --resource=pods,pods/log; kubectl create role r --verb=get --resource=pods
role.rbac.authorization.k8s.io/r created
Error from server (AlreadyExists): roles.rbac.authorization.k8s.io "r" already exists
[exit 1]
$ kubectl create rolebinding b --role=r --user=jane; kubectl create rolebinding b --role=r --user=jane; sleep 1
rolebinding.rbac.authorization.k8s.io/b created
error: failed to create rolebinding: rolebindings.rbac.authorization.k8s.io "b" already exists
$ kubectl auth can-i list pods --as jane
yes
$ kubectl auth can-i list po --as jane -n kube-system
no
[exit 1]
$ kubectl auth can-i list pods --as jane -A
no
[exit 1]
$ kubectl auth can-i get pods --subresource=log --as jane
yes
$ kubectl auth can-i delete pod/web --as jane -q
[exit 1]
$ kubectl auth can-i list nodes --as jane
Warning: resource 'nodes' is not namespace scoped

no
[exit 1]
$ kubectl auth can-i list pdos --as jane
Warning: the server doesn't have a resource type 'pdos'

no
[exit 1]
$ kubectl auth can-i read pods --as jane
Warning: verb 'read' is not a known verb

no
[exit 1]
$ kubectl auth can-i get /healthz --as jane
yes
$ kubectl auth can-i '*' '*'
yes
$ kubectl auth can-i get
error: you must specify two arguments: verb resource or verb resource/resourceName.
See 'kubectl auth can-i -h' for help and examples.
[exit 1]
$ kubectl auth can-i --list --as jane
Resources                                       Non-Resource URLs   Resource Names   Verbs
selfsubjectreviews.authentication.k8s.io        []                  []               [create]
selfsubjectaccessreviews.authorization.k8s.io   []                  []               [create]
selfsubjectrulesreviews.authorization.k8s.io    []                  []               [create]
pods/log                                        []                  []               [get list]
pods                                            []                  []               [get list]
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
$ kubectl auth whoami --as jane --as-group dev
ATTRIBUTE   VALUE
Username    jane
Groups      [dev system:authenticated]
$ kubectl get pods --as jane
No resources found in default namespace.
$ kubectl get deploy,cm --as jane
Error from server (Forbidden): deployments.apps is forbidden: User "jane" cannot list resource "deployments" in API group "apps" in the namespace "default"
Error from server (Forbidden): configmaps is forbidden: User "jane" cannot list resource "configmaps" in API group "" in the namespace "default"
[exit 1]
$ kubectl create cm c --as jane
error: failed to create configmap: configmaps is forbidden: User "jane" cannot create resource "configmaps" in API group "" in the namespace "default"
[exit 1]
$ kubectl delete pod web --as jane
Error from server (Forbidden): pods "web" is forbidden: User "jane" cannot delete resource "pods" in API group "" in the namespace "default"
[exit 1]
$ kubectl create token nope
error: failed to create token: serviceaccounts "nope" not found
[exit 1]
$ kubectl create token default | tr . '\n' | wc -l
2
