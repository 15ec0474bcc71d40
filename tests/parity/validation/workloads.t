Deployments, ReplicaSets, StatefulSets, DaemonSets and ReplicationControllers.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {}
EOF
The Deployment "web" is invalid: 
* spec.selector: Required value
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.template.spec.containers: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {selector: {}, template: {spec: {containers: [{name: app, image: nginx}]}}, strategy: {type: Recreate, rollingUpdate: {}}}
EOF
The Deployment "web" is invalid: 
* spec.selector: Invalid value: {}: empty selector is invalid for deployment
* spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {selector: {matchLabels: {a: "b c"}}, template: {spec: {}}, strategy: {type: recreate, rollingUpdate: {maxSurge: 1}}}
EOF
The Deployment "web" is invalid: 
* spec.selector.matchLabels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.selector: Invalid value: {"matchLabels":{"a":"b c"}}: invalid label selector
* spec.strategy: Unsupported value: {"Type":"recreate","RollingUpdate":{"MaxUnavailable":0,"MaxSurge":1}}: supported values: "Recreate", "RollingUpdate"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  replicas: -1
  minReadySeconds: -1
  revisionHistoryLimit: -1
  progressDeadlineSeconds: -2
  strategy: {rollingUpdate: {maxSurge: "1", maxUnavailable: 101%}}
  template:
    metadata: {labels: {app: "a b"}, annotations: {"a b": c}}
    spec: {containers: [{name: a, image: " a"}, {name: b}], restartPolicy: Never, activeDeadlineSeconds: 5, serviceAccountName: A, priorityClassName: A, runtimeClassName: A, preemptionPolicy: x, ephemeralContainers: [{name: c, image: a}]}
