The table and the description of each common kind.
$ cat > all.yaml <<'EOF'
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {app: web}, annotations: {note: hello}}, spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: &template {metadata: {labels: {app: web}}, spec: {nodeSelector: {disk: none}, containers: [{name: app, image: nginx, ports: [{containerPort: 80, name: http}]}]}}}}
---
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 0, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {serviceAccountName: default, containers: [{name: db, image: redis}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}
---
{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {selector: {matchLabels: {app: agent}}, template: {metadata: {labels: {app: agent}, annotations: {a: b}}, spec: {nodeSelector: {disk: none}, priorityClassName: system-node-critical, tolerations: [{operator: Exists}], containers: [{name: agent, image: busybox}]}}}}
---
{apiVersion: v1, kind: ReplicationController, metadata: {name: old}, spec: {replicas: 0, template: {metadata: {labels: {app: old}}, spec: {containers: [{name: app, image: nginx}]}}}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: once}, spec: {suspend: true, activeDeadlineSeconds: 60, ttlSecondsAfterFinished: 5, template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox, command: [echo], args: [hi]}]}}}}
---
{apiVersion: batch/v1, kind: CronJob, metadata: {name: tick}, spec: {schedule: "0 0 1 1 *", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}}}}}
---
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: http}, {name: dns, port: 53, protocol: UDP}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: lb}, spec: {type: LoadBalancer, selector: {app: web}, ports: [{port: 80, nodePort: 30081}]}}
---
{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: web}, spec: {ingressClassName: nginx, tls: [{hosts: [example.com], secretName: tls}], rules: [{host: example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}, {path: /x, pathType: Exact, backend: {service: {name: gone, port: {name: http}}}}]}}]}}
---
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: web}, spec: {podSelector: {matchLabels: {app: web}}, policyTypes: [Ingress, Egress], ingress: [{ports: [{port: 80}], from: [{podSelector: {matchLabels: {a: b}}, namespaceSelector: {}}, {ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/28]}}]}, {}]}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}
---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 4, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}, {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 100Mi}}}], behavior: {scaleDown: {stabilizationWindowSeconds: 30}}}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/none, parameters: {a: b}, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce, ReadOnlyMany], storageClassName: manual, hostPath: {path: /data}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: local}, spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], local: {path: /data}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd]}]}]}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], storageClassName: manual, resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: vm}, handler: kata, overhead: {podFixed: {cpu: 50m}}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}, imagePullSecrets: [{name: regcred}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: reader}, rules: [{apiGroups: ["", apps], resources: [pods, pods/log, deployments], verbs: [get, list]}, {apiGroups: [""], resources: [pods], verbs: [delete]}, {apiGroups: [""], resources: [secrets], resourceNames: [db], verbs: [get]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: reader}, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}, subjects: [{kind: ServiceAccount, name: robot, namespace: default}, {kind: User, name: jane}]}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: app}, data: {a: b}, binaryData: {c: AAEC}}
---
{apiVersion: v1, kind: LimitRange, metadata: {name: range}, spec: {limits: [{type: Container, max: {cpu: 1}}]}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: 5}, scopes: [NotBestEffort]}}
---
apiVersion: v1
kind: Pod
metadata: {name: rich, labels: {a: b, c: d}}
spec:
  schedulingGates: [{name: example.com/wait}]
  runtimeClassName: vm
  readinessGates: [{conditionType: example.com/ok}]
  resources: {limits: {memory: 1Gi}}
  securityContext: {seccompProfile: {type: RuntimeDefault}}
  tolerations: [{key: a, value: b, effect: NoSchedule}]
  topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {a: b}}}]
  initContainers: [{name: init, image: busybox, command: [sh, -c, "a\nb"]}]
  containers:
  - name: app
    image: nginx
    ports: [{containerPort: 80, name: http}, {containerPort: 81, hostPort: 81}]
    livenessProbe: {httpGet: {port: http, path: /ok}}
    readinessProbe: {exec: {command: [cat, /ok]}}
    startupProbe: {tcpSocket: {port: 80}}
    envFrom: [{configMapRef: {name: app, optional: true}, prefix: A_}]
    env:
    - {name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
    - {name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
    - {name: C, valueFrom: {secretKeyRef: {name: db, key: k}}}
    - {name: D, value: "two\nlines"}
  volumes:
  - {name: a, emptyDir: {sizeLimit: 1Gi}}
  - {name: b, hostPath: {path: /x, type: Directory}}
  - {name: c, secret: {secretName: db}}
  - {name: d, persistentVolumeClaim: {claimName: data}}
  - {name: e, downwardAPI: {items: [{path: n, fieldRef: {fieldPath: metadata.name}}]}}
  - {name: f, nfs: {server: a, path: /}}
  - {name: g, projected: {sources: [{secret: {name: db}}]}}
  - {name: h, csi: {driver: example.com}}
EOF
$ sed -i 's/path: n,/path: name,/' all.yaml; kubectl create -f all.yaml > /dev/null; sleep 20
$ for kind in deploy rs sts ds rc job cronjob svc/web svc/lb ep/web ing netpol pdb hpa sc pv pvc runtimeclass sa role rolebinding limits quota pod controllerrevision clusterrole/view clusterrolebinding/cluster-admin; do kubectl get $kind -o wide; done
NAME   READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES   SELECTOR
web    0/0     0            0           25s   app          nginx    app=web
NAME             DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES   SELECTOR
web-566b84c648   0         0         0       26s   app          nginx    app=web,pod-template-hash=566b84c648
NAME   READY   AGE   CONTAINERS   IMAGES
db     0/0     26s   db           redis
NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE   CONTAINERS   IMAGES    SELECTOR
agent   0         0         0       0            0           disk=none       27s   agent        busybox   app=agent
NAME   DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES   SELECTOR
old    0         0         0       28s   app          nginx    app=old
NAME   STATUS      COMPLETIONS   DURATION   AGE   CONTAINERS   IMAGES    SELECTOR
once   Suspended   0/1                      28s   app          busybox   batch.kubernetes.io/controller-uid=79b69063-b057-41bd-97fb-b1f83aeabf2c
NAME   SCHEDULE    TIMEZONE   SUSPEND   ACTIVE   LAST SCHEDULE   AGE   CONTAINERS   IMAGES    SELECTOR
tick   0 0 1 1 *   <none>     False     0        <none>          29s   app          busybox   <none>
NAME   TYPE        CLUSTER-IP      EXTERNAL-IP   PORT(S)         AGE   SELECTOR
web    ClusterIP   10.96.193.114   <none>        80/TCP,53/UDP   28s   app=web
NAME   TYPE           CLUSTER-IP      EXTERNAL-IP   PORT(S)        AGE   SELECTOR
lb     LoadBalancer   10.96.249.115   <pending>     80:30081/TCP   28s   app=web
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
NAME   ENDPOINTS   AGE
web    <none>      29s
NAME   CLASS   HOSTS         ADDRESS   PORTS     AGE
web    nginx   example.com             80, 443   30s
NAME   POD-SELECTOR   AGE
web    app=web        31s
NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
web    1               N/A               0                     31s
NAME   REFERENCE        TARGETS                                       MINPODS   MAXPODS   REPLICAS   AGE
web    Deployment/web   cpu: <unknown>/50%, memory: <unknown>/100Mi   1         4         0          32s
NAME             PROVISIONER        RECLAIMPOLICY   VOLUMEBINDINGMODE      ALLOWVOLUMEEXPANSION   AGE
fast (default)   example.com/none   Delete          WaitForFirstConsumer   false                  32s
NAME    CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS      CLAIM          STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE   VOLUMEMODE
disk    1Gi        RWO,ROX        Retain           Bound       default/data   manual         <unset>                          33s   Filesystem
local   1Gi        RWO            Retain           Available                                 <unset>                          33s   Filesystem
NAME   STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE   VOLUMEMODE
data   Bound    disk     1Gi        RWO,ROX        manual         <unset>                 33s   Filesystem
NAME   HANDLER   AGE
vm     kata      33s
NAME      SECRETS   AGE
default   0         43s
robot     0         34s
NAME     CREATED AT
reader   2026-12-26T08:28:14Z
NAME     ROLE          AGE   USERS   GROUPS   SERVICEACCOUNTS
reader   Role/reader   35s   jane             default/robot
NAME    CREATED AT
range   2026-12-26T08:28:15Z
NAME   REQUEST     LIMIT   AGE
q      pods: 1/5           35s
NAME   READY   STATUS            RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES
rich   0/1     SchedulingGated   0          35s   <none>   <none>   <none>           0/1
NAME               CONTROLLER             REVISION   AGE
agent-6bfd4c6959   daemonset.apps/agent   1          39s
db-7cdc9b4ff7      statefulset.apps/db    1          39s
NAME   CREATED AT
view   2026-12-26T06:58:33Z
NAME            ROLE                        AGE   USERS   GROUPS           SERVICEACCOUNTS
cluster-admin   ClusterRole/cluster-admin   90m           system:masters   
$ for kind in deploy rs sts ds rc job cronjob svc/web svc/lb ep/web ing netpol pdb hpa sc pv pvc runtimeclass sa/robot role rolebinding limits quota pod cm/app ns/default clusterrole/cluster-admin pc/system-node-critical; do echo "== $kind"; kubectl describe $kind --show-events=false 2>&1; done | grep -v "Created on\|Resource Version"
== deploy
Name:                   web
Namespace:              default
CreationTimestamp:      Sat, 26 Dec 2026 08:28:11 +0000
Labels:                 app=web
Annotations:            deployment.kubernetes.io/revision: 1
                        note: hello
Selector:               app=web
Replicas:               0 desired | 0 updated | 0 total | 0 available | 0 unavailable
StrategyType:           RollingUpdate
MinReadySeconds:        0
RollingUpdateStrategy:  25% max unavailable, 25% max surge
Pod Template:
  Labels:  app=web
  Containers:
   app:
    Image:         nginx
    Port:          80/TCP (http)
    Host Port:     0/TCP (http)
    Environment:   <none>
    Mounts:        <none>
  Volumes:         <none>
  Node-Selectors:  disk=none
  Tolerations:     <none>
Conditions:
  Type           Status  Reason
  ----           ------  ------
  Available      True    MinimumReplicasAvailable
  Progressing    True    NewReplicaSetAvailable
OldReplicaSets:  <none>
NewReplicaSet:   web-566b84c648 (0/0 replicas created)
== rs
Name:           web-566b84c648
Namespace:      default
Selector:       app=web,pod-template-hash=566b84c648
Labels:         app=web
                pod-template-hash=566b84c648
Annotations:    deployment.kubernetes.io/desired-replicas: 0
                deployment.kubernetes.io/max-replicas: 0
                deployment.kubernetes.io/revision: 1
                note: hello
Controlled By:  Deployment/web
Replicas:       0 current / 0 desired
Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
Pod Template:
  Labels:  app=web
           pod-template-hash=566b84c648
  Containers:
   app:
    Image:         nginx
    Port:          80/TCP (http)
    Host Port:     0/TCP (http)
    Environment:   <none>
    Mounts:        <none>
  Volumes:         <none>
  Node-Selectors:  disk=none
  Tolerations:     <none>
== sts
Name:               db
Namespace:          default
CreationTimestamp:  Sat, 26 Dec 2026 08:28:12 +0000
Selector:           app=db
Labels:             <none>
Annotations:        <none>
Replicas:           0 desired | 0 total
Update Strategy:    RollingUpdate
  Partition:        0
Pods Status:        0 Running / 0 Waiting / 0 Succeeded / 0 Failed
Pod Template:
  Labels:           app=db
  Service Account:  default
  Containers:
   db:
    Image:         redis
    Port:          <none>
    Host Port:     <none>
    Environment:   <none>
    Mounts:        <none>
  Volumes:         <none>
  Node-Selectors:  <none>
  Tolerations:     <none>
Volume Claims:
  Name:          data
  StorageClass:  
  Labels:        <none>
  Annotations:   <none>
  Capacity:      1Gi
  Access Modes:  [ReadWriteOnce]
== ds
Name:           agent
Namespace:      default
Selector:       app=agent
Node-Selector:  disk=none
Labels:         <none>
Annotations:    deprecated.daemonset.template.generation: 1
Desired Number of Nodes Scheduled: 0
Current Number of Nodes Scheduled: 0
Number of Nodes Scheduled with Up-to-date Pods: 0
Number of Nodes Scheduled with Available Pods: 0
Number of Nodes Misscheduled: 0
Pods Status:  0 Running / 0 Waiting / 0 Succeeded / 0 Failed
Pod Template:
  Labels:       app=agent
  Annotations:  a: b
  Containers:
   agent:
    Image:              busybox
    Port:               <none>
    Host Port:          <none>
    Environment:        <none>
    Mounts:             <none>
  Volumes:              <none>
  Priority Class Name:  system-node-critical
  Node-Selectors:       disk=none
  Tolerations:          op=Exists
== rc
Name:         old
Namespace:    default
Selector:     app=old
Labels:       app=old
Annotations:  <none>
Replicas:     0 current / 0 desired
Pods Status:  0 Running / 0 Waiting / 0 Succeeded / 0 Failed
Pod Template:
  Labels:  app=old
  Containers:
   app:
    Image:         nginx
    Port:          <none>
    Host Port:     <none>
    Environment:   <none>
    Mounts:        <none>
  Volumes:         <none>
  Node-Selectors:  <none>
  Tolerations:     <none>
== job
Name:                        once
Namespace:                   default
Selector:                    batch.kubernetes.io/controller-uid=79b69063-b057-41bd-97fb-b1f83aeabf2c
Labels:                      batch.kubernetes.io/controller-uid=79b69063-b057-41bd-97fb-b1f83aeabf2c
                             batch.kubernetes.io/job-name=once
                             controller-uid=79b69063-b057-41bd-97fb-b1f83aeabf2c
                             job-name=once
Annotations:                 <none>
Parallelism:                 1
Completions:                 1
Completion Mode:             NonIndexed
Suspend:                     true
Backoff Limit:               6
TTL Seconds After Finished:  5
Active Deadline Seconds:     60s
Pods Statuses:               0 Active (0 Ready) / 0 Succeeded / 0 Failed
Pod Template:
  Labels:  batch.kubernetes.io/controller-uid=79b69063-b057-41bd-97fb-b1f83aeabf2c
           batch.kubernetes.io/job-name=once
           controller-uid=79b69063-b057-41bd-97fb-b1f83aeabf2c
           job-name=once
  Containers:
   app:
    Image:      busybox
    Port:       <none>
    Host Port:  <none>
    Command:
      echo
    Args:
      hi
    Environment:   <none>
    Mounts:        <none>
  Volumes:         <none>
  Node-Selectors:  <none>
  Tolerations:     <none>
== cronjob
Name:                          tick
Namespace:                     default
Labels:                        <none>
Annotations:                   <none>
Schedule:                      0 0 1 1 *
Concurrency Policy:            Allow
Suspend:                       False
Successful Job History Limit:  3
Failed Job History Limit:      1
Starting Deadline Seconds:     <unset>
Selector:                      <unset>
Parallelism:                   <unset>
Completions:                   <unset>
Pod Template:
  Labels:  <none>
  Containers:
   app:
    Image:           busybox
    Port:            <none>
    Host Port:       <none>
    Environment:     <none>
    Mounts:          <none>
  Volumes:           <none>
  Node-Selectors:    <none>
  Tolerations:       <none>
Last Schedule Time:  <unset>
Active Jobs:         <none>
== svc/web
Name:                     web
Namespace:                default
Labels:                   <none>
Annotations:              <none>
Selector:                 app=web
Type:                     ClusterIP
IP Family Policy:         SingleStack
IP Families:              IPv4
IP:                       10.96.193.114
IPs:                      10.96.193.114
Port:                     http  80/TCP
TargetPort:               http/TCP
Endpoints:                
Port:                     dns  53/UDP
TargetPort:               53/UDP
Endpoints:                
Session Affinity:         None
Internal Traffic Policy:  Cluster
== svc/lb
Name:                     lb
Namespace:                default
Labels:                   <none>
Annotations:              <none>
Selector:                 app=web
Type:                     LoadBalancer
IP Family Policy:         SingleStack
IP Families:              IPv4
IP:                       10.96.249.115
IPs:                      10.96.249.115
Port:                     <unset>  80/TCP
TargetPort:               80/TCP
NodePort:                 <unset>  30081/TCP
Endpoints:                
Session Affinity:         None
External Traffic Policy:  Cluster
Internal Traffic Policy:  Cluster
== ep/web
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
Name:         web
Namespace:    default
Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
Annotations:  endpoints.kubernetes.io/last-change-trigger-time: 2026-12-26T08:28:13Z
Subsets:
== ing
Name:             web
Labels:           <none>
Namespace:        default
Address:          
Ingress Class:    nginx
Default backend:  <default>
TLS:
  tls terminates example.com
Rules:
  Host         Path  Backends
  ----         ----  --------
  example.com  
               /    web:80 ()
               /x   gone:http (<error: services "gone" not found>)
Annotations:   <none>
== netpol
Name:         web
Namespace:    default
Labels:       <none>
Annotations:  <none>
Spec:
  PodSelector:     app=web
  Allowing ingress traffic:
    To Port: 80/TCP
    From:
      NamespaceSelector: <none>
      PodSelector: a=b
    From:
      IPBlock:
        CIDR: 192.0.2.0/24
        Except: 192.0.2.0/28
    ----------
    To Port: <any> (traffic allowed to all ports)
    From: <any> (traffic not restricted by source)
  Allowing egress traffic:
    <none> (Selected pods are isolated for egress connectivity)
  Policy Types: Ingress, Egress
== pdb
Name:           web
Namespace:      default
Min available:  1
Selector:       app=web
Status:
    Allowed disruptions:  0
    Current:              0
    Desired:              1
    Total:                0
== hpa
Name:                                                  web
Namespace:                                             default
Labels:                                                <none>
Annotations:                                           <none>
CreationTimestamp:                                     Sat, 26 Dec 2026 08:28:13 +0000
Reference:                                             Deployment/web
Metrics:                                               ( current / target )
  resource cpu on pods  (as a percentage of request):  <unknown> / 50%
  resource memory on pods:                             <unknown> / 100Mi
Min replicas:                                          1
Max replicas:                                          4
Behavior:
  Scale Up:
    Stabilization Window: 0 seconds
    Select Policy: Max
    Policies:
      - Type: Pods     Value: 4    Period: 15 seconds
      - Type: Percent  Value: 100  Period: 15 seconds
  Scale Down:
    Stabilization Window: 30 seconds
    Select Policy: Max
    Policies:
      - Type: Percent  Value: 100  Period: 15 seconds
Deployment pods:       0 current / 0 desired
Conditions:
  Type           Status  Reason             Message
  ----           ------  ------             -------
  AbleToScale    True    SucceededGetScale  the HPA controller was able to get the target's current scale
  ScalingActive  False   ScalingDisabled    scaling is disabled since the replica count of the target is zero
== sc
Name:                  fast
IsDefaultClass:        Yes
Annotations:           storageclass.kubernetes.io/is-default-class=true
Provisioner:           example.com/none
Parameters:            a=b
AllowVolumeExpansion:  <unset>
MountOptions:          <none>
ReclaimPolicy:         Delete
VolumeBindingMode:     WaitForFirstConsumer
== pv
Name:            disk
Labels:          <none>
Annotations:     pv.kubernetes.io/bound-by-controller: yes
Finalizers:      [kubernetes.io/pv-protection]
StorageClass:    manual
Status:          Bound
Claim:           default/data
Reclaim Policy:  Retain
Access Modes:    RWO,ROX
VolumeMode:      Filesystem
Capacity:        1Gi
Node Affinity:   <none>
Message:         
Source:
    Type:          HostPath (bare host directory volume)
    Path:          /data
    HostPathType:  


Name:              local
Labels:            <none>
Annotations:       <none>
Finalizers:        [kubernetes.io/pv-protection]
StorageClass:      
Status:            Available
Claim:             
Reclaim Policy:    Retain
Access Modes:      RWO
VolumeMode:        Filesystem
Capacity:          1Gi
Node Affinity:     
  Required Terms:  
    Term 0:        disk in [ssd]
Message:           
Source:
    Type:  LocalVolume (a persistent volume backed by local storage on a node)
    Path:  /data
== pvc
Name:          data
Namespace:     default
StorageClass:  manual
Status:        Bound
Volume:        disk
Labels:        <none>
Annotations:   pv.kubernetes.io/bind-completed: yes
               pv.kubernetes.io/bound-by-controller: yes
Finalizers:    [kubernetes.io/pvc-protection]
Capacity:      1Gi
Access Modes:  RWO,ROX
VolumeMode:    Filesystem
Used By:       rich
== runtimeclass
Name:         vm
Namespace:    
Labels:       <none>
Annotations:  <none>
API Version:  node.k8s.io/v1
Handler:      kata
Kind:         RuntimeClass
Metadata:
  Creation Timestamp:  2026-12-26T08:28:14Z
  UID:                 5f5ac073-3534-48ee-8d9d-ae68a9ce5a8e
Overhead:
  Pod Fixed:
    Cpu:  50m
== sa/robot
Name:                robot
Namespace:           default
Labels:              <none>
Annotations:         <none>
Image pull secrets:  regcred (not found)
Mountable secrets:   <none>
Tokens:              <none>
== role
Name:         reader
Labels:       <none>
Annotations:  <none>
PolicyRule:
  Resources         Non-Resource URLs  Resource Names  Verbs
  ---------         -----------------  --------------  -----
  pods              []                 []              [get list delete]
  deployments       []                 []              [get list]
  pods/log          []                 []              [get list]
  deployments.apps  []                 []              [get list]
  pods.apps/log     []                 []              [get list]
  pods.apps         []                 []              [get list]
  secrets           []                 [db]            [get]
== rolebinding
Name:         reader
Labels:       <none>
Annotations:  <none>
Role:
  Kind:  Role
  Name:  reader
Subjects:
  Kind            Name   Namespace
  ----            ----   ---------
  ServiceAccount  robot  default
  User            jane   
== limits
Name:       range
Namespace:  default
Type        Resource  Min  Max  Default Request  Default Limit  Max Limit/Request Ratio
----        --------  ---  ---  ---------------  -------------  -----------------------
Container   cpu       -    1    1                1              -
== quota
Name:       q
Namespace:  default
Scopes:     NotBestEffort
 * Matches all pods that have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.
Resource  Used  Hard
--------  ----  ----
pods      1     5
== pod
Name:                rich
Namespace:           default
Priority:            0
Runtime Class Name:  vm
Service Account:     default
Node:                <none>
Labels:              a=b
                     c=d
Annotations:         kubernetes.io/limit-ranger:
                       LimitRanger plugin set: cpu request for container app; cpu limit for container app; cpu request for init container init; cpu limit for ini...
Status:              Pending
SeccompProfile:      RuntimeDefault
IP:                  
IPs:                 <none>
Resources:
  Limits:
    memory:  1Gi
  Requests:
    cpu:     1
    memory:  1Gi
Init Containers:
  init:
    Image:      busybox
    Port:       <none>
    Host Port:  <none>
    Command:
      sh
      -c
      a
      b
    Limits:
      cpu:  1
    Requests:
      cpu:        1
    Environment:  <none>
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rtrgt (ro)
Containers:
  app:
    Image:       nginx
    Ports:       80/TCP (http), 81/TCP
    Host Ports:  0/TCP (http), 81/TCP
    Limits:
      cpu:  1
    Requests:
      cpu:      1
    Liveness:   http-get http://:http/ok delay=0s timeout=1s period=10s #success=1 #failure=3
    Readiness:  exec [cat /ok] delay=0s timeout=1s period=10s #success=1 #failure=3
    Startup:    tcp-socket :80 delay=0s timeout=1s period=10s #success=1 #failure=3
    Environment Variables from:
      app  ConfigMap with prefix 'A_'  Optional: true
    Environment:
      A:  rich (v1:metadata.name)
      B:  1 (limits.cpu)
      C:  <set to the key 'k' in secret 'db'>  Optional: false
      D:  two
          lines
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rtrgt (ro)
Readiness Gates:
  Type             Status
  example.com/ok   <none> 
Conditions:
  Type           Status
  PodScheduled   False 
Volumes:
  a:
    Type:       EmptyDir (a temporary directory that shares a pod's lifetime)
    Medium:     
    SizeLimit:  1Gi
  b:
    Type:          HostPath (bare host directory volume)
    Path:          /x
    HostPathType:  Directory
  c:
    Type:        Secret (a volume populated by a Secret)
    SecretName:  db
    Optional:    false
  d:
    Type:       PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)
    ClaimName:  data
    ReadOnly:   false
  e:
    Type:  DownwardAPI (a volume populated by information about the pod)
    Items:
      metadata.name -> name
  f:
    Type:      NFS (an NFS mount that lasts the lifetime of a pod)
    Server:    a
    Path:      /
    ReadOnly:  false
  g:
    Type:        Projected (a volume that contains injected data from multiple sources)
    SecretName:  db
    Optional:    false
  h:
    Type:              CSI (a Container Storage Interface (CSI) volume source)
    Driver:            example.com
    FSType:            
    ReadOnly:          false
    VolumeAttributes:  <none>
  kube-api-access-rtrgt:
    Type:                     Projected (a volume that contains injected data from multiple sources)
    TokenExpirationSeconds:   3607
    ConfigMapName:            kube-root-ca.crt
    Optional:                 false
    DownwardAPI:              true
QoS Class:                    Burstable
Node-Selectors:               <none>
Tolerations:                  a=b:NoSchedule
                              node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                              node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
Topology Spread Constraints:  zone:ScheduleAnyway when max skew 1 is exceeded for selector a=b
== cm/app
Name:         app
Namespace:    default
Labels:       <none>
Annotations:  <none>

Data
====
a:
----
b


BinaryData
====
c: 3 bytes

== ns/default
Name:         default
Labels:       kubernetes.io/metadata.name=default
Annotations:  <none>
Status:       Active

Resource Quotas
  Name:    q
  Scopes:  NotBestEffort
  * Matches all pods that have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.
  Resource  Used  Hard
  --------  ---   ---
  pods      1     5

Resource Limits
 Type       Resource  Min  Max  Default Request  Default Limit  Max Limit/Request Ratio
 ----       --------  ---  ---  ---------------  -------------  -----------------------
 Container  cpu       -    1    1                1              -
== clusterrole/cluster-admin
Name:         cluster-admin
Labels:       kubernetes.io/bootstrapping=rbac-defaults
Annotations:  rbac.authorization.kubernetes.io/autoupdate: true
PolicyRule:
  Resources  Non-Resource URLs  Resource Names  Verbs
  ---------  -----------------  --------------  -----
  *.*        []                 []              [*]
             [*]                []              [*]
== pc/system-node-critical
Name:              system-node-critical
Value:             2000001000
GlobalDefault:     false
PreemptionPolicy:  PreemptLowerPriority
Description:       Used for system critical pods that must not be moved from their current node.
Annotations:       <none>
$ kubectl delete -f all.yaml > /dev/null
