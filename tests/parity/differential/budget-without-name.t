A disruption budget's metadata is checked only once its spec has passed.
$ for least in -1 1; do echo "{apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: $least}}" | kubectl create --dry-run=server -f -; done
The PodDisruptionBudget "" is invalid: spec.minAvailable: Invalid value: -1: must be greater than or equal to 0
The PodDisruptionBudget "" is invalid: metadata.name: Required value: name or generateName is required
[exit 1]
