apiVersion: v1
kind: Pod
metadata:
  name: shared
spec:
  resources:
    limits:
      cpu: "1"
      memory: 512Mi
  containers:
  - name: app
    image: nginx:1.27
  - name: helper
    image: busybox:1.36
    command: [sleep, infinity]
