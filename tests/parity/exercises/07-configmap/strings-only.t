The first solution and the checks of exercises/07-configmap/strings-only.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: shop
data:
  MODE: live
  MAX_CONN: 100
  DEBUG: false
---
apiVersion: v1
kind: Pod
metadata:
  name: shop
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    envFrom:
    - configMapRef:
        name: shop
END_OF_TEXT
pod/shop created
Error from server (BadRequest): error when creating "manifest.yaml": ConfigMap in version "v1" cannot be handled as a ConfigMap: json: cannot unmarshal bool into Go struct field ConfigMap.data of type string
[exit 1]
$ sleep 2
$ kubectl delete -f manifest.yaml --now > /dev/null 2>&1; sleep 2
$ kubectl delete pods --all --now > /dev/null
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: shop
data:
  MODE: live
  MAX_CONN: "100"
  DEBUG: "false"
---
apiVersion: v1
kind: Pod
metadata:
  name: shop
spec:
  containers:
  - name: app
    image: busybox:1.36
    command: [sleep, "3600"]
    envFrom:
    - configMapRef:
        name: shop
END_OF_TEXT
configmap/shop created
pod/shop created
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get configmap shop -o jsonpath='MODE={.data.MODE} MAX_CONN={.data.MAX_CONN} DEBUG={.data.DEBUG}'
MODE=live MAX_CONN=100 DEBUG=false
$ kubectl exec shop -- sh -c 'echo MODE=$MODE MAX_CONN=$MAX_CONN DEBUG=$DEBUG'
MODE=live MAX_CONN=100 DEBUG=false
