The first solution and the checks of exercises/06-quota/must-every-pod-state-it.yaml. It needs no node.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
for name in red green blue; do kubectl create namespace $name; done
sleep 2
END_OF_TEXT
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: ResourceQuota
metadata:
  name: budget
  namespace: red
spec:
  hard:
    pods: "5"
    requests.ephemeral-storage: 1Gi
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: budget
  namespace: green
spec:
  hard:
    requests.cpu: "1"
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: budget
  namespace: blue
spec:
  hard:
    requests.memory: 1Gi
END_OF_TEXT
resourcequota/budget created
resourcequota/budget created
resourcequota/budget created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
sleep 2
kubectl run app -n red --image=busybox:1.36 -- sleep 3600
kubectl run app -n green --image=busybox:1.36 -- sleep 3600
kubectl run app --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 |
  kubectl set resources --local -f - --requests=memory=64Mi -o yaml | kubectl create -n blue -f -
END_OF_TEXT
pod/app created
Error from server (Forbidden): pods "app" is forbidden: failed quota: budget: must specify requests.cpu for: app
pod/app created
$ kubectl get pod app -n red >/dev/null 2>&1 && echo Created || echo Forbidden
Created
$ kubectl get pod app -n green >/dev/null 2>&1 && echo Created || echo Forbidden
Forbidden
$ kubectl get pod app -n blue >/dev/null 2>&1 && echo Created || echo Forbidden
Created
