The first solution and the checks of exercises/19-static-pods/a-pod-from-a-file.yaml.
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl run beacon --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 |
  ssh node01 'cat > /etc/kubernetes/manifests/beacon.yaml'
END_OF_TEXT
$ sleep 20
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 45); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get pod beacon-node01 --no-headers -o custom-columns=OWNER:.metadata.ownerReferences[0].kind,NODE:.spec.nodeName,READY:.status.containerStatuses[0].ready
Node   node01   true
$ kubectl get pod beacon-node01 -o jsonpath='{.spec.containers[*].image}' | sed 's|.*/||'
busybox:1.36
