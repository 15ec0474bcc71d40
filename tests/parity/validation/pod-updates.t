What an update may change in a pod, and the diff of what it may not.
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  nodeSelector: {disk: none}
  activeDeadlineSeconds: 1000
  containers: [{name: app, image: nginx, command: [sleep, "1"], env: [{name: A, value: a}], resources: {requests: {cpu: 100m}}}]
  automountServiceAccountToken: false
EOF
pod/web created
$ kubectl patch pod web --dry-run=server -p '{"spec":{"containers":[{"name":"app","image":"busybox"}],"activeDeadlineSeconds":5}}'
pod/web patched
$ kubectl patch pod web -p '{"spec":{"activeDeadlineSeconds":2000}}'
The Pod "web" is invalid: spec.activeDeadlineSeconds: Invalid value: 2000: must be less than or equal to previous value
[exit 1]
$ kubectl patch pod web -p '{"spec":{"activeDeadlineSeconds":null,"tolerations":[{"key":"a"}],"schedulingGates":[{"name":"a"}]}}'
The Pod "web" is invalid: 
* spec.activeDeadlineSeconds: Invalid value: null: must not update from a positive integer to nil value
* spec.schedulingGates[0].name: Forbidden: only deletion is allowed, but found new scheduling gate 'a'
[exit 1]
$ kubectl patch pod web -p '{"spec":{"containers":[{"name":"b","image":"busybox"}]}}'
The Pod "web" is invalid: spec.containers: Forbidden: pod updates may not add or remove containers
[exit 1]
$ kubectl patch pod web -p '{"spec":{"containers":[{"name":"app","image":""}]}}'
The Pod "web" is invalid: spec.containers[0].image: Required value
[exit 1]
$ kubectl patch pod web -p '{"spec":{"containers":[{"name":"app","command":["sleep","2"],"env":[{"name":"B","valueFrom":{"secretKeyRef":{"name":"a","key":"b"}}}]}]}}'
The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -7,13 +7,28 @@
    "Image": "nginx",
    "Command": [
     "sleep",
-    "1"
+    "2"
    ],
    "Args": null,
    "WorkingDir": "",
    "Ports": null,
    "EnvFrom": null,
    "Env": [
+    {
+     "Name": "B",
+     "Value": "",
+     "ValueFrom": {
+      "FieldRef": null,
+      "ResourceFieldRef": null,
+      "ConfigMapKeyRef": null,
+      "SecretKeyRef": {
+       "Name": "a",
+       "Key": "b",
+       "Optional": null
+      },
+      "FileKeyRef": null
+     }
+    },
     {
      "Name": "A",
      "Value": "a",

[exit 1]
$ kubectl patch pod web -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"1"},"limits":{"memory":"1Gi"}}}]}}'
The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -21,9 +21,12 @@
     }
    ],
    "Resources": {
-    "Limits": null,
+    "Limits": {
+     "memory": "1Gi"
+    },
     "Requests": {
-     "cpu": "100m"
+     "cpu": "1",
+     "memory": "1Gi"
     },
     "Claims": null
    },

[exit 1]
$ kubectl patch pod web -p '{"spec":{"nodeSelector":{"a":"b"},"serviceAccountName":"other","hostNetwork":true,"securityContext":{"runAsUser":1},"restartPolicy":"Never","terminationGracePeriodSeconds":1}}'
The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -46,25 +46,26 @@
   }
  ],
  "EphemeralContainers": null,
- "RestartPolicy": "Always",
- "TerminationGracePeriodSeconds": 30,
+ "RestartPolicy": "Never",
+ "TerminationGracePeriodSeconds": 1,
  "ActiveDeadlineSeconds": 1000,
  "DNSPolicy": "ClusterFirst",
  "NodeSelector": {
+  "a": "b",
   "disk": "none"
  },
