version: 1
kind: fix
level: 1
cluster: small
title:
  en: Make it Guaranteed
  ko: Guaranteed로 만들기
task:
  en: |
    The pod `checkout` is meant to be **Guaranteed**, and it is Burstable.
    Make it Guaranteed. Keep both containers, and keep the `app` container's limits as they are.
  ko: |
    `checkout` Pod는 **Guaranteed**여야 하는데 지금은 Burstable입니다.
    Guaranteed로 만들어 보세요. 두 컨테이너는 모두 남겨 두고, `app` 컨테이너의 limits도 그대로 둡니다.
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: checkout
  spec:
    initContainers:
    - name: migrate
      image: busybox:1.36
      command: [echo, migrated]
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests:
          cpu: 500m
          memory: 128Mi
        limits:
          cpu: 500m
          memory: 256Mi
checks:
- id: class
  says:
    en: "`checkout` is Guaranteed."
    ko: "`checkout`의 QoS 클래스가 Guaranteed입니다."
  points: 2
  run: kubectl get pod checkout -o jsonpath='{.status.qosClass}'
  expect: {equals: Guaranteed}
- id: limits
  guard: true
  says:
    en: "`app` keeps its CPU and memory limits."
    ko: "`app`의 CPU와 메모리 limits가 그대로입니다."
  run: |
    kubectl get pod checkout -o jsonpath='{range .spec.containers[?(@.name=="app")]}{.resources.limits.cpu} {.resources.limits.memory}{end}'
  expect: {equals: 500m 256Mi}
- id: init
  guard: true
  says:
    en: The init container `migrate` is still there.
    ko: init 컨테이너 `migrate`가 남아 있습니다.
  run: kubectl get pod checkout -o jsonpath='{.spec.initContainers[*].name}'
  expect: {contains: migrate}
hints:
- en: Open the QoS view. Which cells of the grid are not equal?
  ko: QoS 보기를 열어 보세요. 표에서 request와 limit이 같지 않은 칸은 어디인가요?
- en: Init containers count too. Each needs a CPU limit and a memory limit.
  ko: init 컨테이너도 계산에 들어갑니다. 컨테이너마다 CPU limit과 메모리 limit이 있어야 합니다.
solutions:
- why:
    en: A limit without a request is copied to the request, so limits alone are enough for `migrate`.
    ko: request 없이 limit만 쓰면 그 값이 request로 복사되므로 `migrate`에는 limits만 쓰면 됩니다.
  edit:
  - {from: "memory: 128Mi", to: "memory: 256Mi"}
  - from: "command: [echo, migrated]"
    to: "command: [echo, migrated]\n    resources:\n      limits: {cpu: 100m, memory: 64Mi}"
- script: |
    sed -i 's/128Mi/256Mi/; s/command: \[echo, migrated\]/&\n    resources: {limits: {cpu: 0.1, memory: 64Mi}}/' manifest.yaml
    kubectl replace --force --grace-period=0 -f manifest.yaml
wrong:
- caughtBy: class
  edit:
  - {from: "memory: 128Mi", to: "memory: 256Mi"}
- caughtBy: limits
  edit:
  - {from: "memory: 256Mi", to: "memory: 128Mi"}
  - from: "command: [echo, migrated]"
    to: "command: [echo, migrated]\n    resources:\n      limits: {cpu: 100m, memory: 64Mi}"
debrief:
  en: |
    A pod is Guaranteed only if **every** container, init containers included, has CPU and memory limits
    and requests equal to them (unless the pod has its own `spec.resources`, which then decides). The class is computed when the pod is created, and never changes.
  ko: |
    init 컨테이너를 포함한 **모든** 컨테이너에 CPU와 메모리 limits가 있고 requests가 그와 같아야 Guaranteed입니다(Pod에 `spec.resources`가 있으면 그 값으로 결정합니다).
    QoS 클래스는 Pod를 만들 때 계산되고 그 뒤로는 바뀌지 않습니다.
