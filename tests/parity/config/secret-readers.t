Listing Secrets shows their values, either get or create allows exec, and a pod may name a Secret that its maker cannot read.
$ kubectl create secret generic db --from-literal=password=s3cr3t
secret/db created
$ kubectl run web --image=busybox:1.36 --overrides='{"spec":{"nodeSelector":{"nowhere":"yes"}}}'
pod/web created
$ kubectl create role lister --verb=list --resource=secrets
role.rbac.authorization.k8s.io/lister created
$ kubectl create rolebinding lister --role=lister --user=lister
rolebinding.rbac.authorization.k8s.io/lister created
$ kubectl create rolebinding viewers --clusterrole=view --user=viewer --user=creator --user=getter
rolebinding.rbac.authorization.k8s.io/viewers created
$ kubectl create role creator --verb=create --resource=pods/exec
role.rbac.authorization.k8s.io/creator created
$ kubectl create rolebinding creator --role=creator --user=creator
rolebinding.rbac.authorization.k8s.io/creator created
$ kubectl create role getter --verb=get --resource=pods/exec
role.rbac.authorization.k8s.io/getter created
$ kubectl create rolebinding getter --role=getter --user=getter
rolebinding.rbac.authorization.k8s.io/getter created
$ kubectl create role maker --verb=create --resource=pods
role.rbac.authorization.k8s.io/maker created
$ kubectl create rolebinding maker --role=maker --user=maker
rolebinding.rbac.authorization.k8s.io/maker created
$ sleep 2
$ kubectl get secret db --as=lister
Error from server (Forbidden): secrets "db" is forbidden: User "lister" cannot get resource "secrets" in API group "" in the namespace "default"
[exit 1]
$ kubectl get secrets --as=lister -o jsonpath='{.items[*].data.password}{"\n"}'
czNjcjN0
$ kubectl exec web --as=viewer -- grep . /etc/db/password
Error from server (Forbidden): pods "web" is forbidden: User "viewer" cannot create resource "pods/exec" in API group "" in the namespace "default"
[exit 1]
$ kubectl exec web --as=creator -- grep . /etc/db/password
Error from server (BadRequest): pod web does not have a host assigned
[exit 1]
$ kubectl exec web --as=getter -- grep . /etc/db/password
Error from server (Forbidden): pods "web" is forbidden: User "getter" cannot create resource "pods/exec" in API group "" in the namespace "default"
[exit 1]
$ kubectl run own --as=maker --restart=Never --image=busybox:1.36 --overrides='{"spec":{"containers":[{"name":"own","image":"busybox:1.36","command":["printenv","password"],"envFrom":[{"secretRef":{"name":"db"}}]}]}}'
pod/own created