- "ServiceAccountName": "default",
+ "ServiceAccountName": "other",
  "AutomountServiceAccountToken": false,
  "NodeName": "",
  "SecurityContext": {
-  "HostNetwork": false,
+  "HostNetwork": true,
   "HostPID": false,
   "HostIPC": false,
   "ShareProcessNamespace": null,
   "HostUsers": null,
   "SELinuxOptions": null,
   "WindowsOptions": null,
-  "RunAsUser": null,
+  "RunAsUser": 1,
   "RunAsGroup": null,
   "RunAsNonRoot": null,
   "SupplementalGroups": null,

[exit 1]
$ kubectl patch pod web -p '{"spec":{"volumes":[{"name":"a","configMap":{"name":"a"}},{"name":"b","emptyDir":{}},{"name":"c","secret":{"secretName":"a","items":[{"key":"a","path":"b"}]}},{"name":"d","hostPath":{"path":"/a"}},{"name":"e","persistentVolumeClaim":{"claimName":"a"}},{"name":"f","projected":{"sources":[{"serviceAccountToken":{"path":"a"}},{"configMap":{"name":"a"}},{"secret":{"name":"a"}},{"downwardAPI":{"items":[{"path":"b","fieldRef":{"fieldPath":"metadata.name"}},{"path":"c","resourceFieldRef":{"containerName":"app","resource":"limits.cpu"}}]}}]}},{"name":"g","nfs":{"server":"a","path":"/a"}},{"name":"h","downwardAPI":{}},{"name":"i","csi":{"driver":"a"}}],"containers":[{"name":"app","volumeMounts":[{"name":"a","mountPath":"/a"}],"ports":[{"containerPort":80}],"envFrom":[{"configMapRef":{"name":"a"}},{"secretRef":{"name":"a"}}],"livenessProbe":{"httpGet":{"port":80,"httpHeaders":[{"name":"a","value":"<b>"}]}},"readinessProbe":{"exec":{"command":["a"]}},"startupProbe":{"tcpSocket":{"port":"web"}},"lifecycle":{"preStop":{"sleep":{"seconds":1}}},"resizePolicy":[{"resourceName":"cpu","restartPolicy":"NotRequired"}],"securityContext":{"capabilities":{"add":["NET_ADMIN"]},"seccompProfile":{"type":"RuntimeDefault"},"seLinuxOptions":{"level":"a"}}}]}}'
The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -1,5 +1,411 @@
 {
- "Volumes": null,
+ "Volumes": [
+  {
+   "Name": "a",
+   "HostPath": null,
+   "EmptyDir": null,
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": null,
+   "NFS": null,
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": null,
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": null,
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": {
+    "Name": "a",
+    "Items": null,
+    "DefaultMode": 420,
+    "Optional": null
+   },
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": null,
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": null,
+   "Ephemeral": null,
+   "Image": null
+  },
+  {
+   "Name": "b",
+   "HostPath": null,
+   "EmptyDir": {
+    "Medium": "",
+    "SizeLimit": null
+   },
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": null,
+   "NFS": null,
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": null,
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": null,
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": null,
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": null,
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": null,
+   "Ephemeral": null,
+   "Image": null
+  },
+  {
+   "Name": "c",
+   "HostPath": null,
+   "EmptyDir": null,
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": {
+    "SecretName": "a",
+    "Items": [
+     {
+      "Key": "a",
+      "Path": "b",
+      "Mode": null
+     }
+    ],
+    "DefaultMode": 420,
+    "Optional": null
+   },
+   "NFS": null,
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": null,
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": null,
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": null,
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": null,
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": null,
+   "Ephemeral": null,
+   "Image": null
+  },
+  {
+   "Name": "d",
+   "HostPath": {
+    "Path": "/a",
+    "Type": ""
+   },
+   "EmptyDir": null,
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": null,
+   "NFS": null,
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": null,
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": null,
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": null,
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": null,
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": null,
+   "Ephemeral": null,
+   "Image": null
+  },
+  {
+   "Name": "e",
+   "HostPath": null,
+   "EmptyDir": null,
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": null,
+   "NFS": null,
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": {
+    "ClaimName": "a",
+    "ReadOnly": false
+   },
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": null,
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": null,
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": null,
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": null,
+   "Ephemeral": null,
+   "Image": null
+  },
+  {
+   "Name": "f",
+   "HostPath": null,
+   "EmptyDir": null,
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": null,
+   "NFS": null,
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": null,
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": null,
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": null,
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": {
+    "Sources": [
+     {
+      "Secret": null,
+      "DownwardAPI": null,
+      "ConfigMap": null,
+      "ServiceAccountToken": {
+       "Audience": "",
+       "ExpirationSeconds": 3600,
+       "Path": "a"
+      },
+      "ClusterTrustBundle": null,
+      "PodCertificate": null
+     },
+     {
+      "Secret": null,
+      "DownwardAPI": null,
+      "ConfigMap": {
+       "Name": "a",
+       "Items": null,
+       "Optional": null
+      },
+      "ServiceAccountToken": null,
+      "ClusterTrustBundle": null,
+      "PodCertificate": null
+     },
+     {
+      "Secret": {
+       "Name": "a",
+       "Items": null,
+       "Optional": null
+      },
+      "DownwardAPI": null,
+      "ConfigMap": null,
+      "ServiceAccountToken": null,
+      "ClusterTrustBundle": null,
+      "PodCertificate": null
+     },
+     {
+      "Secret": null,
+      "DownwardAPI": {
+       "Items": [
+        {
+         "Path": "b",
+         "FieldRef": {
+          "APIVersion": "v1",
+          "FieldPath": "metadata.name"
+         },
+         "ResourceFieldRef": null,
+         "Mode": null
+        },
+        {
+         "Path": "c",
+         "FieldRef": null,
+         "ResourceFieldRef": {
+          "ContainerName": "app",
+          "Resource": "limits.cpu",
+          "Divisor": "0"
+         },
+         "Mode": null
+        }
+       ]
+      },
+      "ConfigMap": null,
+      "ServiceAccountToken": null,
+      "ClusterTrustBundle": null,
+      "PodCertificate": null
+     }
+    ],
+    "DefaultMode": 420
+   },
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": null,
+   "Ephemeral": null,
+   "Image": null
+  },
+  {
+   "Name": "g",
+   "HostPath": null,
+   "EmptyDir": null,
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": null,
+   "NFS": {
+    "Server": "a",
+    "Path": "/a",
+    "ReadOnly": false
+   },
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": null,
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": null,
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": null,
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": null,
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": null,
+   "Ephemeral": null,
+   "Image": null
+  },
+  {
+   "Name": "h",
+   "HostPath": null,
+   "EmptyDir": null,
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": null,
+   "NFS": null,
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": null,
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": {
+    "Items": null,
+    "DefaultMode": 420
+   },
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": null,
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": null,
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": null,
+   "Ephemeral": null,
+   "Image": null
+  },
+  {
+   "Name": "i",
+   "HostPath": null,
+   "EmptyDir": null,
+   "GCEPersistentDisk": null,
+   "AWSElasticBlockStore": null,
+   "GitRepo": null,
+   "Secret": null,
+   "NFS": null,
+   "ISCSI": null,
+   "Glusterfs": null,
+   "PersistentVolumeClaim": null,
+   "RBD": null,
+   "Quobyte": null,
+   "FlexVolume": null,
+   "Cinder": null,
+   "CephFS": null,
+   "Flocker": null,
+   "DownwardAPI": null,
+   "FC": null,
+   "AzureFile": null,
+   "ConfigMap": null,
+   "VsphereVolume": null,
+   "AzureDisk": null,
+   "PhotonPersistentDisk": null,
+   "Projected": null,
+   "PortworxVolume": null,
+   "ScaleIO": null,
+   "StorageOS": null,
+   "CSI": {
+    "Driver": "a",
+    "ReadOnly": null,
+    "FSType": null,
+    "VolumeAttributes": null,
+    "NodePublishSecretRef": null
+   },
+   "Ephemeral": null,
+   "Image": null
+  }
+ ],
  "InitContainers": null,
  "Containers": [
   {
@@ -11,8 +417,33 @@
    ],
    "Args": null,
    "WorkingDir": "",
-   "Ports": null,
-   "EnvFrom": null,
+   "Ports": [
+    {
+     "Name": "",
+     "HostPort": 0,
+     "ContainerPort": 80,
+     "Protocol": "TCP",
+     "HostIP": ""
+    }
+   ],
+   "EnvFrom": [
+    {
+     "Prefix": "",
+     "ConfigMapRef": {
+      "Name": "a",
+      "Optional": null
+     },
+     "SecretRef": null
+    },
+    {
+     "Prefix": "",
+     "ConfigMapRef": null,
+     "SecretRef": {
+      "Name": "a",
+      "Optional": null
+     }
+    }
+   ],
    "Env": [
     {
      "Name": "A",
@@ -27,19 +458,122 @@
     },
     "Claims": null
    },
-   "ResizePolicy": null,
+   "ResizePolicy": [
+    {
+     "ResourceName": "cpu",
+     "RestartPolicy": "NotRequired"
+    }
+   ],
    "RestartPolicy": null,
    "RestartPolicyRules": null,
-   "VolumeMounts": null,
+   "VolumeMounts": [
+    {
+     "Name": "a",
+     "ReadOnly": false,
+     "RecursiveReadOnly": null,
+     "MountPath": "/a",
+     "SubPath": "",
+     "MountPropagation": null,
+     "SubPathExpr": ""
+    }
+   ],
    "VolumeDevices": null,
-   "LivenessProbe": null,
-   "ReadinessProbe": null,
-   "StartupProbe": null,
-   "Lifecycle": null,
+   "LivenessProbe": {
+    "Exec": null,
+    "HTTPGet": {
+     "Path": "/",
+     "Port": 80,
+     "Host": "",
+     "Scheme": "HTTP",
+     "HTTPHeaders": [
+      {
+       "Name": "a",
+       "Value": "\u003cb\u003e"
+      }
+     ]
+    },
+    "TCPSocket": null,
+    "GRPC": null,
+    "InitialDelaySeconds": 0,
+    "TimeoutSeconds": 1,
+    "PeriodSeconds": 10,
+    "SuccessThreshold": 1,
+    "FailureThreshold": 3,
+    "TerminationGracePeriodSeconds": null
+   },
+   "ReadinessProbe": {
+    "Exec": {
+     "Command": [
+      "a"
+     ]
+    },
+    "HTTPGet": null,
+    "TCPSocket": null,
+    "GRPC": null,
+    "InitialDelaySeconds": 0,
+    "TimeoutSeconds": 1,
+    "PeriodSeconds": 10,
+    "SuccessThreshold": 1,
+    "FailureThreshold": 3,
+    "TerminationGracePeriodSeconds": null
+   },
+   "StartupProbe": {
+    "Exec": null,
+    "HTTPGet": null,
+    "TCPSocket": {
+     "Port": "web",
+     "Host": ""
+    },
+    "GRPC": null,
+    "InitialDelaySeconds": 0,
+    "TimeoutSeconds": 1,
+    "PeriodSeconds": 10,
+    "SuccessThreshold": 1,
+    "FailureThreshold": 3,
+    "TerminationGracePeriodSeconds": null
+   },
+   "Lifecycle": {
+    "PostStart": null,
+    "PreStop": {
+     "Exec": null,
+     "HTTPGet": null,
+     "TCPSocket": null,
+     "Sleep": {
+      "Seconds": 1
+     }
+    },
+    "StopSignal": null
+   },
    "TerminationMessagePath": "/dev/termination-log",
    "TerminationMessagePolicy": "File",
    "ImagePullPolicy": "Always",
-   "SecurityContext": null,
+   "SecurityContext": {
+    "Capabilities": {
+     "Add": [
+      "NET_ADMIN"
+     ],
+     "Drop": null
+    },
+    "Privileged": null,
+    "SELinuxOptions": {
+     "User": "",
+     "Role": "",
+     "Type": "",
+     "Level": "a"
+    },
+    "WindowsOptions": null,
+    "RunAsUser": null,
+    "RunAsGroup": null,
+    "RunAsNonRoot": null,
+    "ReadOnlyRootFilesystem": null,
+    "AllowPrivilegeEscalation": null,
+    "ProcMount": null,
+    "SeccompProfile": {
+     "Type": "RuntimeDefault",
+     "LocalhostProfile": null
+    },
+    "AppArmorProfile": null
+   },
    "Stdin": false,
    "StdinOnce": false,
    "TTY": false

[exit 1]
$ kubectl patch pod web -p '{"spec":{"imagePullSecrets":[{"name":"a"}],"hostAliases":[{"ip":"1.2.3.4"}],"dnsConfig":{"options":[{"name":"a"}]},"os":{"name":"linux"},"resources":{"limits":{"cpu":"1"}},"readinessGates":[{"conditionType":"a"}],"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"a","whenUnsatisfiable":"DoNotSchedule"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"a","operator":"Exists"}]}]},"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":1,"preference":{}}]},"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":1,"podAffinityTerm":{"topologyKey":"a","labelSelector":{"matchLabels":{"a":"b"}}}}]}}}}'
The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -76,11 +76,62 @@
   "AppArmorProfile": null,
   "SELinuxChangePolicy": null
  },
