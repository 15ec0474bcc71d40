taint, cordon and drain.
$ printf 'apiVersion: v1\nkind: Node\nmetadata: {name: spare}\n' | kubectl create -f -
node/spare created
$ kubectl taint node spare gpu=yes:NoSchedule; kubectl taint node spare gpu=no:NoSchedule
node/spare tainted
error: node spare already has gpu taint(s) with same effect(s) and --overwrite is false
[exit 1]
$ kubectl taint nodes spare gpu=no:NoSchedule spot:PreferNoSchedule --overwrite; kubectl get node spare -o jsonpath='{.spec.taints[?(@.key=="gpu")]}'
node/spare modified
{"effect":"NoSchedule","key":"gpu","value":"no"}
$ kubectl taint node spare gpu=yes
error: invalid taint spec: gpu=yes, name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
See 'kubectl taint -h' for help and examples
[exit 1]
$ kubectl taint node spare gpu=yes:Never
error: invalid taint effect: Never, unsupported taint effect
See 'kubectl taint -h' for help and examples
[exit 1]
$ kubectl taint node spare nope-
error: taint "nope" not found
[exit 1]
$ kubectl taint spare gpu:NoSchedule
the server doesn't have a resource type "spare"
[exit 1]
$ kubectl taint node gpu:NoSchedule
error: at least one resource name must be specified since 'all' parameter is not set
[exit 1]
$ kubectl taint node spare
error: at least one taint update is required
[exit 1]
$ kubectl taint pod web gpu:NoSchedule
error: invalid resource type pod, only node types are supported
[exit 1]
$ kubectl taint node spare gpu:NoSchedule- spot-
node/spare untainted
$ kubectl cordon spare --dry-run=client; kubectl cordon spare; kubectl cordon node/spare; kubectl uncordon spare; kubectl uncordon spare; kubectl cordon nope
node/spare cordoned (dry run)
node/spare cordoned
node/spare already cordoned
node/spare uncordoned
node/spare already uncordoned
Error from server (NotFound): nodes "nope" not found
[exit 1]
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {nodeName: spare, tolerations: [{operator: Exists}], terminationGracePeriodSeconds: 0, containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: bare, labels: {app: bare}}
spec: {nodeName: spare, terminationGracePeriodSeconds: 0, containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"]}], volumes: [{name: tmp, emptyDir: {}}]}
EOF
daemonset.apps/agent created
pod/bare created
$ sleep 3
$ kubectl drain spare --force --delete-emptydir-data
node/spare cordoned
error: unable to drain node "spare" due to error: cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): default/agent-sgtrq, continuing command...
There are pending nodes to be drained:
 spare
cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): default/agent-sgtrq
[exit 1]
$ kubectl drain spare --ignore-daemonsets --delete-emptydir-data
node/spare already cordoned
error: unable to drain node "spare" due to error: cannot delete cannot delete Pods that declare no controller (use --force to override): default/bare, continuing command...
There are pending nodes to be drained:
 spare
cannot delete cannot delete Pods that declare no controller (use --force to override): default/bare
[exit 1]
$ kubectl drain spare --ignore-daemonsets --force
node/spare already cordoned
error: unable to drain node "spare" due to error: cannot delete Pods with local storage (use --delete-emptydir-data to override): default/bare, continuing command...
There are pending nodes to be drained:
 spare
cannot delete Pods with local storage (use --delete-emptydir-data to override): default/bare
[exit 1]
$ kubectl drain spare --ignore-daemonsets --force --delete-emptydir-data --dry-run=client 2>&1 | sed 's/^Warning://' | tr ';' '\n' | sort
 deleting Pods that declare no controller: default/bare
 ignoring DaemonSet-managed Pods: default/agent-sgtrq
evicting pod default/bare (dry run)
node/spare already cordoned (dry run)
node/spare drained (dry run)
$ kubectl drain spare --ignore-daemonsets --force --delete-emptydir-data 2>&1 | sed 's/^Warning://' | tr ';' '\n' | sort
 deleting Pods that declare no controller: default/bare
 ignoring DaemonSet-managed Pods: default/agent-sgtrq
evicting pod default/bare
node/spare already cordoned
node/spare drained
pod/bare evicted
$ kubectl uncordon spare
node/spare uncordoned
