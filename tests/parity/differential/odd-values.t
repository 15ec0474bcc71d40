Values at the edge of a rule.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: a}
provisioner: a
reclaimPolicy: ""
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: a}
spec:
  updateStrategy: {rollingUpdate: {maxSurge: "123", maxUnavailable: 0}}
  selector: {matchLabels: {a: a}}
  template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: a}
spec:
  {completionMode: Indexed, completions: 5, backoffLimitPerIndex: 1, maxFailedIndexes: 100001, template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: a, labels: {a: a}}
spec:
  containers: [{name: a, image: a}]
  topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [a, a]}]
EOF
storageclass.storage.k8s.io/a created (server dry run)
Error from server (Invalid): error when creating "STDIN": DaemonSet.apps "a" is invalid: spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: "123": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
Error from server (Invalid): error when creating "STDIN": Job.batch "a" is invalid: [spec.maxFailedIndexes: Invalid value: 100001: must be less than or equal to completions, spec.maxFailedIndexes: Invalid value: 100001: must be less than or equal to 100000]
Error from server (Invalid): error when creating "STDIN": Pod "a" is invalid: spec.topologySpreadConstraints[0][1]: Invalid value: "a": exists in both matchLabelKeys and labelSelector
[exit 1]
$ kubectl create --dry-run=server -o jsonpath='{.spec.updateStrategy}' -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: a}
spec:
  updateStrategy: {type: OnDelete, rollingUpdate: {}}
  selector: {matchLabels: {a: a}}
  template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}
EOF
{"rollingUpdate":{"maxSurge":0,"maxUnavailable":0},"type":"OnDelete"}
