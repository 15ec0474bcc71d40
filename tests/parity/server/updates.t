Stale versions, wrong names, addresses and ports, selectors, scale and tokens.
$ kubectl create cm app; kubectl get cm app -o yaml > old.yaml; kubectl label cm app a=b
configmap/app created
configmap/app labeled
$ kubectl replace -f old.yaml
Error from server (Conflict): error when replacing "old.yaml": Operation cannot be fulfilled on configmaps "app": the object has been modified; please apply your changes to the latest version and try again
[exit 1]
$ kubectl create -f old.yaml
Error from server (AlreadyExists): error when creating "old.yaml": configmaps "app" already exists
[exit 1]
$ kubectl patch cm app -p '{"metadata":{"name":"other"}}'
Error from server (BadRequest): the name of the object (other) does not match the name on the URL (app)
[exit 1]
$ kubectl patch cm app -p '{"datum":{"a":"b"}}'
Warning: unknown field "datum"
configmap/app patched (no change)
$ kubectl patch cm app -p '{"data":{"a":1}}' 2>&1 | sed 's/Invalid value: .*: /Invalid value: /'
The request is invalid: patch: Invalid value: cannot convert int64 to string
$ kubectl patch cm app -p '{"metadata":{"uid":"abc"}}' 2>&1 | cut -c1-90
The ConfigMap "app" is invalid: metadata.uid: Invalid value: "abc": field is immutable
$ kubectl get cm --field-selector data.a=b
Error from server (BadRequest): Unable to find "/v1, Resource=configmaps" that match label selector "", field selector "data.a=b": "data.a" is not a known field selector: only "metadata.name", "metadata.namespace"
[exit 1]
$ kubectl get pods --field-selector spec.nope=b
Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "", field selector "spec.nope=b": field label not supported: spec.nope
[exit 1]
$ kubectl get pods --field-selector nope
Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "", field selector "nope": invalid selector: 'nope'; can't understand 'nope'
[exit 1]
$ kubectl create service nodeport a --tcp=80 --node-port=30080; kubectl create service nodeport b --tcp=80 --node-port=30080
service/a created
error: failed to create NodePort service: Service "b" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated
[exit 1]
$ kubectl create service nodeport c --tcp=80 --node-port=80
error: failed to create NodePort service: Service "c" is invalid: spec.ports[0].nodePort: Invalid value: 80: provided port is not in the valid range. The range of valid ports is 30000-32767
[exit 1]
$ kubectl create service clusterip d --tcp=80 --clusterip=10.96.0.1
error: failed to create ClusterIP service: Service "d" is invalid: spec.clusterIPs: Invalid value: ["10.96.0.1"]: failed to allocate IP 10.96.0.1: provided IP is already allocated
[exit 1]
$ kubectl create service clusterip e --tcp=80 --clusterip=192.0.2.1
error: failed to create ClusterIP service: Service "e" is invalid: spec.clusterIPs: Invalid value: ["192.0.2.1"]: failed to allocate IP 192.0.2.1: the provided network does not match the current range
[exit 1]
$ kubectl create service clusterip f --clusterip=None -o yaml
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-26T07:33:34Z"
  labels:
    app: f
  name: f
  namespace: default
  resourceVersion: "3093"
  uid: b7195c00-8424-4d86-97bb-6ba9f0101706
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  selector:
    app: f
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
$ kubectl create service loadbalancer g --tcp=80 --dry-run=server -o yaml
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-26T07:33:35Z"
  labels:
    app: g
  name: g
  namespace: default
  uid: 7d065c5a-e9b0-481c-8a4e-58aff5fbc7af
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.0.0
  clusterIPs:
  - 10.96.0.0
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: "80"
    nodePort: 32769
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: g
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
$ kubectl create service externalname h --external-name=example.com -o yaml
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-26T07:33:35Z"
  labels:
    app: h
  name: h
  namespace: default
  resourceVersion: "3096"
  uid: f858cc99-03f8-424d-83b8-e6451ca6cd50
spec:
  externalName: example.com
  selector:
    app: h
  sessionAffinity: None
  type: ExternalName
status:
  loadBalancer: {}
$ kubectl patch service a -p '{"spec":{"type":"ClusterIP"}}' -o jsonpath='{.spec.ports}'
[{"name":"80","port":80,"protocol":"TCP","targetPort":80}]
$ kubectl create deployment web --image=nginx --replicas=0; sleep 1; kubectl get deployment web --subresource=scale -o yaml
deployment.apps/web created
apiVersion: autoscaling/v1
kind: Scale
metadata:
  creationTimestamp: "2026-12-26T07:33:36Z"
  name: web
  namespace: default
  resourceVersion: "3103"
  uid: e4f46a30-cb32-4cc7-bbae-1b8f3e8b1b06
spec: {}
status:
  replicas: 0
  selector: app=web
$ kubectl patch deployment web --subresource=scale --type=merge -p '{"spec":{"replicas":-1}}'
The Scale "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
[exit 1]
$ kubectl get cm app --subresource=status
Error from server (NotFound): the server could not find the requested resource
[exit 1]
$ kubectl create sa robot; kubectl create -f - <<'EOF'
---
{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, metadata: {name: robot, annotations: {kubernetes.io/service-account.name: robot}}}
---
{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, metadata: {name: stray, annotations: {kubernetes.io/service-account.name: nobody}}}
EOF
serviceaccount/robot created
secret/robot created
secret/stray created
$ sleep 2; kubectl get secrets; kubectl get secret robot -o jsonpath='{.metadata.annotations}'
NAME    TYPE                                  DATA   AGE
robot   kubernetes.io/service-account-token   3      2s
{"kubernetes.io/service-account.name":"robot","kubernetes.io/service-account.uid":"3ff387e2-85e3-45c0-9e30-229dbca1221e"}
$ kubectl get secret robot -o jsonpath='{.data.token}' | base64 -d | cut -d. -f2 | base64 -d 2>/dev/null | cut -c1-40
{"iss":"kubernetes/serviceaccount","kube
$ kubectl delete sa robot; sleep 2; kubectl get secrets
serviceaccount "robot" deleted from default namespace
No resources found in default namespace.
