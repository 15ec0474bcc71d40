Jobs that complete, fail, and are cleaned up. Their pods get no node, so the script reports how they ended.
$ cat > job.yaml <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: NAME}
spec:
  template:
    spec:
      restartPolicy: Never
      nodeSelector: {disk: none}
      containers: [{name: app, image: "busybox:1.36"}]
EOF
$ echo '{"status":{"phase":"Succeeded"}}' > good.json
$ echo '{"status":{"phase":"Failed","containerStatuses":[{"name":"app","state":{"terminated":{"exitCode":42}}}]}}' > bad.json
$ { sed s/NAME/three/ job.yaml; echo '  completions: 3'; echo '  parallelism: 2'; } | kubectl apply -f -
job.batch/three created
$ for i in 1 2; do sleep 2; kubectl patch $(kubectl get pods --field-selector status.phase=Pending -o name) --subresource=status --patch-file good.json; done
pod/three-8cqrh patched
pod/three-wn2f7 patched
pod/three-ptnw5 patched
$ sleep 3; kubectl get job three -o jsonpath='{.status}'
{"completionTime":"2026-12-26T07:28:44Z","conditions":[{"lastProbeTime":"2026-12-26T07:28:44Z","lastTransitionTime":"2026-12-26T07:28:44Z","message":"Reached expected number of succeeded pods","reason":"CompletionsReached","status":"True","type":"SuccessCriteriaMet"},{"lastProbeTime":"2026-12-26T07:28:44Z","lastTransitionTime":"2026-12-26T07:28:44Z","message":"Reached expected number of succeeded pods","reason":"CompletionsReached","status":"True","type":"Complete"}],"ready":0,"startTime":"2026-12-26T07:28:38Z","succeeded":3,"terminating":0,"uncountedTerminatedPods":{}}
$ { sed s/NAME/fails/ job.yaml; echo '  backoffLimit: 1'; } | kubectl apply -f -
job.batch/fails created
$ sleep 1; kubectl patch $(kubectl get pods -l job-name=fails -o name) --subresource=status --patch-file bad.json; sleep 3; kubectl get job fails -o jsonpath='{.status}'
pod/fails-25cwh patched
{"failed":1,"ready":0,"startTime":"2026-12-26T07:28:46Z","terminating":0,"uncountedTerminatedPods":{}}
$ sleep 9; kubectl patch $(kubectl get pods --field-selector status.phase=Pending -o name) --subresource=status --patch-file bad.json; sleep 3; kubectl get job fails -o jsonpath='{.status}'
pod/fails-cn58c patched
{"conditions":[{"lastProbeTime":"2026-12-26T07:29:02Z","lastTransitionTime":"2026-12-26T07:29:02Z","message":"Job has reached the specified backoff limit","reason":"BackoffLimitExceeded","status":"True","type":"FailureTarget"},{"lastProbeTime":"2026-12-26T07:29:02Z","lastTransitionTime":"2026-12-26T07:29:02Z","message":"Job has reached the specified backoff limit","reason":"BackoffLimitExceeded","status":"True","type":"Failed"}],"failed":2,"ready":0,"startTime":"2026-12-26T07:28:46Z","terminating":0,"uncountedTerminatedPods":{}}
$ for job in three fails; do kubectl get events --field-selector involvedObject.name=$job -o custom-columns=TYPE:.type,FROM:.source.component,REASON:.reason,MESSAGE:.message; done
TYPE     FROM             REASON             MESSAGE
Normal   job-controller   SuccessfulCreate   Created pod: three-wn2f7
Normal   job-controller   SuccessfulCreate   Created pod: three-8cqrh
Normal   job-controller   SuccessfulCreate   Created pod: three-ptnw5
Normal   job-controller   Completed          Job completed
TYPE      FROM             REASON                 MESSAGE
Normal    job-controller   SuccessfulCreate       Created pod: fails-25cwh
Normal    job-controller   SuccessfulCreate       Created pod: fails-cn58c
Warning   job-controller   BackoffLimitExceeded   Job has reached the specified backoff limit
$ { sed s/NAME/policy/ job.yaml; echo '  podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [42]}}]}'; } | kubectl apply -f -
job.batch/policy created
$ { sed s/NAME/each/ job.yaml; echo '  completions: 4'; echo '  parallelism: 4'; echo '  completionMode: Indexed'; echo '  backoffLimitPerIndex: 0'; } | kubectl apply -f -
job.batch/each created
$ { sed s/NAME/leader/ job.yaml; echo '  completions: 3'; echo '  parallelism: 3'; echo '  completionMode: Indexed'; echo '  successPolicy: {rules: [{succeededIndexes: "0"}]}'; } | kubectl apply -f -
job.batch/leader created
$ sleep 2; kubectl get pods -l job-name=each,batch.kubernetes.io/job-completion-index=1 -o jsonpath='{.items[0].metadata.name} {.items[0].spec.hostname} {.items[0].metadata.annotations} {.items[0].spec.containers[0].env}'
each-1-s65d8 each-1 {"batch.kubernetes.io/job-completion-index":"1","batch.kubernetes.io/job-index-failure-count":"0"} [{"name":"JOB_COMPLETION_INDEX","valueFrom":{"fieldRef":{"apiVersion":"v1","fieldPath":"metadata.labels['batch.kubernetes.io/job-completion-index']"}}}]
$ kubectl patch $(kubectl get pods -l job-name=policy -o name) $(kubectl get pods -l batch.kubernetes.io/job-completion-index=3 -o name) --subresource=status --patch-file bad.json
pod/policy-mrl67 patched
pod/each-3-c7x4w patched
$ kubectl patch $(kubectl get pods -l job-name=each --field-selector status.phase=Pending -o name) $(kubectl get pods -l job-name=leader,batch.kubernetes.io/job-completion-index=0 -o name) --subresource=status --patch-file good.json
pod/each-0-mc28h patched
pod/each-1-s65d8 patched
pod/each-2-nc5kw patched
pod/leader-0-nlg6q patched
$ sleep 4; kubectl get job policy each leader -o jsonpath='{range .items[*]}{.status}{"\n"}{end}'
{"conditions":[{"lastProbeTime":"2026-12-26T07:29:09Z","lastTransitionTime":"2026-12-26T07:29:09Z","message":"Container app for pod default/policy-mrl67 failed with exit code 42 matching FailJob rule at index 0","reason":"PodFailurePolicy","status":"True","type":"FailureTarget"},{"lastProbeTime":"2026-12-26T07:29:09Z","lastTransitionTime":"2026-12-26T07:29:09Z","message":"Container app for pod default/policy-mrl67 failed with exit code 42 matching FailJob rule at index 0","reason":"PodFailurePolicy","status":"True","type":"Failed"}],"failed":1,"ready":0,"startTime":"2026-12-26T07:29:05Z","terminating":0,"uncountedTerminatedPods":{}}
{"completedIndexes":"0-2","conditions":[{"lastProbeTime":"2026-12-26T07:29:09Z","lastTransitionTime":"2026-12-26T07:29:09Z","message":"Job has failed indexes","reason":"FailedIndexes","status":"True","type":"FailureTarget"},{"lastProbeTime":"2026-12-26T07:29:09Z","lastTransitionTime":"2026-12-26T07:29:09Z","message":"Job has failed indexes","reason":"FailedIndexes","status":"True","type":"Failed"}],"failed":1,"failedIndexes":"3","ready":0,"startTime":"2026-12-26T07:29:05Z","succeeded":3,"terminating":0,"uncountedTerminatedPods":{}}
{"completedIndexes":"0","completionTime":"2026-12-26T07:29:11Z","conditions":[{"lastProbeTime":"2026-12-26T07:29:10Z","lastTransitionTime":"2026-12-26T07:29:10Z","message":"Matched rules at index 0","reason":"SuccessPolicy","status":"True","type":"SuccessCriteriaMet"},{"lastProbeTime":"2026-12-26T07:29:11Z","lastTransitionTime":"2026-12-26T07:29:11Z","message":"Matched rules at index 0","reason":"SuccessPolicy","status":"True","type":"Complete"}],"ready":0,"startTime":"2026-12-26T07:29:05Z","succeeded":1,"terminating":0,"uncountedTerminatedPods":{}}
$ kubectl patch job three -p '{"spec":{"ttlSecondsAfterFinished":0}}'; sleep 3; kubectl get job three; kubectl get pods -l job-name=three
job.batch/three patched
Error from server (NotFound): jobs.batch "three" not found
No resources found in default namespace.
