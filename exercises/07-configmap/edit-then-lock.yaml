version: 1
kind: build
level: 3
cluster: small
title:
  en: Edit it, then lock it
  ko: 고친 뒤 잠그기
task:
  en: |
    The Deployment `gateway` in the namespace `edge` mounts the ConfigMap `gateway` at `/etc/gateway`.

    1. In its key `gateway.conf`, change `timeout=30` to `timeout=90`. Keep the other line.
    2. Make that ConfigMap immutable.
    3. Make sure that both replicas are ready and have the new file.
  ko: |
    `edge` 네임스페이스의 Deployment `gateway`는 ConfigMap `gateway`를 `/etc/gateway`에 마운트합니다.

    1. `gateway.conf` 키에서 `timeout=30`을 `timeout=90`으로 바꾸세요. 다른 줄은 그대로 둡니다.
    2. 이 ConfigMap을 immutable로 만드세요.
    3. 레플리카 두 개가 모두 Ready 상태이고, 바뀐 파일이 반영되어 있어야 합니다.
setup: |
  kubectl create namespace edge
  sleep 2
  kubectl -n edge apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: gateway}
  data:
    gateway.conf: |
      port=8443
      timeout=30
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: gateway}
  spec:
    replicas: 2
    selector: {matchLabels: {app: gateway}}
    template:
      metadata: {labels: {app: gateway}}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
          volumeMounts: [{name: config, mountPath: /etc/gateway}]
        volumes: [{name: config, configMap: {name: gateway}}]
  EOF
  kubectl -n edge wait --for=condition=Available deployment/gateway --timeout=180s
settle: 100
checks:
- id: edited
  says:
    en: "`gateway.conf` in the ConfigMap has the new timeout and the old port."
    ko: ConfigMap의 `gateway.conf`에서 timeout은 바뀌었고 port는 그대로입니다.
  run: kubectl -n edge get configmap gateway -o jsonpath='{.data.gateway\.conf}' | sort
  expect: {equals: port=8443 timeout=90}
- id: locked
  says:
    en: A further change to the ConfigMap is refused.
    ko: ConfigMap을 더 고치려고 하면 거부됩니다.
  run: kubectl -n edge patch configmap gateway -p '{"data":{"probe":"1"}}'
  expect: {refused: immutable}
- id: seen
  says:
    en: The file in each pod has the new timeout.
    ko: 각 Pod 안의 파일에 새 timeout이 들어 있습니다.
  run: |
    for pod in $(kubectl -n edge get pods -l app=gateway -o name); do
      kubectl -n edge exec $pod -- grep timeout /etc/gateway/gateway.conf
    done
  expect: {each: timeout=90}
- id: ready
  guard: true
  says:
    en: Two replicas are ready.
    ko: 레플리카 두 개가 Ready 상태입니다.
  run: kubectl -n edge get deployment gateway -o go-template='{{or .status.readyReplicas 0}}'
  expect: {equals: "2"}
hints:
- en: "`immutable` is a top-level field, beside `data`. Once it is set, the data cannot change, so edit first."
  ko: "`immutable`은 `data`와 나란히 적는 최상위 필드입니다. 설정한 뒤에는 데이터를 바꿀 수 없으니 먼저 고치세요."
- en: If you locked it too early, save it to a file, edit that, and use `kubectl replace --force -f`.
  ko: 너무 일찍 잠갔다면 파일로 저장해서 고친 뒤 `kubectl replace --force -f`로 다시 만드세요.
- en: Do not count on a refresh from an immutable ConfigMap. `kubectl rollout restart` makes new pods.
  ko: immutable ConfigMap에는 자동 갱신을 기대하면 안 됩니다. `kubectl rollout restart`로 Pod를 새로 만드세요.
solutions:
- why:
    en: "`kubectl edit` does the first two steps as well. The restart saves waiting for the kubelet."
    ko: 앞의 두 단계는 `kubectl edit`로 해도 됩니다. 재시작하면 kubelet의 동기화를 기다리지 않아도 됩니다.
  script: |
    kubectl -n edge get configmap gateway -o yaml | sed 's/timeout=30/timeout=90/' | kubectl replace -f -
    kubectl -n edge rollout restart deployment gateway
    kubectl -n edge patch configmap gateway -p '{"immutable":true}'
- script: |
    kubectl -n edge patch configmap gateway -p '{"data":{"gateway.conf":"port=8443\ntimeout=90\n"}}'
    sleep 100
    kubectl -n edge patch configmap gateway -p '{"immutable":true}'
wrong:
- caughtBy: edited
  script: |
    kubectl -n edge patch configmap gateway -p '{"immutable":true}'
    kubectl -n edge patch configmap gateway -p '{"data":{"gateway.conf":"port=8443\ntimeout=90\n"}}'
- caughtBy: edited
  script: |
    kubectl -n edge patch configmap gateway -p '{"immutable":true,"data":{"gateway.conf":"timeout=90\n"}}'
- caughtBy: locked
  script: |
    kubectl -n edge patch configmap gateway -p '{"data":{"gateway.conf":"port=8443\ntimeout=90\n"}}'
debrief:
  en: |
    `immutable: true` is final: neither the data nor the flag can change again, and kubelets stop watching the ConfigMap.
    Edit first and lock last. To change a locked ConfigMap, delete it and create it again, then recreate the pods that use it.
  ko: |
    `immutable: true`는 되돌릴 수 없습니다. 데이터도 이 필드도 더는 바꿀 수 없고, kubelet도 변경을 감시하지 않습니다.
    먼저 고치고 마지막에 잠그세요. 잠긴 ConfigMap을 바꾸려면 지웠다가 다시 만들고, 그것을 쓰는 Pod도 다시 만들어야 합니다.
