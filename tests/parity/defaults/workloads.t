What the server fills into workloads.
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {hostNetwork: true, serviceAccount: a, terminationGracePeriodSeconds: -1, containers: [{name: a, image: a, ports: [{containerPort: 80}], resources: {limits: {cpu: 1}}}]}}}
EOF
Warning: spec.template.spec.terminationGracePeriodSeconds: must be >= 0; negative values are invalid and will be treated as 1
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2026-12-26T07:45:42Z"
  generation: 1
  name: web
  namespace: default
  uid: b6c98bd5-1afc-4535-ba66-664c51887e5e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: a
        imagePullPolicy: Always
        name: a
        ports:
        - containerPort: 80
          protocol: TCP
        resources:
          limits:
            cpu: "1"
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      hostNetwork: true
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: a
      serviceAccountName: a
      terminationGracePeriodSeconds: -1
status: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  creationTimestamp: "2026-12-26T07:45:42Z"
  generation: 1
  name: web
  namespace: default
  uid: 04e864cf-e1c5-4392-982a-815b2010a5a8
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  replicas: 0
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: ReplicationController
metadata: {name: web}
spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
apiVersion: v1
kind: ReplicationController
metadata:
  creationTimestamp: "2026-12-26T07:45:43Z"
  generation: 1
  labels:
    app: web
  name: web
  namespace: default
  uid: 144c00a3-591c-4ebe-836c-7005faabba4d
spec:
  replicas: 1
  selector:
    app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  replicas: 0
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-26T07:45:43Z"
  generation: 1
  name: web
  namespace: default
  uid: 03dde20d-30fe-4700-be52-1e40bb44a707
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 0
  desiredNumberScheduled: 0
  numberMisscheduled: 0
  numberReady: 0
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}, volumeClaimTemplates: [{metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}
EOF
apiVersion: apps/v1
kind: StatefulSet
metadata:
  creationTimestamp: "2026-12-26T07:45:43Z"
  generation: 1
  name: web
  namespace: default
  uid: 5e2fd763-a278-42e6-a660-91e9cb03fbe5
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  serviceName: ""
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
  volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: a
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
    status:
      phase: Pending
status:
  availableReplicas: 0
  replicas: 0
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, updateStrategy: {type: RollingUpdate}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
apiVersion: apps/v1
kind: StatefulSet
metadata:
  creationTimestamp: "2026-12-26T07:45:44Z"
  generation: 1
  name: web
  namespace: default
  uid: 70aabccd-36fa-41f2-b76a-deae23bdac2e
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  serviceName: ""
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    type: RollingUpdate
status:
  availableReplicas: 0
  replicas: 0
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2026-12-26T07:45:44Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: c13a902f-f343-43fe-b6f1-b2bd3ff682ad
    batch.kubernetes.io/job-name: web
    controller-uid: c13a902f-f343-43fe-b6f1-b2bd3ff682ad
    job-name: web
  name: web
  namespace: default
  uid: c13a902f-f343-43fe-b6f1-b2bd3ff682ad
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: c13a902f-f343-43fe-b6f1-b2bd3ff682ad
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: c13a902f-f343-43fe-b6f1-b2bd3ff682ad
        batch.kubernetes.io/job-name: web
        controller-uid: c13a902f-f343-43fe-b6f1-b2bd3ff682ad
        job-name: web
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {completions: 2, completionMode: Indexed, backoffLimitPerIndex: 1, podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: a}]}]}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2026-12-26T07:45:44Z"
  generation: 1
  labels:
    app: web
    batch.kubernetes.io/controller-uid: 61eeed01-2464-4735-b282-dc9eb2edfe1d
    batch.kubernetes.io/job-name: web
    controller-uid: 61eeed01-2464-4735-b282-dc9eb2edfe1d
    job-name: web
  name: web
  namespace: default
  uid: 61eeed01-2464-4735-b282-dc9eb2edfe1d
spec:
  backoffLimit: 2147483647
  backoffLimitPerIndex: 1
  completionMode: Indexed
  completions: 2
  manualSelector: false
  parallelism: 1
  podFailurePolicy:
    rules:
    - action: Ignore
      onPodConditions:
      - status: "True"
        type: a
  podReplacementPolicy: Failed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 61eeed01-2464-4735-b282-dc9eb2edfe1d
  suspend: false
  template:
    metadata:
      labels:
        app: web
        batch.kubernetes.io/controller-uid: 61eeed01-2464-4735-b282-dc9eb2edfe1d
        batch.kubernetes.io/job-name: web
        controller-uid: 61eeed01-2464-4735-b282-dc9eb2edfe1d
        job-name: web
    spec:
      containers:
      - image: nginx
        imagePullPolicy: Always
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: web}
spec: {schedule: "@daily", jobTemplate: {spec: {template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}}}
EOF
apiVersion: batch/v1
kind: CronJob
metadata:
  creationTimestamp: "2026-12-26T07:45:45Z"
  generation: 1
  name: web
  namespace: default
  uid: c78c996c-5131-4ef0-ba5a-e18bbe856eb5
spec:
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata: {}
    spec:
      template:
        metadata: {}
        spec:
          containers:
          - image: nginx
            imagePullPolicy: Always
            name: app
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Never
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  schedule: '@daily'
  successfulJobsHistoryLimit: 3
  suspend: false
status: {}
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: PodTemplate
metadata: {name: web}
template: {spec: {containers: [{name: app, image: nginx}]}}
EOF
apiVersion: v1
kind: PodTemplate
metadata:
  creationTimestamp: "2026-12-26T07:45:45Z"
  generation: 1
  name: web
  namespace: default
  uid: 71e21050-6007-4a4b-bf2b-5821386090eb
template:
  metadata: {}
  spec:
    containers:
    - image: nginx
      imagePullPolicy: Always
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, behavior: {scaleDown: {selectPolicy: Min}}}
EOF
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  creationTimestamp: "2026-12-26T07:45:45Z"
  name: web
  namespace: default
  uid: 49803804-51d5-4595-85e5-5db363a7b325
spec:
  behavior:
    scaleDown:
      policies:
      - periodSeconds: 15
        type: Percent
        value: 100
      selectPolicy: Min
    scaleUp:
      policies:
      - periodSeconds: 15
        type: Pods
        value: 4
      - periodSeconds: 15
        type: Percent
        value: 100
      selectPolicy: Max
      stabilizationWindowSeconds: 0
  maxReplicas: 2
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 80
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: a
status:
  currentMetrics: null
  desiredReplicas: 0
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}
EOF
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  creationTimestamp: "2026-12-26T07:45:46Z"
  name: web
  namespace: default
  uid: 542090d2-5f50-423e-97d4-df00231fb032
spec:
  maxReplicas: 2
  minReplicas: 1
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: a
  targetCPUUtilizationPercentage: 80
status:
  currentReplicas: 0
  desiredReplicas: 0
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {}
EOF
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2026-12-26T07:45:46Z"
  generation: 1
  name: web
  namespace: default
  uid: 49992b72-24fe-4ef7-8af6-b036de5010d3
spec: {}
status:
  currentHealthy: 0
  desiredHealthy: 0
  disruptionsAllowed: 0
  expectedPods: 0
$ kubectl create --dry-run=server -o jsonpath='{.metadata.labels}' -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web, labels: {app: web}}
spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
{"app":"web"}