EOF
The Deployment "web" is invalid: 
* spec.replicas: Invalid value: -1: must be greater than or equal to 0
* spec.template.metadata.labels: Invalid value: {"app":"a b"}: `selector` does not match template `labels`
* spec.template.labels: Invalid value: "a b": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.template.annotations: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.template.spec.containers[1].image: Required value
* spec.template.spec.serviceAccountName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.template.spec.priorityClassName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.template.spec.runtimeClassName: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.template.spec.preemptionPolicy: Unsupported value: "x": supported values: "PreemptLowerPriority", "Never"
* spec.template.spec.ephemeralContainers: Forbidden: ephemeral containers not allowed in pod template
* spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"
* spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in ReplicaSet is not Supported
* spec.strategy.rollingUpdate.maxSurge: Invalid value: "1": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
* spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "101%": must not be greater than 100%
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
* spec.revisionHistoryLimit: Invalid value: -1: must be greater than or equal to 0
* spec.progressDeadlineSeconds: Invalid value: -2: must be greater than or equal to 0
* spec.progressDeadlineSeconds: Invalid value: -2: must be greater than minReadySeconds
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}, strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}}
EOF
The Deployment "web" is invalid: spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "0%": may not be 0 when `maxSurge` is 0
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}, strategy: {rollingUpdate: {maxSurge: -1, maxUnavailable: 0}}}
EOF
The Deployment "web" is invalid: spec.strategy.rollingUpdate.maxSurge: Invalid value: -1: must be greater than or equal to 0
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web}
spec: {replicas: -1, minReadySeconds: -1}
EOF
The ReplicaSet "web" is invalid: 
* spec.replicas: Invalid value: -1: must be greater than or equal to 0
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
* spec.selector: Required value
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.template.spec.containers: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web}
spec: {selector: {matchExpressions: [{key: a, operator: x}]}}
EOF
The ReplicaSet "web" is invalid: 
* spec.selector.matchExpressions[0].operator: Invalid value: "x": not a valid selector operator
* spec.selector: Invalid value: {"matchExpressions":[{"key":"a","operator":"x"}]}: invalid label selector
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ReplicationController
metadata: {name: web}
spec: {replicas: -1}
EOF
The ReplicationController "web" is invalid: 
* spec.selector: Required value
* spec.replicas: Invalid value: -1: must be greater than or equal to 0
* spec.template: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ReplicationController
metadata: {name: web}
spec: {selector: {a: b}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}], restartPolicy: Never}}}
EOF
The ReplicationController "web" is invalid: 
* spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`
* spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {}
EOF
The DaemonSet "web" is invalid: 
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.template.spec.containers: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {selector: {}, minReadySeconds: -1, revisionHistoryLimit: -1, updateStrategy: {rollingUpdate: {maxSurge: 1}}, template: {spec: {containers: [{name: app, image: nginx}], restartPolicy: Never, activeDeadlineSeconds: 1}}}
EOF
The DaemonSet "web" is invalid: 
* spec.selector: Invalid value: {}: empty selector is invalid for daemonset
* spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"
* spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in DaemonSet is not Supported
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
* spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: 1: may not be set when maxUnavailable is non-zero
* spec.revisionHistoryLimit: Invalid value: -1: must be greater than or equal to 0
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, updateStrategy: {type: Recreate}, template: {spec: {containers: [{name: app, image: nginx}]}}}
EOF
The DaemonSet "web" is invalid: 
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.updateStrategy: Unsupported value: {"Type":"Recreate","RollingUpdate":null}: supported values: "RollingUpdate", "OnDelete"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, updateStrategy: {rollingUpdate: {maxUnavailable: 0}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
The DaemonSet "web" is invalid: spec.updateStrategy.rollingUpdate.maxUnavailable: Required value: cannot be 0 when maxSurge is 0
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec: {selector: {matchExpressions: [{key: a, operator: x}]}, updateStrategy: {rollingUpdate: {maxUnavailable: 200%, maxSurge: 200%}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
The DaemonSet "web" is invalid: 
* spec.selector.matchExpressions[0].operator: Invalid value: "x": not a valid selector operator
* spec.updateStrategy.rollingUpdate.maxUnavailable: Invalid value: "200%": must not be greater than 100%
* spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: "200%": must not be greater than 100%
* spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: "200%": may not be set when maxUnavailable is non-zero
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {}
EOF
The StatefulSet "web" is invalid: 
* spec.selector: Required value
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.template.spec.containers: Required value
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a.b}
spec:
  selector: {}
  serviceName: A
  replicas: -1
  minReadySeconds: -1
  ordinals: {start: -1}
  podManagementPolicy: x
  updateStrategy: {type: OnDelete, rollingUpdate: {partition: 1}}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: x, whenScaled: x}
  template: {spec: {restartPolicy: Never, activeDeadlineSeconds: 1, containers: [{name: A, volumeMounts: [{name: data, mountPath: /a}, {name: nope, mountPath: /b}]}], volumes: [{name: B}]}}
  volumeClaimTemplates: [{metadata: {name: data}}, {spec: {accessModes: [x]}}]
EOF
The StatefulSet "a.b" is invalid: 
* metadata.name: Invalid value: "a.b": must not contain dots
* spec.podManagementPolicy: Invalid value: "x": must be 'OrderedReady' or 'Parallel'
* spec.updateStrategy.rollingUpdate: Invalid value: {"Partition":1,"MaxUnavailable":null}: only allowed for updateStrategy 'RollingUpdate'
* spec.persistentVolumeClaimRetentionPolicy.whenDeleted: Unsupported value: "x": supported values: "Retain", "Delete"
* spec.persistentVolumeClaimRetentionPolicy.whenScaled: Unsupported value: "x": supported values: "Retain", "Delete"
* spec.volumeClaimTemplates[0].spec.accessModes: Required value: at least 1 access mode is required
* spec.volumeClaimTemplates[0].spec.resources[storage]: Required value
* spec.volumeClaimTemplates[1].spec.accessModes: Unsupported value: "x": supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"
* spec.volumeClaimTemplates[1].spec.resources[storage]: Required value
* spec.replicas: Invalid value: -1: must be greater than or equal to 0
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
* spec.ordinals.start: Invalid value: -1: must be greater than or equal to 0
* spec.serviceName: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.selector: Invalid value: {}: empty selector is invalid for statefulset
* spec.template.spec.volumes[1].persistentVolumeClaim.claimName: Required value
* spec.template.spec.volumes[1].name: Required value
* spec.template.spec.volumes[2].name: Invalid value: "B": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.template.spec.containers[0].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.template.spec.containers[0].image: Required value
* spec.template.spec.containers[0].volumeMounts[1].name: Not found: "nope"
* spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"
* spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in StatefulSet is not Supported
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {selector: {matchLabels: {app: web}}, updateStrategy: {type: x}, template: {spec: {containers: [{name: app, image: nginx}]}}}
EOF
The StatefulSet "web" is invalid: 
* spec.updateStrategy: Invalid value: {"Type":"x","RollingUpdate":null}: must be 'RollingUpdate' or 'OnDelete'
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {selector: {matchExpressions: [{key: a, operator: x}]}, updateStrategy: {rollingUpdate: {partition: -1, maxUnavailable: 0}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
The StatefulSet "web" is invalid: 
* spec.updateStrategy.rollingUpdate.partition: Invalid value: -1: must be greater than or equal to 0
* spec.selector.matchExpressions[0].operator: Invalid value: "x": not a valid selector operator
* spec.selector: Invalid value: {"matchExpressions":[{"key":"a","operator":"x"}]}
[exit 1]
