apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
spec:
  hard:
    requests.memory: 1Gi
---
apiVersion: v1
kind: Pod
metadata:
  name: states-memory
spec:
  containers:
  - name: app
    image: nginx:1.27
    resources:
      requests:
        memory: 128Mi
---
apiVersion: v1
kind: Pod
metadata:
  name: states-nothing
spec:
  containers:
  - name: app
    image: nginx:1.27
