Mounts that go wrong: a missing key, a subPath that names no key, a mount over a folder, an optional source.
$ kubectl create cm app --from-literal=app.conf=one
configmap/app created
$ kubectl create secret generic db --from-literal=password=s3cr3t
secret/db created
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata: {name: no-item}
spec:
  containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"], volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}, {name: c, mountPath: /c}, {name: d, mountPath: /d}, {name: e, mountPath: /e}]}]
  volumes:
  - {name: a, configMap: {name: app, items: [{key: nope, path: x}]}}
  - {name: b, secret: {secretName: db, items: [{key: nope, path: x}]}}
  - {name: c, secret: {secretName: absent}}
  - {name: d, projected: {sources: [{configMap: {name: absent}}, {secret: {name: absent}}]}}
  - {name: e, hostPath: {path: /nowhere, type: Directory}}
  - {name: unused, configMap: {name: unused}}
---
apiVersion: v1
kind: Pod
metadata: {name: no-secret-key}
spec:
  containers: [{name: app, image: "busybox:1.36", env: [{name: A, valueFrom: {secretKeyRef: {name: db, key: user}}}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: odd}
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    volumeMounts:
    - {name: config, mountPath: /opt/typo.conf, subPath: typo.conf}
    - {name: config, mountPath: /opt/app.conf, subPath: app.conf}
    - {name: config, mountPath: /config}
    - {name: later, mountPath: /later}
  volumes:
  - {name: config, configMap: {name: app}}
  - {name: later, configMap: {name: later, optional: true}}
EOF
pod/no-item created
pod/no-secret-key created
pod/odd created
$ kubectl wait --for=condition=Ready pod/odd --timeout=180s; sleep 3
pod/odd condition met
$ kubectl get pods
NAME            READY   STATUS                       RESTARTS   AGE
no-item         0/1     ContainerCreating            0          18s
no-secret-key   0/1     CreateContainerConfigError   0          18s
odd             1/1     Running                      0          18s
$ kubectl get events --field-selector type=Warning -o custom-columns=MESSAGE:.message --no-headers | sort
Error: couldn't find key user in Secret default/db
MountVolume.SetUp failed for volume "a" : configmap references non-existent config key: nope
MountVolume.SetUp failed for volume "b" : references non-existent secret key: nope
MountVolume.SetUp failed for volume "c" : secret "absent" not found
MountVolume.SetUp failed for volume "d" : [configmap "absent" not found, secret "absent" not found]
MountVolume.SetUp failed for volume "e" : hostPath type check failed: /nowhere is not a directory
$ kubectl get pod no-item -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}{.status.podIP}'
PodReadyToStartContainers False  
Initialized True  
Ready False ContainersNotReady containers with unready status: [app]
ContainersReady False ContainersNotReady containers with unready status: [app]
PodScheduled True  
$ kubectl logs no-item; kubectl logs no-secret-key
Error from server (BadRequest): container "app" in pod "no-item" is waiting to start: ContainerCreating
Error from server (BadRequest): container "app" in pod "no-secret-key" is waiting to start: CreateContainerConfigError
[exit 1]
$ kubectl exec odd -- sh -c 'test -d /opt/typo.conf && echo folder; ls /later; echo two > /opt/app.conf; ls -a /config | grep -v ^..2'
folder
sh: can't create /opt/app.conf: Read-only file system
.
..
..data
app.conf
typo.conf
$ kubectl create cm later --from-literal=key=arrived; kubectl patch cm app -p '{"data":{"app.conf":"two"}}'; sleep 2; kubectl annotate pod odd poke=1; sleep 6
configmap/later created
configmap/app patched
pod/odd annotated
$ kubectl exec odd -- sh -c 'cat /later/key; echo; cat /config/app.conf; echo; cat /opt/app.conf'
arrived
two
one
$ kubectl delete cm app; sleep 2; kubectl annotate pod odd poke=2 --overwrite; sleep 6
configmap "app" deleted from default namespace
pod/odd annotated
$ kubectl exec odd -- cat /config/app.conf
two
$ kubectl get events --field-selector involvedObject.name=odd,reason=FailedMount -o custom-columns=MESSAGE:.message
MESSAGE
MountVolume.SetUp failed for volume "config" : configmap "app" not found
