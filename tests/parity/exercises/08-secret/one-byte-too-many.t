The first solution and the checks of exercises/08-secret/one-byte-too-many.yaml.
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Secret
metadata:
  name: db
data:
  password: czNjcjN0Cg==
---
apiVersion: v1
kind: Pod
metadata:
  name: login
spec:
  containers:
  - name: app
    image: busybox:1.36
    command:
    - sh
    - -c
    - |
      if [ "$PASSWORD" = s3cr3t ]; then echo access granted; else echo access denied; fi
      sleep 3600
    env:
    - name: PASSWORD
      valueFrom:
        secretKeyRef:
          name: db
          key: password
END_OF_TEXT
secret/db created
pod/login created
$ sleep 2
$ kubectl get pod login -o jsonpath='{range .spec.containers[?(@.name=="app")]}{.command[*]} {.env}{end}'
sh -c if [ "$PASSWORD" = s3cr3t ]; then echo access granted; else echo access denied; fi
sleep 3600
 [{"name":"PASSWORD","valueFrom":{"secretKeyRef":{"key":"password","name":"db"}}}]
$ kubectl delete -f manifest.yaml --now > /dev/null 2>&1; sleep 2
$ cat > manifest.yaml <<'END_OF_TEXT' && kubectl apply -f manifest.yaml
apiVersion: v1
kind: Secret
metadata:
  name: db
stringData:
  password: s3cr3t
---
apiVersion: v1
kind: Pod
metadata:
  name: login
spec:
  containers:
  - name: app
    image: busybox:1.36
    command:
    - sh
    - -c
    - |
      if [ "$PASSWORD" = s3cr3t ]; then echo access granted; else echo access denied; fi
      sleep 3600
    env:
    - name: PASSWORD
      valueFrom:
        secretKeyRef:
          name: db
          key: password
END_OF_TEXT
secret/db created
pod/login created
$ cat > .step <<'END_OF_TEXT' && bash .step
unsettled() {
  kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'
}
for try in $(seq 30); do sleep 2; [ -n "$(unsettled)" ] || break; done
END_OF_TEXT
$ kubectl get secret db -o jsonpath='{.data.password}'
czNjcjN0
$ kubectl logs login
access granted
$ kubectl get pod login -o jsonpath='{range .spec.containers[?(@.name=="app")]}{.command[*]} {.env}{end}'
sh -c if [ "$PASSWORD" = s3cr3t ]; then echo access granted; else echo access denied; fi
sleep 3600
 [{"name":"PASSWORD","valueFrom":{"secretKeyRef":{"key":"password","name":"db"}}}]
