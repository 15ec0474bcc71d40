apiVersion: v1
kind: Pod
metadata:
  name: api
spec:
  nodeName: node01
  containers:
  - name: app
    image: polinux/stress:1.0.4
    command: [stress, --cpu, "8"]
    resources:
      requests: {cpu: 3}
---
apiVersion: v1
kind: Pod
metadata:
  name: batch
spec:
  nodeName: node01
  containers:
  - name: app
    image: polinux/stress:1.0.4
    command: [stress, --cpu, "8"]
    resources:
      requests: {cpu: 1}
