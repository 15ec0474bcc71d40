Containers: names, ports, env, probes, hooks and security contexts.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {}
EOF
The Pod "web" is invalid: spec.containers: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
  - {name: My_App, image: " nginx", imagePullPolicy: always, terminationMessagePolicy: Log}
  - {name: a.b}
  - {name: a.b, image: nginx, restartPolicy: Always}
  - {image: nginx, restartPolicyRules: [{action: Restart}]}
  initContainers:
  - {name: a.b, image: nginx, restartPolicy: Never, lifecycle: {preStop: {sleep: {seconds: 1}}}, livenessProbe: {tcpSocket: {port: 1}}, readinessProbe: {}, startupProbe: {}}
  - {name: side, image: nginx, restartPolicy: Always, lifecycle: {preStop: {}}, livenessProbe: {}}
  - {name: init, image: nginx, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}
  ephemeralContainers: [{name: debug, image: busybox}]
EOF
The Pod "web" is invalid: 
* spec.containers[0].name: Invalid value: "My_App": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.containers[0].terminationMessagePolicy: Unsupported value: "Log": supported values: "File", "FallbackToLogsOnError"
* spec.containers[0].imagePullPolicy: Unsupported value: "always": supported values: "Always", "IfNotPresent", "Never"
* spec.containers[1].name: Invalid value: "a.b": must not contain dots
* spec.containers[1].image: Required value
* spec.containers[2].name: Invalid value: "a.b": must not contain dots
* spec.containers[2].name: Duplicate value: "a.b"
* spec.containers[3].name: Required value
* spec.initContainers[0].name: Invalid value: "a.b": must not contain dots
* spec.initContainers[0].name: Duplicate value: "a.b"
* spec.initContainers[0].lifecycle: Forbidden: may not be set for init containers without restartPolicy=Always
* spec.initContainers[0].livenessProbe: Forbidden: may not be set for init containers without restartPolicy=Always
* spec.initContainers[0].readinessProbe: Forbidden: may not be set for init containers without restartPolicy=Always
* spec.initContainers[0].startupProbe: Forbidden: may not be set for init containers without restartPolicy=Always
* spec.initContainers[1].lifecycle.preStop: Required value: must specify a handler type
* spec.initContainers[1].livenessProbe: Required value: must specify a handler type
* spec.containers[0].image: Invalid value: " nginx": must not have leading or trailing whitespace
* spec.ephemeralContainers: Forbidden: cannot be set on create
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
  - name: app
    image: nginx
    ports:
    - {name: a-very-long-port-name, containerPort: 70000, hostPort: -1, protocol: tcp}
    - {name: HTTP_1}
    - {name: "80", containerPort: 80, hostPort: 80}
    - {name: -a--b, containerPort: 81, hostPort: 80}
    - {name: web, containerPort: 82}
    - {name: web, containerPort: 83}
    env:
    - {name: "A=B"}
    - {value: x}
    - {name: 1st ok, value: x, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
    - {name: A, valueFrom: {}}
    - {name: B, valueFrom: {fieldRef: {fieldPath: spec.nope}}}
    - {name: B, valueFrom: {fieldRef: {fieldPath: metadata.labels}}}
    - {name: B, valueFrom: {fieldRef: {fieldPath: "metadata.labels['a b']"}}}
    - {name: B, valueFrom: {fieldRef: {fieldPath: "spec.nodeName['a']"}}}
    - {name: B, valueFrom: {fieldRef: {apiVersion: v2, fieldPath: status.phase}}}
    - {name: B, valueFrom: {fieldRef: {}}}
    - {name: B, valueFrom: {resourceFieldRef: {resource: cpu}}}
    - {name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1Mi}}}
    - {name: B, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1m}}}
    - {name: B, valueFrom: {resourceFieldRef: {resource: limits.ephemeral-storage, divisor: 1m}}}
    - {name: B, valueFrom: {resourceFieldRef: {resource: limits.hugepages-2Mi, divisor: 1m}}}
    - {name: B, valueFrom: {resourceFieldRef: {}}}
    - {name: B, valueFrom: {configMapKeyRef: {name: My_Map, key: a/b}, secretKeyRef: {}}}
    - {name: B, valueFrom: {fieldRef: {fieldPath: spec.host}}}
    envFrom:
    - {}
    - {prefix: "a=", configMapRef: {name: A}, secretRef: {}}
