Jobs and CronJobs.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {template: {spec: {containers: [{name: app, image: nginx}]}}}
EOF
The Job "web" is invalid: spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {parallelism: -1, completions: -1, activeDeadlineSeconds: -1, backoffLimit: -1, ttlSecondsAfterFinished: -1, completionMode: x, podReplacementPolicy: x, managedBy: x, backoffLimitPerIndex: -1, maxFailedIndexes: -1, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: x}}}
EOF
The Job "web" is invalid: 
* spec.parallelism: Invalid value: -1: must be greater than or equal to 0
* spec.completions: Invalid value: -1: must be greater than or equal to 0
* spec.activeDeadlineSeconds: Invalid value: -1: must be greater than or equal to 0
* spec.backoffLimit: Invalid value: -1: must be greater than or equal to 0
* spec.ttlSecondsAfterFinished: Invalid value: -1: must be greater than or equal to 0
* spec.backoffLimitPerIndex: Invalid value: -1: must be greater than or equal to 0
* spec.maxFailedIndexes: Invalid value: -1: must be greater than or equal to 0
* spec.managedBy: Invalid value: "x": must be a domain-prefixed path (such as "acme.io/foo")
* spec.completionMode: Unsupported value: "x": supported values: "NonIndexed", "Indexed"
* spec.podReplacementPolicy: Unsupported value: "x": supported values: "Failed", "TerminatingOrFailed"
* spec.template.spec.restartPolicy: Unsupported value: "x": supported values: "Always", "OnFailure", "Never"
* spec.template.spec.restartPolicy: Unsupported value: "x": supported values: "OnFailure", "Never"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {parallelism: 2, completionMode: Indexed, maxFailedIndexes: 1, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "web" is invalid: 
* spec.backoffLimitPerIndex: Required value: when maxFailedIndexes is specified
* spec.completions: Required value: when completion mode is Indexed
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {completions: 2, parallelism: 200000, completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 3, successPolicy: {rules: [{}, {succeededCount: 3}, {succeededIndexes: "5"}]}, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: OnFailure}}}
EOF
The Job "web" is invalid: 
* spec.parallelism: Invalid value: 200000: must be less than or equal to 100000 when completion mode is Indexed
* spec.maxFailedIndexes: Invalid value: 3: must be less than or equal to completions
* spec.successPolicy.rules[0]: Required value: at least one of succeededCount or succeededIndexes must be specified
* spec.successPolicy.rules[1].succeededCount: Invalid value: 3: must be less than or equal to 2 (the number of specified completions)
* spec.successPolicy.rules[2].succeededIndexes: Invalid value: "5": error parsing succeededIndexes: too large index: "5"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {backoffLimitPerIndex: 1, maxFailedIndexes: 1, successPolicy: {rules: [{succeededCount: 1}]}, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "web" is invalid: 
* spec.backoffLimitPerIndex: Invalid value: 1: requires indexed completion mode
* spec.maxFailedIndexes: Invalid value: 1: requires indexed completion mode
* spec.successPolicy: Invalid value: {"Rules":[{"SucceededIndexes":null,"SucceededCount":1}]}: requires indexed completion mode
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "web" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"web","batch.kubernetes.io/controller-uid":"400c1dda-562f-4f9a-acf1-6f4910ac08b0"}}: `selector` not auto-generated
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "web" is invalid: 
* spec.selector: Invalid value: {"matchLabels":{"app":"web","batch.kubernetes.io/controller-uid":"e0c85ac6-7eab-48e9-9a2c-2e5950b13d0c"}}: `selector` not auto-generated
* spec.template.metadata.labels: Invalid value: {"batch.kubernetes.io/controller-uid":"e0c85ac6-7eab-48e9-9a2c-2e5950b13d0c","batch.kubernetes.io/job-name":"web","controller-uid":"e0c85ac6-7eab-48e9-9a2c-2e5950b13d0c","job-name":"web"}: `selector` does not match template `labels`
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {manualSelector: true, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "web" is invalid: 
* spec.selector: Required value
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {template: {metadata: {labels: {job-name: other, controller-uid: a}}, spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "web" is invalid: 
* spec.template.metadata.labels[controller-uid]: Invalid value: {"batch.kubernetes.io/controller-uid":"98e33865-8fd9-4526-89ef-97bf334f4ce4","batch.kubernetes.io/job-name":"web","controller-uid":"a","job-name":"other"}: must be '98e33865-8fd9-4526-89ef-97bf334f4ce4'
* spec.template.metadata.labels[job-name]: Invalid value: {"batch.kubernetes.io/controller-uid":"98e33865-8fd9-4526-89ef-97bf334f4ce4","batch.kubernetes.io/job-name":"web","controller-uid":"a","job-name":"other"}: must be 'web'
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
spec: {template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa" is invalid: spec.template.labels: Invalid value: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa": must be no more than 63 characters
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  podReplacementPolicy: TerminatingOrFailed
  podFailurePolicy:
    rules:
    - {}
    - {action: x, onExitCodes: {containerName: b, operator: In, values: [2, 0, 2]}, onPodConditions: [{type: "a b", status: x}]}
    - {action: FailIndex, onExitCodes: {}}
  template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: OnFailure}}
EOF
The Job "web" is invalid: 
* spec.podFailurePolicy.rules[0].action: Required value: valid values: ["Count" "FailIndex" "FailJob" "Ignore"]
* spec.podFailurePolicy.rules[0]: Invalid value: specifying one of OnExitCodes and OnPodConditions is required
* spec.podFailurePolicy.rules[1].action: Unsupported value: "x": supported values: "Count", "FailIndex", "FailJob", "Ignore"
* spec.podFailurePolicy.rules[1].onExitCodes.containerName: Invalid value: "b": must be one of the container or initContainer names in the pod template
* spec.podFailurePolicy.rules[1].onExitCodes.values[1]: Invalid value: 0: must not be 0 for the In operator
* spec.podFailurePolicy.rules[1].onExitCodes.values[2]: Duplicate value: 2
* spec.podFailurePolicy.rules[1].onExitCodes.values: Invalid value: [2,0,2]: must be ordered
* spec.podFailurePolicy.rules[1].onPodConditions[0].type: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.podFailurePolicy.rules[1].onPodConditions[0].status: Unsupported value: "x": supported values: "False", "True", "Unknown"
* spec.podFailurePolicy.rules[1]: Invalid value: specifying both OnExitCodes and OnPodConditions is not supported
* spec.podFailurePolicy.rules[2].action: Invalid value: "FailIndex": requires the backoffLimitPerIndex to be set
* spec.podFailurePolicy.rules[2].onExitCodes.operator: Required value: valid values: ["In" "NotIn"]
* spec.podFailurePolicy.rules[2].onExitCodes.values: Invalid value: null: at least one value is required
* spec.podReplacementPolicy: Unsupported value: "TerminatingOrFailed": supported values: "Failed"
* spec.template.spec.restartPolicy: Invalid value: "OnFailure": only "Never" is supported when podFailurePolicy is specified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: web}
spec: {}
EOF
The CronJob "web" is invalid: 
* spec.schedule: Required value
* spec.jobTemplate.spec.template.spec.containers: Required value
* spec.jobTemplate.spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
spec: {schedule: "TZ=UTC * * * * *", timeZone: Mars/Base, concurrencyPolicy: x, startingDeadlineSeconds: -1, successfulJobsHistoryLimit: -1, failedJobsHistoryLimit: -1, jobTemplate: {spec: {selector: {matchLabels: {app: web}}, manualSelector: true, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}}}
EOF
The CronJob "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa" is invalid: 
* spec.schedule: Invalid value: "TZ=UTC * * * * *": cannot use TZ or CRON_TZ in schedule, use timeZone field instead
* spec.startingDeadlineSeconds: Invalid value: -1: must be greater than or equal to 0
* spec.timeZone: Invalid value: "Mars/Base": unknown time zone Mars/Base
* spec.concurrencyPolicy: Unsupported value: "x": supported values: "Allow", "Forbid", "Replace"
* spec.jobTemplate.spec.selector: Invalid value: {"matchLabels":{"app":"web"}}: `selector` will be auto-generated
* spec.jobTemplate.spec.manualSelector: Unsupported value: true: supported values: "nil", "false"
* spec.successfulJobsHistoryLimit: Invalid value: -1: must be greater than or equal to 0
* spec.failedJobsHistoryLimit: Invalid value: -1: must be greater than or equal to 0
* metadata.name: Invalid value: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa": must be no more than 52 characters
[exit 1]
$ for s in '* * * *' '* * * * * *' '60 * * * *' '* 24 * * *' '* * 0 * *' '* * * * 7' '*/0 * * * *' '5-1 * * * *' 'a * * * *' '1-2-3 * * * *' '1/2/3 * * * *' '-1 * * * *' '*/-1 * * * *' '@often' '@every 5' '@every 5m' '0 0 ? JAN-mar mon,5' 'CRON_TZ=Nope * * * * *'; do kubectl create cronjob web --image=nginx --schedule="$s" --dry-run=server; done
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "* * * *": expected exactly 5 fields, found 4: [* * * *]
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "* * * * * *": expected exactly 5 fields, found 6: [* * * * * *]
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "60 * * * *": end of range (60) above maximum (59): 60
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "* 24 * * *": end of range (24) above maximum (23): 24
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "* * 0 * *": beginning of range (0) below minimum (1): 0
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "* * * * 7": end of range (7) above maximum (6): 7
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "*/0 * * * *": step of range should be a positive number: */0
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "5-1 * * * *": beginning of range (5) beyond end of range (1): 5-1
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "a * * * *": failed to parse int from a: strconv.Atoi: parsing "a": invalid syntax
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "1-2-3 * * * *": too many hyphens: 1-2-3
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "1/2/3 * * * *": too many slashes: 1/2/3
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "-1 * * * *": failed to parse int from : strconv.Atoi: parsing "": invalid syntax
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "*/-1 * * * *": negative number (-1) not allowed: -1
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "@often": unrecognized descriptor: @often
error: failed to create cronjob: CronJob.batch "web" is invalid: spec.schedule: Invalid value: "@every 5": failed to parse duration @every 5: time: missing unit in duration "5"
cronjob.batch/web created (server dry run)
cronjob.batch/web created (server dry run)
error: failed to create cronjob: CronJob.batch "web" is invalid: [spec.schedule: Invalid value: "CRON_TZ=Nope * * * * *": provided bad location Nope: unknown time zone Nope, spec.schedule: Invalid value: "CRON_TZ=Nope * * * * *": cannot use TZ or CRON_TZ in schedule, use timeZone field instead]
[exit 1]
$ for z in '""' Local Asia/Seoul KST UTC asia/seoul UTC+9 '"a b"' Etc/GMT+9; do kubectl create cronjob web --image=nginx --schedule=@daily --dry-run=client -o yaml | sed "s|^  schedule:|  timeZone: $z\n&|" | kubectl create --dry-run=server -f -; done
The CronJob "web" is invalid: spec.timeZone: Invalid value: "": timeZone must be nil or non-empty string
The CronJob "web" is invalid: spec.timeZone: Invalid value: "Local": timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones
cronjob.batch/web created (server dry run)
The CronJob "web" is invalid: spec.timeZone: Invalid value: "KST": unknown time zone KST
cronjob.batch/web created (server dry run)
The CronJob "web" is invalid: spec.timeZone: Invalid value: "asia/seoul": unknown time zone asia/seoul
The CronJob "web" is invalid: spec.timeZone: Invalid value: "UTC+9": unknown time zone UTC+9
The CronJob "web" is invalid: spec.timeZone: Invalid value: "a b": unknown time zone a b
cronjob.batch/web created (server dry run)
