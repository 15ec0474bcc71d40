set env: containers, keys, standard input and slips.
$ kubectl create deploy web --image=nginx --image=redis --replicas=0; kubectl create cm c --from-literal=A=1 --from-literal=b.x=2; kubectl create secret generic s --from-literal=P=pw
deployment.apps/web created
configmap/c created
secret/s created
$ kubectl set env deploy web -c 'ng*' X=1 -e Y=2
deployment.apps/web env updated
$ kubectl set env deploy web -c nginx X=1
$ kubectl set env deploy web X=2 --overwrite=false
error: deployments/web 'X' already has a value (1), and --overwrite is false
[exit 1]
$ kubectl set env deploy web -c nope X=2
Warning: Deployment/web does not have any containers matching "nope"
$ kubectl set env deploy/web -c redis --from=cm/c --keys=A
deployment.apps/web env updated
$ kubectl set env deploy/web -c redis --from=secret/s
deployment.apps/web env updated
$ printf 'Z=3\n# note\n' | kubectl set env deploy/web -c redis -e -
deployment.apps/web env updated
$ kubectl set env deploy --all --list
# Deployment web, container nginx
Y=2
X=1
# Deployment web, container redis
# A from configmap c, key A
# P from secret s, key P
Z=3
$ kubectl set env deploy/web --list --resolve
# Deployment web, container nginx
Y=2
X=1
# Deployment web, container redis
A=1
P=pw
Z=3
$ kubectl set env deploy/web X=9 --dry-run=client -o jsonpath='{..env}'
[{"name":"Y","value":"2"},{"name":"X","value":"9"}] [{"name":"A","valueFrom":{"configMapKeyRef":{"key":"A","name":"c"}}},{"name":"P","valueFrom":{"secretKeyRef":{"key":"P","name":"s"}}},{"name":"Z","value":"3"},{"name":"X","value":"9"}]
$ kubectl set env deploy/web X=9 --dry-run=client
deployment.apps/web env updated (dry run)
$ kubectl set env deploy/web --from=cm/nope
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl set env deploy/web --from=deploy/web
error: unsupported resource specified in --from
[exit 1]
$ kubectl set env deploy/web --keys=A
error: when specifying --keys, a configmap or secret must be provided with --from
[exit 1]
$ kubectl set env deploy/web 'a b=1'
error: "a b" is not a valid key name: a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit (e.g. 'my.env-name',  or 'MY_ENV.NAME',  or 'MyEnvName1', regex used for validation is '[-._a-zA-Z][-._a-zA-Z0-9]*')
[exit 1]
$ kubectl set env deploy/web
$ kubectl set env X=1
error: one or more resources must be specified as <resource> <name> or <resource>/<name>
[exit 1]
$ kubectl set env deploy/web --list -o yaml
error: --list and --output may not be specified together
[exit 1]
