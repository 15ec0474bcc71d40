Slips in commands and flags.
$ kubectl get
You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.

error: Required resource not specified.
Use "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).
See 'kubectl get -h' for help and examples
[exit 1]
$ kubectl get pods -z
error: unknown shorthand flag: 'z' in -z
See 'kubectl get --help' for usage.
[exit 1]
$ kubectl get pods -Az
error: unknown shorthand flag: 'z' in -z
See 'kubectl get --help' for usage.
[exit 1]
$ kubectl get pods -n
error: flag needs an argument: 'n' in -n
See 'kubectl get --help' for usage.
[exit 1]
$ kubectl get pods --namespace
error: flag needs an argument: --namespace
See 'kubectl get --help' for usage.
[exit 1]
$ kubectl get pods --show-labels=maybe
error: invalid argument "maybe" for "--show-labels" flag: strconv.ParseBool: parsing "maybe": invalid syntax
See 'kubectl get --help' for usage.
[exit 1]
$ kubectl get pods ---all
error: bad flag syntax: ---all
See 'kubectl get --help' for usage.
[exit 1]
$ kubectl get pods -o yml
error: unable to match a printer suitable for the output format "yml", allowed formats are: custom-columns,custom-columns-file,go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,wide,yaml
[exit 1]
$ kubectl get pods -o custom-columns
error: custom-columns format specified but no custom columns given
[exit 1]
$ kubectl get pods -o jsonpath
error: template format specified but no template given
[exit 1]
$ kubectl -n default get cm -oname
configmap/kube-root-ca.crt
$ kubectl --namespace=default get -o=name cm
configmap/kube-root-ca.crt
$ kubectl -o name get cm
configmap/kube-root-ca.crt
$ kubectl --nope get pods
Error: flags cannot be placed before plugin name: --nope
[exit 1]
$ kubectl aply -f x.yaml
error: unknown command "aply" for "kubectl"

Did you mean this?
	apply
[exit 1]
$ kubectl desc pod
error: unknown command "desc" for "kubectl"

Did you mean this?
	describe
[exit 1]
$ kubectl list pods
error: unknown command "list" for "kubectl"

Did you mean this?
	get
	wait
[exit 1]
$ kubectl rm pod web
error: unknown command "rm" for "kubectl"

Did you mean this?
	run
	delete
	cp
[exit 1]
$ kubectl zzzzzz
error: unknown command "zzzzzz" for "kubectl"
[exit 1]
$ kubectl create deploymnt web --image=nginx
error: unknown flag: --image
See 'kubectl create --help' for usage.
[exit 1]
$ kubectl create foo
error: Unexpected args: [foo]
See 'kubectl create -h' for help and examples
[exit 1]
$ kubectl rollout stats deploy/web
error: unknown command "stats deploy/web"
See 'kubectl rollout -h' for help and examples
[exit 1]
$ kubectl set imag deploy/web a=b
error: unknown command "imag deploy/web a=b"
See 'kubectl set -h' for help and examples
[exit 1]
$ kubectl config use kubernetes
error: no context exists with the name: "kubernetes"
[exit 1]
$ kubectl create deployment web --image=nginx --replicas=two
error: invalid argument "two" for "-r, --replicas" flag: strconv.ParseInt: parsing "two": invalid syntax
See 'kubectl create deployment --help' for usage.
[exit 1]
$ kubectl create deployment web
error: required flag(s) "image" not set
[exit 1]
$ kubectl create deployment --image=nginx
error: exactly one NAME is required, got 0
See 'kubectl create deployment -h' for help and examples
[exit 1]
$ kubectl create cm a b
error: exactly one NAME is required, got 2
See 'kubectl create configmap -h' for help and examples
[exit 1]
$ kubectl run web --image=nginx --dry-run=maybe
error: Invalid dry-run value (maybe). Must be "none", "server", or "client".
[exit 1]
$ kubectl run web --image=nginx --dry-run -o name 2>&1 | sed 's/^W.* helpers/helpers/'
helpers.go:731] --dry-run is deprecated and can be replaced with --dry-run=client.
pod/web
$ kubectl run web --image=nginx --dry-run client -o name 2>&1 | sed 's/^W.* helpers/helpers/'
helpers.go:731] --dry-run is deprecated and can be replaced with --dry-run=client.
pod/web
$ kubectl run web --image=nginx --dry-run=true -o name 2>&1 | sed 's/^W.* helpers/helpers/'
helpers.go:745] --dry-run=true is deprecated (boolean value) and can be replaced with --dry-run=client.
pod/web
$ kubectl run web --image=nginx --dry-run=client -o wide
error: unable to match a printer suitable for the output format "wide", allowed formats are: go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,yaml
[exit 1]
$ kubectl run web --image=nginx --replicas=2
error: unknown flag: --replicas
See 'kubectl run --help' for usage.
[exit 1]
$ kubectl run web --image=nginx --requests=cpu=1
error: unknown flag: --requests
See 'kubectl run --help' for usage.
[exit 1]
$ kubectl wait --for=delete pod/web --timeout=5
error: invalid argument "5" for "--timeout" flag: time: missing unit in duration "5"
See 'kubectl wait --help' for usage.
[exit 1]
$ kubectl get pod/a b
error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
[exit 1]
$ kubectl get pod pod/a
error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
[exit 1]
$ kubectl get pod/a/b
error: arguments in resource/name form may not have more than one slash
[exit 1]
$ kubectl get pod/
error: arguments in resource/name form must have a single resource and name
[exit 1]
$ kubectl get pod web -l a=b
error: name cannot be provided when a selector is specified
[exit 1]
$ kubectl get pod web -A
error: a resource cannot be retrieved by name across all namespaces
[exit 1]
$ kubectl get pods -l 'a in b'
Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "a in b", field selector "": unable to parse requirement: found 'b' expected: '('
[exit 1]
$ kubectl get pods --field-selector nope=1
Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "", field selector "nope=1": field label not supported: nope
[exit 1]
$ kubectl get pods --context nope
Error in configuration: context was not found for specified context: nope
[exit 1]
$ kubectl describe
error: You must specify the type of resource to describe. Use "kubectl api-resources" for a complete list of supported resources.
[exit 1]
$ kubectl apply
error: must specify one of -f and -k
[exit 1]
$ kubectl apply pod.yaml
error: Unexpected args: [pod.yaml]
See 'kubectl apply -h' for help and examples
[exit 1]
$ kubectl apply -f a.yaml b.yaml
error: Unexpected args: [b.yaml]
See 'kubectl apply -h' for help and examples
[exit 1]
$ kubectl delete
error: You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'
[exit 1]
$ kubectl delete pods
error: resource(s) were provided, but no name was specified
[exit 1]
$ kubectl exec
error: pod, type/name or --filename must be specified
[exit 1]
$ kubectl logs
error: expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.
POD or TYPE/NAME is a required argument for the logs command
See 'kubectl logs -h' for help and examples
[exit 1]
$ kubectl edit
error: You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'
[exit 1]
$ kubectl cordon
error: USAGE: cordon NODE [flags]
See 'kubectl cordon -h' for help and examples
[exit 1]
