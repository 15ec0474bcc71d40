LimitRanges, quotas, disruption budgets and autoscalers.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: web}
spec:
  limits:
  - {type: Container, min: {cpu: 3}, max: {cpu: 1}, default: {cpu: 2}, defaultRequest: {cpu: 2500m}, maxLimitRequestRatio: {cpu: 500m}}
  - {type: Container, min: {memory: 1Gi}, max: {memory: 2Gi}, maxLimitRequestRatio: {memory: 3}}
  - {type: Pod, default: {cpu: 1}, defaultRequest: {cpu: 1}, max: {storage: 1}}
  - {type: PersistentVolumeClaim, max: {disk: 1}}
  - {type: container}
EOF
The LimitRange "web" is invalid: 
* spec.limits[0].min[cpu]: Invalid value: "3": min value 3 is greater than max value 1
* spec.limits[0].defaultRequest[cpu]: Invalid value: "2500m": min value 3 is greater than default request value 2500m
* spec.limits[0].defaultRequest[cpu]: Invalid value: "2500m": default request value 2500m is greater than max value 1
* spec.limits[0].defaultRequest[cpu]: Invalid value: "2500m": default request value 2500m is greater than default limit value 2
* spec.limits[0].default[cpu]: Invalid value: "3": min value 3 is greater than default value 2
* spec.limits[0].default[cpu]: Invalid value: "1": default value 2 is greater than max value 1
* spec.limits[0].maxLimitRequestRatio[cpu]: Invalid value: "500m": ratio 500m is less than 1
* spec.limits[0].maxLimitRequestRatio[cpu]: Invalid value: "500m": ratio 500m is greater than max/min = 0.333333
* spec.limits[1].type: Duplicate value: "Container"
* spec.limits[1].maxLimitRequestRatio[memory]: Invalid value: "3": ratio 3 is greater than max/min = 2.000000
* spec.limits[2].max[storage]: Invalid value: "storage": must be a standard resource for containers
* spec.limits[2].default: Forbidden: may not be specified when `type` is 'Pod'
* spec.limits[2].defaultRequest: Forbidden: may not be specified when `type` is 'Pod'
* spec.limits[3].max[disk]: Invalid value: "disk": must be a standard resource type or fully qualified
* spec.limits[3].limits: Required value: either minimum or maximum storage value is required, but neither was provided
* spec.limits[4].type: Invalid value: "container": must be a standard limit type or fully qualified
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: web}
spec: {limits: [{type: Container, default: {example.com/gpu: 2}, defaultRequest: {example.com/gpu: 1}, min: {cpu: -1}}]}
EOF
The LimitRange "web" is invalid: spec.limits[0].defaultRequest[example.com/gpu]: Invalid value: "1": default value 2 must equal to defaultRequest value 1 in example.com/gpu
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: web}
spec: {hard: {cpus: 1, pods: 500m, memory: -1, deployments: 1, count/pods: 500m, "a b": 1, limits.storage: 1}}
EOF
The ResourceQuota "web" is invalid: 
* spec.hard[a b]: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.hard[a b]: Invalid value: "a b": must be a standard resource for quota
* spec.hard[count/pods]: Invalid value: "500m": must be an integer
* spec.hard[cpus]: Invalid value: "cpus": must be a standard resource type or fully qualified
* spec.hard[cpus]: Invalid value: "cpus": must be a standard resource for quota
* spec.hard[deployments]: Invalid value: "deployments": must be a standard resource type or fully qualified
* spec.hard[deployments]: Invalid value: "deployments": must be a standard resource for quota
* spec.hard[limits.storage]: Invalid value: "limits.storage": must be a standard resource type or fully qualified
* spec.hard[limits.storage]: Invalid value: "limits.storage": must be a standard resource for quota
* spec.hard[memory]: Invalid value: "-1": must be greater than or equal to 0
* spec.hard[pods]: Invalid value: "500m": must be an integer
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: web}
spec: {hard: {cpu: 1, services: 1}, scopes: [BestEffort, NotBestEffort, x, Terminating, NotTerminating]}
EOF
The ResourceQuota "web" is invalid: 
* spec.scopes: Invalid value: ["BestEffort","NotBestEffort","x","Terminating","NotTerminating"]: unsupported scope applied to resource
* spec.scopes: Invalid value: ["BestEffort","NotBestEffort","x","Terminating","NotTerminating"]: unsupported scope
* spec.scopes: Invalid value: ["BestEffort","NotBestEffort","x","Terminating","NotTerminating"]: conflicting scopes
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: ResourceQuota
metadata: {name: web}
spec:
  hard: {requests.storage: 1}
  scopeSelector:
    matchExpressions:
    - {scopeName: BestEffort, operator: In}
    - {scopeName: NotBestEffort, operator: Exists, values: [a]}
    - {scopeName: PriorityClass, operator: x}
    - {scopeName: x, operator: Exists}
    - {scopeName: VolumeAttributesClass, operator: Exists}
