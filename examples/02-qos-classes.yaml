apiVersion: v1
kind: Pod
metadata:
  name: limits-only
spec:
  containers:
  - name: app
    image: nginx:1.27
    resources:
      limits:
        cpu: 500m
        memory: 256Mi
---
apiVersion: v1
kind: Pod
metadata:
  name: one-differs
spec:
  containers:
  - name: app
    image: nginx:1.27
    resources:
      requests:
        cpu: 500m
        memory: 128Mi
      limits:
        cpu: 500m
        memory: 256Mi
---
apiVersion: v1
kind: Pod
metadata:
  name: nothing-set
spec:
  containers:
  - name: app
    image: nginx:1.27
