Limits of size, and rules that few manifests meet.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web, annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined, seccomp.security.alpha.kubernetes.io/pod: unconfined, container.seccomp.security.alpha.kubernetes.io/app: unconfined}}
spec:
  hostNetwork: true
  hostIPC: true
  hostUsers: false
  securityContext: {seccompProfile: {type: RuntimeDefault}, sysctls: [{name: net.core.somaxconn, value: "1"}, {name: kernel.shmmax, value: "1"}], windowsOptions: {runAsUserName: ""}}
  initContainers: [{name: init, image: nginx, ports: [{containerPort: 1, hostPort: 2}], restartPolicy: Never}]
  containers: [{name: app, image: nginx, securityContext: {appArmorProfile: {type: RuntimeDefault}, seccompProfile: {type: RuntimeDefault}}}]
EOF
The Pod "web" is invalid: 
* spec.securityContext.sysctls[0].name: Invalid value: "net.core.somaxconn": may not be specified when 'hostNetwork' is true
* spec.securityContext.sysctls[1].name: Invalid value: "kernel.shmmax": may not be specified when 'hostIPC' is true
* spec.securityContext.windowsOptions.runAsUserName: Invalid value: "": runAsUserName cannot be an empty string
* spec.hostNetwork: Forbidden: when `hostUsers` is false
* spec.HostIPC: Forbidden: when `hostUsers` is false
* spec.securityContext.seccompProfile.type: Forbidden: seccomp type in annotation and field must match
* spec.containers[0].securityContext.seccompProfile.type: Forbidden: seccomp type in annotation and field must match
* spec.containers[0].securityContext.appArmorProfile.type: Forbidden: apparmor type in annotation and field must match
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  imagePullSecrets: [{name: A_b}]
  schedulerName: A_b
  containers: [{name: app, image: nginx, ports: [{containerPort: 1, hostIP: x}], envFrom: [{configMapRef: {name: a-}}], lifecycle: {preStop: {sleep: {seconds: 0}}}}]
  volumes: [{name: a, emptyDir: {medium: x}}, {name: b, configMap: {name: A_b}}, {name: c, persistentVolumeClaim: {claimName: web-d}}, {name: d, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}}}}}]
EOF
The Pod "web" is invalid: spec.volumes[2].persistentVolumeClaim.claimName: Invalid value: "web-d": must not reference a PVC that gets created for an ephemeral volume
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: a, image: a, ports: [{name: web, containerPort: 1}]}, {name: b, image: a, ports: [{name: web, containerPort: 2}]}]}
EOF
Warning: spec.containers[1].ports[0]: duplicate port name "web" with spec.containers[0].ports[0], services and probes that select ports by name will use spec.containers[0].ports[0]
pod/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web.v1}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {container.apparmor.security.beta.kubernetes.io/app: runtime/default}}
    spec: {containers: [{name: app, image: nginx}], serviceAccount: a, serviceAccountName: b, overhead: {memory: 1m}, resources: {limits: {memory: 1m}}}
