apiVersion: v1
kind: Pod
metadata:
  name: hungry
spec:
  containers:
  - name: app
    image: polinux/stress:1.0.4
    command: [stress, --vm, "1", --vm-bytes, 150M, --vm-hang, "1"]
    resources:
      limits:
        memory: 100Mi
