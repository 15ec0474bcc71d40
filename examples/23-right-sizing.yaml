apiVersion: apps/v1
kind: Deployment
metadata:
  name: reports
spec:
  replicas: 1
  selector:
    matchLabels: {app: reports}
  template:
    metadata:
      labels: {app: reports}
    spec:
      containers:
      - name: app
        image: polinux/stress:1.0.4
        command:
        - sh
        - -c
        - |
          while true; do
            stress --vm 2 --vm-bytes 100M --vm-hang 1 --timeout 90
            stress --cpu 1 --vm 1 --vm-bytes 320M --vm-hang 0 --timeout 30
          done
        resources:
          requests:
            cpu: 2
            memory: 1Gi
