What a Service loses, shares and cannot have.
$ kubectl create --dry-run=server -o jsonpath='{.spec}{"\n"}' -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: a}
spec: {type: ExternalName, externalName: example.com, internalTrafficPolicy: Local}
---
{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: NodePort, ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: NodePort, ports: [{name: a, port: 53}, {name: b, port: 53}]}}
EOF
{"externalName":"example.com","sessionAffinity":"None","type":"ExternalName"}
{"clusterIP":"10.96.0.0","clusterIPs":["10.96.0.0"],"externalTrafficPolicy":"Cluster","internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"name":"a","nodePort":32769,"port":53,"protocol":"TCP","targetPort":53},{"name":"b","nodePort":32769,"port":53,"protocol":"UDP","targetPort":53}],"sessionAffinity":"None","type":"NodePort"}
The Service "a" is invalid: 
* spec.ports[1].nodePort: Duplicate value: 32769
* spec.ports[1]: Duplicate value: {"Name":"","Protocol":"TCP","AppProtocol":null,"Port":53,"TargetPort":0,"NodePort":0}
[exit 1]
$ echo '{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {clusterIP: None}}' | kubectl create -f -
service/a created
$ kubectl patch service a -p '{"spec":{"selector":{"app":"a"}}}'
The Service "a" is invalid: 
* spec.ipFamilyPolicy: Invalid value: "RequireDualStack": this cluster is not configured for dual-stack services
* spec.ipFamilies[1]: Invalid value: "IPv6": not configured on this cluster
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: b}
spec: {type: LoadBalancer, loadBalancerClass: "", ports: [{port: 80, appProtocol: ""}]}
EOF
The Service "b" is invalid: 
* spec.ports[0].appProtocol: Invalid value: "": name part must be non-empty
* spec.ports[0].appProtocol: Invalid value: "": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.loadBalancerClass: Invalid value: "": name part must be non-empty
* spec.loadBalancerClass: Invalid value: "": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
[exit 1]
