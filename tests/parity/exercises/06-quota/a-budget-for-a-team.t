The first solution and the checks of exercises/06-quota/a-budget-for-a-team.yaml. It needs no node.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl apply -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: kubernetes.io/no-provisioner
EOF
kubectl create namespace team-a
sleep 2
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl create quota budget -n team-a \
  --hard=requests.cpu=1,limits.memory=1Gi,count/deployments.apps=2,requests.storage=20Gi,fast.storageclass.storage.k8s.io/requests.storage=5Gi
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata:
  name: defaults
  namespace: team-a
spec:
  limits:
  - type: Container
    defaultRequest: {cpu: 100m}
    default: {memory: 128Mi}
EOF
sleep 2
END_OF_TEXT
resourcequota/budget created
limitrange/defaults created
$ sleep 3
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl get quota budget -n team-a -o jsonpath='{.spec.hard.requests\.cpu} {.spec.hard.cpu}' | tr ' ' '\n' | sort -u
echo
kubectl get quota budget -n team-a -o jsonpath='{.spec.hard.limits\.memory}'
END_OF_TEXT
1

1Gi
$ kubectl get quota budget -n team-a -o jsonpath='{.spec.hard.count/deployments\.apps}'
2
$ kubectl get quota budget -n team-a -o jsonpath='{.spec.hard.requests\.storage} {.spec.hard.fast\.storageclass\.storage\.k8s\.io/requests\.storage}'
20Gi 5Gi
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl run probe -n team-a --image=busybox:1.36 --dry-run=server \
  -o jsonpath='{.spec.containers[0].resources.requests.cpu} {.spec.containers[0].resources.limits.memory}'
END_OF_TEXT
100m 128Mi
