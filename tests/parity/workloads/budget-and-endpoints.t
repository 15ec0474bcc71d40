Budgets and endpoints for pods that are not ready.
$ kubectl create deployment web --image=busybox:1.36 --replicas=3 --dry-run=client -o yaml | sed 's/^    spec:/    spec:\n      nodeSelector: {disk: none}/' | kubectl apply -f -
deployment.apps/web created
$ kubectl run bare --image=busybox:1.36 --overrides='{"spec":{"nodeSelector":{"disk":"none"}}}'; sleep 2
pod/bare created
$ kubectl create pdb half --selector=app=web --min-available=50%; kubectl create pdb one --selector=app=web --max-unavailable=1
poddisruptionbudget.policy/half created
poddisruptionbudget.policy/one created
$ kubectl create pdb none --selector=app=nope --min-available=1; kubectl create pdb bare --selector=run=bare --max-unavailable=1
poddisruptionbudget.policy/none created
poddisruptionbudget.policy/bare created
$ sleep 2; kubectl get pdb -o jsonpath='{range .items[*]}{.metadata.name} {.status}{"\n"}{end}'
bare {"conditions":[{"lastTransitionTime":"2026-12-26T07:13:24Z","message":"","observedGeneration":1,"reason":"InsufficientPods","status":"False","type":"DisruptionAllowed"}],"currentHealthy":0,"desiredHealthy":0,"disruptionsAllowed":0,"expectedPods":0,"observedGeneration":1}
half {"conditions":[{"lastTransitionTime":"2026-12-26T07:13:23Z","message":"","observedGeneration":1,"reason":"InsufficientPods","status":"False","type":"DisruptionAllowed"}],"currentHealthy":0,"desiredHealthy":2,"disruptionsAllowed":0,"expectedPods":3,"observedGeneration":1}
none {"conditions":[{"lastTransitionTime":"2026-12-26T07:13:24Z","message":"","observedGeneration":1,"reason":"InsufficientPods","status":"False","type":"DisruptionAllowed"}],"currentHealthy":0,"desiredHealthy":1,"disruptionsAllowed":0,"expectedPods":0,"observedGeneration":1}
one {"conditions":[{"lastTransitionTime":"2026-12-26T07:13:23Z","message":"","observedGeneration":1,"reason":"InsufficientPods","status":"False","type":"DisruptionAllowed"}],"currentHealthy":0,"desiredHealthy":2,"disruptionsAllowed":0,"expectedPods":3,"observedGeneration":1}
$ kubectl get events --field-selector involvedObject.kind=PodDisruptionBudget -o custom-columns=TYPE:.type,FROM:.source.component,REASON:.reason,MESSAGE:.message
TYPE      FROM                REASON          MESSAGE
Warning   controllermanager   UnmanagedPods   Pods selected by this PodDisruptionBudget (selector: &LabelSelector{MatchLabels:map[string]string{run: bare,},MatchExpressions:[]LabelSelectorRequirement{},}) were found to be unmanaged. As a result, the status of the PDB cannot be calculated correctly, which may result in undefined behavior. To account for these pods please set ".spec.minAvailable" field of the PDB to an integer value.
Normal    controllermanager   NoPods          No matching pods found
$ kubectl expose deploy web --port=80; sleep 2
service/web exposed
$ kubectl get endpoints web -o yaml
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
apiVersion: v1
kind: Endpoints
metadata:
  annotations:
    endpoints.kubernetes.io/last-change-trigger-time: "2026-12-26T07:13:27Z"
  creationTimestamp: "2026-12-26T07:13:27Z"
  labels:
    app: web
    endpoints.kubernetes.io/managed-by: endpoint-controller
  name: web
  namespace: default
  resourceVersion: "1311"
  uid: 512d6db6-75ce-472c-a893-a386a6d15444
$ kubectl get endpointslices -l kubernetes.io/service-name=web -o yaml
apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-26T07:13:27Z"
    creationTimestamp: "2026-12-26T07:13:27Z"
    generateName: web-
    generation: 1
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-2wlsp
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 91d2ac92-4ccc-4bc6-8c71-51afe7ced015
    resourceVersion: "1312"
    uid: d5274637-90ed-4736-aa2b-74ec733be6e6
  ports: null
kind: List
metadata:
  resourceVersion: ""
$ kubectl delete svc web; sleep 2; kubectl get endpoints,endpointslices -o name
service "web" deleted from default namespace
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
endpoints/kubernetes
endpointslice.discovery.k8s.io/kubernetes