EOF
The ResourceQuota "web" is invalid: 
* spec.scopeSelector.matchExpressions: Invalid value: {"MatchExpressions":[{"ScopeName":"BestEffort","Operator":"In","Values":null},{"ScopeName":"NotBestEffort","Operator":"Exists","Values":["a"]},{"ScopeName":"PriorityClass","Operator":"x","Values":null},{"ScopeName":"x","Operator":"Exists","Values":null},{"ScopeName":"VolumeAttributesClass","Operator":"Exists","Values":null}]}: unsupported scope applied to resource
* spec.scopeSelector.matchExpressions.operator: Invalid value: "In": must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity
* spec.scopeSelector.matchExpressions.values: Required value: must be at least one value when `operator` is 'In' or 'NotIn' for scope selector
* spec.scopeSelector.matchExpressions.values: Invalid value: ["a"]: must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector
* spec.scopeSelector.matchExpressions.operator: Invalid value: "x": not a valid selector operator
* spec.scopeSelector.matchExpressions.scopeName: Invalid value: "x": unsupported scope
* spec.scopeSelector.matchExpressions: Invalid value: null: conflicting scopes
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {minAvailable: -1, maxUnavailable: 200%, selector: {matchLabels: {a: "b c"}}, unhealthyPodEvictionPolicy: x}
EOF
The PodDisruptionBudget "web" is invalid: 
* spec: Invalid value: {"MinAvailable":-1,"Selector":{"matchLabels":{"a":"b c"}},"MaxUnavailable":"200%","UnhealthyPodEvictionPolicy":"x"}: minAvailable and maxUnavailable cannot be both set
* spec.minAvailable: Invalid value: -1: must be greater than or equal to 0
* spec.maxUnavailable: Invalid value: "200%": must not be greater than 100%
* spec.selector.matchLabels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.unhealthyPodEvictionPolicy: Unsupported value: "x": supported values: "AlwaysAllow", "IfHealthyBudget"
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: A}
spec: {minAvailable: a}
EOF
The PodDisruptionBudget "A" is invalid: spec.minAvailable: Invalid value: "a": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {minReplicas: 0}
EOF
The HorizontalPodAutoscaler "web" is invalid: 
* spec.minReplicas: Invalid value: 0: must be greater than or equal to 1
* spec.maxReplicas: Invalid value: 0: must be greater than 0
* spec.scaleTargetRef.kind: Required value
* spec.scaleTargetRef.name: Required value
* spec.scaleTargetRef.apiVersion: Invalid value: "": apiVersion must specify API group
* spec.metrics: Forbidden: must specify at least one Object or External metric to support scaling to zero replicas
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {minReplicas: 3, maxReplicas: 2, scaleTargetRef: {kind: Deployment, name: a/b}}
EOF
The HorizontalPodAutoscaler "web" is invalid: 
* spec.maxReplicas: Invalid value: 2: must be greater than or equal to `minReplicas`
* spec.scaleTargetRef.name: Invalid value: "a/b": may not contain '/'
* spec.scaleTargetRef.apiVersion: Invalid value: "": apiVersion must specify API group
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  maxReplicas: 2
  scaleTargetRef: {apiVersion: a/b/c, kind: Deployment, name: a}
  metrics:
  - {}
  - {type: resource, resource: {target: {}}}
  - {type: Resource, pods: {metric: {}, target: {type: x}}}
  - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 0, averageValue: 0, value: -1}}}
  - {type: Object, object: {target: {type: Value}}}
  - {type: External, external: {metric: {name: a}, target: {type: Value}}}
  - {type: External, external: {metric: {name: a}, target: {type: Value, value: 1, averageValue: 1}}}
  - {type: ContainerResource, containerResource: {name: x, target: {type: Utilization}}}
  behavior:
    scaleUp: {stabilizationWindowSeconds: 4000, selectPolicy: x, policies: [{}, {type: Pods, value: 1, periodSeconds: 2000}]}
    scaleDown: {stabilizationWindowSeconds: -1}
