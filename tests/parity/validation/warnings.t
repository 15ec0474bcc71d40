What is accepted with a warning.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: web.v1
  annotations: {seccomp.security.alpha.kubernetes.io/pod: runtime/default, container.seccomp.security.alpha.kubernetes.io/app: runtime/default, scheduler.alpha.kubernetes.io/critical-pod: "", container.apparmor.security.beta.kubernetes.io/app: runtime/default}
spec:
  terminationGracePeriodSeconds: -1
  nodeSelector: {beta.kubernetes.io/os: linux}
  imagePullSecrets: [{name: a}, {name: a}, {}]
  hostAliases: [{ip: 1.2.3.4}, {ip: 1.2.3.4}, {ip: 01.2.3.4}]
  dnsConfig: {nameservers: ["::ffff:1.2.3.4", "2001:DB8:0::1"]}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/arch, operator: Exists}]}]}
      preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: node-role.kubernetes.io/master, operator: In, values: ["a b"]}]}}]
    podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a}]}
    podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: a}}]}
  topologySpreadConstraints: [{maxSkew: 1, topologyKey: failure-domain.beta.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule}]
  volumes:
  - {name: a, gitRepo: {repository: a}}
  - {name: b, glusterfs: {endpoints: a, path: b}}
  - {name: c, rbd: {monitors: [a], image: b}}
  - {name: d, cephfs: {monitors: [a]}}
  - {name: e, configMap: {name: a, items: [{key: a, path: a}, {key: b, path: a}, {key: c, path: a/b}]}}
  - {name: f, secret: {secretName: a, items: [{key: a, path: a}, {key: b, path: a}]}}
  - {name: g, downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.name}}, {path: a, fieldRef: {fieldPath: metadata.name}}]}}
  - {name: h, projected: {sources: [{}, {secret: {name: a, items: [{key: a, path: a}]}}, {configMap: {name: b, items: [{key: a, path: a/b}]}}, {serviceAccountToken: {path: a}}]}}
  - {name: i, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100m}}}}}}
  initContainers: [{name: init, image: nginx, ports: [{name: web, containerPort: 80}]}]
  containers:
  - name: app
    image: nginx
    resources: {requests: {ephemeral-storage: 1m}}
    env: [{name: A, value: a}, {name: A, value: b}, {name: A, value: $(A):c}, {name: B, value: $(A)}, {name: A, value: d}, {name: C, valueFrom: {fieldRef: {fieldPath: metadata.name}}}, {name: C}]
    ports: [{name: web, containerPort: 80}, {containerPort: 80}, {containerPort: 80, hostPort: 80}, {containerPort: 81, hostIP: 1.2.3.4}, {containerPort: 82, hostPort: 82}, {containerPort: 82, hostPort: 82, hostIP: 1.2.3.4}]
  - {name: b, image: nginx, ports: [{name: web, containerPort: 80}]}
