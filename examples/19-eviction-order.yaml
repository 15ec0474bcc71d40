apiVersion: v1
kind: Pod
metadata:
  name: cache
spec:
  nodeName: node01
  containers:
  - name: app
    image: polinux/stress:1.0.4
    command: [stress, --vm, "1", --vm-bytes, 12G, --vm-hang, "0"]
    resources:
      requests: {memory: 4Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: database
spec:
  nodeName: node01
  containers:
  - name: app
    image: polinux/stress:1.0.4
    command: [stress, --vm, "1", --vm-bytes, 15G, --vm-hang, "0"]
    resources:
      limits: {cpu: 1, memory: 16Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: scratch
spec:
  nodeName: node01
  containers:
  - name: app
    image: polinux/stress:1.0.4
    command: [stress, --vm, "1", --vm-bytes, 2G, --vm-hang, "0"]
