Pausing, and scaling in the middle of a rollout that cannot finish, which is shared in proportion.
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {tier: front}, annotations: {note: kept}}
spec:
  replicas: 10
  strategy: {rollingUpdate: {maxSurge: 3, maxUnavailable: 2}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {disk: none}
      containers: [{name: app, image: "busybox:1.36"}]
EOF
deployment.apps/web created
$ sleep 2; kubectl get deploy web -o jsonpath='{.status}'
{"conditions":[{"lastTransitionTime":"2026-12-26T07:04:16Z","lastUpdateTime":"2026-12-26T07:04:16Z","message":"Deployment does not have minimum availability.","reason":"MinimumReplicasUnavailable","status":"False","type":"Available"},{"lastTransitionTime":"2026-12-26T07:04:15Z","lastUpdateTime":"2026-12-26T07:04:16Z","message":"ReplicaSet \"web-7f7b558ff\" is progressing.","reason":"ReplicaSetUpdated","status":"True","type":"Progressing"}],"observedGeneration":1,"replicas":10,"unavailableReplicas":10,"updatedReplicas":10}
$ kubectl get rs -o yaml
apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "10"
      deployment.kubernetes.io/max-replicas: "13"
      deployment.kubernetes.io/revision: "1"
      note: kept
    creationTimestamp: "2026-12-26T07:04:15Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 7f7b558ff
    name: web-7f7b558ff
    namespace: default
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 23f285f4-39d8-483b-8017-c8b2b1edcdbd
    resourceVersion: "312"
    uid: 2cad816d-3bb2-4ce2-9b5b-9998a1b818f2
  spec:
    replicas: 10
    selector:
      matchLabels:
        app: web
        pod-template-hash: 7f7b558ff
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 7f7b558ff
      spec:
        containers:
        - image: busybox:1.36
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          disk: none
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 10
    observedGeneration: 1
    replicas: 10
kind: List
metadata:
  resourceVersion: ""
$ kubectl set env deploy/web VERSION=2; sleep 2; kubectl get rs --sort-by=.spec.replicas
deployment.apps/web env updated
NAME             DESIRED   CURRENT   READY   AGE
web-5457dc7f8f   5         5         0       3s
web-7f7b558ff    8         8         0       7s
$ kubectl scale deploy web --replicas=15; sleep 2; kubectl get rs --sort-by=.spec.replicas
deployment.apps/web scaled
NAME             DESIRED   CURRENT   READY   AGE
web-5457dc7f8f   7         7         0       5s
web-7f7b558ff    11        11        0       9s
$ kubectl get events --field-selector involvedObject.kind=Deployment -o custom-columns=MESSAGE:.message
MESSAGE
Scaled up replica set web-7f7b558ff from 0 to 10
Scaled up replica set web-5457dc7f8f from 0 to 3
Scaled down replica set web-7f7b558ff from 10 to 8
Scaled up replica set web-5457dc7f8f from 3 to 5
Scaled up replica set web-7f7b558ff from 8 to 11
Scaled up replica set web-5457dc7f8f from 5 to 7
$ kubectl rollout pause deploy/web; kubectl set env deploy/web VERSION=3; sleep 2; kubectl get deploy web -o jsonpath='{.status}'
deployment.apps/web paused
deployment.apps/web env updated
{"conditions":[{"lastTransitionTime":"2026-12-26T07:04:16Z","lastUpdateTime":"2026-12-26T07:04:16Z","message":"Deployment does not have minimum availability.","reason":"MinimumReplicasUnavailable","status":"False","type":"Available"},{"lastTransitionTime":"2026-12-26T07:04:25Z","lastUpdateTime":"2026-12-26T07:04:25Z","message":"Deployment is paused","reason":"DeploymentPaused","status":"Unknown","type":"Progressing"}],"observedGeneration":5,"replicas":18,"unavailableReplicas":18}
$ kubectl scale deploy web --replicas=4; sleep 2; kubectl get rs --sort-by=.spec.replicas
deployment.apps/web scaled
NAME             DESIRED   CURRENT   READY   AGE
web-5457dc7f8f   3         3         0       12s
web-7f7b558ff    4         4         0       16s
$ kubectl rollout resume deploy/web; sleep 2; kubectl get deploy web -o jsonpath='{.status}'
deployment.apps/web resumed
{"conditions":[{"lastTransitionTime":"2026-12-26T07:04:16Z","lastUpdateTime":"2026-12-26T07:04:16Z","message":"Deployment does not have minimum availability.","reason":"MinimumReplicasUnavailable","status":"False","type":"Available"},{"lastTransitionTime":"2026-12-26T07:04:33Z","lastUpdateTime":"2026-12-26T07:04:33Z","message":"ReplicaSet \"web-7886658fbb\" is progressing.","reason":"ReplicaSetUpdated","status":"True","type":"Progressing"}],"observedGeneration":7,"replicas":6,"unavailableReplicas":6,"updatedReplicas":4}
$ kubectl get rs -o jsonpath='{range .items[*]}{.spec.replicas} {.metadata.annotations}{"\n"}{end}' | sort
0 {"deployment.kubernetes.io/desired-replicas":"4","deployment.kubernetes.io/max-replicas":"7","deployment.kubernetes.io/revision":"1","note":"kept"}
2 {"deployment.kubernetes.io/desired-replicas":"4","deployment.kubernetes.io/max-replicas":"7","deployment.kubernetes.io/revision":"2","note":"kept"}
4 {"deployment.kubernetes.io/desired-replicas":"4","deployment.kubernetes.io/max-replicas":"7","deployment.kubernetes.io/revision":"3","note":"kept"}
$ kubectl scale deploy web --replicas=0; sleep 2; kubectl get deploy web -o jsonpath='{.status}'
deployment.apps/web scaled
{"conditions":[{"lastTransitionTime":"2026-12-26T07:04:36Z","lastUpdateTime":"2026-12-26T07:04:36Z","message":"Deployment has minimum availability.","reason":"MinimumReplicasAvailable","status":"True","type":"Available"},{"lastTransitionTime":"2026-12-26T07:04:33Z","lastUpdateTime":"2026-12-26T07:04:37Z","message":"ReplicaSet \"web-7886658fbb\" has successfully progressed.","reason":"NewReplicaSetAvailable","status":"True","type":"Progressing"}],"observedGeneration":8}
