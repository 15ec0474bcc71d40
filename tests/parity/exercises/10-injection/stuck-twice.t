The first solution and the checks of exercises/10-injection/stuck-twice.yaml.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create namespace shop
sleep 2
kubectl -n shop create secret generic db --from-literal=username=orders --from-literal=password=s3cr3t
kubectl -n shop create configmap orders-config --from-literal=orders.conf=currency=KRW
kubectl -n shop apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders}
spec:
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "86400"]
        env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: passwd}}}]
        volumeMounts: [{name: config, mountPath: /etc/orders}]
      volumes: [{name: config, configMap: {name: order-config}}]
EOF
sleep 20
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl -n shop get deployment orders -o yaml | sed 's/order-config/orders-config/; s/passwd/password/' | kubectl replace -f -
END_OF_TEXT
deployment.apps/orders replaced
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 75); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl -n shop get deployment orders -o go-template='{{or .status.readyReplicas 0}}'
1
$ kubectl -n shop exec deploy/orders -- sh -c 'echo ${DB_PASSWORD:-unset}'
s3cr3t
$ kubectl -n shop exec deploy/orders -- cat /etc/orders/orders.conf
currency=KRW
