apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: urgent
value: 1000
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: batch
spec:
  replicas: 3
  selector:
    matchLabels: {app: batch}
  template:
    metadata:
      labels: {app: batch}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests:
            cpu: 6
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout
spec:
  priorityClassName: urgent
  containers:
  - name: app
    image: nginx:1.27
    resources:
      requests:
        cpu: 4
