Which updates repeat a warning.
$ kubectl create -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx, resources: {limits: {memory: 1m}}}]}}}
EOF
Warning: spec.template.spec.containers[0].resources.limits[memory]: fractional byte value "1m" is invalid, must be an integer
deployment.apps/web created
$ kubectl label deploy web a=b
deployment.apps/web labeled
$ kubectl annotate deploy web a=b
Warning: spec.template.spec.containers[0].resources.limits[memory]: fractional byte value "1m" is invalid, must be an integer
deployment.apps/web annotated
$ kubectl patch deploy web -p '{"spec":{"minReadySeconds":1}}'
Warning: spec.template.spec.containers[0].resources.limits[memory]: fractional byte value "1m" is invalid, must be an integer
deployment.apps/web patched
$ kubectl scale deploy web --replicas=0
deployment.apps/web scaled
$ kubectl create -f - <<'EOF'
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: app, image: nginx, resources: {limits: {memory: 1m}}}]}}}
EOF
Warning: spec.template.spec.containers[0].resources.limits[memory]: fractional byte value "1m" is invalid, must be an integer
job.batch/web created
$ kubectl patch job web -p '{"spec":{"template":{"spec":{"nodeSelector":{"a":"b"}}}}}'
Warning: spec.template.spec.containers[0].resources.limits[memory]: fractional byte value "1m" is invalid, must be an integer
job.batch/web patched
$ kubectl patch job web -p '{"spec":{"completions":3}}'
The Job "web" is invalid: spec.completions: Invalid value: 3: field is immutable
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {nodeSelector: {disk: none}, containers: [{name: app, image: nginx, resources: {limits: {memory: 1m}}}]}
EOF
Warning: spec.containers[0].resources.limits[memory]: fractional byte value "1m" is invalid, must be an integer
Warning: spec.containers[0].resources.requests[memory]: fractional byte value "1m" is invalid, must be an integer
pod/web created
$ kubectl set image pod/web app=busybox
pod/web image updated
$ kubectl patch pod web -p '{"spec":{"tolerations":[{"key":"a"}]}}'
pod/web patched
$ kubectl patch pod web -p '{"spec":{"nodeName":"a"}}'
The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -146,7 +146,7 @@
  },
  "ServiceAccountName": "default",
  "AutomountServiceAccountToken": null,
- "NodeName": "",
+ "NodeName": "a",
  "SecurityContext": {
   "HostNetwork": false,
   "HostPID": false,

[exit 1]
$ kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"1Gi"}},"resizePolicy":[{"resourceName":"memory","restartPolicy":"RestartContainer"}]}]}}'
The Pod "web" is invalid: spec: Forbidden: only cpu and memory resources are mutable
[exit 1]
$ kubectl patch pod web --subresource resize --type json -p '[{"op":"replace","path":"/spec/containers/0/name","value":"b"}]'
The Pod "web" is invalid: spec.containers[0].name: Forbidden: containers may not be renamed or reordered on resize
[exit 1]
$ kubectl annotate pod web container.apparmor.security.beta.kubernetes.io/app=unconfined
The Pod "web" is invalid: metadata.annotations[container.apparmor.security.beta.kubernetes.io/app]: Forbidden: may not add AppArmor annotations
[exit 1]
$ kubectl annotate pod web kubernetes.io/config.mirror=a
The Pod "web" is invalid: 
* metadata.annotations[kubernetes.io/config.mirror]: Invalid value: "a": must set spec.nodeName if mirror pod annotation is set
* metadata.annotations[kubernetes.io/config.mirror]: Forbidden: may not add mirror pod annotation
[exit 1]
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: web}
spec: {accessModes: [ReadWriteOnce], storageClassName: a, resources: {requests: {storage: 1m}}}
EOF
Warning: spec.resources.requests[storage]: fractional byte value "1m" is invalid, must be an integer
persistentvolumeclaim/web created
$ kubectl label pvc web a=b
Warning: spec.resources.requests[storage]: fractional byte value "1m" is invalid, must be an integer
persistentvolumeclaim/web labeled
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, externalName: a, externalIPs: [1.2.3.4]}
EOF
Warning: spec.externalIPs is ignored when spec.type is "ExternalName"
service/web created
$ kubectl label svc web a=b
Warning: spec.externalIPs is ignored when spec.type is "ExternalName"
service/web labeled
$ kubectl create -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
stringData: {tls.crt: a, tls.key: a}
EOF
Warning: tls: failed to find any PEM data in certificate input
secret/web created
$ kubectl label secret web a=b
Warning: tls: failed to find any PEM data in certificate input
secret/web labeled
$ kubectl create -f - <<'EOF'
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
EOF
statefulset.apps/web created
$ kubectl patch sts web -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","image":""}]}}}}'
The StatefulSet "web" is invalid: spec.template.spec.containers[0].image: Required value
[exit 1]
$ kubectl patch sts web -p '{"spec":{"selector":{"matchLabels":{"a":"b"}}}}'
The StatefulSet "web" is invalid: 
* spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`
* spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden
[exit 1]