EOF
Warning: metadata.annotations[container.apparmor.security.beta.kubernetes.io/app]: deprecated since v1.30; use the "appArmorProfile" field instead
Warning: metadata.name: this is used in the Pod's hostname, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
Warning: spec.nodeSelector[beta.kubernetes.io/os]: deprecated since v1.14; use "kubernetes.io/os" instead
Warning: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].key: beta.kubernetes.io/arch is deprecated since v1.14; use "kubernetes.io/arch" instead
Warning: spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchExpressions[0].key: node-role.kubernetes.io/master is use "node-role.kubernetes.io/control-plane" instead
Warning: spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchExpressions[0].values[0]: a b is invalid, a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end wit
Warning: spec.topologySpreadConstraints[0].topologyKey: failure-domain.beta.kubernetes.io/zone is deprecated since v1.17; use "topology.kubernetes.io/zone" instead
Warning: spec.topologySpreadConstraints[0].labelSelector: a null labelSelector results in matching no pod
Warning: metadata.annotations[scheduler.alpha.kubernetes.io/critical-pod]: non-functional in v1.16+; use the "priorityClassName" field instead
Warning: spec.volumes[0].gitRepo: deprecated in v1.11, and disabled by default in v1.33+
Warning: spec.volumes[1].glusterfs: deprecated in v1.25, non-functional in v1.26+
Warning: spec.volumes[2].rbd: deprecated in v1.28, non-functional in v1.31+
Warning: spec.volumes[3].cephfs: deprecated in v1.28, non-functional in v1.31+
Warning: spec.volumes[8].ephemeral.volumeClaimTemplate.spec.resources.requests[storage]: fractional byte value "100m" is invalid, must be an integer
Warning: volume "e" (ConfigMap "a"): overlapping paths: "a" with "a"
Warning: volume "e" (ConfigMap "a"): overlapping paths: "a/b" with "a"
Warning: volume "f" (Secret "a"): overlapping paths: "a" with "a"
Warning: volume "g" (DownwardAPI): overlapping paths: "a" with "a"
Warning: volume "h" (Projected) has no sources provided
Warning: volume "h" (Projected): overlapping paths: "a/b" (ConfigMap "b") with "a" (Secret "a")
Warning: volume "h" (Projected): overlapping paths: "a" (ServiceAccountToken) with "a" (Secret "a")
Warning: volume "h" (Projected): overlapping paths: "a" (ServiceAccountToken) with "a/b" (ConfigMap "b")
Warning: spec.hostAliases[1].ip: duplicate ip "1.2.3.4"
Warning: spec.imagePullSecrets[1].name: duplicate name "a"
Warning: spec.imagePullSecrets[2].name: invalid empty name ""
Warning: metadata.annotations[seccomp.security.alpha.kubernetes.io/pod]: non-functional in v1.27+; use the "seccompProfile" field instead
Warning: metadata.annotations[container.seccomp.security.alpha.kubernetes.io/app]: non-functional in v1.27+; use the "seccompProfile" field instead
Warning: spec.containers[0].resources.requests[ephemeral-storage]: fractional byte value "1m" is invalid, must be an integer
Warning: spec.containers[0].env[1]: hides previous definition of "A", which may be dropped when using apply
Warning: spec.containers[0].env[4]: hides previous definition of "A", which may be dropped when using apply
Warning: spec.containers[0].env[6]: hides previous definition of "C", which may be dropped when using apply
Warning: spec.containers[0].ports[0]: duplicate port definition with spec.initContainers[0].ports[0]
Warning: spec.containers[0].ports[1]: duplicate port definition with spec.initContainers[0].ports[0]
Warning: spec.containers[0].ports[1]: duplicate port definition with spec.containers[0].ports[0]
Warning: spec.containers[0].ports[2]: overlapping port definition with spec.initContainers[0].ports[0]
Warning: spec.containers[0].ports[2]: overlapping port definition with spec.containers[0].ports[0]
Warning: spec.containers[0].ports[2]: overlapping port definition with spec.containers[0].ports[1]
Warning: spec.containers[0].ports[3]: hostIP set without hostPort: {Name: HostPort:0 ContainerPort:81 Protocol:TCP HostIP:1.2.3.4}
Warning: spec.containers[0].ports[5]: dangerously ambiguous port definition with spec.containers[0].ports[4]
Warning: spec.containers[1].ports[0]: duplicate port definition with spec.initContainers[0].ports[0]
Warning: spec.containers[1].ports[0]: duplicate port definition with spec.containers[0].ports[0]
pod/web.v1 created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web.v1, finalizers: [example.com]}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {container.apparmor.security.beta.kubernetes.io/app: runtime/default}}
    spec: {containers: [{name: app, image: nginx}], serviceAccount: a, serviceAccountName: b, overhead: {memory: 1m}, resources: {limits: {memory: 1m}}}
EOF
The Deployment "web.v1" is invalid: metadata.finalizers[0]: Invalid value: "example.com": name is neither a standard finalizer name nor is it fully qualified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  revisionHistoryLimit: -1
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}
  volumeClaimTemplates: [{metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1m}}}}]
