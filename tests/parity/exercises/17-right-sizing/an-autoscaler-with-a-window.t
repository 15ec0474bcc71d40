The first solution and the checks of exercises/17-right-sizing/an-autoscaler-with-a-window.yaml. It needs no node.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create namespace web
sleep 2
kubectl apply -n web -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: portal
spec:
  replicas: 1
  selector:
    matchLabels: {app: portal}
  template:
    metadata:
      labels: {app: portal}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 100m}
EOF
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl autoscale deployment portal -n web --min=2 --max=6 --cpu=65%
kubectl patch hpa portal -n web -p '{"spec":{"behavior":{"scaleDown":{"stabilizationWindowSeconds":45}}}}'
END_OF_TEXT
horizontalpodautoscaler.autoscaling/portal autoscaled
horizontalpodautoscaler.autoscaling/portal patched
$ sleep 3
$ kubectl get hpa portal -n web --no-headers -o custom-columns='KIND:.spec.scaleTargetRef.kind,NAME:.spec.scaleTargetRef.name'
Deployment   portal
$ kubectl get hpa portal -n web --no-headers -o custom-columns='MIN:.spec.minReplicas,MAX:.spec.maxReplicas'
2     6
$ kubectl get hpa portal -n web --no-headers -o custom-columns='CPU:.spec.metrics[?(@.resource.name=="cpu")].resource.target.averageUtilization'
65
$ kubectl get hpa portal -n web --no-headers -o custom-columns='WINDOW:.spec.behavior.scaleDown.stabilizationWindowSeconds'
45
