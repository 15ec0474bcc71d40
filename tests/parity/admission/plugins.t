What RuntimeClass, Priority, ServiceAccount and the default classes add or refuse.
$ kubectl create -f - <<'EOF'
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: vm}, handler: kata, overhead: {podFixed: {cpu: 50m}}, scheduling: {nodeSelector: {disk: none}, tolerations: [{key: vm, operator: Exists}]}}
EOF
runtimeclass.node.k8s.io/vm created
$ kubectl create priorityclass polite --value=5 --preemption-policy=Never
priorityclass.scheduling.k8s.io/polite created
$ echo '{"apiVersion":"v1","kind":"ServiceAccount","metadata":{"name":"quiet"},"automountServiceAccountToken":false}' | kubectl create -f -; sleep 2
serviceaccount/quiet created
$ try() { echo "{\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"metadata\":{\"name\":\"p\"},\"spec\":{\"containers\":[{\"name\":\"c\",\"image\":\"nginx\"}],$1}}" | kubectl create --dry-run=server -f - -o jsonpath="$2"; }
$ try '"runtimeClassName":"vm"' '{.spec.overhead} {.spec.nodeSelector} {.spec.tolerations[*].key}'
{"cpu":"50m"} {"disk":"none"} node.kubernetes.io/not-ready node.kubernetes.io/unreachable vm
$ try '"runtimeClassName":"nope"'  '{.kind}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: pod rejected: RuntimeClass "nope" not found
[exit 1]
$ try '"runtimeClassName":"vm","overhead":{"cpu":"1"}' '{.kind}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead
[exit 1]
$ try '"overhead":{"cpu":"1"}' '{.kind}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead
[exit 1]
$ try '"runtimeClassName":"vm","nodeSelector":{"disk":"ssd"}' '{.kind}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: conflict: runtimeClass.scheduling.nodeSelector[disk] = none; pod.spec.nodeSelector[disk] = ssd
[exit 1]
$ try '"priority":7' '{.kind}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: the integer value of priority (7) must not be provided in pod spec; priority admission controller computed 0 from the given PriorityClass name
[exit 1]
$ try '"priorityClassName":"polite"' '{.spec.priority} {.spec.preemptionPolicy}'
5 Never
$ try '"priorityClassName":"polite","preemptionPolicy":"PreemptLowerPriority"' '{.kind}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: the string value of PreemptionPolicy (PreemptLowerPriority) must not be provided in pod spec; priority admission controller computed Never from the given PriorityClass name
[exit 1]
$ try '"preemptionPolicy":"Never"' '{.kind}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: the string value of PreemptionPolicy (Never) must not be provided in pod spec; priority admission controller computed PreemptLowerPriority from the given PriorityClass name
[exit 1]
$ try '"priorityClassName":"system-node-critical"' '{.spec.priority}'
2000001000
$ try '"serviceAccountName":"quiet"' '{.spec.volumes}'
$ try '"serviceAccountName":"quiet","automountServiceAccountToken":true' '{.spec.containers[0].volumeMounts}'
[{"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount","name":"kube-api-access-9fk82","readOnly":true}]
$ try '"tolerations":[{"operator":"Exists"}]' '{.spec.tolerations}'
[{"operator":"Exists"}]
$ try '"tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoSchedule"},{"key":"node.kubernetes.io/unreachable","operator":"Exists"}]' '{.spec.tolerations}'
[{"effect":"NoSchedule","key":"node.kubernetes.io/not-ready","operator":"Exists"},{"key":"node.kubernetes.io/unreachable","operator":"Exists"},{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists","tolerationSeconds":300}]
$ kubectl create -f - <<'EOF'
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: usual, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}, provisioner: example.com/none, volumeBindingMode: WaitForFirstConsumer}
EOF
storageclass.storage.k8s.io/usual created
$ sleep 1; kubectl create -f - -o jsonpath='{.spec.storageClassName} {.metadata.finalizers}{"\n"}' <<'EOF'
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: b}, spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
EOF
usual ["kubernetes.io/pvc-protection"]
 ["kubernetes.io/pvc-protection"]
$ kubectl patch pvc a -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}' 2>&1 | head -1
The PersistentVolumeClaim "a" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
$ kubectl delete priorityclass system-node-critical
Error from server (Forbidden): priorityclasses.scheduling.k8s.io "system-node-critical" is forbidden: this is a system priority class and cannot be deleted
[exit 1]
$ kubectl delete namespace default
Error from server (Forbidden): namespaces "default" is forbidden: this namespace may not be deleted
[exit 1]
