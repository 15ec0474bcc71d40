apiVersion: v1
kind: Pod
metadata:
  name: shop
spec:
  initContainers:
  - name: proxy
    image: busybox:1.36
    command: [sleep, infinity]
    restartPolicy: Always
    resources:
      requests:
        cpu: 200m
        memory: 64Mi
  - name: migrate
    image: busybox:1.36
    command: [echo, done]
    resources:
      requests:
        cpu: 600m
        memory: 128Mi
  containers:
  - name: app
    image: nginx:1.27
    resources:
      requests:
        cpu: 400m
        memory: 256Mi
