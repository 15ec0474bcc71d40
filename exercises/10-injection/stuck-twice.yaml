version: 1
kind: troubleshoot
level: 2
cluster: small
title:
  en: It never gets to start
  ko: 시작조차 못 하는 Pod
task:
  en: |
    The Deployment `orders` in the namespace `shop` has no ready pod. Get one ready.
    Its container must have the database's password in `DB_PASSWORD`, and the shop's settings in `/etc/orders/orders.conf`.
    Both values are already somewhere in the namespace.
  ko: |
    `shop` 네임스페이스의 Deployment `orders`에 Ready 상태인 Pod가 없습니다. Pod 하나가 Ready가 되게 하세요.
    컨테이너의 `DB_PASSWORD`에는 데이터베이스 비밀번호가, `/etc/orders/orders.conf`에는 쇼핑몰 설정이 있어야 합니다.
    두 값 모두 이미 네임스페이스 어딘가에 있습니다.
setup: |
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
settle: 150
checks:
- id: ready
  says:
    en: "`orders` has a ready replica."
    ko: "`orders`에 Ready 상태인 레플리카가 있습니다."
  run: kubectl -n shop get deployment orders -o go-template='{{or .status.readyReplicas 0}}'
  expect: {atLeast: "1"}
- id: password
  says:
    en: "`DB_PASSWORD` has the password."
    ko: "`DB_PASSWORD`에 비밀번호가 들어 있습니다."
  run: kubectl -n shop exec deploy/orders -- sh -c 'echo ${DB_PASSWORD:-unset}'
  expect: {equals: s3cr3t}
- id: file
  says:
    en: "`/etc/orders/orders.conf` has the settings."
    ko: "`/etc/orders/orders.conf`에 설정이 들어 있습니다."
  run: kubectl -n shop exec deploy/orders -- cat /etc/orders/orders.conf
  expect: {equals: currency=KRW}
hints:
- en: Read the events at the end of `kubectl -n shop describe pod`. After each fix, read them again.
  ko: "`kubectl -n shop describe pod` 끝의 이벤트를 읽어 보세요. 하나를 고칠 때마다 다시 확인합니다."
- en: Compare the names and keys in the pod template with `kubectl -n shop describe configmaps,secrets`.
  ko: Pod 템플릿에 적힌 이름과 키를 `kubectl -n shop describe configmaps,secrets`의 결과와 비교해 보세요.
solutions:
- why:
    en: Two references are misspelt. `kubectl edit` mends them just as well.
    ko: 참조 두 곳에 오타가 있습니다. `kubectl edit`로 고쳐도 됩니다.
  script: |
    kubectl -n shop get deployment orders -o yaml | sed 's/order-config/orders-config/; s/passwd/password/' | kubectl replace -f -
- script: |
    kubectl -n shop create configmap order-config --from-literal=orders.conf=currency=KRW
    kubectl -n shop patch secret db -p '{"stringData":{"passwd":"s3cr3t"}}'
wrong:
- caughtBy: ready
  script: |
    kubectl -n shop get deployment orders -o yaml | sed 's/order-config/orders-config/' | kubectl replace -f -
- caughtBy: password
  script: |
    kubectl -n shop create configmap order-config --from-literal=orders.conf=currency=KRW
    kubectl -n shop set env deployment/orders DB_PASSWORD-
- caughtBy: file
  script: |
    kubectl -n shop create configmap order-config
    kubectl -n shop patch secret db -p '{"stringData":{"passwd":"s3cr3t"}}'
debrief:
  en: |
    A missing **volume** source holds the pod in `ContainerCreating`, with a `FailedMount` event. A missing **variable** source
    or key gives `CreateContainerConfigError`. Volumes come first, so one fault can hide the other. The kubelet keeps retrying both.
  ko: |
    **볼륨**의 소스가 없으면 Pod는 `ContainerCreating`에 머물고 `FailedMount` 이벤트가 남습니다. **환경변수**의 소스나 키가 없으면
    `CreateContainerConfigError`가 됩니다. 볼륨을 먼저 준비하므로 앞의 문제가 뒤의 문제를 가릴 수 있습니다. 두 경우 모두 kubelet이 계속 재시도합니다.
