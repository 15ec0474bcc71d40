Generators for workloads.
$ export do='--dry-run=client -o yaml'
$ kubectl create deploy web --image=registry.example.com/team/my_app.v2:1.0 --image=redis@sha256:abc --port=80 -n dev $do
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app: web
  name: web
  namespace: dev
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  strategy: {}
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: registry.example.com/team/my_app.v2:1.0
        name: my-app-v2-wlnkb
        ports:
        - containerPort: 80
        resources: {}
      - image: redis@sha256:abc
        name: redis
        resources: {}
status: {}
$ kubectl create deploy web --image=busybox -r 2 --dry-run=client -o json -- sleep 10
{
    "kind": "Deployment",
    "apiVersion": "apps/v1",
    "metadata": {
        "name": "web",
        "labels": {
            "app": "web"
        }
    },
    "spec": {
        "replicas": 2,
        "selector": {
            "matchLabels": {
                "app": "web"
            }
        },
        "template": {
            "metadata": {
                "labels": {
                    "app": "web"
                }
            },
            "spec": {
                "containers": [
                    {
                        "name": "busybox",
                        "image": "busybox",
                        "command": [
                            "sleep",
                            "10"
                        ],
                        "resources": {}
                    }
                ]
            }
        },
        "strategy": {}
    },
    "status": {}
}
$ kubectl create deploy web --image=a --image=b -- sleep 1
error: cannot specify multiple --image options and command
[exit 1]
$ kubectl create deploy web --image=nginx --dry-run=client
deployment.apps/web created (dry run)
$ kubectl create deploy web --image=nginx --dry-run=server
deployment.apps/web created (server dry run)
$ kubectl create deploy web --image=nginx --replicas=0 --save-config -o jsonpath='{.metadata.annotations}'
{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Deployment\",\"apiVersion\":\"apps/v1\",\"metadata\":{\"name\":\"web\",\"labels\":{\"app\":\"web\"}},\"spec\":{\"replicas\":0,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"name\":\"nginx\",\"image\":\"nginx\",\"resources\":{}}]}},\"strategy\":{}},\"status\":{}}\n"}
$ kubectl create deploy web --image=nginx
error: failed to create deployment: deployments.apps "web" already exists
[exit 1]
$ kubectl create deploy Web --image=nginx
error: failed to create deployment: Deployment.apps "Web" is invalid: metadata.name: Invalid value: "Web": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[exit 1]
$ kubectl create job once
error: either --image or --from must be specified
[exit 1]
$ kubectl create job once --image=busybox --from=cronjob/tick
error: either --image or --from must be specified
[exit 1]
$ kubectl create cj tick --image=busybox
error: required flag(s) "schedule" not set
[exit 1]
$ kubectl create cj tick --image=busybox --schedule=often
error: failed to create cronjob: CronJob.batch "tick" is invalid: spec.schedule: Invalid value: "often": expected exactly 5 fields, found 1: [often]
[exit 1]
$ kubectl create cj tick --image=busybox --schedule='0 0 1 1 *' --restart=Never -- date
cronjob.batch/tick created
$ kubectl create job now --from=cronjob/tick $do
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    cronjob.kubernetes.io/instantiate: manual
  name: now
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: CronJob
    name: tick
    uid: 6e286734-f33d-4cd4-a4a1-6506074f3c5e
spec:
  template:
    metadata: {}
    spec:
      containers:
      - command:
        - date
        image: busybox
        imagePullPolicy: Always
        name: tick
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
$ kubectl create job now --from=deploy/web
error: unknown object type *v1.Deployment
[exit 1]
$ kubectl create pdb web --selector=app=web --min-available=1 $do
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
status:
  currentHealthy: 0
  desiredHealthy: 0
  disruptionsAllowed: 0
  expectedPods: 0
$ kubectl create pdb web --selector='app in (a,b)' --max-unavailable=25% $do
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 25%
  selector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - a
      - b
status:
  currentHealthy: 0
  desiredHealthy: 0
  disruptionsAllowed: 0
  expectedPods: 0
$ kubectl create pdb web --min-available=1
error: a selector must be specified
[exit 1]
$ kubectl create pdb web --selector=app=web
error: one of min-available or max-unavailable must be specified
[exit 1]
$ kubectl create pdb web --selector=app=web --min-available=1 --max-unavailable=1
error: min-available and max-unavailable cannot be both specified
[exit 1]
$ kubectl create pc high --value=1000 --description='for the web tier' $do
apiVersion: scheduling.k8s.io/v1
description: for the web tier
kind: PriorityClass
metadata:
  name: high
preemptionPolicy: PreemptLowerPriority
value: 1000
$ kubectl create pc high --value=5 --global-default --preemption-policy=Never --dry-run=client -o json
{
    "kind": "PriorityClass",
    "apiVersion": "scheduling.k8s.io/v1",
    "metadata": {
        "name": "high"
    },
    "value": 5,
    "globalDefault": true,
    "preemptionPolicy": "Never"
}
$ kubectl create quota q --hard=cpu=0.5,memory=1024Mi --scopes=NotBestEffort,NotTerminating -n dev $do
apiVersion: v1
kind: ResourceQuota
metadata:
  name: q
  namespace: dev
spec:
  hard:
    cpu: 500m
    memory: 1Gi
  scopes:
  - NotBestEffort
  - NotTerminating
status: {}
$ kubectl create quota q --hard=cpu
error: Invalid argument syntax cpu, expected <resource>=<value>
[exit 1]
$ kubectl create quota q --hard=memory=1GB
error: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ kubectl create quota q --hard=nope=1
error: failed to create quota: ResourceQuota "q" is invalid: [spec.hard[nope]: Invalid value: "nope": must be a standard resource type or fully qualified, spec.hard[nope]: Invalid value: "nope": must be a standard resource for quota]
[exit 1]
$ kubectl create ns dev $do
apiVersion: v1
kind: Namespace
metadata:
  name: dev
spec: {}
status: {}
$ kubectl create ns default
Error from server (AlreadyExists): namespaces "default" already exists
[exit 1]
$ kubectl create ns Dev
The Namespace "Dev" is invalid: metadata.name: Invalid value: "Dev": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
[exit 1]
$ kubectl create sa app $do
apiVersion: v1
kind: ServiceAccount
metadata:
  name: app
$ kubectl create sa default
error: failed to create serviceaccount: serviceaccounts "default" already exists
[exit 1]
