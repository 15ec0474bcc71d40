A replacement is decoded before its object is looked for, and some kinds are created by it.
$ kubectl replace -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {containers: [{name: a, image: a, resources: {requests: {memory: 1K}}}]}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}
EOF
Error from server (BadRequest): error when replacing "STDIN": Pod in version "v1" cannot be handled as a Pod: unable to parse quantity's suffix
Error from server (NotFound): error when replacing "STDIN": configmaps "a" not found
[exit 1]
$ kubectl replace --dry-run=server -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: a}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: a}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: a}, roleRef: {kind: Role, name: a}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: a}, roleRef: {kind: ClusterRole, name: a}}
---
{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 80}]}}
---
{apiVersion: v1, kind: Endpoints, metadata: {name: a}}
---
{apiVersion: v1, kind: Event, metadata: {name: a}, involvedObject: {namespace: default}}
---
{apiVersion: v1, kind: LimitRange, metadata: {name: a}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: a}}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: a}, handler: a}
EOF
role.rbac.authorization.k8s.io/a replaced (server dry run)
clusterrole.rbac.authorization.k8s.io/a replaced (server dry run)
rolebinding.rbac.authorization.k8s.io/a replaced (server dry run)
clusterrolebinding.rbac.authorization.k8s.io/a replaced (server dry run)
service/a replaced (server dry run)
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
endpoints/a replaced (server dry run)
event/a replaced (server dry run)
limitrange/a replaced (server dry run)
lease.coordination.k8s.io/a replaced (server dry run)
runtimeclass.node.k8s.io/a replaced (server dry run)
