Values of the wrong type, and which error wins when there are several.
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, ports: [{containerPort: "80"}]}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field ContainerPort.spec.containers.ports.containerPort of type int32
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, ports: [80]}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Container.spec.containers.ports of type v1.ContainerPort
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, ports: [{containerPort: 1.5}]}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number 1.5 into Go struct field ContainerPort.spec.containers.ports.containerPort of type int32
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, ports: [{containerPort: 3000000000}]}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number 3000000000 into Go struct field ContainerPort.spec.containers.ports.containerPort of type int32
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, command: ls}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field Container.spec.containers.command of type []string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, command: [1]}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Container.spec.containers.command of type string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, args: [{a: b}]}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal object into Go struct field Container.spec.containers.args of type string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, env: {A: b}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal object into Go struct field Container.spec.containers.env of type []v1.EnvVar
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, env: [A=b]}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field Container.spec.containers.env of type v1.EnvVar
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, imagePullPolicy: 1}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Container.spec.containers.imagePullPolicy of type v1.PullPolicy
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, tty: "true"}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field Container.spec.containers.tty of type bool
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, resources: 1}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Container.spec.containers.resources of type v1.ResourceRequirements
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, resources: {limits: [1]}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal array into Go struct field ResourceRequirements.spec.containers.resources.limits of type v1.ResourceList
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, resources: {limits: {cpu: true}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, resources: {limits: {cpu: {a: 1}}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, resources: {limits: {cpu: ""}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, livenessProbe: {httpGet: {port: 1.5}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number 1.5 into Go struct field HTTPGetAction.spec.containers.livenessProbe.httpGet.port of type int32
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, livenessProbe: {httpGet: {port: true}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal bool into Go struct field HTTPGetAction.spec.containers.livenessProbe.httpGet.port of type int32
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, livenessProbe: {httpGet: {port: [1]}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal array into Go struct field HTTPGetAction.spec.containers.livenessProbe.httpGet.port of type int32
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, livenessProbe: {httpGet: {port: 1, path: 2}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field HTTPGetAction.spec.containers.livenessProbe.httpGet.path of type string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, livenessProbe: {exec: ls}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field Probe.spec.containers.livenessProbe.exec of type v1.ExecAction
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, livenessProbe: {periodSeconds: 5s}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field Probe.spec.containers.livenessProbe.periodSeconds of type int32
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, args: 1, tty: 1}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Container.spec.containers.args of type []string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, args: 1, resources: {limits: {cpu: x}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, args: 1, livenessProbe: {httpGet: {port: true}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal bool into Go struct field HTTPGetAction.spec.containers.livenessProbe.httpGet.port of type int32
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, aaa: 1, tty: 1}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Container.spec.containers.tty of type bool
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, Image: c, zz: {a: 1}, env: [{name: a, valuefrom: 1}]}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: strict decoding error: unknown field "spec.containers[0].Image", unknown field "spec.containers[0].env[0].valuefrom", unknown field "spec.containers[0].zz"
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, securityContext: {runAsUser: 1e19}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number 10000000000000000000 into Go struct field SecurityContext.spec.containers.securityContext.runAsUser of type int64
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, securityContext: {capabilities: {add: ALL}}}], }}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field Capabilities.spec.containers.securityContext.capabilities.add of type []v1.Capability
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, }], nodeSelector: {a: 1}}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field PodSpec.spec.nodeSelector of type string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, }], nodeSelector: [a]}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal array into Go struct field PodSpec.spec.nodeSelector of type map[string]string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, }], volumes: [{name: v, emptyDir: a}]}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field Volume.spec.volumes.emptyDir of type v1.EmptyDirVolumeSource
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, }], volumes: [{name: v, configMap: {name: 1}}]}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field ConfigMapVolumeSource.spec.volumes.configMap.name of type string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, }], volumes: [{name: v, emptyDir: {sizeLimit: 1GB}}]}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: {automountServiceAccountToken: false, containers: [{name: a, image: b, }], ephemeralContainers: [{name: 1}]}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field EphemeralContainer.spec.ephemeralContainers.name of type string
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: 1}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Pod.spec of type v1.PodSpec
[exit 1]
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: d}, spec: []}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal array into Go struct field Pod.spec of type v1.PodSpec
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, creationTimestamp: yesterday}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": parsing time "yesterday" as "2006-01-02T15:04:05Z07:00": cannot parse "yesterday" as "2006"
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, creationTimestamp: 5}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field ObjectMeta.metadata.creationTimestamp of type string
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, creationTimestamp: "2024-01-02"}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": parsing time "2024-01-02" as "2006-01-02T15:04:05Z07:00": cannot parse "" as "T"
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, creationTimestamp: "2024-13-02T00:00:00Z"}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": parsing time "2024-13-02T00:00:00Z": month out of range
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, creationTimestamp: ""}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": parsing time "" as "2006-01-02T15:04:05Z07:00": cannot parse "" as "2006"
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, uid: 1}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field ObjectMeta.metadata.uid of type types.UID
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, generation: a}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": json: cannot unmarshal string into Go struct field ObjectMeta.metadata.generation of type int64
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, finalizers: a}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": json: cannot unmarshal string into Go struct field ObjectMeta.metadata.finalizers of type []string
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, labels: {a: 1}}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field ObjectMeta.metadata.labels of type string
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d, annotations: {a: true}}}' | kubectl create --dry-run=server -f -
error: unable to decode "STDIN": json: cannot unmarshal bool into Go struct field ObjectMeta.metadata.annotations of type string
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: hello world}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 5
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: abc}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 0
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: a}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 0
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: "ab=c"}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 2
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: "YQ=="}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
{"a":"YQ=="}
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: "YQ="}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 3
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: "YQ==YQ=="}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 4
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: "YR=="}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
{"a":"YQ=="}
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: "YQ\n==\n"}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
{"a":"YQ=="}
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: 1234}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: json: cannot unmarshal number into Go struct field Secret.data of type []uint8
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: [104, 105]}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
{"a":"aGk="}
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: [a]}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: json: cannot unmarshal string into Go struct field Secret.data of type uint8
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: null, b: ""}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
{"a":"","b":""}
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: password1}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 8
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: "=abc"}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 0
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: {b: c}}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: json: cannot unmarshal object into Go struct field Secret.data of type []uint8
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: [a]}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: json: cannot unmarshal array into Go struct field Secret.data of type map[string][]uint8
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: "a b", b: 1}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 1
[exit 1]
$ echo '{apiVersion: v1, kind: Secret, metadata: {name: d}, data: {a: 1, b: "a b"}}' | kubectl create --dry-run=server -f - -o jsonpath='{.data}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: json: cannot unmarshal number into Go struct field Secret.data of type []uint8
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d}, data: {a: 1}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": ConfigMap in version "v1" cannot be handled as a ConfigMap: json: cannot unmarshal number into Go struct field ConfigMap.data of type string
[exit 1]
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: d}, Data: {a: b}}' | kubectl create --dry-run=server --validate=warn -f -
Warning: unknown field "Data"
configmap/d created (server dry run)
$ echo '{apiVersion: apps/v1, kind: Deployment, metadata: {name: d}, spec: {replicas: "2"}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal string into Go struct field DeploymentSpec.spec.replicas of type int32
[exit 1]
$ echo '{apiVersion: apps/v1, kind: Deployment, metadata: {name: d}, spec: {selector: {app: a}}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.selector.app"
[exit 1]
$ echo '{apiVersion: v1, kind: Service, metadata: {name: d}, spec: {ports: [{port: 80, targetPort: 3000000000}]}}' | kubectl create --dry-run=server -f -
Error from server (BadRequest): error when creating "STDIN": Service in version "v1" cannot be handled as a Service: json: cannot unmarshal number 3000000000 into Go struct field ServicePort.spec.ports.targetPort of type int32
[exit 1]
