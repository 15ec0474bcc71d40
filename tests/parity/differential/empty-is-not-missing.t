An empty list or map is shown as it was sent, and an autoscaler's empty policies get no default.
$ kubectl create --dry-run=server -f - <<'EOF'
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: a}
spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {}}, spec: {containers: [{name: a, image: a}]}}}
---
{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: a}, spec: {rules: []}}
---
{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: a}, spec: {}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: a}, spec: {capacity: {}, accessModes: [ReadWriteOnce], hostPath: {path: /a}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a}
spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, maxReplicas: 2, behavior: {scaleUp: {policies: []}}}
EOF
Error from server (Invalid): error when creating "STDIN": ReplicaSet.apps "a" is invalid: spec.template.metadata.labels: Invalid value: {}: `selector` does not match template `labels`
Error from server (Invalid): error when creating "STDIN": Ingress.networking.k8s.io "a" is invalid: spec: Invalid value: []: either `defaultBackend` or `rules` must be specified
Error from server (Invalid): error when creating "STDIN": Ingress.networking.k8s.io "a" is invalid: spec: Invalid value: null: either `defaultBackend` or `rules` must be specified
Error from server (Invalid): error when creating "STDIN": PersistentVolume "a" is invalid: [spec.capacity: Required value, spec.capacity: Unsupported value: {}: supported values: "storage"]
Error from server (Invalid): error when creating "STDIN": HorizontalPodAutoscaler.autoscaling "a" is invalid: spec.behavior.scaleUp.policies: Required value: must specify at least one Policy
[exit 1]
$ kubectl run a --image=a --overrides='{"spec":{"schedulerName":"nobody","containers":[{"name":"a","image":"a","args":["x"],"resources":{"limits":{"cpu":"1"}}}]}}'
pod/a created
$ kubectl patch pod a --type=json -p '[{"op":"replace","path":"/spec/containers/0/args","value":[]},{"op":"replace","path":"/spec/containers/0/resources","value":{"limits":{}}}]'
The Pod "a" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -94,20 +94,14 @@
    "Name": "a",
    "Image": "a",
    "Command": null,
-   "Args": [
-    "x"
-   ],
+   "Args": [],
    "WorkingDir": "",
    "Ports": null,
    "EnvFrom": null,
    "Env": null,
    "Resources": {
-    "Limits": {
-     "cpu": "1"
-    },
-    "Requests": {
-     "cpu": "1"
-    },
+    "Limits": {},
+    "Requests": {},
     "Claims": null
    },
    "ResizePolicy": null,

[exit 1]
