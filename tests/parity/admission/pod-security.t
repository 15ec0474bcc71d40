A namespace's Pod Security level refuses pods and warns of templates.
$ kubectl create namespace strict; kubectl label namespace strict pod-security.kubernetes.io/enforce=restricted
namespace/strict created
namespace/strict labeled
$ kubectl create namespace usual; kubectl label namespace usual pod-security.kubernetes.io/enforce=baseline pod-security.kubernetes.io/enforce-version=v1.34; sleep 2
namespace/usual created
namespace/usual labeled
$ kubectl run web -n strict --image=nginx
Error from server (Forbidden): pods "web" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "web" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "web" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "web" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "web" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
[exit 1]
$ kubectl create deployment web -n strict --image=nginx --replicas=0
Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "nginx" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "nginx" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "nginx" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "nginx" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
deployment.apps/web created
$ cat > wild.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: wild}
spec:
  hostNetwork: true
  hostPID: true
  securityContext: {runAsUser: 0, runAsNonRoot: false, seccompProfile: {type: Unconfined}, sysctls: [{name: kernel.msgmax, value: "1"}]}
  containers:
  - name: a
    image: nginx
    ports: [{containerPort: 80}, {containerPort: 81}]
    securityContext: {privileged: true, runAsUser: 0, capabilities: {add: [NET_ADMIN, CHOWN]}, appArmorProfile: {type: Unconfined}}
    livenessProbe: {httpGet: {host: example.com, port: 80}}
  - name: b
    image: nginx
    securityContext: {privileged: true, runAsNonRoot: false, seccompProfile: {type: Unconfined}, seLinuxOptions: {type: spc_t, user: me}}
  volumes: [{name: root, hostPath: {path: /}}, {name: share, nfs: {server: a, path: /}}]
EOF
$ kubectl create -n usual -f wild.yaml
Error from server (Forbidden): error when creating "wild.yaml": pods "wild" is forbidden: violates PodSecurity "baseline:v1.34": forbidden AppArmor profile (container "a" must not set AppArmor profile type to "Unconfined"), non-default capabilities (container "a" must not include "NET_ADMIN" in securityContext.capabilities.add), host namespaces (hostNetwork=true, hostPID=true), hostPath volumes (volume "root"), hostPort (container "a" uses hostPorts 80, 81), probe or lifecycle host (container "a" uses probe or lifecycle host "example.com"), privileged (containers "a", "b" must not set securityContext.privileged=true), seLinuxOptions (container "b" set forbidden securityContext.seLinuxOptions: type "spc_t"; user may not be set), seccompProfile (pod and container "b" must not set securityContext.seccompProfile.type to "Unconfined"), forbidden sysctls (kernel.msgmax)
[exit 1]
$ kubectl create -n strict -f wild.yaml
Error from server (Forbidden): error when creating "wild.yaml": pods "wild" is forbidden: violates PodSecurity "restricted:latest": forbidden AppArmor profile (container "a" must not set AppArmor profile type to "Unconfined"), host namespaces (hostNetwork=true, hostPID=true), hostPort (container "a" uses hostPorts 80, 81), probe or lifecycle host (container "a" uses probe or lifecycle host "example.com"), privileged (containers "a", "b" must not set securityContext.privileged=true), seLinuxOptions (container "b" set forbidden securityContext.seLinuxOptions: type "spc_t"; user may not be set), forbidden sysctls (kernel.msgmax), allowPrivilegeEscalation != false (containers "a", "b" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (containers "a", "b" must set securityContext.capabilities.drop=["ALL"]; container "a" must not include "CHOWN", "NET_ADMIN" in securityContext.capabilities.add), restricted volume types (volumes "root", "share" use restricted volume types "hostPath", "nfs"), runAsNonRoot != true (pod and container "b" must not set securityContext.runAsNonRoot=false), runAsUser=0 (pod and container "a" must not set runAsUser=0), seccompProfile (pod and container "b" must not set securityContext.seccompProfile.type to "Unconfined")
[exit 1]
$ kubectl create -n strict --dry-run=server -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: tame}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers: [{name: a, image: nginx, securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}}]
EOF
pod/tame created (server dry run)
$ kubectl label namespace usual pod-security.kubernetes.io/warn=restricted; sleep 1; kubectl run web -n usual --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"none"}}}'
namespace/usual labeled
Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "web" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities (container "web" must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true (pod or container "web" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "web" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")
pod/web created
$ kubectl label namespace usual pod-security.kubernetes.io/enforce=restricted --overwrite
Warning: existing pods in namespace "usual" violate the new PodSecurity enforce level "restricted:v1.34"
Warning: web: allowPrivilegeEscalation != false, unrestricted capabilities, runAsNonRoot != true, seccompProfile
namespace/usual labeled
$ kubectl label namespace usual pod-security.kubernetes.io/enforce=nope --overwrite
The Namespace "usual" is invalid: metadata.labels[pod-security.kubernetes.io/enforce]: Invalid value: "nope": must be one of privileged, baseline, restricted
[exit 1]
