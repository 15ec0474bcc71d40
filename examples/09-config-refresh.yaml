apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  color: blue
---
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sh, -c, 'mine=$(cat /etc/settings/color); sleep infinity']
    env:
    - name: COLOR
      valueFrom:
        configMapKeyRef: {name: settings, key: color}
    volumeMounts:
    - name: settings
      mountPath: /etc/settings
    - name: settings
      mountPath: /etc/color
      subPath: color
  volumes:
  - name: settings
    configMap: {name: settings}
