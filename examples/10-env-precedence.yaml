apiVersion: v1
kind: ConfigMap
metadata:
  name: base
data:
  LEVEL: info
  PASSWORD: none
  log-format: json
---
apiVersion: v1
kind: Secret
metadata:
  name: login
stringData:
  PASSWORD: practice-only
---
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: app
    image: nginx:1.27
    envFrom:
    - configMapRef: {name: base}
    - secretRef: {name: login}
    env:
    - name: LEVEL
      value: debug