EOF
The Pod "web" is invalid: 
* spec.containers[0].ports[0].name: Invalid value: "a-very-long-port-name": must be no more than 15 characters
* spec.containers[0].ports[0].containerPort: Invalid value: 70000: must be between 1 and 65535, inclusive
* spec.containers[0].ports[0].hostPort: Invalid value: -1: must be between 1 and 65535, inclusive
* spec.containers[0].ports[0].protocol: Unsupported value: "tcp": supported values: "SCTP", "TCP", "UDP"
* spec.containers[0].ports[1].name: Invalid value: "HTTP_1": must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)
* spec.containers[0].ports[1].name: Invalid value: "HTTP_1": must contain at least one letter (a-z)
* spec.containers[0].ports[1].containerPort: Required value
* spec.containers[0].ports[2].name: Invalid value: "80": must contain at least one letter (a-z)
* spec.containers[0].ports[3].name: Invalid value: "-a--b": must not contain consecutive hyphens
* spec.containers[0].ports[3].name: Invalid value: "-a--b": must not begin or end with a hyphen
* spec.containers[0].ports[5].name: Duplicate value: "web"
* spec.containers[0].env[0].name: Invalid value: "A=B": a valid environment variable name must consist only of printable ASCII characters other than '='
* spec.containers[0].env[1].name: Required value
* spec.containers[0].env[2].valueFrom: Invalid value: "": may not be specified when `value` is not empty
* spec.containers[0].env[3].valueFrom: Invalid value: "": must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`
* spec.containers[0].env[4].valueFrom.fieldRef.fieldPath: Invalid value: "spec.nope": error converting fieldPath: field label not supported: spec.nope
* spec.containers[0].env[5].valueFrom.fieldRef.fieldPath: Unsupported value: "metadata.labels": supported values: "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs"
* spec.containers[0].env[6].valueFrom.fieldRef: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.containers[0].env[7].valueFrom.fieldRef.fieldPath: Invalid value: "spec.nodeName['a']": error converting fieldPath: field label does not support subscript: spec.nodeName['a']
* spec.containers[0].env[8].valueFrom.fieldRef.fieldPath: Invalid value: "status.phase": error converting fieldPath: unsupported pod version: v2
* spec.containers[0].env[9].valueFrom.fieldRef.fieldPath: Required value
* spec.containers[0].env[10].valueFrom.resourceFieldRef.resource: Unsupported value: "cpu": supported values: "limits.cpu", "limits.ephemeral-storage", "limits.memory", "requests.cpu", "requests.ephemeral-storage", "requests.memory"
* spec.containers[0].env[11].valueFrom.resourceFieldRef.divisor: Invalid value: "limits.cpu": only divisor's values 1m and 1 are supported with the cpu resource
* spec.containers[0].env[12].valueFrom.resourceFieldRef.divisor: Invalid value: "limits.memory": only divisor's values 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei are supported with the memory resource
* spec.containers[0].env[13].valueFrom.resourceFieldRef.divisor: Invalid value: "limits.ephemeral-storage": only divisor's values 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei are supported with the local ephemeral storage resource
* spec.containers[0].env[14].valueFrom.resourceFieldRef.divisor: Invalid value: "limits.hugepages-2Mi": only divisor's values 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei are supported with the hugepages resource
* spec.containers[0].env[15].valueFrom.resourceFieldRef.resource: Required value
* spec.containers[0].env[16].valueFrom.configMapKeyRef.name: Invalid value: "My_Map": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.containers[0].env[16].valueFrom.configMapKeyRef.key: Invalid value: "a/b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
* spec.containers[0].env[16].valueFrom.secretKeyRef.name: Invalid value: "": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.containers[0].env[16].valueFrom.secretKeyRef.key: Required value
* spec.containers[0].env[16].valueFrom: Invalid value: "": may not have more than one field specified at a time
* spec.containers[0].envFrom: Invalid value: "": must specify one of: `configMapRef` or `secretRef`
* spec.containers[0].envFrom[1].prefix: Invalid value: "a=": a valid environment variable name must consist only of printable ASCII characters other than '='
* spec.containers[0].envFrom[1].configMapRef.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.containers[0].envFrom[1].secretRef.name: Required value
* spec.containers[0].envFrom: Invalid value: "": may not have more than one field specified at a time
* spec.containers[0].ports[3].hostPort: Duplicate value: "TCP//80"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
  - name: app
    image: nginx
    lifecycle: {postStart: {exec: {}, tcpSocket: {port: 1}}, preStop: {sleep: {seconds: 31}}, stopSignal: SIGUSR1}
    livenessProbe: {httpGet: {port: "8080", scheme: http, httpHeaders: [{name: a b, value: c}]}, successThreshold: 2, terminationGracePeriodSeconds: 0}
    readinessProbe: {grpc: {port: 0}, initialDelaySeconds: -1, timeoutSeconds: -1, periodSeconds: -1, successThreshold: -1, failureThreshold: -1, terminationGracePeriodSeconds: 5}
    startupProbe: {exec: {command: [a]}, httpGet: {}, tcpSocket: {}, successThreshold: 3}
    resizePolicy: [{resourceName: cpu}, {resourceName: cpu, restartPolicy: Always}, {resourceName: disk, restartPolicy: NotRequired}, {restartPolicy: NotRequired}]
    securityContext:
      runAsUser: -1
      runAsGroup: 3000000000
      privileged: true
      allowPrivilegeEscalation: false
      capabilities: {add: [CAP_SYS_ADMIN]}
      procMount: Unmasked
      seccompProfile: {type: Localhost}
      appArmorProfile: {type: Localhost}
  - name: b
    image: nginx
    livenessProbe: {tcpSocket: {}}
    securityContext: {procMount: x, seccompProfile: {type: x, localhostProfile: a}, appArmorProfile: {type: RuntimeDefault, localhostProfile: a}}
  - {name: c, image: nginx, securityContext: {seccompProfile: {}, appArmorProfile: {}}}
  - {name: d, image: nginx, securityContext: {seccompProfile: {type: Localhost, localhostProfile: /a/../b}, appArmorProfile: {type: x}}}
EOF
The Pod "web" is invalid: 
* spec.containers[0].resizePolicy: Required value
* spec.containers[0].resizePolicy[1]: Duplicate value: "cpu"
* spec.containers[0].resizePolicy: Unsupported value: "Always": supported values: "NotRequired", "RestartContainer"
* spec.containers[0].resizePolicy: Unsupported value: "disk": supported values: "cpu", "memory"
* spec.containers[0].securityContext.runAsUser: Invalid value: -1: must be between 0 and 2147483647, inclusive
* spec.containers[0].securityContext.runAsGroup: Invalid value: 3000000000: must be between 0 and 2147483647, inclusive
* spec.containers[0].securityContext.procMount: Invalid value: "Unmasked": `hostUsers` must be false to use `Unmasked`
* spec.containers[0].securityContext.seccompProfile.localhostProfile: Required value: must be set when seccomp type is Localhost
* spec.containers[0].securityContext: Invalid value: {"Capabilities":{"Add":["CAP_SYS_ADMIN"],"Drop":null},"Privileged":true,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":-1,"RunAsGroup":3000000000,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":false,"ProcMount":"Unmasked","SeccompProfile":{"Type":"Localhost","LocalhostProfile":null},"AppArmorProfile":{"Type":"Localhost","LocalhostProfile":null}}: cannot set `allowPrivilegeEscalation` to false and `privileged` to true
* spec.containers[0].securityContext: Invalid value: {"Capabilities":{"Add":["CAP_SYS_ADMIN"],"Drop":null},"Privileged":true,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":-1,"RunAsGroup":3000000000,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":false,"ProcMount":"Unmasked","SeccompProfile":{"Type":"Localhost","LocalhostProfile":null},"AppArmorProfile":{"Type":"Localhost","LocalhostProfile":null}}: cannot set `allowPrivilegeEscalation` to false and `capabilities.Add` CAP_SYS_ADMIN
* spec.containers[0].securityContext.appArmorProfile.localhostProfile: Required value: must be set when AppArmor type is Localhost
* spec.containers[0].lifecycle.postStart.exec.command: Required value
* spec.containers[0].lifecycle.postStart.tcpSocket: Forbidden: may not specify more than 1 handler type
* spec.containers[0].lifecycle.preStop.sleep: Invalid value: 31: must be non-negative and less than terminationGracePeriodSeconds (30)
* spec.containers[0].livenessProbe.httpGet.port: Invalid value: "8080": must contain at least one letter (a-z)
* spec.containers[0].livenessProbe.httpGet.scheme: Unsupported value: "http": supported values: "HTTP", "HTTPS"
* spec.containers[0].livenessProbe.httpGet.httpHeaders: Invalid value: "a b": a valid HTTP header must consist of alphanumeric characters or '-' (e.g. 'X-Header-Name', regex used for validation is '[-A-Za-z0-9]+')
* spec.containers[0].livenessProbe.terminationGracePeriodSeconds: Invalid value: 0: must be greater than 0
* spec.containers[0].livenessProbe.successThreshold: Invalid value: 2: must be 1
* spec.containers[0].readinessProbe.grpc.port: Invalid value: 0: must be between 1 and 65535, inclusive
* spec.containers[0].readinessProbe.initialDelaySeconds: Invalid value: -1: must be greater than or equal to 0
* spec.containers[0].readinessProbe.timeoutSeconds: Invalid value: -1: must be greater than or equal to 0
* spec.containers[0].readinessProbe.periodSeconds: Invalid value: -1: must be greater than or equal to 0
* spec.containers[0].readinessProbe.successThreshold: Invalid value: -1: must be greater than or equal to 0
* spec.containers[0].readinessProbe.failureThreshold: Invalid value: -1: must be greater than or equal to 0
* spec.containers[0].readinessProbe.terminationGracePeriodSeconds: Invalid value: 5: must not be set for readinessProbes
* spec.containers[0].startupProbe.httpGet: Forbidden: may not specify more than 1 handler type
* spec.containers[0].startupProbe.tcpSocket: Forbidden: may not specify more than 1 handler type
* spec.containers[0].startupProbe.successThreshold: Invalid value: 3: must be 1
* spec.containers[1].securityContext.procMount: Unsupported value: "x": supported values: "Default", "Unmasked"
* spec.containers[1].securityContext.seccompProfile.type: Unsupported value: "x": supported values: "Localhost", "RuntimeDefault", "Unconfined"
* spec.containers[1].securityContext.seccompProfile.localhostProfile: Invalid value: {"Type":"x","LocalhostProfile":"a"}: can only be set when seccomp type is Localhost
* spec.containers[1].securityContext.appArmorProfile.localhostProfile: Invalid value: "a": can only be set when AppArmor type is Localhost
* spec.containers[1].livenessProbe.tcpSocket.port: Invalid value: 0: must be between 1 and 65535, inclusive
* spec.containers[2].securityContext.seccompProfile.type: Required value: type is required when seccompProfile is set
* spec.containers[2].securityContext.appArmorProfile.type: Required value: type is required when appArmorProfile is set
* spec.containers[3].securityContext.seccompProfile.localhostProfile: Invalid value: "/a/../b": must be a relative path
* spec.containers[3].securityContext.seccompProfile.localhostProfile: Invalid value: "/a/../b": must not contain '..'
* spec.containers[3].securityContext.appArmorProfile.type: Unsupported value: "x": supported values: "Localhost", "RuntimeDefault", "Unconfined"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  restartPolicy: Never
  hostNetwork: true
  containers:
  - {name: app, image: nginx, ports: [{containerPort: 80, hostPort: 81}], resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}
EOF
The Pod "web" is invalid: 
* spec.containers[0].resizePolicy: Invalid value: "RestartContainer": must be 'NotRequired' when `restartPolicy` is 'Never'
* spec.containers[0].ports[0].hostPort: Invalid value: 81: must match `containerPort` when `hostNetwork` is true
[exit 1]