- "ImagePullSecrets": null,
+ "ImagePullSecrets": [
+  {
+   "Name": "a"
+  }
+ ],
  "Hostname": "",
  "Subdomain": "",
  "SetHostnameAsFQDN": null,
- "Affinity": null,
+ "Affinity": {
+  "NodeAffinity": {
+   "RequiredDuringSchedulingIgnoredDuringExecution": {
+    "NodeSelectorTerms": [
+     {
+      "MatchExpressions": [
+       {
+        "Key": "a",
+        "Operator": "Exists",
+        "Values": null
+       }
+      ],
+      "MatchFields": null
+     }
+    ]
+   },
+   "PreferredDuringSchedulingIgnoredDuringExecution": [
+    {
+     "Weight": 1,
+     "Preference": {
+      "MatchExpressions": null,
+      "MatchFields": null
+     }
+    }
+   ]
+  },
+  "PodAffinity": null,
+  "PodAntiAffinity": {
+   "RequiredDuringSchedulingIgnoredDuringExecution": null,
+   "PreferredDuringSchedulingIgnoredDuringExecution": [
+    {
+     "Weight": 1,
+     "PodAffinityTerm": {
+      "LabelSelector": {
+       "matchLabels": {
+        "a": "b"
+       }
+      },
+      "Namespaces": null,
+      "TopologyKey": "a",
+      "NamespaceSelector": null,
+      "MatchLabelKeys": null,
+      "MismatchLabelKeys": null
+     }
+    }
+   ]
+  }
+ },
  "SchedulerName": "default-scheduler",
  "Tolerations": [
   {
@@ -98,19 +149,58 @@
    "TolerationSeconds": 300
   }
  ],
