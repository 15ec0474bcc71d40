run and its flags.
$ export do='--dry-run=client -o yaml'
$ kubectl run web --image=nginx -n dev -l a=b,c=d --env=A=1 --env=B=x,y --annotations=note=hi --image-pull-policy=Never --privileged --restart=OnFailure $do -- -g 'daemon off;'
apiVersion: v1
kind: Pod
metadata:
  annotations:
    note: hi
  labels:
    a: b
    c: d
  name: web
  namespace: dev
spec:
  containers:
  - args:
    - -g
    - daemon off;
    env:
    - name: A
      value: "1"
    - name: B
      value: x,y
    image: nginx
    imagePullPolicy: Never
    name: web
    resources: {}
    securityContext:
      privileged: true
  dnsPolicy: ClusterFirst
  restartPolicy: OnFailure
status: {}
$ kubectl run web --image=busybox $do sleep 10
apiVersion: v1
kind: Pod
metadata:
  labels:
    run: web
  name: web
spec:
  containers:
  - args:
    - sleep
    - "10"
    image: busybox
    name: web
    resources: {}
  dnsPolicy: ClusterFirst
  restartPolicy: Always
status: {}
$ kubectl run web --image=nginx --dry-run=client -o json
{
    "kind": "Pod",
    "apiVersion": "v1",
    "metadata": {
        "name": "web",
        "labels": {
            "run": "web"
        }
    },
    "spec": {
        "containers": [
            {
                "name": "web",
                "image": "nginx",
                "resources": {}
            }
        ],
        "restartPolicy": "Always",
        "dnsPolicy": "ClusterFirst"
    },
    "status": {}
}
$ kubectl run web --image=nginx --overrides='{"spec":{"nodeName":"node01","containers":[{"name":"x","image":"y"}]}}' $do
apiVersion: v1
kind: Pod
metadata:
  labels:
    run: web
  name: web
spec:
  containers:
  - image: "y"
    name: x
    resources: {}
  dnsPolicy: ClusterFirst
  nodeName: node01
  restartPolicy: Always
status: {}
$ kubectl run web --image=nginx --override-type=strategic --overrides='{"spec":{"containers":[{"name":"web","resources":{"limits":{"cpu":0.5}}}]}}' $do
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
    resources:
      limits:
        cpu: 500m
  dnsPolicy: ClusterFirst
  restartPolicy: Always
status: {}
$ kubectl run web --image=nginx --overrides='{nope'
error: Invalid JSON Patch
[exit 1]
$ kubectl run web --image=nginx --dry-run=client
pod/web created (dry run)
$ kubectl run --image=nginx
error: NAME is required for run
See 'kubectl run -h' for help and examples
[exit 1]
$ kubectl run web --image=NGINX
error: Invalid image name "NGINX": invalid reference format
[exit 1]
$ kubectl run web --image=nginx --restart=Sometimes
error: invalid restart policy: Sometimes
See 'kubectl run -h' for help and examples
[exit 1]
$ kubectl run web --image=nginx --image-pull-policy=Maybe
error: invalid image pull policy: Maybe
See 'kubectl run -h' for help and examples
[exit 1]
$ kubectl run web --image=nginx --env=A
error: invalid env: A
[exit 1]
$ kubectl run web --image=nginx --labels=a
error: unexpected label spec: a
[exit 1]
$ kubectl run web --image=nginx --port=http
error: strconv.Atoi: parsing "http": invalid syntax
[exit 1]
$ kubectl run web --image=nginx --expose
error: --port must be set when exposing a service
See 'kubectl run -h' for help and examples
[exit 1]
$ kubectl run web --image=nginx --rm
error: --rm should only be used for attached containers
See 'kubectl run -h' for help and examples
[exit 1]
$ kubectl run web --image=nginx -t
error: -i/--stdin is required for containers with -t/--tty=true
See 'kubectl run -h' for help and examples
[exit 1]
$ kubectl run web --image=nginx -it --dry-run=client
error: --dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)
See 'kubectl run -h' for help and examples
[exit 1]
$ kubectl run web --image=nginx -it --attach=false $do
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
    resources: {}
    stdin: true
    stdinOnce: true
    tty: true
  dnsPolicy: ClusterFirst
  restartPolicy: Always
status: {}
$ kubectl run Web --image=nginx
The Pod "Web" is invalid: 
* metadata.name: Invalid value: "Web": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.containers[0].name: Invalid value: "Web": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
[exit 1]
$ kubectl run web --image=nginx; kubectl run web --image=nginx
pod/web created
Error from server (AlreadyExists): pods "web" already exists
[exit 1]
