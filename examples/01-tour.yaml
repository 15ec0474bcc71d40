apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  initContainers:
  - name: migrate
    image: busybox:1.36
    command: [echo, done]
    resources:
      limits:
        cpu: 1
        memory: 64Mi
  containers:
  - name: app
    image: nginx:1.27
    resources:
      requests:
        cpu: 250m
        memory: 128Mi
      limits:
        cpu: 500m
        memory: 256Mi
  - name: cache
    image: redis:7.4
    resources:
      limits:
        cpu: 100m
        memory: 128Mi
