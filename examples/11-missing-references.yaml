apiVersion: v1
kind: Pod
metadata:
  name: by-env
spec:
  containers:
  - name: app
    image: nginx:1.27
    env:
    - name: PASSWORD
      valueFrom:
        secretKeyRef: {name: login, key: password}
---
apiVersion: v1
kind: Pod
metadata:
  name: by-volume
spec:
  containers:
  - name: app
    image: nginx:1.27
    volumeMounts:
    - name: settings
      mountPath: /etc/settings
  volumes:
  - name: settings
    configMap: {name: settings}
