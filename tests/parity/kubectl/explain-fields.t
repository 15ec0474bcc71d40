explain.
$ kubectl explain limitrange
KIND:       LimitRange
VERSION:    v1

DESCRIPTION:
    LimitRange sets resource usage limits for each kind of resource in a
    Namespace.
    
FIELDS:
  apiVersion	<string>
    APIVersion defines the versioned schema of this representation of an object.
    Servers should convert recognized schemas to the latest internal value, and
    may reject unrecognized values. More info:
    https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources

  kind	<string>
    Kind is a string value representing the REST resource this object
    represents. Servers may infer this from the endpoint the client submits
    requests to. Cannot be updated. In CamelCase. More info:
    https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds

  metadata	<ObjectMeta>
    Standard object's metadata. More info:
    https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#metadata

  spec	<LimitRangeSpec>
    Spec defines the limits enforced. More info:
    https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#spec-and-status


$ kubectl explain pod.spec.containers.resources
KIND:       Pod
VERSION:    v1

FIELD: resources <ResourceRequirements>


DESCRIPTION:
    Compute Resources required by this container. Cannot be updated. More info:
    https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
    ResourceRequirements describes the compute resource requirements.
    
FIELDS:
  claims	<[]ResourceClaim>
    Claims lists the names of resources, defined in spec.resourceClaims, that
    are used by this container.
    
    This field depends on the DynamicResourceAllocation feature gate.
    
    This field is immutable. It can only be set for containers.

  limits	<map[string]Quantity>
    Limits describes the maximum amount of compute resources allowed. More info:
    https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/

  requests	<map[string]Quantity>
    Requests describes the minimum amount of compute resources required. If
    Requests is omitted for a container, it defaults to Limits if that is
    explicitly specified, otherwise to an implementation-defined value. Requests
    cannot exceed Limits. More info:
    https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/


$ kubectl explain deploy.spec.strategy --recursive
GROUP:      apps
KIND:       Deployment
VERSION:    v1

FIELD: strategy <DeploymentStrategy>


DESCRIPTION:
    The deployment strategy to use to replace existing pods with new ones.
    DeploymentStrategy describes how to replace existing pods with new ones.
    
FIELDS:
  rollingUpdate	<RollingUpdateDeployment>
    maxSurge	<IntOrString>
    maxUnavailable	<IntOrString>
  type	<string>
  enum: Recreate, RollingUpdate

$ kubectl explain pod.spec.restartPolicy
KIND:       Pod
VERSION:    v1

FIELD: restartPolicy <string>
ENUM:
    Always
    Never
    OnFailure

DESCRIPTION:
    Restart policy for all containers within the pod. One of Always, OnFailure,
    Never. In some contexts, only a subset of those values may be permitted.
    Default to Always. More info:
    https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#restart-policy
    
    Possible enum values:
     - `"Always"`
     - `"Never"`
     - `"OnFailure"`
    

$ kubectl explain pods.spec.tolerations
KIND:       Pod
VERSION:    v1

FIELD: tolerations <[]Toleration>


DESCRIPTION:
    If specified, the pod's tolerations.
    The pod this Toleration is attached to tolerates any taint that matches the
    triple <key,value,effect> using the matching operator <operator>.
    
FIELDS:
  effect	<string>
  enum: NoExecute, NoSchedule, PreferNoSchedule
    Effect indicates the taint effect to match. Empty means match all taint
    effects. When specified, allowed values are NoSchedule, PreferNoSchedule and
    NoExecute.
    
    Possible enum values:
     - `"NoExecute"` Evict any already-running pods that do not tolerate the
    taint. Currently enforced by NodeController.
     - `"NoSchedule"` Do not allow new pods to schedule onto the node unless
    they tolerate the taint, but allow all pods submitted to Kubelet without
    going through the scheduler to start, and allow all already-running pods to
    continue running. Enforced by the scheduler.
     - `"PreferNoSchedule"` Like TaintEffectNoSchedule, but the scheduler tries
    not to schedule new pods onto the node, rather than prohibiting new pods
    from scheduling onto the node entirely. Enforced by the scheduler.

  key	<string>
    Key is the taint key that the toleration applies to. Empty means match all
    taint keys. If the key is empty, operator must be Exists; this combination
    means to match all values and all keys.

  operator	<string>
  enum: Equal, Exists
    Operator represents a key's relationship to the value. Valid operators are
    Exists and Equal. Defaults to Equal. Exists is equivalent to wildcard for
    value, so that a pod can tolerate all taints of a particular category.
    
    Possible enum values:
     - `"Equal"`
     - `"Exists"`

  tolerationSeconds	<integer>
    TolerationSeconds represents the period of time the toleration (which must
    be of effect NoExecute, otherwise this field is ignored) tolerates the
    taint. By default, it is not set, which means tolerate the taint forever (do
    not evict). Zero and negative values will be treated as 0 (evict
    immediately) by the system.

  value	<string>
    Value is the taint value the toleration matches to. If the operator is
    Exists, the value should be empty, otherwise just a regular string.