EOF
The HorizontalPodAutoscaler "web" is invalid: 
* spec.scaleTargetRef.apiVersion: Invalid value: "a/b/c": unexpected GroupVersion string: a/b/c
* spec.metrics[0].type: Required value: must specify a metric source type
* spec.metrics[0].type: Unsupported value: "": supported values: "ContainerResource", "External", "Object", "Pods", "Resource"
* spec.metrics[1].type: Unsupported value: "resource": supported values: "ContainerResource", "External", "Object", "Pods", "Resource"
* spec.metrics[1].resource.name: Required value: must specify a resource name
* spec.metrics[1].resource.target.type: Required value: must specify a metric target type
* spec.metrics[1].resource.target.type: Invalid value: "": must be either Utilization, Value, or AverageValue
* spec.metrics[1].resource.target.averageUtilization: Required value: must set either a target raw value or a target utilization
* spec.metrics[2].pods.metric.name: Required value: must specify a metric name
* spec.metrics[2].pods.target.type: Invalid value: "x": must be either Utilization, Value, or AverageValue
* spec.metrics[2].pods.target.averageValue: Required value: must specify a positive target averageValue
* spec.metrics[2].resource: Required value: must populate information for the given metric source
* spec.metrics[3].resource.target.value: Invalid value: "-1": must be positive
* spec.metrics[3].resource.target.averageValue: Invalid value: "0": must be positive
* spec.metrics[3].resource.target.averageUtilization: Invalid value: 0: must be greater than 0
* spec.metrics[3].resource.target.averageValue: Forbidden: may not set both a target raw value and a target utilization
* spec.metrics[4].object.describedObject.kind: Required value
* spec.metrics[4].object.describedObject.name: Required value
* spec.metrics[4].object.metric.name: Required value: must specify a metric name
* spec.metrics[4].object.target.averageValue: Required value: must set either a target value or averageValue
* spec.metrics[5].external.target.averageValue: Required value: must set either a target value for metric or a per-pod target
* spec.metrics[6].external.target.value: Forbidden: may not set both a target value for metric and a per-pod target
* spec.metrics[7].containerResource.name: Invalid value: "x": must be a standard resource type or fully qualified
* spec.metrics[7].containerResource.name: Invalid value: "x": must be a standard resource for containers
* spec.metrics[7].containerResource.container: Required value: must specify a container
* spec.metrics[7].containerResource.target.averageUtilization: Required value: must set either a target raw value or a target utilization
* spec.behavior.scaleUp.stabilizationWindowSeconds: Invalid value: 4000: must be less than or equal to 3600
* spec.behavior.scaleUp.selectPolicy: Unsupported value: "x": supported values: "Disabled", "Max", "Min"
* spec.behavior.scaleUp.policies[0].type: Unsupported value: "": supported values: "Percent", "Pods"
* spec.behavior.scaleUp.policies[0].value: Invalid value: 0: must be greater than zero
* spec.behavior.scaleUp.policies[0].periodSeconds: Invalid value: 0: must be greater than zero
* spec.behavior.scaleUp.policies[1].periodSeconds: Invalid value: 2000: must be less than or equal to 1800
* spec.behavior.scaleDown.stabilizationWindowSeconds: Invalid value: -1: must be greater than or equal to zero
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {maxReplicas: 2, scaleTargetRef: {kind: ReplicationController, name: a}, targetCPUUtilizationPercentage: 0}
EOF
The HorizontalPodAutoscaler "web" is invalid: spec.metrics[0].resource.target.averageUtilization: Invalid value: 0: must be greater than 0
[exit 1]
