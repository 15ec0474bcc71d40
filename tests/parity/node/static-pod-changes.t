Static pods: what the mirror shows, a changed file, files that are skipped, and a pod that names a ConfigMap.
$ kubectl run web --image=busybox:1.36 --labels=release=one --overrides='{"spec":{"terminationGracePeriodSeconds":0}}' --dry-run=client -o yaml -- sleep 3600 > web.yaml
$ sed 's/name: web/name: hidden/' web.yaml | ssh controlplane 'cat > /etc/kubernetes/manifests/.hidden.yaml'
$ echo 'kind: [Pod' | ssh controlplane 'cat > /etc/kubernetes/manifests/broken.yaml'
$ kubectl create deployment many --image=busybox:1.36 --dry-run=client -o yaml | ssh controlplane 'cat > /etc/kubernetes/manifests/many.yaml'
$ kubectl create configmap settings --from-literal=A=1
configmap/settings created
$ kubectl run reader --image=busybox:1.36 --override-type=strategic --overrides='{"spec":{"terminationGracePeriodSeconds":0,"containers":[{"name":"reader","envFrom":[{"configMapRef":{"name":"settings"}}]}]}}' --dry-run=client -o yaml -- sleep 3600 | ssh controlplane 'cat > /etc/kubernetes/manifests/reader.yaml'
$ sed 's/name: web/name: backup/' web.yaml | ssh controlplane 'cat > /etc/kubernetes/manifests/backup.yaml.bak'
$ ssh controlplane 'cat > /etc/kubernetes/manifests/web.yaml' < web.yaml
$ for pod in web backup; do kubectl wait --for=create pod/$pod-controlplane --timeout=120s; kubectl wait --for=condition=Ready pod/$pod-controlplane --timeout=180s; done
pod/web-controlplane condition met
pod/web-controlplane condition met
pod/backup-controlplane condition met
pod/backup-controlplane condition met
$ kubectl get pods
NAME                  READY   STATUS    RESTARTS   AGE
backup-controlplane   1/1     Running   0          50s
web-controlplane      1/1     Running   0          50s
$ kubectl get pod web-controlplane -o jsonpath='{.metadata.annotations}{"\n"}{.metadata.ownerReferences}{"\n"}{.spec.nodeName} [{.spec.serviceAccountName}] [{.spec.volumes}] {.spec.tolerations}{"\n"}' | sed -E 's/[0-9a-f]{32}/HASH/g'
{"kubernetes.io/config.hash":"HASH","kubernetes.io/config.mirror":"HASH","kubernetes.io/config.seen":"2026-12-26T10:29:40.672952170Z","kubernetes.io/config.source":"file"}
[{"apiVersion":"v1","controller":true,"kind":"Node","name":"controlplane","uid":"5fb5ea3f-07de-4f8a-a944-c0e39e9c42db"}]
controlplane [] [] [{"effect":"NoExecute","operator":"Exists"}]
$ kubectl exec web-controlplane -- hostname
web-controlplane
$ sed 's/release: one/release: two/; s/3600/7200/' web.yaml | ssh controlplane 'cat > /etc/kubernetes/manifests/web.yaml'
$ for try in $(seq 60); do kubectl get pods -l release=two 2>&1 | grep -q 1/1 && break; sleep 2; done
$ kubectl get pod web-controlplane -o jsonpath='{.metadata.labels} {.spec.containers[0].args} {.status.containerStatuses[0].restartCount}'
{"release":"two"} ["sleep","7200"] 0
$ ssh controlplane 'rm /etc/kubernetes/manifests/.hidden.yaml /etc/kubernetes/manifests/*'
$ kubectl wait --for=delete pod/web-controlplane pod/backup-controlplane --timeout=120s > /dev/null; kubectl get pods
No resources found in default namespace.
