Suspending a Job, and a deadline that passes while its pods wait.
$ kubectl apply -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: slow}
spec:
  suspend: true
  parallelism: 2
  completions: 4
  template:
    spec:
      restartPolicy: Never
      nodeSelector: {disk: none}
      containers: [{name: app, image: "busybox:1.36"}]
EOF
job.batch/slow created
$ sleep 2; kubectl get job slow -o jsonpath='{.status}'
{"conditions":[{"lastProbeTime":"2026-12-26T07:08:14Z","lastTransitionTime":"2026-12-26T07:08:14Z","message":"Job suspended","reason":"JobSuspended","status":"True","type":"Suspended"}],"ready":0,"terminating":0,"uncountedTerminatedPods":{}}
$ kubectl patch job slow -p '{"spec":{"suspend":false}}'; sleep 3; kubectl get job slow -o jsonpath='{.status}'
job.batch/slow patched
{"active":2,"conditions":[{"lastProbeTime":"2026-12-26T07:08:18Z","lastTransitionTime":"2026-12-26T07:08:18Z","message":"Job resumed","reason":"JobResumed","status":"False","type":"Suspended"}],"ready":0,"startTime":"2026-12-26T07:08:18Z","terminating":0,"uncountedTerminatedPods":{}}
$ kubectl get pods -o jsonpath='{.items[0].metadata.finalizers} {.items[0].metadata.labels}'
["batch.kubernetes.io/job-tracking"] {"batch.kubernetes.io/controller-uid":"b6a576b7-8fbb-4275-b6b7-3a3d68d07d76","batch.kubernetes.io/job-name":"slow","controller-uid":"b6a576b7-8fbb-4275-b6b7-3a3d68d07d76","job-name":"slow"}
$ kubectl patch job slow -p '{"spec":{"suspend":true}}'; sleep 4; kubectl get job slow -o jsonpath='{.status}'; kubectl get pods
job.batch/slow patched
{"conditions":[{"lastProbeTime":"2026-12-26T07:08:22Z","lastTransitionTime":"2026-12-26T07:08:22Z","message":"Job suspended","reason":"JobSuspended","status":"True","type":"Suspended"}],"ready":0,"startTime":"2026-12-26T07:08:18Z","terminating":0,"uncountedTerminatedPods":{}}No resources found in default namespace.
$ kubectl patch job slow -p '{"spec":{"suspend":false,"activeDeadlineSeconds":4}}'
job.batch/slow patched
$ kubectl wait --for=condition=Failed job/slow --timeout=60s; sleep 2; kubectl get job slow -o jsonpath='{.status}'; kubectl get pods
job.batch/slow condition met
{"conditions":[{"lastProbeTime":"2026-12-26T07:08:22Z","lastTransitionTime":"2026-12-26T07:08:22Z","message":"Job suspended","reason":"JobSuspended","status":"True","type":"Suspended"},{"lastProbeTime":"2026-12-26T07:08:28Z","lastTransitionTime":"2026-12-26T07:08:28Z","message":"Job was active longer than specified deadline","reason":"DeadlineExceeded","status":"True","type":"FailureTarget"},{"lastProbeTime":"2026-12-26T07:08:28Z","lastTransitionTime":"2026-12-26T07:08:28Z","message":"Job was active longer than specified deadline","reason":"DeadlineExceeded","status":"True","type":"Failed"}],"ready":0,"startTime":"2026-12-26T07:08:18Z","terminating":0,"uncountedTerminatedPods":{}}No resources found in default namespace.
$ kubectl get events --field-selector involvedObject.kind=Job -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message | sort -u
Normal    Resumed            Job resumed
Normal    SuccessfulCreate   Created pod: slow-kn9ft
Normal    SuccessfulCreate   Created pod: slow-v8j69
Normal    SuccessfulDelete   Deleted pod: slow-kn9ft
Normal    SuccessfulDelete   Deleted pod: slow-v8j69
Normal    Suspended          Job suspended
TYPE      REASON             MESSAGE
Warning   DeadlineExceeded   Job was active longer than specified deadline
$ kubectl create quota q --hard=pods=0; sleep 2; kubectl create job refused --image=busybox:1.36; sleep 2
resourcequota/q created
job.batch/refused created
$ kubectl get job refused -o jsonpath='{.status}'
{"ready":0,"startTime":"2026-12-26T07:08:37Z","terminating":0,"uncountedTerminatedPods":{}}
$ kubectl get events --field-selector involvedObject.name=refused -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message | head -2
TYPE      REASON         MESSAGE
Warning   FailedCreate   Error creating: pods "refused-7bsg8" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0