- "HostAliases": null,
+ "HostAliases": [
+  {
+   "IP": "1.2.3.4",
+   "Hostnames": null
+  }
+ ],
  "PriorityClassName": "",
  "Priority": 0,
  "PreemptionPolicy": "PreemptLowerPriority",
- "DNSConfig": null,
- "ReadinessGates": null,
+ "DNSConfig": {
+  "Nameservers": null,
+  "Searches": null,
+  "Options": [
+   {
+    "Name": "a",
+    "Value": null
+   }
+  ]
+ },
+ "ReadinessGates": [
+  {
+   "ConditionType": "a"
+  }
+ ],
  "RuntimeClassName": null,
  "Overhead": null,
  "EnableServiceLinks": true,
- "TopologySpreadConstraints": null,
- "OS": null,
+ "TopologySpreadConstraints": [
+  {
+   "MaxSkew": 1,
+   "TopologyKey": "a",
+   "WhenUnsatisfiable": "DoNotSchedule",
+   "LabelSelector": null,
+   "MinDomains": null,
+   "NodeAffinityPolicy": null,
+   "NodeTaintsPolicy": null,
+   "MatchLabelKeys": null
+  }
+ ],
+ "OS": {
+  "Name": "linux"
+ },
  "SchedulingGates": null,
  "ResourceClaims": null,
