The first solution and the checks of exercises/13-priority/who-makes-room.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
pod() {
  kubectl create priorityclass $1 --value=$2 > /dev/null
  cat <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  priorityClassName: $1
  terminationGracePeriodSeconds: 0
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "86400"], resources: $3}]
EOF
}
pod scratch 1 '{}' > scratch.yaml
pod batch 10 '{limits: {cpu: 900m, memory: 64Mi}}' > batch.yaml
pod web 100 '{requests: {cpu: 900m}}' > web.yaml
pod urgent 1000 '{requests: {cpu: 900m}}' > urgent.yaml
sleep 2
kubectl apply -f scratch.yaml -f batch.yaml -f web.yaml
kubectl wait --for=condition=Ready pods --all --timeout=180s
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step > /dev/null
kubectl apply -f urgent.yaml
sleep 30
kubectl get pods
kubectl get events --field-selector reason=Preempted
END_OF_TEXT
$ kubectl get pod urgent -o jsonpath='{.status.phase}'
Running
$ cat > .step <<'END_OF_TEXT' && bash .step
gone=$(for pod in scratch batch web; do kubectl get pod $pod > /dev/null 2>&1 || echo $pod; done)
echo ${gone:-none}
END_OF_TEXT
batch