$ kubectl explain quota.spec.hard
KIND:       ResourceQuota
VERSION:    v1

FIELD: hard <map[string]Quantity>


DESCRIPTION:
    hard is the set of desired hard limits for each named resource. More info:
    https://kubernetes.io/docs/concepts/policy/resource-quotas/
    Quantity is a fixed-point representation of a number. It provides convenient
    marshaling/unmarshaling in JSON and YAML, in addition to String() and
    AsInt64() accessors.
    
    The serialization format is:
    
    ``` <quantity>        ::= <signedNumber><suffix>
    
    	(Note that <suffix> may be empty, from the "" case in <decimalSI>.)
    
    <digit>           ::= 0 | 1 | ... | 9 <digits>          ::= <digit> |
    <digit><digits> <number>          ::= <digits> | <digits>.<digits> |
    <digits>. | .<digits> <sign>            ::= "+" | "-" <signedNumber>    ::=
    <number> | <sign><number> <suffix>          ::= <binarySI> |
    <decimalExponent> | <decimalSI> <binarySI>        ::= Ki | Mi | Gi | Ti | Pi
    | Ei
    
    	(International System of units; See:
    http://physics.nist.gov/cuu/Units/binary.html)
    
    <decimalSI>       ::= m | "" | k | M | G | T | P | E
    
    	(Note that 1024 = 1Ki but 1000 = 1k; I didn't choose the capitalization.)
    
    <decimalExponent> ::= "e" <signedNumber> | "E" <signedNumber> ```
    
    No matter which of the three exponent forms is used, no quantity may
    represent a number greater than 2^63-1 in magnitude, nor may it have more
    than 3 decimal places. Numbers larger or more precise will be capped or
    rounded up. (E.g.: 0.1m will rounded up to 1m.) This may be extended in the
    future if we require larger or smaller quantities.
    
    When a Quantity is parsed from a string, it will remember the type of suffix
    it had, and will use the same type again when it is serialized.
    
    Before serializing, Quantity will be put in "canonical form". This means
    that Exponent/suffix will be adjusted up or down (with a corresponding
    increase or decrease in Mantissa) such that:
    
    - No precision is lost - No fractional digits will be emitted - The exponent
    (or suffix) is as large as possible.
    
    The sign will be omitted unless the number is negative.
    
    Examples:
    
    - 1.5 will be serialized as "1500m" - 1.5Gi will be serialized as "1536Mi"
    
    Note that the quantity will NEVER be internally represented by a floating
    point number. That is the whole point of this exercise.
    
    Non-canonical values will still parse as long as they are well formed, but
    will be re-emitted in their canonical form. (So always use canonical form,
    or don't diff.)
    
    This format is intended to make it difficult to use these numbers without
    writing some sort of special handling code in the hopes that that will cause
    implementors to also use a fixed point implementation.
    

$ kubectl explain cm --recursive
KIND:       ConfigMap
VERSION:    v1

DESCRIPTION:
    ConfigMap holds configuration data for pods to consume.
    
FIELDS:
  apiVersion	<string>
  binaryData	<map[string]string>
  data	<map[string]string>
  immutable	<boolean>
  kind	<string>
  metadata	<ObjectMeta>
    annotations	<map[string]string>
    creationTimestamp	<string>
    deletionGracePeriodSeconds	<integer>
    deletionTimestamp	<string>
    finalizers	<[]string>
    generateName	<string>
    generation	<integer>
    labels	<map[string]string>
    managedFields	<[]ManagedFieldsEntry>
      apiVersion	<string>
      fieldsType	<string>
      fieldsV1	<FieldsV1>
      manager	<string>
      operation	<string>
      subresource	<string>
      time	<string>
    name	<string>
    namespace	<string>
    ownerReferences	<[]OwnerReference>
      apiVersion	<string> -required-
      blockOwnerDeletion	<boolean>
      controller	<boolean>
      kind	<string> -required-
      name	<string> -required-
      uid	<string> -required-
    resourceVersion	<string>
    selfLink	<string>
    uid	<string>

$ kubectl explain hpa.spec.behavior.scaleDown --api-version=autoscaling/v2
GROUP:      autoscaling
KIND:       HorizontalPodAutoscaler
VERSION:    v2

FIELD: scaleDown <HPAScalingRules>


DESCRIPTION:
    scaleDown is scaling policy for scaling Down. If not set, the default value
    is to allow to scale down to minReplicas pods, with a 300 second
    stabilization window (i.e., the highest recommendation for the last 300sec
    is used).
    HPAScalingRules configures the scaling behavior for one direction via
    scaling Policy Rules and a configurable metric tolerance.
    
    Scaling Policy Rules are applied after calculating DesiredReplicas from
    metrics for the HPA. They can limit the scaling velocity by specifying
    scaling policies. They can prevent flapping by specifying the stabilization
    window, so that the number of replicas is not set instantly, instead, the
    safest value from the stabilization window is chosen.
    
    The tolerance is applied to the metric values and prevents scaling too
    eagerly for small metric variations. (Note that setting a tolerance requires
    enabling the alpha HPAConfigurableTolerance feature gate.)
    
FIELDS:
  policies	<[]HPAScalingPolicy>
    policies is a list of potential scaling polices which can be used during
    scaling. If not set, use the default values: - For scale up: allow doubling
    the number of pods, or an absolute change of 4 pods in a 15s window. - For
    scale down: allow all pods to be removed in a 15s window.

  selectPolicy	<string>
    selectPolicy is used to specify which policy should be used. If not set, the
    default value Max is used.

  stabilizationWindowSeconds	<integer>
    stabilizationWindowSeconds is the number of seconds for which past
    recommendations should be considered while scaling up or scaling down.
    StabilizationWindowSeconds must be greater than or equal to zero and less
    than or equal to 3600 (one hour). If not set, use the default values: - For
    scale up: 0 (i.e. no stabilization is done). - For scale down: 300 (i.e. the
    stabilization window is 300 seconds long).

  tolerance	<Quantity>
    tolerance is the tolerance on the ratio between the current and desired
    metric value under which no updates are made to the desired number of
    replicas (e.g. 0.01 for 1%). Must be greater than or equal to zero. If not
    set, the default cluster-wide tolerance is applied (by default 10%).
    
    For example, if autoscaling is configured with a memory consumption target
    of 100Mi, and scale-down and scale-up tolerances of 5% and 1% respectively,
    scaling will be triggered when the actual consumption falls below 95Mi or
    exceeds 101Mi.
    
    This is an alpha field and requires enabling the HPAConfigurableTolerance
    feature gate.


$ kubectl explain pod.spec.containers.resources.limits
KIND:       Pod
VERSION:    v1

FIELD: limits <map[string]Quantity>


DESCRIPTION:
    Limits describes the maximum amount of compute resources allowed. More info:
    https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
    Quantity is a fixed-point representation of a number. It provides convenient
    marshaling/unmarshaling in JSON and YAML, in addition to String() and
    AsInt64() accessors.
    
    The serialization format is:
    
    ``` <quantity>        ::= <signedNumber><suffix>
    
    	(Note that <suffix> may be empty, from the "" case in <decimalSI>.)
    
    <digit>           ::= 0 | 1 | ... | 9 <digits>          ::= <digit> |
    <digit><digits> <number>          ::= <digits> | <digits>.<digits> |
    <digits>. | .<digits> <sign>            ::= "+" | "-" <signedNumber>    ::=
    <number> | <sign><number> <suffix>          ::= <binarySI> |
    <decimalExponent> | <decimalSI> <binarySI>        ::= Ki | Mi | Gi | Ti | Pi
    | Ei
    
    	(International System of units; See:
    http://physics.nist.gov/cuu/Units/binary.html)
    
    <decimalSI>       ::= m | "" | k | M | G | T | P | E
    
    	(Note that 1024 = 1Ki but 1000 = 1k; I didn't choose the capitalization.)
    
    <decimalExponent> ::= "e" <signedNumber> | "E" <signedNumber> ```
    
    No matter which of the three exponent forms is used, no quantity may
    represent a number greater than 2^63-1 in magnitude, nor may it have more
    than 3 decimal places. Numbers larger or more precise will be capped or
    rounded up. (E.g.: 0.1m will rounded up to 1m.) This may be extended in the
    future if we require larger or smaller quantities.
    
    When a Quantity is parsed from a string, it will remember the type of suffix
    it had, and will use the same type again when it is serialized.
    
    Before serializing, Quantity will be put in "canonical form". This means
    that Exponent/suffix will be adjusted up or down (with a corresponding
    increase or decrease in Mantissa) such that:
    
    - No precision is lost - No fractional digits will be emitted - The exponent
    (or suffix) is as large as possible.
    
    The sign will be omitted unless the number is negative.
    
    Examples:
    
    - 1.5 will be serialized as "1500m" - 1.5Gi will be serialized as "1536Mi"
    
    Note that the quantity will NEVER be internally represented by a floating
    point number. That is the whole point of this exercise.
    
    Non-canonical values will still parse as long as they are well formed, but
    will be re-emitted in their canonical form. (So always use canonical form,
    or don't diff.)
    
    This format is intended to make it difficult to use these numbers without
    writing some sort of special handling code in the hopes that that will cause
    implementors to also use a fixed point implementation.
    

$ kubectl explain pod.spec.container
KIND:       Pod
VERSION:    v1

error: field "container" does not exist
[exit 1]
$ kubectl explain pdo
the server doesn't have a resource type "pdo"
[exit 1]
$ kubectl explain
error: You must specify the type of resource to explain. Use "kubectl api-resources" for a complete list of supported resources.
[exit 1]
$ kubectl explain pod spec
error: We accept only this format: explain RESOURCE
[exit 1]
