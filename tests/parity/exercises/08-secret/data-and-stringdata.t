The first solution and the checks of exercises/08-secret/data-and-stringdata.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Secret
metadata:
  name: db
data:
  username: cm9vdA==
  password: czNjcjN0
stringData:
  username: admin
---
apiVersion: v1
kind: Pod
metadata:
  name: client
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    volumeMounts:
    - name: db
      mountPath: /secret
  volumes:
  - name: db
    secret:
      secretName: db
END_OF_TEXT
secret/db created
pod/client created
$ sleep 2
$ cat > .step <<'END_OF_TEXT' && bash .step > /dev/null
kubectl wait --for=condition=Ready pod/client --timeout=180s
kubectl get secret db -o jsonpath='{.data}{"\n"}'
kubectl exec client -- sh -c 'cat /secret/password; echo; mount | grep " /secret "'
END_OF_TEXT
$ kubectl get secret db -o jsonpath='{.data.username}'
YWRtaW4=
$ kubectl exec client -- cat /secret/password
s3cr3t
$ kubectl exec client -- mount | grep ' /secret ' | cut -d' ' -f5
tmpfs
