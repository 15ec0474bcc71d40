version: 1
kind: fix
level: 2
cluster: small
title:
  en: A sidecar in the way
  ko: 순서가 문제인 사이드카
task:
  en: |
    The pod `orders` stays Pending, although its node has 2 CPUs free and no container asks for more than `1500m`.
    Make it run. Keep every CPU request as it is. `proxy` must stay a native sidecar, and `migrate` an ordinary
    init container. `migrate` does not need the proxy.
  ko: |
    노드에 CPU가 2개 남아 있고 `1500m`보다 많이 요청하는 컨테이너도 없는데 `orders` Pod가 Pending에 머물러 있습니다.
    CPU request는 하나도 바꾸지 말고 Pod가 실행되게 하세요. `proxy`는 네이티브 사이드카로, `migrate`는 일반 init 컨테이너로
    남아야 합니다. `migrate`는 프록시 없이도 동작합니다.
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: orders
  spec:
    initContainers:
    - name: proxy
      image: busybox:1.36
      restartPolicy: Always
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 600m}
    - name: migrate
      image: busybox:1.36
      command: [echo, migrated]
      resources:
        requests: {cpu: 1500m}
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 500m}
checks:
- id: running
  says:
    en: The status of `orders` is Running.
    ko: "`orders` Pod의 상태가 Running입니다."
  run: kubectl get pod orders --no-headers | awk '{print $3}'
  expect: {equals: Running}
- id: effective
  says:
    en: The pod's effective CPU request fits the node.
    ko: Pod의 유효 CPU request가 노드에 들어가는 크기입니다.
  run: kubectl get pod orders -o json
  effective: requests.cpu
  expect: {atMost: "2"}
- id: requests
  guard: true
  says:
    en: "`proxy`, `migrate` and `app` keep their CPU requests."
    ko: "`proxy`, `migrate`, `app`의 CPU request가 그대로입니다."
  run: |
    kubectl get pod orders -o jsonpath='{.spec.initContainers[?(@.name=="proxy")].resources.requests.cpu} {.spec.initContainers[?(@.name=="migrate")].resources.requests.cpu} {.spec.containers[?(@.name=="app")].resources.requests.cpu}'
  expect: {equals: 600m 1500m 500m}
- id: sidecar
  guard: true
  says:
    en: "`proxy` is the only native sidecar."
    ko: 네이티브 사이드카는 `proxy` 하나뿐입니다.
  run: |
    kubectl get pod orders -o jsonpath='{.spec.initContainers[?(@.restartPolicy=="Always")].name}'
  expect: {equals: proxy}
hints:
- en: Open the effective requests view. At which step does the pod need the most?
  ko: 유효 requests 보기를 열어 보세요. Pod가 CPU를 가장 많이 필요로 하는 단계는 어디인가요?
- en: A sidecar keeps running beside every init container listed after it. Change the order.
  ko: 사이드카는 뒤에 나오는 init 컨테이너가 실행되는 동안에도 계속 떠 있습니다. 순서를 바꿔 보세요.
solutions:
- why:
    en: With `migrate` first, the steps need `1500m` and then `1100m`.
    ko: "`migrate`를 앞에 두면 단계별로 `1500m`, `1100m`만 필요합니다."
  manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: orders
    spec:
      initContainers:
      - name: migrate
        image: busybox:1.36
        command: [echo, migrated]
        resources:
          requests: {cpu: 1500m}
      - name: proxy
        image: busybox:1.36
        restartPolicy: Always
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 600m}
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 500m}
- script: |
    kubectl patch --local -f manifest.yaml --type=json -o yaml -p '[{"op":"move","from":"/spec/initContainers/1","path":"/spec/initContainers/0"}]' > orders.yaml
    kubectl replace --force --grace-period=0 -f orders.yaml
wrong:
- caughtBy: requests
  edit:
  - {from: "cpu: 1500m", to: "cpu: 1400m"}
- caughtBy: sidecar
  edit:
  - from: |2
          restartPolicy: Always
    to: ""
debrief:
  en: |
    A native sidecar counts from where it starts. Listed first, `proxy` runs beside `migrate`: 600m + 1500m = `2100m`.
    Listed last, it runs only beside `app`, and the pod reserves its largest step, `1500m`.
  ko: |
    네이티브 사이드카는 시작한 시점부터 합산됩니다. `proxy`가 앞에 있으면 `migrate`와 함께 실행되어 600m + 1500m = `2100m`이 필요합니다.
    뒤에 두면 `app`하고만 겹치므로 Pod는 가장 큰 단계인 `1500m`만 예약합니다.
