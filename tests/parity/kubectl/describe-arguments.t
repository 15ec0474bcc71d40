How describe finds objects.
$ kubectl create cm app-one; kubectl create cm app-two; kubectl label cm app-two a=b
configmap/app-one created
configmap/app-two created
configmap/app-two labeled
$ kubectl describe cm app
Name:         app-one
Namespace:    default
Labels:       <none>
Annotations:  <none>

Data
====

BinaryData
====

Events:  <none>

Name:         app-two
Namespace:    default
Labels:       a=b
Annotations:  <none>

Data
====

BinaryData
====

Events:  <none>

$ kubectl describe cm -l a=b --show-events=false
Name:         app-two
Namespace:    default
Labels:       a=b
Annotations:  <none>

Data
====

BinaryData
====

$ kubectl describe cm/nope
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl describe cm app-one nope
Name:         app-one
Namespace:    default
Labels:       <none>
Annotations:  <none>

Data
====

BinaryData
====

Events:  <none>
Error from server (NotFound): configmaps "nope" not found
[exit 1]
$ kubectl describe secrets
No resources found in default namespace.
$ kubectl describe pv
No resources found in default namespace.
$ kubectl describe cm app-one -o yaml
error: unknown shorthand flag: 'o' in -o
See 'kubectl describe --help' for usage.
[exit 1]
$ kubectl events
No events found in default namespace.
$ kubectl events -n kube-public --types=Bad
error: valid --types are Normal or Warning
[exit 1]
$ kubectl logs nope; kubectl exec nope -- true; kubectl logs cm/app-one; kubectl logs -l a=b
error: error from server (NotFound): pods "nope" not found in namespace "default"
Error from server (NotFound): pods "nope" not found
error: cannot get the logs from *v1.ConfigMap: selector for *v1.ConfigMap not implemented
No resources found in default namespace.
