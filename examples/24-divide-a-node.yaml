apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: logs
spec:
  selector:
    matchLabels: {app: logs}
  template:
    metadata:
      labels: {app: logs}
    spec:
      containers:
      - name: agent
        image: busybox:1.36
        command: [sleep, infinity]
        resources:
          requests: {cpu: 200m, memory: 256Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache
spec:
  nodeSelector: {kubernetes.io/hostname: node01}
  containers:
  - name: redis
    image: redis:7.4
    resources:
      requests: {cpu: 800m, memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  replicas: 3
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      nodeSelector: {kubernetes.io/hostname: node01}
      initContainers:
      - name: migrate
        image: busybox:1.36
        command: [echo, done]
        resources:
          requests: {cpu: 3, memory: 1Gi}
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 1, memory: 1Gi}
