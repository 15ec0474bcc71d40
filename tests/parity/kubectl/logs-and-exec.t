logs, exec, events and an attached run.
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  terminationGracePeriodSeconds: 1
  initContainers:
  - {name: setup, image: "busybox:1.36", command: [echo, ready]}
  containers:
  - {name: app, image: "busybox:1.36", command: [sh, -c, "echo one; echo two; echo three; sleep 3600"]}
  - {name: side, image: "busybox:1.36", command: [sh, -c, "echo side; sleep 3600"]}
EOF
pod/web created
$ kubectl create deploy api --image=busybox:1.36 -- sh -c 'echo api; sleep 3600'; kubectl run stuck --image=busybox:1.36 --overrides='{"spec":{"nodeSelector":{"disk":"none"}}}'
deployment.apps/api created
pod/stuck created
$ kubectl wait --for=condition=Ready pod/web --timeout=180s; kubectl rollout status deploy/api --timeout=180s | tail -1; sleep 2
pod/web condition met
deployment "api" successfully rolled out
$ kubectl logs web
Defaulted container "app" out of: app, side, setup (init)
one
two
three
$ kubectl logs web side; kubectl logs pod/web -c app --tail=1
side
three
$ kubectl logs web -c nope
error: container nope is not valid for pod web
[exit 1]
$ kubectl logs web --all-containers --prefix | sort
[pod/web/app] one
[pod/web/app] three
[pod/web/app] two
[pod/web/setup] ready
[pod/web/side] side
$ kubectl logs -l app=web -c side; kubectl logs deploy/api
side
api
$ kubectl logs web -c app -p
Error from server (BadRequest): previous terminated container "app" in pod "web" not found
[exit 1]
$ kubectl logs web -c setup -f
ready
$ kubectl logs stuck
$ kubectl exec web -- echo hi
Defaulted container "app" out of: app, side, setup (init)
hi
$ kubectl exec web -c side -- sh -c 'exit 3'
command terminated with exit code 3
[exit 3]
$ kubectl exec web -c nope -- true
Error from server (BadRequest): container nope is not valid for pod web
[exit 1]
$ kubectl exec web echo hi
error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead
See 'kubectl exec -h' for help and examples
[exit 1]
$ kubectl exec web
error: you must specify at least one command for the container
[exit 1]
$ echo piped | kubectl exec -i deploy/api -- cat
piped
$ kubectl exec -it web -c app -- echo hi
Unable to use a TTY - input is not a terminal or the right kind of file
hi
$ kubectl exec stuck -- true
Error from server (BadRequest): pod stuck does not have a host assigned
[exit 1]
$ kubectl events --for pod/stuck --types=Warning | cut -c1-70
LAST SEEN   TYPE      REASON             OBJECT      MESSAGE
70s         Warning   FailedScheduling   Pod/stuck   0/2 nodes are ava
$ kubectl run once --image=busybox:1.36 --restart=Never --rm -i -q -- echo hello 2>/dev/null
hello
$ echo 'echo hello; exit 2' | kubectl run twice --image=busybox:1.36 --restart=Never --rm -i -- sh
All commands and output from this session will be recorded in container logs, including credentials and sensitive information passed through the command prompt.
If you don't see a command prompt, try pressing enter.
hello
pod "twice" deleted from default namespace
pod default/twice terminated (Error)
[exit 2]
$ kubectl run done --image=busybox:1.36 --restart=Never -- true; kubectl wait --for=jsonpath='{.status.phase}'=Succeeded pod/done --timeout=180s; kubectl exec done -- true
pod/done created
pod/done condition met
error: cannot exec into a container in a completed pod; current phase is Succeeded
[exit 1]
