The first solution and the checks of exercises/10-injection/who-wins.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: base
data:
  COLOR: red
  LEVEL: info
  max-conn: "50"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: extra
data:
  COLOR: blue
  LEVEL: warn
---
apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    env:
    - name: LEVEL
      value: debug
    - name: URL
      value: http://$(HOST)
    - name: HOST
      value: shop
    envFrom:
    - configMapRef:
        name: base
    - configMapRef:
        name: extra
END_OF_TEXT
configmap/base created
configmap/extra created
pod/app created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl wait --for=condition=Ready pod/app --timeout=180s
kubectl exec app -- env | grep -E '^(COLOR|LEVEL|URL|max)' | sort
END_OF_TEXT
pod/app condition met
COLOR=blue
LEVEL=debug
URL=http://$(HOST)
max-conn=50
$ kubectl exec app -- sh -c 'echo $COLOR'
blue
$ kubectl exec app -- sh -c 'echo $LEVEL'
debug
$ kubectl exec app -- env | grep '^max' || echo skipped
max-conn=50
$ kubectl exec app -- sh -c 'echo $URL'
http://$(HOST)
