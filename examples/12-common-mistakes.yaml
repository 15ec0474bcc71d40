apiVersion: v1
kind: Pod
metadata:
  name: wrong-unit
spec:
  containers:
  - name: app
    image: nginx:1.27
    resources:
      limits:
        memory: 512MB
---
apiVersion: v1
kind: Pod
metadata:
  name: misspelt
spec:
  containers:
  - name: app
    image: nginx:1.27
    resource:
      limits:
        cpu: 500m
---
apiVersion: v1
kind: Secret
metadata:
  name: login
data:
  password: practice-only
