A StatefulSet starts in order, updates from the top down to its partition, and is guarded by a budget.
Its pods get no node, so the script reports their status in a kubelet's place.
$ echo '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}' > ready.json
$ kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      nodeSelector: {disk: none}
      containers: [{name: db, image: "busybox:1.36", command: [sleep, "3600"], ports: [{name: sql, containerPort: 5432}]}]
EOF
statefulset.apps/db created
$ kubectl create service clusterip db --tcp=80:sql; kubectl create pdb db --selector=app=db --min-available=2
service/db created
poddisruptionbudget.policy/db created
$ for i in 0 1 2; do sleep 1; kubectl get pods -o name; kubectl patch pod db-$i --subresource=status --patch-file ready.json; done; sleep 2
pod/db-0
pod/db-0 patched
pod/db-0
pod/db-1
pod/db-1 patched
pod/db-0
pod/db-1
pod/db-2
pod/db-2 patched
$ kubectl get sts db -o jsonpath='{.status}'
{"availableReplicas":3,"collisionCount":0,"currentReplicas":3,"currentRevision":"db-5bbdcff598","observedGeneration":1,"readyReplicas":3,"replicas":3,"updateRevision":"db-5bbdcff598","updatedReplicas":3}
$ kubectl get pod db-1 -o jsonpath='{.metadata.generateName} {.metadata.labels} {.spec.hostname}.{.spec.subdomain}'
db- {"app":"db","apps.kubernetes.io/pod-index":"1","controller-revision-hash":"db-5bbdcff598","statefulset.kubernetes.io/pod-name":"db-1"} db-1.db
$ kubectl get pdb db -o jsonpath='{.status}'
{"conditions":[{"lastTransitionTime":"2026-12-26T07:30:12Z","message":"","observedGeneration":1,"reason":"SufficientPods","status":"True","type":"DisruptionAllowed"}],"currentHealthy":3,"desiredHealthy":2,"disruptionsAllowed":1,"expectedPods":3,"observedGeneration":1}
$ kubectl patch sts db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":1}},"template":{"metadata":{"labels":{"v":"2"}}}}}'
statefulset.apps/db patched
$ for i in 2 1; do sleep 2; kubectl get sts db -o jsonpath='{.status}{"\n"}'; kubectl patch pod db-$i --subresource=status --patch-file ready.json; done; sleep 2
{"availableReplicas":2,"collisionCount":0,"currentReplicas":2,"currentRevision":"db-5bbdcff598","observedGeneration":2,"readyReplicas":2,"replicas":3,"updateRevision":"db-994d686b8","updatedReplicas":1}
pod/db-2 patched
{"availableReplicas":2,"collisionCount":0,"currentReplicas":1,"currentRevision":"db-5bbdcff598","observedGeneration":2,"readyReplicas":2,"replicas":3,"updateRevision":"db-994d686b8","updatedReplicas":2}
pod/db-1 patched
$ kubectl get sts db -o jsonpath='{.status}'
{"availableReplicas":3,"collisionCount":0,"currentReplicas":1,"currentRevision":"db-5bbdcff598","observedGeneration":2,"readyReplicas":3,"replicas":3,"updateRevision":"db-994d686b8","updatedReplicas":2}
$ kubectl get pods -L v
NAME   READY   STATUS    RESTARTS   AGE   V
db-0   0/1     Running   0          16s   
db-1   0/1     Running   0          5s    2
db-2   0/1     Running   0          7s    2
$ kubectl scale sts db --replicas=1; sleep 3
statefulset.apps/db scaled
$ kubectl get events --field-selector involvedObject.kind=StatefulSet,reason=SuccessfulCreate -o custom-columns=FROM:.source.component,MESSAGE:.message
FROM                     MESSAGE
statefulset-controller   create Pod db-0 in StatefulSet db successful
statefulset-controller   create Pod db-1 in StatefulSet db successful
statefulset-controller   create Pod db-2 in StatefulSet db successful
$ kubectl get events --field-selector involvedObject.kind=StatefulSet,reason=SuccessfulDelete -o custom-columns=MESSAGE:.message
MESSAGE
delete Pod db-2 in StatefulSet db successful
delete Pod db-1 in StatefulSet db successful
$ kubectl get pdb db -o jsonpath='{.status}'
{"conditions":[{"lastTransitionTime":"2026-12-26T07:30:24Z","message":"","observedGeneration":1,"reason":"InsufficientPods","status":"False","type":"DisruptionAllowed"}],"currentHealthy":1,"desiredHealthy":2,"disruptionsAllowed":0,"expectedPods":1,"observedGeneration":1}
$ kubectl patch pod db-0 --subresource=status -p '{"status":{"podIP":"10.244.1.9","podIPs":[{"ip":"10.244.1.9"}]}}'; sleep 2
pod/db-0 patched
$ kubectl get endpoints db -o yaml
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
apiVersion: v1
kind: Endpoints
metadata:
  annotations:
    endpoints.kubernetes.io/last-change-trigger-time: "2026-12-26T07:30:07Z"
  creationTimestamp: "2026-12-26T07:30:07Z"
  labels:
    app: db
    endpoints.kubernetes.io/managed-by: endpoint-controller
  name: db
  namespace: default
  resourceVersion: "2594"
  uid: 7f91f33d-6d9c-4ce9-9aa2-17a174c7000e
$ kubectl get endpointslices -l kubernetes.io/service-name=db -o yaml | grep -v generation
apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-26T07:30:07Z"
    creationTimestamp: "2026-12-26T07:30:07Z"
    generateName: db-
    labels:
      app: db
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
    name: db-df9kh
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 837841a9-cf92-4bc7-ad18-d94d8acfc1d9
    resourceVersion: "2593"
    uid: 768a568e-97db-4c2d-9ed7-d029ecaa0ba9
  ports: null
kind: List
metadata:
  resourceVersion: ""
$ kubectl rollout history sts/db
statefulset.apps/db 
REVISION  CHANGE-CAUSE
1         <none>
2         <none>

