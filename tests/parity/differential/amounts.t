An amount keeps its spelling until the server calculates with it, and one past 64 bits overflows.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {resources: {requests: {memory: 1Gi}}, containers: [{name: a, image: a, resources: {requests: {memory: 007T}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {resources: {limits: {memory: 3G}}, containers: [{name: a, image: a, resources: {requests: {memory: 1Ki}}}, {name: b, image: a, resources: {requests: {memory: 123456789Ti}}}]}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 123456789G}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: b}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 123456789Gi}}}}
EOF
persistentvolumeclaim/a created (server dry run)
Warning: spec.resources.requests[storage]: fractional byte value "123456789Gi" is invalid, must be an integer
persistentvolumeclaim/b created (server dry run)
Error from server (Invalid): error when creating "STDIN": Pod "a" is invalid: spec.resources.requests[memory]: Invalid value: "1Gi": must be greater than or equal to aggregate container requests of 007T
Error from server (Invalid): error when creating "STDIN": Pod "b" is invalid: spec.resources.requests: Invalid value: "9223372036854776831": must be less than or equal to memory limit of 3G
[exit 1]
$ kubectl create -f - <<'EOF'
{apiVersion: v1, kind: LimitRange, metadata: {name: a}, spec: {limits: [{type: Container, min: {memory: 16Mi}}]}}
EOF
limitrange/a created
$ for memory in 1.Ki +12 123456789T; do kubectl run a --image=a --dry-run=server --overrides='{"spec":{"containers":[{"name":"a","image":"a","resources":{"requests":{"memory":"'$memory'"}}}]}}'; done
Error from server (Forbidden): pods "a" is forbidden: minimum memory usage per Container is 16Mi, but request is 1.Ki
Error from server (Forbidden): pods "a" is forbidden: minimum memory usage per Container is 16Mi, but request is +12
Error from server (Forbidden): pods "a" is forbidden: minimum memory usage per Container is 16Mi, but request is 123456789T
[exit 1]
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata: {name: b}
spec: {limits: [{type: Pod, min: {memory: 123456789T}, max: {memory: 1Gi}, maxLimitRequestRatio: {memory: "1.5"}}]}
EOF
The LimitRange "b" is invalid: spec.limits[0].min[memory]: Invalid value: "123456789T": min value 123456789T is greater than max value 1Gi
[exit 1]
