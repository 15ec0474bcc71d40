# The shapes that most manifests have, beyond those of the examples. The lean worker keeps the code that they need.
apiVersion: v1
kind: Pod
metadata:
  name: plain
spec:
  containers:
    - name: app
      image: nginx
---
apiVersion: v1
kind: Pod
metadata: { name: flow, namespace: default, labels: { app: flow } }
spec:
  restartPolicy: Never
  containers:
    - { name: a, image: "busybox", command: ["sleep", "3600"], resources: { limits: { cpu: 0.5, memory: 1Gi } } }
    - name: b # a remark
      image: "registry.example.com/team/worker:1.2.3"
      imagePullPolicy: IfNotPresent
      args: ["--port=8080"]
      resources:
        requests: { cpu: "1", memory: 100M, ephemeral-storage: 1Gi }
        limits: { cpu: 2, memory: "1.5Gi" }
---
apiVersion: v1
kind: Pod
metadata:
  name: above-its-limit
spec:
  containers:
    - name: app
      image: nginx:latest
      resources:
        requests: { cpu: 500m, memory: 256Mi }
        limits: { cpu: 250m, memory: 128Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: a-shop-with-a-rather-long-name
  namespace: shop
  labels:
    app.kubernetes.io/name: shop
  annotations:
    example.com/owner: platform
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: shop
  template:
    metadata:
      labels:
        app.kubernetes.io/name: shop
    spec:
      containers:
        - name: web
          image: nginx:1.27
          ports:
            - name: http
              containerPort: 80
          env:
            - name: MODE
              value: "live"
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
---
apiVersion: v1
kind: Service
metadata:
  name: shop
  namespace: shop
spec:
  selector:
    app.kubernetes.io/name: shop
  ports:
    - port: 80
      targetPort: 80
