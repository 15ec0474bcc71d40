A value of one of Go's own types is shown as JSON, and a plain string is quoted.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {restartPolicy: <policy>, hostname: <host>, dnsPolicy: "Default\u00a0", containers: [{name: a, image: a}]}
EOF
The Pod "a" is invalid: 
* spec.restartPolicy: Unsupported value: "\u003cpolicy\u003e": supported values: "Always", "OnFailure", "Never"
* spec.dnsPolicy: Unsupported value: "Default ": supported values: "ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"
* spec.hostname: Invalid value: "<host>": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: a}
spec: {limits: [{type: <type>}]}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: a}, spec: {minAvailable: <count>}}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: a}, handler: a, scheduling: {tolerations: [{key: a, operator: <operator>, effect: <effect>}, {key: a, value: <value>}]}}
---
{apiVersion: batch/v1, kind: CronJob, metadata: {name: a}, spec: {schedule: "@daily", timeZone: <zone>, jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a, resources: {limits: {<resource>: 1}}}]}}}}}}
EOF
Error from server (Invalid): error when creating "STDIN": LimitRange "a" is invalid: spec.limits[0].type: Invalid value: "\u003ctype\u003e": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
Error from server (Invalid): error when creating "STDIN": PodDisruptionBudget.policy "a" is invalid: spec.minAvailable: Invalid value: "\u003ccount\u003e": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
Error from server (Invalid): error when creating "STDIN": RuntimeClass.node.k8s.io "a" is invalid: [scheduling.tolerations.tolerations[0].operator: Unsupported value: "\u003coperator\u003e": supported values: "Equal", "Exists", scheduling.tolerations.tolerations[0].effect: Unsupported value: "\u003ceffect\u003e": supported values: "NoSchedule", "PreferNoSchedule", "NoExecute", scheduling.tolerations.tolerations[1].operator: Invalid value: "<value>": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')]
Error from server (Invalid): error when creating "STDIN": CronJob.batch "a" is invalid: [spec.timeZone: Invalid value: "\u003czone\u003e": unknown time zone <zone>, spec.jobTemplate.spec.template.spec.containers[0].resources.limits[<resource>]: Invalid value: "\u003cresource\u003e": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]'), spec.jobTemplate.spec.template.spec.containers[0].resources.limits[<resource>]: Invalid value: "\u003cresource\u003e": must be a standard resource for containers]
[exit 1]
