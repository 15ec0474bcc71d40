Fields that cannot change once an object exists.
$ kubectl create -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
deployment.apps/web created
$ kubectl patch deploy web -p '{"spec":{"selector":{"matchLabels":{"a":"b"},"matchExpressions":[{"key":"a","operator":"In","values":["b"]}]}}}'
The Deployment "web" is invalid: 
* spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`
* spec.selector: Invalid value: {"matchLabels":{"a":"b","app":"web"},"matchExpressions":[{"key":"a","operator":"In","values":["b"]}]}: field is immutable
[exit 1]
$ kubectl patch deploy web -p '{"metadata":{"annotations":{"a":"b"}}}' -o jsonpath='{.metadata.generation}'
2
$ kubectl patch deploy web -p '{"metadata":{"labels":{"a":"b c"},"uid":"a"}}'
The Deployment "web" is invalid: 
* metadata.labels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* metadata.uid: Invalid value: "a": field is immutable
[exit 1]
$ kubectl patch deploy web -p '{"metadata":{"labels":{"a":"b c"}}}'
The Deployment "web" is invalid: metadata.labels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}], nodeSelector: {disk: none}}}}
EOF
daemonset.apps/web created
$ kubectl patch ds web -p '{"spec":{"selector":{"matchLabels":{"a":"b"}}}}'
The DaemonSet "web" is invalid: 
* spec.selector: Invalid value: {"matchLabels":{"a":"b","app":"web"}}: field is immutable
* spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`
[exit 1]
$ kubectl patch ds web -p '{"spec":{"template":{"metadata":{"labels":{"a":"b"}}}}}' -o jsonpath='{.metadata.generation} {.metadata.annotations}'
2 {"deprecated.daemonset.template.generation":"2"}
$ kubectl create -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
statefulset.apps/web created
$ kubectl patch sts web -p '{"spec":{"serviceName":"a","replicas":-1}}'
The StatefulSet "web" is invalid: 
* spec.replicas: Invalid value: -1: must be greater than or equal to 0
* spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {parallelism: 0, completions: 1, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
job.batch/web created
$ kubectl patch job web -p '{"spec":{"completions":2,"completionMode":"Indexed","backoffLimit":1}}'
The Job "web" is invalid: 
* spec.completions: Invalid value: 2: can only be modified in tandem with spec.parallelism
* spec.completionMode: Invalid value: "Indexed": field is immutable
[exit 1]
$ kubectl patch job web -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","image":"busybox"}]}}}}'
The Job "web" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"cb654e88-470b-404a-84b1-d1d7fb1b5752","batch.kubernetes.io/job-name":"web","controller-uid":"cb654e88-470b-404a-84b1-d1d7fb1b5752","job-name":"web"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"app","Image":"busybox","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"Always","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"Never","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: web}
spec: {suspend: true, schedule: "@daily", jobTemplate: {spec: {template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}}}
EOF
cronjob.batch/web created
$ kubectl patch cronjob web -p '{"spec":{"schedule":"a"}}'
The CronJob "web" is invalid: spec.schedule: Invalid value: "a": expected exactly 5 fields, found 1: [a]
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
immutable: true
data: {a: b}
EOF
configmap/web created
$ kubectl patch cm web -p '{"immutable":false,"data":{"a":"c"},"binaryData":{"b":"YQ=="}}'
The ConfigMap "web" is invalid: 
* immutable: Forbidden: field is immutable when `immutable` is set
* data: Forbidden: field is immutable when `immutable` is set
* binaryData: Forbidden: field is immutable when `immutable` is set
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
immutable: true
EOF
secret/web created
$ kubectl patch secret web -p '{"immutable":null,"type":"a","stringData":{"a":"c"}}'
The Secret "web" is invalid: 
* type: Invalid value: "a": field is immutable
* immutable: Forbidden: field is immutable when `immutable` is set
* data: Forbidden: field is immutable when `immutable` is set
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], storageClassName: a, resources: {requests: {storage: 1Gi}}}
EOF
persistentvolumeclaim/web created
$ kubectl patch pvc web -p '{"spec":{"accessModes":["ReadWriteMany"],"storageClassName":"b","volumeMode":"Block"}}'
The PersistentVolumeClaim "web" is invalid: 
* spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
@@ -1,6 +1,6 @@
 {
  "AccessModes": [
-  "ReadWriteOnce"
+  "ReadWriteMany"
  ],
  "Selector": null,
  "Resources": {
@@ -10,8 +10,8 @@
   }
  },
  "VolumeName": "",
