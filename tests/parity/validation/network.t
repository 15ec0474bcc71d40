Services, Endpoints, Ingresses and NetworkPolicies.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: 1.a}
EOF
The Service "1.a" is invalid: 
* metadata.name: Invalid value: "1.a": a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for validation is '[a-z]([-a-z0-9]*[a-z0-9])?')
* spec.ports: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  type: clusterIP
  sessionAffinity: x
  selector: {a: "b c"}
  externalIPs: [a, 127.0.0.1, 0.0.0.0, 169.254.0.1, 224.0.0.1]
  loadBalancerSourceRanges: [a]
  loadBalancerClass: a
  allocateLoadBalancerNodePorts: true
  internalTrafficPolicy: x
  externalTrafficPolicy: x
  trafficDistribution: x
  ports: [{}, {name: A, port: 70000, protocol: http, targetPort: "80", appProtocol: "a b"}, {name: a, port: 80}, {name: a, port: 80}]
EOF
The Service "web" is invalid: 
* spec.ports[0].name: Required value
* spec.ports[0].port: Invalid value: 0: must be between 1 and 65535, inclusive
* spec.ports[0].targetPort: Invalid value: 0: must be between 1 and 65535, inclusive
* spec.ports[1].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.ports[1].port: Invalid value: 70000: must be between 1 and 65535, inclusive
* spec.ports[1].protocol: Unsupported value: "http": supported values: "SCTP", "TCP", "UDP"
* spec.ports[1].targetPort: Invalid value: "80": must contain at least one letter (a-z)
* spec.ports[1].appProtocol: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.ports[3].name: Duplicate value: "a"
* spec.selector: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.sessionAffinity: Unsupported value: "x": supported values: "ClientIP", "None"
* spec.externalIPs[0]: Invalid value: "a": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
* spec.externalIPs[1]: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)
* spec.externalIPs[2]: Invalid value: "0.0.0.0": may not be unspecified (0.0.0.0)
* spec.externalIPs[3]: Invalid value: "169.254.0.1": may not be in the link-local range (169.254.0.0/16, fe80::/10)
* spec.externalIPs[4]: Invalid value: "224.0.0.1": may not be in the link-local multicast range (224.0.0.0/24, ff02::/10)
* spec.type: Unsupported value: "clusterIP": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
* spec.ports[3]: Duplicate value: {"Name":"","Protocol":"TCP","AppProtocol":null,"Port":80,"TargetPort":0,"NodePort":0}
* spec.LoadBalancerSourceRanges: Forbidden: may only be used when `type` is 'LoadBalancer'
* spec.LoadBalancerSourceRanges[0]: Invalid value: "a": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)
* spec.allocateLoadBalancerNodePorts: Forbidden: may only be used when `type` is 'LoadBalancer'
* spec.loadBalancerClass: Forbidden: may only be used when `type` is 'LoadBalancer'
* spec.externalTrafficPolicy: Invalid value: "x": may only be set for externally-accessible services
* spec.internalTrafficPolicy: Unsupported value: "x": supported values: "Cluster", "Local"
* spec.trafficDistribution: Unsupported value: "x": supported values: "PreferClose", "PreferSameZone", "PreferSameNode"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ports: [{port: 80, nodePort: 30001}], externalTrafficPolicy: Local, healthCheckNodePort: 30002, sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}}
EOF
The Service "web" is invalid: 
* spec.sessionAffinityConfig.clientIP.timeoutSeconds: Invalid value: 0: must be greater than 0 and less than 86400
* spec.ports[0].nodePort: Forbidden: may not be used when `type` is 'ClusterIP'
* spec.externalTrafficPolicy: Invalid value: "Local": may only be set for externally-accessible services
* spec.healthCheckNodePort: Invalid value: 30002: may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: NodePort, clusterIP: None, ports: [{port: 80}]}
EOF
The Service "web" is invalid: spec.clusterIPs[0]: Invalid value: "None": may not be set to 'None' for NodePort services
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: LoadBalancer, clusterIP: None, ports: [{port: 80}], loadBalancerSourceRanges: [a]}
EOF
The Service "web" is invalid: 
* spec.clusterIPs[0]: Invalid value: "None": may not be set to 'None' for LoadBalancer services
* spec.LoadBalancerSourceRanges[0]: Invalid value: "a": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {clusterIP: none, ports: [{port: 80}]}
EOF
The Service "web" is invalid: spec.clusterIPs[0]: Invalid value: "none": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ipFamilies: [x], ipFamilyPolicy: x, ports: [{port: 80}]}
EOF
The Service "web" is invalid: 
* spec.ipFamilies[0]: Unsupported value: "x": supported values: "IPv4", "IPv6"
* spec.ipFamilyPolicy: Unsupported value: "x": supported values: "PreferDualStack", "RequireDualStack", "SingleStack"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: NodePort, ports: [{name: a, port: 80, nodePort: 30001}, {name: b, port: 81, nodePort: 30001}]}
EOF
The Service "web" is invalid: spec.ports[1].nodePort: Invalid value: 30001: provided port is already allocated
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, clusterIP: None, ipFamilies: [IPv4], ipFamilyPolicy: SingleStack}
EOF
The Service "web" is invalid: 
* spec.clusterIPs: Forbidden: may not be set for ExternalName services
* spec.ipFamilies: Forbidden: may not be set for ExternalName services
* spec.ipFamilyPolicy: Forbidden: may not be set for ExternalName services
* spec.externalName: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, externalName: "http://a"}
EOF
The Service "web" is invalid: spec.externalName: Invalid value: "http://a": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Endpoints
metadata: {name: web}
subsets: [{}, {addresses: [{ip: a, hostname: A}, {ip: 127.0.0.1}], ports: [{port: 0}, {name: A, port: 1, protocol: x}]}]
EOF
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
The Endpoints "web" is invalid: 
* subsets[0]: Required value: must specify `addresses` or `notReadyAddresses`
* subsets[1].addresses[0].ip: Invalid value: "a": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
* subsets[1].addresses[0].hostname: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* subsets[1].addresses[0].ip: Invalid value: "a": must be a valid IP address
* subsets[1].addresses[1].ip: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)
* subsets[1].ports[0].name: Required value
* subsets[1].ports[0].port: Invalid value: 0: must be between 1 and 65535, inclusive
* subsets[1].ports[1].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* subsets[1].ports[1].protocol: Unsupported value: "x": supported values: "SCTP", "TCP", "UDP"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec: {}
EOF
The Ingress "web" is invalid: spec: Invalid value: null: either `defaultBackend` or `rules` must be specified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, annotations: {kubernetes.io/ingress.class: b}}
spec:
  ingressClassName: A
  defaultBackend: {}
  tls: [{hosts: [A, "a.*"], secretName: A}]
  rules:
  - {host: 1.2.3.4, http: {paths: []}}
  - {host: "*a"}
  - host: a:80
    http:
      paths:
      - {backend: {service: {}}}
      - {pathType: Prefix, path: a//b/.., backend: {service: {name: A, port: {name: a, number: 1}}}}
      - {pathType: ImplementationSpecific, path: a, backend: {service: {name: a, port: {number: 70000}}, resource: {kind: a, name: a}}}
      - {pathType: Exact, path: /, backend: {resource: {}}}
      - {pathType: Exact, path: /, backend: {service: {name: a, port: {name: "80"}}}}
EOF
The Ingress "web" is invalid: 
* spec.defaultBackend: Invalid value: "": resource or service backend is required
* spec.rules[0].host: Invalid value: "1.2.3.4": must be a DNS name, not an IP address
* spec.rules[0].http.paths: Required value
* spec.rules[1].host: Invalid value: "*a": a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character (e.g. '*.example.com', regex used for validation is '\*\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.rules[2].host: Invalid value: "a:80": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.rules[2].http.paths[0].pathType: Required value: pathType must be specified
* spec.rules[2].http.paths[1].path: Invalid value: "a//b/..": must be an absolute path
* spec.rules[2].http.paths[1].path: Invalid value: "a//b/..": must not contain '//'
* spec.rules[2].http.paths[1].path: Invalid value: "a//b/..": cannot end with '/..'
* spec.rules[2].http.paths[1].backend.service.name: Invalid value: "A": a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for validation is '[a-z]([-a-z0-9]*[a-z0-9])?')
* spec.rules[2].http.paths[1].backend: Invalid value: "": cannot set both port name & port number
* spec.rules[2].http.paths[2].path: Invalid value: "a": must be an absolute path
* spec.rules[2].http.paths[2].backend: Invalid value: "": cannot set both resource and service backends
* spec.rules[2].http.paths[3].backend.resource.kind: Required value
* spec.rules[2].http.paths[3].backend.resource.name: Required value
* spec.rules[2].http.paths[4].backend.service.port.name: Invalid value: "80": must contain at least one letter (a-z)
* spec.tls[0].hosts[0]: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.tls[0].hosts[1]: Invalid value: "a.*": a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character (e.g. '*.example.com', regex used for validation is '\*\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.tls[0].secretName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.ingressClassName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* annotations.kubernetes.io/ingress.class: Invalid value: "b": must match `ingressClassName` when both are specified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: web}
spec: {}
EOF
The IngressClass "web" is invalid: spec.controller: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: web}
spec: {controller: nginx, parameters: {scope: Namespace}}
EOF
The IngressClass "web" is invalid: 
* spec.controller: Invalid value: "nginx": must be a domain-prefixed path (such as "acme.io/foo")
* spec.parameters.kind: Required value
* spec.parameters.name: Required value
* spec.parameters.namespace: Required value: `parameters.scope` is set to 'Namespace'
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec:
  podSelector: {matchLabels: {a: "b c"}}
  policyTypes: [ingress]
  ingress:
  - ports: [{protocol: tcp, port: 0}, {port: "80", endPort: 90}, {port: 80, endPort: 70}, {endPort: 1}]
    from: [{}, {podSelector: {}, ipBlock: {}}, {ipBlock: {cidr: 1.2.3.4}}, {ipBlock: {cidr: 10.0.0.0/8, except: [11.0.0.0/16, a]}}]
  egress: [{to: [{namespaceSelector: {matchLabels: {a: "b c"}}}]}]
EOF
The NetworkPolicy "web" is invalid: 
* spec.podSelector.matchLabels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.ingress[0].ports[0].protocol: Unsupported value: "tcp": supported values: "TCP", "UDP", "SCTP"
* spec.ingress[0].ports[0].port: Invalid value: 0: must be between 1 and 65535, inclusive
* spec.ingress[0].ports[1].endPort: Invalid value: 90: may not be specified when `port` is non-numeric
* spec.ingress[0].ports[1].port: Invalid value: "80": must contain at least one letter (a-z)
* spec.ingress[0].ports[2].endPort: Invalid value: 80: must be greater than or equal to `port`
* spec.ingress[0].ports[3].endPort: Invalid value: 1: may not be specified when `port` is not specified
* spec.ingress[0].from[0]: Required value: must specify a peer
* spec.ingress[0].from[1].ipBlock.cidr: Required value
* spec.ingress[0].from[1]: Forbidden: may not specify both ipBlock and another peer
* spec.ingress[0].from[2].ipBlock.cidr: Invalid value: "1.2.3.4": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)
* spec.ingress[0].from[3].ipBlock.except[0]: Invalid value: "11.0.0.0/16": must be a strict subset of `cidr`
* spec.ingress[0].from[3].ipBlock.except[1]: Invalid value: "a": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)
* spec.egress[0].to[0].namespaceSelector.matchLabels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.policyTypes[0]: Unsupported value: "ingress": supported values: "Ingress", "Egress"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec: {policyTypes: [Ingress, Egress, Egress]}
EOF
The NetworkPolicy "web" is invalid: spec.policyTypes: Invalid value: ["Ingress","Egress","Egress"]: may not specify more than two policyTypes
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec: {ingress: [{from: [{ipBlock: {cidr: 10.0.0.1/8}}]}]}
EOF
Warning: spec.ingress[0].from[0].ipBlock.cidr: CIDR value "10.0.0.1/8" is ambiguous in this context (should be "10.0.0.0/8" or "10.0.0.1/32"?)
networkpolicy.networking.k8s.io/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: web}
spec: {}
EOF
The CustomResourceDefinition "web" is invalid: 
* metadata.name: Invalid value: "web": must be spec.names.plural+"."+spec.group
* spec.group: Required value
* spec.scope: Required value
* spec.versions: Invalid value: null: must have exactly one version marked as storage version
* spec.names.plural: Required value
* spec.names.singular: Required value
* spec.names.kind: Required value
* spec.names.listKind: Required value
* status.storedVersions: Invalid value: null: must have at least one stored version
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: web}
spec: {group: example, scope: x, names: {plural: Webs, kind: Web, shortNames: [W]}, versions: [{name: V1, served: true, storage: false}]}
EOF
The CustomResourceDefinition "web" is invalid: 
* metadata.name: Invalid value: "web": must be spec.names.plural+"."+spec.group
* spec.group: Invalid value: "example": should be a domain with at least one dot
* spec.scope: Unsupported value: "x": supported values: "Cluster", "Namespaced"
* spec.versions[0].schema.openAPIV3Schema: Required value
* spec.versions[0].name: Invalid value: "V1": a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for validation is '[a-z]([-a-z0-9]*[a-z0-9])?')
* spec.versions: Invalid value: [{"Name":"V1","Served":true,"Storage":false,"Deprecated":false,"DeprecationWarning":null,"Schema":null,"Subresources":null,"AdditionalPrinterColumns":null,"SelectableFields":null}]: must have exactly one version marked as storage version
* spec.version: Invalid value: "V1": a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for validation is '[a-z]([-a-z0-9]*[a-z0-9])?')
* spec.names.plural: Invalid value: "Webs": a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for validation is '[a-z]([-a-z0-9]*[a-z0-9])?')
* spec.names.shortNames[0]: Invalid value: "W": a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for validation is '[a-z]([-a-z0-9]*[a-z0-9])?')
* status.storedVersions: Invalid value: null: must have at least one stored version
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: webs.example.com}
spec: {group: example.com, scope: Cluster, names: {plural: webs, kind: Web}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {properties: {spec: {properties: {a: {type: int}, b: {type: array}}}}}}}]}
EOF
The CustomResourceDefinition "webs.example.com" is invalid: 
* spec.validation.openAPIV3Schema.properties[spec].properties[b].items: Required value: must be specified
* spec.validation.openAPIV3Schema.properties[spec].type: Required value: must not be empty for specified object fields
* spec.validation.openAPIV3Schema.type: Required value: must not be empty at the root
* spec.validation.openAPIV3Schema.properties[spec].properties[a].type: Unsupported value: "int": supported values: "array", "boolean", "integer", "number", "object", "string"
[exit 1]
