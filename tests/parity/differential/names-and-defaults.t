Missing names, the name of an ephemeral volume's claim, and defaults that are easy to miss.
$ echo '{apiVersion: v1, kind: LimitRange}' | kubectl create --dry-run=server -f -
limitrange/6246abdc-d81c-47a3-bed9-494515696865 created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: a, image: a}]
  volumes: [{name: B, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: a}, preemptionPolicy: ""}
---
{apiVersion: "", kind: Pod, metadata: {name: a}}
EOF
Error from server (Invalid): error when creating "STDIN": Job.batch "" is invalid: metadata.name: Required value: name or generateName is required
Error from server (Invalid): error when creating "STDIN": Pod "a" is invalid: [spec.volumes[0].name: Invalid value: "B": PVC name "a-B": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'), spec.volumes[0].name: Invalid value: "B": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')]
Error from server (Invalid): error when creating "STDIN": PriorityClass.scheduling.k8s.io "a" is invalid: preemptionPolicy: Required value
Error from server (NotFound): error when creating "STDIN": the server could not find the requested resource
[exit 1]
$ kubectl create --dry-run=server -o jsonpath='{..podFailurePolicy}' -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: a}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
      template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
EOF
{"rules":[{"action":"Ignore","onPodConditions":[{"status":"True","type":"DisruptionTarget"}]}]}
