apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: app
    image: polinux/stress:1.0.4
    command: [stress, --cpu, "1"]
    resources:
      requests:
        cpu: 100m
      limits:
        cpu: 300m
