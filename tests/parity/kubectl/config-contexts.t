kubeconfig.
$ kubectl config current-context; kubectl config get-contexts; kubectl config get-clusters; kubectl config get-users
kubernetes-admin@kubernetes
CURRENT   NAME                          CLUSTER      AUTHINFO           NAMESPACE
*         kubernetes-admin@kubernetes   kubernetes   kubernetes-admin   
NAME
kubernetes
NAME
kubernetes-admin
$ kubectl config set-context dev --cluster=kubernetes --user=kubernetes-admin --namespace=dev
Context "dev" created.
$ kubectl config get-contexts -o name
dev
kubernetes-admin@kubernetes
$ kubectl get pods --context dev
No resources found in dev namespace.
$ kubectl config use-context dev; kubectl get pods; kubectl config get-contexts --no-headers
Switched to context "dev".
No resources found in dev namespace.
*     dev                           kubernetes   kubernetes-admin   dev
      kubernetes-admin@kubernetes   kubernetes   kubernetes-admin   
$ kubectl config view --minify -o jsonpath='{..namespace}'
dev
$ kubectl config view -o jsonpath='{.contexts}'
[{"context":{"cluster":"kubernetes","namespace":"dev","user":"kubernetes-admin"},"name":"dev"},{"context":{"cluster":"kubernetes","user":"kubernetes-admin"},"name":"kubernetes-admin@kubernetes"}]
$ kubectl config use-context nope
error: no context exists with the name: "nope"
[exit 1]
$ kubectl config get-contexts nope
CURRENT   NAME   CLUSTER   AUTHINFO   NAMESPACE
error: context nope not found
[exit 1]
$ kubectl config set-context
error: you must specify a non-empty context name or --current
[exit 1]
$ kubectl config set-context dev --current
error: you cannot specify both a context name and --current
[exit 1]
$ kubectl config set-context --current -n kube-public
error: unknown shorthand flag: 'n' in -n
See 'kubectl config set-context --help' for usage.
[exit 1]
$ kubectl config rename-context dev test; kubectl config current-context
Context "dev" renamed to "test".
test
$ kubectl config rename-context dev test 2>&1 | cut -d/ -f1
error: cannot rename the context "dev", it's not in 
$ kubectl config use-context kubernetes-admin@kubernetes; kubectl config delete-context test 2>&1 | cut -d' ' -f1-4
Switched to context "kubernetes-admin@kubernetes".
deleted context test from
$ kubectl config --kubeconfig=own view
apiVersion: v1
clusters: null
contexts: null
current-context: ""
kind: Config
users: null
$ kubectl config --kubeconfig=own current-context
error: current-context is not set
[exit 1]
$ kubectl config --kubeconfig=own set-cluster lab --server=https://lab.example.com:6443 --insecure-skip-tls-verify
Cluster "lab" set.
$ kubectl config --kubeconfig=own set-credentials jane --token=abc
User "jane" set.
$ kubectl config --kubeconfig=own set-context lab --cluster=lab --user=jane; kubectl config --kubeconfig=own use-context lab
Context "lab" created.
Switched to context "lab".
$ cat own; KUBECONFIG=own kubectl config view
apiVersion: v1
clusters:
- cluster:
    insecure-skip-tls-verify: true
    server: https://lab.example.com:6443
  name: lab
contexts:
- context:
    cluster: lab
    user: jane
  name: lab
current-context: lab
kind: Config
users:
- name: jane
  user:
    token: abc
apiVersion: v1
clusters:
- cluster:
    insecure-skip-tls-verify: true
    server: https://lab.example.com:6443
  name: lab
contexts:
- context:
    cluster: lab
    user: jane
  name: lab
current-context: lab
kind: Config
users:
- name: jane
  user:
    token: REDACTED
$ kubectl config --kubeconfig=own set contexts.lab.namespace dev; kubectl config --kubeconfig=own unset current-context
Property "contexts.lab.namespace" set.
Property "current-context" unset.
$ kubectl config --kubeconfig=own delete-user jane; kubectl config --kubeconfig=own delete-cluster lab; kubectl config --kubeconfig=own delete-context nope
deleted user jane from own
deleted cluster lab from own
error: cannot delete context nope, not in own
[exit 1]
$ kubectl config --kubeconfig=own view -o json
{
    "kind": "Config",
    "apiVersion": "v1",
    "clusters": null,
    "users": null,
    "contexts": [
        {
            "name": "lab",
            "context": {
                "cluster": "lab",
                "user": "jane",
                "namespace": "dev"
            }
        }
    ],
    "current-context": ""
}
$ kubectl get pods --kubeconfig=nope
error: stat nope: no such file or directory
[exit 1]
