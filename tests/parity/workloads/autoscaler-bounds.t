Without metrics an autoscaler still keeps its target within bounds, and says what it lacks.
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {disk: none}
      containers: [{name: app, image: "busybox:1.36", resources: {requests: {cpu: 100m}}}]
EOF
deployment.apps/web created
$ cat > hpa.yaml <<'EOF'
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 4
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
  behavior: {scaleDown: {stabilizationWindowSeconds: 30}}
EOF
$ kubectl apply -f hpa.yaml; sed s/web/nope/ hpa.yaml | kubectl apply -f -
horizontalpodautoscaler.autoscaling/web created
horizontalpodautoscaler.autoscaling/nope created
$ sleep 5; kubectl get hpa web -o jsonpath='[{.status}]'
[{"currentMetrics":null,"desiredReplicas":0}]
$ sleep 17; kubectl get hpa web -o jsonpath='{.status}'
{"conditions":[{"lastTransitionTime":"2026-12-26T07:15:08Z","message":"the HPA controller was able to update the target scale to 2","reason":"SucceededRescale","status":"True","type":"AbleToScale"}],"currentMetrics":null,"currentReplicas":1,"desiredReplicas":2,"lastScaleTime":"2026-12-26T07:15:09Z"}
$ sleep 15; kubectl get hpa -o jsonpath='{range .items[*]}{.status}{"\n"}{end}'
{"conditions":[{"lastTransitionTime":"2026-12-26T07:15:09Z","message":"the HPA controller was unable to get the target's current scale: deployments.apps \"nope\" not found","reason":"FailedGetScale","status":"False","type":"AbleToScale"}],"currentMetrics":null,"desiredReplicas":0}
{"conditions":[{"lastTransitionTime":"2026-12-26T07:15:08Z","message":"the HPA controller was able to get the target's current scale","reason":"SucceededGetScale","status":"True","type":"AbleToScale"},{"lastTransitionTime":"2026-12-26T07:15:24Z","message":"the HPA was unable to compute the replica count: failed to get cpu utilization: unable to get metrics for resource cpu: unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)","reason":"FailedGetResourceMetric","status":"False","type":"ScalingActive"}],"currentMetrics":[{"type":""}],"currentReplicas":2,"desiredReplicas":2,"lastScaleTime":"2026-12-26T07:15:09Z"}
$ kubectl get hpa
NAME   REFERENCE         TARGETS              MINPODS   MAXPODS   REPLICAS   AGE
nope   Deployment/nope   cpu: <unknown>/50%   2         4         0          38s
web    Deployment/web    cpu: <unknown>/50%   2         4         2          39s
$ kubectl get events --field-selector involvedObject.kind=HorizontalPodAutoscaler -o custom-columns=TYPE:.type,FROM:.source.component,REASON:.reason,MESSAGE:.message
TYPE      FROM                        REASON                         MESSAGE
Warning   horizontal-pod-autoscaler   FailedGetScale                 deployments.apps "nope" not found
Normal    horizontal-pod-autoscaler   SuccessfulRescale              New size: 2; reason: Current number of replicas below Spec.MinReplicas
Warning   horizontal-pod-autoscaler   FailedGetResourceMetric        failed to get cpu utilization: unable to get metrics for resource cpu: unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)
Warning   horizontal-pod-autoscaler   FailedComputeMetricsReplicas   invalid metrics (1 invalid out of 1), first error is: failed to get cpu resource metric value: failed to get cpu utilization: unable to get metrics for resource cpu: unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)
$ kubectl scale deploy web --replicas=6; sleep 17; kubectl get deploy web -o jsonpath='{.spec.replicas}'
deployment.apps/web scaled
4
$ kubectl scale deploy web --replicas=0; sleep 17; kubectl get hpa web -o jsonpath='{.status}'
deployment.apps/web scaled
{"conditions":[{"lastTransitionTime":"2026-12-26T07:15:08Z","message":"the HPA controller was able to get the target's current scale","reason":"SucceededGetScale","status":"True","type":"AbleToScale"},{"lastTransitionTime":"2026-12-26T07:15:24Z","message":"scaling is disabled since the replica count of the target is zero","reason":"ScalingDisabled","status":"False","type":"ScalingActive"}],"currentMetrics":null,"desiredReplicas":0,"lastScaleTime":"2026-12-26T07:15:39Z"}