- "StorageClassName": "a",
- "VolumeMode": "Filesystem",
+ "StorageClassName": "b",
+ "VolumeMode": "Block",
  "DataSource": null,
  "DataSourceRef": null,
  "VolumeAttributesClassName": null

* volumeMode: Invalid value: "Block": field is immutable
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}
EOF
persistentvolume/web created
$ kubectl patch pv web -p '{"spec":{"hostPath":{"path":"/b"},"volumeMode":"Block"}}'
The PersistentVolume "web" is invalid: 
* spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation
@@ -2,7 +2,7 @@
  "GCEPersistentDisk": null,
  "AWSElasticBlockStore": null,
  "HostPath": {
-  "Path": "/a",
+  "Path": "/b",
   "Type": ""
  },
  "Glusterfs": null,

* volumeMode: Invalid value: "Block": field is immutable
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: web}
provisioner: a
EOF
storageclass.storage.k8s.io/web created
$ kubectl patch sc web -p '{"provisioner":"b","parameters":{"a":"b"},"reclaimPolicy":"Retain","volumeBindingMode":"WaitForFirstConsumer"}'
The StorageClass "web" is invalid: 
* parameters: Forbidden: updates to parameters are forbidden.
* provisioner: Forbidden: updates to provisioner are forbidden.
* reclaimPolicy: Forbidden: updates to reclaimPolicy are forbidden.
* volumeBindingMode: Invalid value: "WaitForFirstConsumer": field is immutable
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: web}
value: 1
EOF
priorityclass.scheduling.k8s.io/web created
$ kubectl patch pc web -p '{"value":2,"preemptionPolicy":"Never"}'
The PriorityClass "web" is invalid: 
* value: Forbidden: may not be changed in an update.
* preemptionPolicy: Invalid value: "Never": field is immutable
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: web}
handler: a
EOF
runtimeclass.node.k8s.io/web created
$ kubectl patch runtimeclass web -p '{"handler":"b"}'
The RuntimeClass "web" is invalid: handler: Invalid value: "b": field is immutable
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: web}
spec: {hard: {pods: 5}}
EOF
resourcequota/web created
$ kubectl patch quota web -p '{"spec":{"scopes":["BestEffort"]}}'
The ResourceQuota "web" is invalid: spec.scopes: Invalid value: ["BestEffort"]: field is immutable
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: web}
roleRef: {kind: Role, name: a}
EOF
rolebinding.rbac.authorization.k8s.io/web created
$ kubectl patch rolebinding web -p '{"roleRef":{"name":"b"}}'
The RoleBinding "web" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"Role","Name":"b"}: cannot change roleRef
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: NodePort, ports: [{port: 80}]}
EOF
service/web created
$ kubectl patch svc web -p '{"spec":{"clusterIP":"None"}}'
The Service "web" is invalid: 
* spec.clusterIPs[0]: Invalid value: ["None"]: may not change once set
* spec.clusterIPs[0]: Invalid value: "None": may not be set to 'None' for NodePort services
[exit 1]
$ kubectl patch svc web -p '{"spec":{"type":"ClusterIP"}}' -o jsonpath='{.spec}'
{"clusterIP":"10.96.255.117","clusterIPs":["10.96.255.117"],"internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"port":80,"protocol":"TCP","targetPort":80}],"sessionAffinity":"None","type":"ClusterIP"}
$ kubectl patch svc web -p '{"spec":{"type":"ExternalName","externalName":"a"}}' -o jsonpath='{.spec}'
{"externalName":"a","ports":[{"port":80,"protocol":"TCP","targetPort":80}],"sessionAffinity":"None","type":"ExternalName"}
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Node
metadata: {name: web}
spec: {providerID: a, podCIDR: 10.0.0.0/24}
EOF
node/web created
$ kubectl patch node web -p '{"spec":{"providerID":"b","podCIDR":"10.0.1.0/24"}}'
The Node "web" is invalid: 
* spec.podCIDRs: Forbidden: node updates may not change podCIDR except from "" to valid
* spec.providerID: Forbidden: node updates may not change providerID except from "" to valid
[exit 1]
