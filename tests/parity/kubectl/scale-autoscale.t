scale and autoscale.
$ kubectl create deploy web --image=nginx --replicas=0; kubectl create cm c
deployment.apps/web created
configmap/c created
$ kubectl scale deploy web --replicas=2; kubectl get deploy web -o jsonpath='{.spec.replicas}'
deployment.apps/web scaled
2
$ kubectl scale deploy/web --current-replicas=1 --replicas=3
error: Expected replicas to be 1, was 2
[exit 1]
$ kubectl scale deploy/web --current-replicas=2 --replicas=0
deployment.apps/web scaled
$ kubectl scale deploy --all --replicas=1 --dry-run=client
deployment.apps/web scaled (dry run)
$ kubectl scale deploy web
error: required flag(s) "replicas" not set
[exit 1]
$ kubectl scale deploy web --replicas=-1
error: The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0
[exit 1]
$ kubectl scale deploy nope --replicas=1
error: no objects passed to scale deployments.apps "nope" not found
[exit 1]
$ kubectl scale cm c --replicas=1
Error from server (NotFound): the server could not find the requested resource
[exit 1]
$ kubectl scale deploy -l no=match --replicas=1
error: no objects passed to scale
[exit 1]
$ kubectl scale --replicas=1
error: You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'
[exit 1]
$ kubectl autoscale deploy web --min=2 --max=5 --cpu-percent=50 --dry-run=client -o yaml
Flag --cpu-percent has been deprecated, Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  maxReplicas: 5
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 50
        type: Utilization
    type: Resource
  minReplicas: 2
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
status:
  currentMetrics: null
  desiredReplicas: 0
$ kubectl autoscale deploy web --max=5 --cpu=500m --memory=70% --name=both --dry-run=client -o yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: both
spec:
  maxReplicas: 5
  metrics:
  - resource:
      name: cpu
      target:
        averageValue: 500m
        type: AverageValue
    type: Resource
  - resource:
      name: memory
      target:
        averageUtilization: 70
        type: Utilization
    type: Resource
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
status:
  currentMetrics: null
  desiredReplicas: 0
$ kubectl autoscale deploy web --max=5 --cpu=60% --memory=200Mi --dry-run=client -o yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  maxReplicas: 5
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 60
        type: Utilization
    type: Resource
  - resource:
      name: memory
      target:
        averageValue: 200Mi
        type: AverageValue
    type: Resource
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
status:
  currentMetrics: null
  desiredReplicas: 0
$ kubectl autoscale deploy web --max=5 --dry-run=client -o yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  maxReplicas: 5
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
status:
  currentMetrics: null
  desiredReplicas: 0
$ kubectl autoscale deploy web --max=5 --cpu=50 --dry-run=client -o jsonpath='{.spec.metrics}'
[{"resource":{"name":"cpu","target":{"averageValue":"50m","type":"AverageValue"}},"type":"Resource"}]
$ kubectl autoscale deploy web --max=5 --cpu=lots
error: invalid resource cpu value: lots
[exit 1]
$ kubectl autoscale deploy web --min=2
error: required flag(s) "max" not set
[exit 1]
$ kubectl autoscale deploy web --min=3 --max=2
error: --max=MAXPODS must be larger or equal to --min=MINPODS, max: 2, min: 3
[exit 1]
$ kubectl autoscale cm c --max=2
error: cannot autoscale a ConfigMap: could not find scale subresource for /v1, Resource=configmaps in discovery information
[exit 1]
$ kubectl autoscale deploy web --max=4 --cpu=80%; kubectl autoscale deploy web --max=4
horizontalpodautoscaler.autoscaling/web autoscaled
error: failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: empty input
[exit 1]
$ kubectl get hpa web -o jsonpath='{.apiVersion} {.spec}'
autoscaling/v2 {"maxReplicas":4,"metrics":[{"resource":{"name":"cpu","target":{"averageUtilization":80,"type":"Utilization"}},"type":"Resource"}],"minReplicas":1,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}
