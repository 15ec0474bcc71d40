create service, create ingress and expose.
$ export do='--dry-run=client -o yaml'
$ kubectl create svc clusterip web --tcp=80:8080,443 $do
apiVersion: v1
kind: Service
metadata:
  labels:
    app: web
  name: web
spec:
  ports:
  - name: 80-8080
    port: 80
    protocol: TCP
    targetPort: 8080
  - name: "443"
    port: 443
    protocol: TCP
    targetPort: 443
  selector:
    app: web
  type: ClusterIP
status:
  loadBalancer: {}
$ kubectl create svc clusterip web --clusterip=None $do
apiVersion: v1
kind: Service
metadata:
  labels:
    app: web
  name: web
spec:
  clusterIP: None
  selector:
    app: web
  type: ClusterIP
status:
  loadBalancer: {}
$ kubectl create svc nodeport web --tcp=80:http --node-port=30080 $do
apiVersion: v1
kind: Service
metadata:
  labels:
    app: web
  name: web
spec:
  ports:
  - name: 80-http
    nodePort: 30080
    port: 80
    protocol: TCP
    targetPort: http
  selector:
    app: web
  type: NodePort
status:
  loadBalancer: {}
$ kubectl create svc externalname db --external-name=db.example.com $do
apiVersion: v1
kind: Service
metadata:
  labels:
    app: db
  name: db
spec:
  externalName: db.example.com
  selector:
    app: db
  type: ExternalName
status:
  loadBalancer: {}
$ kubectl create svc clusterip web
error: at least one tcp port specifier must be provided
[exit 1]
$ kubectl create svc clusterip web --tcp=99999
error: strconv.ParseUint: parsing "99999": value out of range
[exit 1]
$ kubectl create ingress web --class=nginx --rule='example.com/api*=api:80,tls=cert' --rule='/=web:http' --annotation=a=b --default-backend=web:80 $do
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    a: b
  name: web
spec:
  defaultBackend:
    service:
      name: web
      port:
        number: 80
  ingressClassName: nginx
  rules:
  - host: example.com
    http:
      paths:
      - backend:
          service:
            name: api
            port:
              number: 80
        path: /api
        pathType: Prefix
  - http:
      paths:
      - backend:
          service:
            name: web
            port:
              name: http
        path: /
        pathType: Exact
  tls:
  - hosts:
    - example.com
    secretName: cert
status:
  loadBalancer: {}
$ kubectl create ingress web
error: not enough information provided: every ingress has to either specify a default-backend (which catches all traffic) or a list of rules (which catch specific paths)
[exit 1]
$ kubectl create ingress web --rule=nope
error: rule nope is invalid and should be in format host/path=svcname:svcport[,tls[=secret]]
[exit 1]
$ kubectl create deploy web --image=nginx --replicas=0; kubectl create deploy api --image=nginx --replicas=0 --port=8080; kubectl create cm c
deployment.apps/web created
deployment.apps/api created
configmap/c created
$ kubectl expose deploy web
error: couldn't find port via --port flag or introspection
[exit 1]
$ kubectl expose deploy web --port=80 --target-port=http --name=front --type=NodePort $do
apiVersion: v1
kind: Service
metadata:
  labels:
    app: web
  name: front
spec:
  ports:
  - port: 80
    protocol: TCP
    targetPort: http
  selector:
    app: web
  type: NodePort
status:
  loadBalancer: {}
$ kubectl expose deploy/api $do
apiVersion: v1
kind: Service
metadata:
  labels:
    app: api
  name: api
spec:
  ports:
  - port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    app: api
status:
  loadBalancer: {}
$ kubectl expose deploy api --port=53 --protocol=UDP --labels=a=b --selector=c=d --cluster-ip=None -n default $do
apiVersion: v1
kind: Service
metadata:
  labels:
    a: b
  name: api
  namespace: default
spec:
  clusterIP: None
  ports:
  - port: 53
    protocol: UDP
    targetPort: 53
  selector:
    c: d
status:
  loadBalancer: {}
$ kubectl expose deploy api
service/api exposed
$ kubectl expose deploy api
Error from server (AlreadyExists): services "api" already exists
[exit 1]
$ kubectl get svc api -o wide
NAME   TYPE        CLUSTER-IP    EXTERNAL-IP   PORT(S)    AGE   SELECTOR
api    ClusterIP   10.96.97.17   <none>        8080/TCP   0s    app=api
$ kubectl expose svc api --name=second --port=81 $do
apiVersion: v1
kind: Service
metadata:
  labels:
    app: api
  name: second
spec:
  ports:
  - port: 81
    protocol: TCP
    targetPort: 81
  selector:
    app: api
status:
  loadBalancer: {}
$ kubectl expose cm c --port=80
error: cannot expose a ConfigMap
[exit 1]
$ kubectl expose deploy nope --port=80
Error from server (NotFound): deployments.apps "nope" not found
[exit 1]
$ kubectl expose
error: You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'
[exit 1]
$ kubectl run web --image=nginx --port=80 --expose $do
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  selector:
    run: web
status:
  loadBalancer: {}
---
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    run: web
  name: web
spec:
  containers:
  - image: nginx
    name: web
    ports:
    - containerPort: 80
    resources: {}
  dnsPolicy: ClusterFirst
  restartPolicy: Always
status: {}
