What the server fills into a pod.
$ kubectl create --dry-run=server -o yaml -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {a: b}, annotations: {container.apparmor.security.beta.kubernetes.io/a: unconfined}}
spec:
  automountServiceAccountToken: false
  hostNetwork: true
  hostnameOverride: a
  terminationGracePeriodSeconds: -5
  resources: {limits: {cpu: 2, memory: 1Gi}}
  affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, mismatchLabelKeys: [a, c]}]}}
  topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [a]}]
  containers:
  - name: a
    image: localhost:5000/nginx
    ports: [{containerPort: 80}]
    resources: {limits: {cpu: 0.0001, hugepages-2Mi: 2Mi}}
    env: [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}]
    livenessProbe: {grpc: {port: 80}}
    lifecycle: {preStop: {httpGet: {port: 80}}, stopSignal: SIGUSR1}
  volumes:
  - {name: a, hostPath: {path: /a}}
  - {name: b, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}
  - {name: c, azureDisk: {diskName: a, diskURI: "https://a"}}
  - {name: d, iscsi: {targetPortal: a, iqn: "iqn.2001-04.com.example:a", lun: 0}}
  - {name: e, rbd: {monitors: [a], image: a}}
  - {name: f, projected: {sources: [{serviceAccountToken: {path: a}}, {clusterTrustBundle: {name: a, path: b}}]}}
  - {name: g, scaleIO: {gateway: a, system: a, volumeName: a, secretRef: {name: a}}}
status: {phase: Running}
EOF
Warning: metadata.annotations[container.apparmor.security.beta.kubernetes.io/a]: deprecated since v1.30; use the "appArmorProfile" field instead
Warning: spec.volumes[4].rbd: deprecated in v1.28, non-functional in v1.31+
Warning: spec.volumes[6].scaleIO: deprecated in v1.16, non-functional in v1.22+
Warning: volume "f" (Projected) has no sources provided
apiVersion: v1
kind: Pod
metadata:
  annotations:
    container.apparmor.security.beta.kubernetes.io/a: unconfined
  creationTimestamp: "2026-12-26T07:40:07Z"
  generation: 1
  labels:
    a: b
  name: web
  namespace: default
  uid: 632c8189-10e7-481c-89b3-2b6b426b350b
spec:
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: a
            operator: NotIn
            values:
            - b
        mismatchLabelKeys:
        - a
        - c
        topologyKey: a
  automountServiceAccountToken: false
  containers:
  - env:
    - name: A
      valueFrom:
        resourceFieldRef:
          divisor: "0"
          resource: limits.cpu
    image: localhost:5000/nginx
    imagePullPolicy: Always
    lifecycle:
      preStop:
        httpGet:
          path: /
          port: 80
          scheme: HTTP
    livenessProbe:
      failureThreshold: 3
      grpc:
        port: 80
        service: ""
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    name: a
    ports:
    - containerPort: 80
      hostPort: 80
      protocol: TCP
    resources:
      limits:
        cpu: 1m
        hugepages-2Mi: 2Mi
      requests:
        cpu: 1m
        hugepages-2Mi: 2Mi
    securityContext:
      appArmorProfile:
        type: Unconfined
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  resources:
    limits:
      cpu: "2"
      hugepages-2Mi: 2Mi
      memory: 1Gi
    requests:
      cpu: 1m
      hugepages-2Mi: 2Mi
      memory: 1Gi
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: a
        operator: In
        values:
        - b
    matchLabelKeys:
    - a
    maxSkew: 1
    topologyKey: a
    whenUnsatisfiable: DoNotSchedule
  volumes:
  - hostPath:
      path: /a
      type: ""
    name: a
  - ephemeral:
      volumeClaimTemplate:
        metadata: {}
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          volumeMode: Filesystem
    name: b
  - azureDisk:
      cachingMode: ReadWrite
      diskName: a
      diskURI: https://a
      fsType: ext4
      kind: Shared
      readOnly: false
    name: c
  - iscsi:
      iqn: iqn.2001-04.com.example:a
      iscsiInterface: default
      lun: 0
      targetPortal: a
    name: d
  - name: e
    rbd:
      image: a
      keyring: /etc/ceph/keyring
      monitors:
      - a
      pool: rbd
      user: admin
  - name: f
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3600
          path: a
      - {}
  - name: g
    scaleIO:
      fsType: xfs
      gateway: a
      secretRef:
        name: a
      storageMode: ThinProvisioned
      system: a
      volumeName: a
status:
  phase: Pending
  qosClass: Burstable
$ kubectl create --dry-run=server -o jsonpath='{range .spec.containers[*]}{.image} {.imagePullPolicy}{"\n"}{end}' -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
  - {name: c0, image: 'nginx:latest'}
  - {name: c1, image: 'nginx:1'}
  - {name: c2, image: 'NGINaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}
  - {name: c3, image: '<image>'}
  - {name: c4, image: 'a/B'}
  - {name: c5, image: 'a:latest@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}
  - {name: c6, image: 'a@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}
  - {name: c7, image: 'a:latest@sha256:a'}
  - {name: c8, image: 'A.b/c'}
  - {name: c9, image: 'A/c'}
  - {name: c10, image: 'a__b'}
  - {name: c11, image: 'a___b'}
  - {name: c12, image: '$IMAGE:latest'}
  - {name: c13, image: 'a:'}
  - {name: c14, image: 'https://a/b'}
EOF
nginx:latest Always
nginx:1 IfNotPresent
NGINaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa IfNotPresent
<image> IfNotPresent
a/B IfNotPresent
a:latest@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa Always
a@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa IfNotPresent
a:latest@sha256:a IfNotPresent
A.b/c Always
A/c Always
a__b Always
a___b IfNotPresent
$IMAGE:latest IfNotPresent
a: IfNotPresent
https://a/b IfNotPresent