EOF
Warning: spec.volumeClaimTemplates[0].resources.requests[storage]: fractional byte value "1m" is invalid, must be an integer
Warning: spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended
statefulset.apps/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web.v1}
spec: {template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never, nodeSelector: {beta.kubernetes.io/os: linux}}}}
EOF
Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
Warning: spec.template.spec.nodeSelector[beta.kubernetes.io/os]: deprecated since v1.14; use "kubernetes.io/os" instead
job.batch/web.v1 created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata: {name: web.v1}
spec: {schedule: "@daily", jobTemplate: {spec: {template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never, nodeSelector: {beta.kubernetes.io/os: linux}}}}}}
EOF
Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
Warning: spec.jobTemplate.spec.template.spec.nodeSelector[beta.kubernetes.io/os]: deprecated since v1.14; use "kubernetes.io/os" instead
cronjob.batch/web.v1 created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web.v1}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
replicaset.apps/web.v1 created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web.v1}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
daemonset.apps/web.v1 created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: web, annotations: {volume.beta.kubernetes.io/storage-class: a}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1m}, limits: {storage: 2m}}}
EOF
Warning: metadata.annotations[volume.beta.kubernetes.io/storage-class]: deprecated since v1.8; use "storageClassName" attribute instead
Warning: spec.resources.requests[storage]: fractional byte value "1m" is invalid, must be an integer
Warning: spec.resources.limits[storage]: fractional byte value "2m" is invalid, must be an integer
persistentvolumeclaim/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata: {name: web, annotations: {volume.beta.kubernetes.io/storage-class: a}}
spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1m}, hostPath: {path: /a}, persistentVolumeReclaimPolicy: Recycle, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}]}}}
EOF
Warning: metadata.annotations[volume.beta.kubernetes.io/storage-class]: deprecated since v1.8; use "storageClassName" attribute instead
Warning: spec.persistentVolumeReclaimPolicy: The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.
Warning: spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].key: beta.kubernetes.io/os is deprecated since v1.14; use "kubernetes.io/os" instead
persistentvolume/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web, annotations: {service.kubernetes.io/topology-aware-hints: auto}}
spec: {clusterIP: None, loadBalancerIP: 1.2.3.4, externalIPs: [01.2.3.4], externalName: a, sessionAffinity: ClientIP}
EOF
Warning: annotation service.kubernetes.io/topology-aware-hints is deprecated, please use service.kubernetes.io/topology-mode instead
Warning: spec.loadBalancerIP is ignored for headless services
Warning: spec.externalIPs is ignored for headless services
Warning: spec.SessionAffinity is ignored for headless services
Warning: spec.externalIPs[0]: non-standard IP address "01.2.3.4" will be considered invalid in a future Kubernetes release: use "1.2.3.4"
Warning: spec.externalName is ignored when spec.type is not "ExternalName"
service/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, externalName: a.b., externalIPs: [1.2.3.4]}
EOF
Warning: spec.externalIPs is ignored when spec.type is "ExternalName"
service/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: web}
spec: {hard: {requests.cpu: 2, limits.cpu: 1, memory: 2Gi, limits.memory: 1Gi}}
EOF
resourcequota/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ServiceAccount
metadata: {name: web, annotations: {kubernetes.io/enforce-mountable-secrets: "true"}}
EOF
Warning: metadata.annotations[kubernetes.io/enforce-mountable-secrets]: deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets
serviceaccount/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, annotations: {kubernetes.io/ingress.class: nginx}}
spec: {defaultBackend: {service: {name: a, port: {number: 80}}}}
EOF
Warning: annotation "kubernetes.io/ingress.class" is deprecated, please use 'spec.ingressClassName' instead
ingress.networking.k8s.io/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Endpoints
metadata: {name: web}
subsets: [{addresses: [{ip: 1.2.3.4}], ports: [{port: 80}]}]
EOF
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
endpoints/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: web}
handler: a
scheduling: {nodeSelector: {beta.kubernetes.io/os: linux}}
EOF
Warning: scheduling.nodeSelector: deprecated since v1.14; use "kubernetes.io/os" instead
runtimeclass.node.k8s.io/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: web}
provisioner: a
allowedTopologies: [{matchLabelExpressions: [{key: failure-domain.beta.kubernetes.io/zone, values: [a]}]}]
EOF
Warning: allowedTopologies[0].matchLabelExpressions[0].key: deprecated since v1.17; use "topology.kubernetes.io/zone" instead
storageclass.storage.k8s.io/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
stringData: {tls.crt: "", tls.key: ""}
EOF
Warning: tls: failed to find any PEM data in certificate input
secret/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
stringData: {tls.crt: "-----BEGIN PRIVATE KEY-----\nYQ==\n-----END PRIVATE KEY-----\n", tls.key: ""}
EOF
Warning: tls: failed to find certificate PEM data in certificate input, but did find a private key; PEM inputs may have been switched
secret/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
stringData: {tls.crt: "-----BEGIN CERTIFICATE-----\nYQ==\n-----END CERTIFICATE-----\n", tls.key: ""}
EOF
Warning: tls: failed to find any PEM data in key input
secret/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
stringData: {tls.crt: "-----BEGIN CERTIFICATE-----\nYQ==\n-----END CERTIFICATE-----\n", tls.key: "-----BEGIN CERTIFICATE-----\nYQ==\n-----END CERTIFICATE-----\n"}
EOF
Warning: tls: found a certificate rather than a key in the PEM for the private key
secret/web created (server dry run)
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
stringData: {tls.crt: "-----BEGIN CERTIFICATE-----\nYQ==\n-----END CERTIFICATE-----\n", tls.key: "-----BEGIN PRIVATE KEY-----\nYQ==\n-----END PRIVATE KEY-----\n"}
EOF
Warning: x509: malformed certificate
secret/web created (server dry run)
