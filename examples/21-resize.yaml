apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  replicas: 3
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 1, memory: 256Mi}
          limits: {cpu: 2, memory: 512Mi}
        resizePolicy:
        - {resourceName: cpu, restartPolicy: NotRequired}
        - {resourceName: memory, restartPolicy: RestartContainer}
        readinessProbe:
          httpGet: {path: /, port: 80}
          initialDelaySeconds: 5
          periodSeconds: 5
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: neighbour
spec:
  selector:
    matchLabels: {app: neighbour}
  template:
    metadata:
      labels: {app: neighbour}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 4}