- "Resources": null,
+ "Resources": {
+  "Limits": {
+   "cpu": "1"
+  },
+  "Requests": {
+   "cpu": "100m"
+  },
+  "Claims": null
+ },
  "HostnameOverride": null
 }

[exit 1]
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":null}}]}}'
The Pod "web" is invalid: 
* spec: Invalid value: "Burstable": Pod QOS Class may not change as a result of resizing
* spec.containers[0].resources.requests: Forbidden: resource requests cannot be removed
[exit 1]
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":null,"memory":"1Gi"}}}]}}'
The Pod "web" is invalid: spec.containers[0].resources.requests: Forbidden: resource requests cannot be removed
[exit 1]
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"ephemeral-storage":"1Gi"}}}]}}'
The Pod "web" is invalid: spec: Forbidden: only cpu and memory resources are mutable
[exit 1]
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"cpu":"50m"}}}]}}'
The Pod "web" is invalid: spec.containers[0].resources.requests: Invalid value: "100m": must be less than or equal to cpu limit of 50m
[exit 1]
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"b","resources":{"limits":{"cpu":"50m"}}}]}}'
The Pod "web" is invalid: 
* spec.containers[0].image: Required value
* spec.containers: Forbidden: containers may not be added or removed on resize
[exit 1]
$ kubectl patch pod web --subresource resize -p '{"metadata":{"labels":{"a":"b"}},"spec":{"containers":[{"name":"app","image":"busybox","resources":{"limits":{"memory":"400m"}}}]}}' -o jsonpath='{.metadata.generation} {.metadata.labels} {.spec.containers}'
2  [{"command":["sleep","1"],"env":[{"name":"A","value":"a"}],"image":"nginx","imagePullPolicy":"Always","name":"app","resources":{"limits":{"memory":"400m"},"requests":{"cpu":"100m","memory":"400m"}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: two}
spec:
  schedulingGates: [{name: a}]
  nodeSelector: {disk: none}
  initContainers: [{name: init, image: nginx, resources: {limits: {cpu: 1}}}, {name: side, image: nginx, restartPolicy: Always, resources: {limits: {cpu: 1}}}]
  containers: [{name: app, image: nginx, resources: {limits: {cpu: 1, memory: 1Gi}}}]
EOF
pod/two created
$ kubectl get pod two -o jsonpath='{.status}'
{"conditions":[{"lastProbeTime":null,"lastTransitionTime":"2026-12-26T07:14:20Z","message":"Scheduling is blocked due to non-empty scheduling gates","reason":"SchedulingGated","status":"False","type":"PodScheduled"}],"phase":"Pending","qosClass":"Burstable"}
$ kubectl patch pod two --subresource resize -p '{"spec":{"initContainers":[{"name":"init","resources":{"limits":{"cpu":"2"}}},{"name":"side","resources":{"limits":{"cpu":null,"ephemeral-storage":"1"}}}]}}'
The Pod "two" is invalid: 
* spec.initContainers[1].resources.limits: Forbidden: resource limits cannot be removed
* spec: Forbidden: resources for non-sidecar init containers are immutable
* spec: Forbidden: only cpu and memory resources for sidecar containers are mutable
[exit 1]
$ kubectl patch pod two --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"1Mi"},"requests":{"memory":"1Mi"}}}]}}'
pod/two patched
$ kubectl patch pod two --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":null}}}]}}'
The Pod "two" is invalid: spec.containers[0].resources.limits: Forbidden: resource limits cannot be removed
[exit 1]
$ kubectl patch pod two -p '{"spec":{"nodeSelector":{"a":"b"}}}'
pod/two patched
$ kubectl patch pod two -p '{"spec":{"nodeSelector":{"a":"c"}}}'
The Pod "two" is invalid: spec.nodeSelector: Invalid value: {"a":"c","disk":"none"}: only additions to spec.nodeSelector are allowed (no mutations or deletions)
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: three}
spec: {nodeSelector: {disk: none}, resources: {limits: {cpu: 1}}, containers: [{name: app, image: nginx}]}
EOF
pod/three created
$ kubectl patch pod three --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"cpu":"1"}}}]}}'
The Pod "three" is invalid: []: Forbidden: pods with pod-level resources cannot be resized
[exit 1]