EOF
Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
Warning: spec.template.spec.overhead[memory]: fractional byte value "1m" is invalid, must be an integer
Warning: spec.template.metadata.annotations[container.apparmor.security.beta.kubernetes.io/app]: deprecated since v1.30; use the "appArmorProfile" field instead
deployment.apps/web.v1 created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}], resources: {limits: {cpu: 1}}, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {matchLabels: {a: b}}, matchLabelKeys: [a]}]}}, topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {a: b}}, matchLabelKeys: [a]}]}}}
EOF
deployment.apps/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: a.b}
spec: {completions: 2, completionMode: Indexed, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "a.b" is invalid: metadata.name: Invalid value: "a.b": will not able to create pod with invalid DNS label: a.b-1
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {completions: 200000, parallelism: 20000, completionMode: Indexed, backoffLimitPerIndex: 1, successPolicy: {rules: [{succeededIndexes: "3,1"}, {succeededIndexes: a}, {succeededIndexes: "1-2-3"}, {succeededIndexes: "1", succeededCount: 2}]}, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The Job "web" is invalid: 
* spec.maxFailedIndexes: Required value: must be specified when completions is above 100000
* spec.parallelism: Invalid value: 20000: must be less than or equal to 10000 when completions are above 100000 and used with backoff limit per index
* spec.successPolicy.rules[0].succeededIndexes: Invalid value: "3,1": error parsing succeededIndexes: non-increasing order, previous: 3, current: 1
* spec.successPolicy.rules[1].succeededIndexes: Invalid value: "a": error parsing succeededIndexes: cannot convert string to integer for index: "a"
* spec.successPolicy.rules[2].succeededIndexes: Invalid value: "1-2-3": error parsing succeededIndexes: the fragment "1-2-3" violates the requirement that an index interval can have at most two parts separated by '-'
* spec.successPolicy.rules[3].succeededCount: Invalid value: 2: must be less than or equal to 1 (the number of indexes in the specified succeededIndexes field)
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: web}
provisioner: a
allowedTopologies: [{}, {}, {matchLabelExpressions: [{key: "a b"}, {key: a, values: [a, a]}, {key: a, values: [b]}]}]
EOF
The StorageClass "web" is invalid: 
* allowedTopologies[0].matchLabelExpressions: Duplicate value: ""
* allowedTopologies[1].matchLabelExpressions: Duplicate value: ""
* allowedTopologies[2].matchLabelExpressions[0].values: Required value
* allowedTopologies[2].matchLabelExpressions[0].key: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* allowedTopologies[2].matchLabelExpressions[1].values[1]: Duplicate value: "a"
* allowedTopologies[2].matchLabelExpressions[2].key: Duplicate value: "a"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1}}, dataSource: {kind: PersistentVolumeClaim, name: a}, dataSourceRef: {kind: PersistentVolumeClaim, name: b}}
EOF
The PersistentVolumeClaim "web" is invalid: spec: Invalid value: {}: must match dataSourceRef
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 100m}, nfs: {server: a, path: /a}, mountOptions: [a], claimRef: {name: A}}
EOF
persistentvolume/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {clusterIP: None, ports: [{port: 80, targetPort: 81}], clusterIPs: [None, 1.2.3.4]}
EOF
The Service "web" is invalid: spec.clusterIPs: Invalid value: ["None","1.2.3.4"]: 'None' must be the first and only value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {clusterIPs: [10.96.0.77], ports: [{port: 80}]}
EOF
The Service "web" is invalid: spec.clusterIPs: Invalid value: ["10.96.0.77"]: must be empty when `clusterIP` is not specified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {ipFamilies: [IPv4, IPv4], ports: [{port: 80}]}
EOF
The Service "web" is invalid: spec.ipFamilies[1]: Duplicate value: "IPv4"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: NodePort, ports: [{port: 80, nodePort: 80}]}
EOF
service/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: LoadBalancer, loadBalancerClass: "a b", ports: [{port: 80}]}
EOF
The Service "web" is invalid: spec.loadBalancerClass: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ReplicationController
metadata: {name: web}
spec: {minReadySeconds: -1, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}], activeDeadlineSeconds: 1}}}
EOF
The ReplicationController "web" is invalid: 
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
* spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in ReplicationController is not Supported
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: web}
addressType: IPv4
EOF
endpointslice.discovery.k8s.io/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata: {name: web}
spec: {request: YQ==, signerName: kubernetes.io/kube-apiserver-client, usages: [client auth]}
EOF
The CertificateSigningRequest "web" is invalid: spec.request: Invalid value: "YQ==": PEM block type must be CERTIFICATE REQUEST
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a, generateName: A_}
EOF
The ConfigMap "a" is invalid: metadata.generateName: Invalid value: "A_": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: a, finalizers: [example.com/a], ownerReferences: [{apiVersion: v1, kind: Event, name: a, uid: a}]}
EOF
The ConfigMap "a" is invalid: metadata.ownerReferences: Invalid value: {"apiVersion":"v1","kind":"Event","name":"a","uid":"a"}: /v1, Kind=Event is disallowed from being an owner
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: a, finalizers: [mine]}
EOF
lease.coordination.k8s.io/a created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ServiceAccount
metadata: {name: a, finalizers: [example.com]}
EOF
The ServiceAccount "a" is invalid: metadata.finalizers[0]: Invalid value: "example.com": name is neither a standard finalizer name nor is it fully qualified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: a, finalizers: [mine]}
EOF
poddisruptionbudget.policy/a created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: A}
spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: v1, kind: Deployment, name: a}, metrics: [{type: Resource, resource: {name: cpu, target: {type: AverageValue, averageUtilization: 5}}, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1}}}]}
EOF
The HorizontalPodAutoscaler "A" is invalid: 
* metadata.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.scaleTargetRef.apiVersion: Invalid value: "v1": apiVersion must specify API group
* spec.metrics[0].pods: Forbidden: must populate the given metric source only
[exit 1]
$ head -c 1048577 /dev/zero | tr '\0' a > big
$ kubectl create configmap big --from-file=big
error: failed to create configmap: ConfigMap "big" is invalid: []: Too long: may not be more than 1048576 bytes
[exit 1]
$ kubectl create secret generic big --from-file=big
error: failed to create secret Secret "big" is invalid: data: Too long: may not be more than 1048576 bytes
[exit 1]
