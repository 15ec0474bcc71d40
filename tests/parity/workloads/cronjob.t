A CronJob makes a Job on the minute, and a suspended one does not.
$ kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: tick}
spec:
  schedule: "* * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    metadata: {labels: {app: tick}}
    spec:
      template:
        spec:
          restartPolicy: Never
          nodeSelector: {disk: none}
          containers: [{name: app, image: "busybox:1.36"}]
EOF
cronjob.batch/tick created
$ kubectl create cronjob idle --image=busybox:1.36 --schedule='0 0 30 2 *'
cronjob.batch/idle created
$ kubectl wait --for=jsonpath='{.status.lastScheduleTime}' cronjob/tick --timeout=70s
cronjob.batch/tick condition met
$ kubectl get jobs -o jsonpath='{.items[*].metadata.labels} {.items[*].metadata.annotations} {.items[*].metadata.ownerReferences}'
{"app":"tick"} {"batch.kubernetes.io/cronjob-scheduled-timestamp":"2026-12-26T07:17:00Z"} [{"apiVersion":"batch/v1","blockOwnerDeletion":true,"controller":true,"kind":"CronJob","name":"tick","uid":"4bc8e2ae-56b5-444e-a3c8-127c4661ad51"}]
$ kubectl get cronjob tick -o jsonpath='{.status}' | sed 's/tick-[0-9]*/tick-MINUTE/'
{"active":[{"apiVersion":"batch/v1","kind":"Job","name":"tick-MINUTE","namespace":"default","resourceVersion":"1598","uid":"3b45b105-62d2-473d-b1a9-abaefce202de"}],"lastScheduleTime":"2026-12-26T07:17:00Z"}
$ sleep 62; kubectl get jobs --no-headers | wc -l
1
$ kubectl patch cronjob tick -p '{"spec":{"suspend":true}}'; kubectl patch $(kubectl get jobs -o name) -p '{"spec":{"activeDeadlineSeconds":1}}' > /dev/null; sleep 5
cronjob.batch/tick patched
$ kubectl get cronjob tick -o jsonpath='{.status}'
{"lastScheduleTime":"2026-12-26T07:17:00Z"}
$ kubectl patch cronjob tick -p '{"spec":{"failedJobsHistoryLimit":0}}'; sleep 2; kubectl get jobs
cronjob.batch/tick patched
No resources found in default namespace.
$ kubectl get events --field-selector involvedObject.kind=CronJob -o custom-columns=TYPE:.type,FROM:.source.component,REASON:.reason,MESSAGE:.message | sed 's/tick-[0-9]*/tick-MINUTE/'
TYPE      FROM                 REASON             MESSAGE
Warning   cronjob-controller   InvalidSchedule    invalid schedule: 0 0 30 2 * : time difference between two schedules is less than 1 second
Normal    cronjob-controller   SuccessfulCreate   Created job tick-MINUTE
Normal    cronjob-controller   JobAlreadyActive   Not starting job because prior execution is running and concurrency policy is Forbid
Normal    cronjob-controller   SawCompletedJob    Saw completed job: tick-MINUTE, condition: Failed
Normal    cronjob-controller   SuccessfulDelete   Deleted job tick-MINUTE
