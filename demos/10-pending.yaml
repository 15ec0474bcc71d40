version: 1
kind: demo
title:
  en: Why is my pod Pending?
  ko: 내 Pod는 왜 Pending일까
about:
  en: An idle node can be full. See what the scheduler counts, and who has to make room.
  ko: 한가한 노드도 가득 찰 수 있습니다. 스케줄러가 무엇을 세는지, 누가 자리를 내주는지 봅니다.
topics: [12-scheduling, 13-priority]
cluster: small
steps:
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: batch
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: "1", memory: 256Mi}
          limits: {cpu: "1", memory: 256Mi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 600m}
  ask:
    en: "`node01` has 2 CPUs. These two pods only sleep. How much of the node is taken?"
    ko: "`node01`에는 CPU가 2개 있습니다. 이 두 Pod는 sleep만 합니다. 노드는 얼마나 찼을까요?"
  quote: [requests]
  show: {picture: nodes, choose: {"nodes:resource": cpu}, parts: [nodes]}
  says:
    en: "`1600m` of 2 CPUs. A request is reserved, whether it is used or not."
    ko: CPU 2개 중 `1600m`이 찼습니다. request는 쓰든 안 쓰든 예약됩니다.
  checks:
  - run: kubectl describe node node01
    expect: {matches: 'cpu +1600m \(80%\)'}

- ask:
    en: Both nodes are almost idle. Where does this pod go?
    ko: 두 노드 모두 거의 놀고 있습니다. 이 Pod는 어디에 배치될까요?
  quote: [resources]
  apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 1200m}
  wait: 5
  show: {picture: nodes, choose: {"nodes:resource": cpu}, parts: [nodes]}
  says:
    en: Nowhere. `node01` has only `400m` left, and `controlplane` has a taint.
    ko: 어디에도 못 갑니다. `node01`에는 `400m`만 남았고 `controlplane`에는 테인트가 있습니다.
  checks:
  - run: kubectl get pod api -o jsonpath='{.status.conditions[0].message}'
    expect: {contains: "1 Insufficient cpu", matches: untolerated taint}

- ask:
    en: We take the taint off. Must we create the pod again?
    ko: 테인트를 제거합니다. Pod를 다시 만들어야 할까요?
  script: |
    kubectl taint node controlplane \
      node-role.kubernetes.io/control-plane-
  wait: 15
  show: {picture: nodes, choose: {"nodes:resource": cpu}, parts: [nodes]}
  says:
    en: No. The scheduler tries again by itself, and `api` starts on `controlplane`.
    ko: 아니요. 스케줄러가 알아서 다시 시도하고, `api`는 `controlplane`에서 시작합니다.
  checks:
  - run: kubectl get pod api -o jsonpath='{.status.phase} {.spec.nodeName}'
    expect: {equals: Running controlplane}

- ask:
    en: An urgent pod needs `node01`. There, `batch` is Guaranteed and `web` is Burstable. Who has to go?
    ko: 급한 Pod가 `node01`에 떠야 합니다. `batch`는 Guaranteed, `web`은 Burstable입니다. 누가 밀려날까요?
  quote: [value, priorityClassName, resources]
  apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: urgent
    value: 1000
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: alerts
    spec:
      priorityClassName: urgent
      nodeSelector: {kubernetes.io/hostname: node01}
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 1200m}
  wait: 15
  show: {picture: nodes, choose: {"nodes:resource": cpu}, parts: [nodes]}
  says:
    en: "`batch`, as removing `web` would not free enough. Guaranteed is no shield against a higher priority."
    ko: "`batch`입니다. `web`을 빼서는 자리가 모자랍니다. Guaranteed도 더 높은 우선순위는 막지 못합니다."
  checks:
  - run: kubectl get pods -o name
    expect: {equals: "pod/alerts pod/api pod/web"}
  - run: kubectl get pod alerts -o jsonpath='{.status.phase}'
    expect: {equals: Running}

debrief:
  en: |
    - The scheduler adds up requests, not use.
    - A taint keeps out pods that do not tolerate it.
    - Preemption goes by priority, not by QoS class.
  ko: |
    - 스케줄러는 사용량이 아니라 requests를 더합니다.
    - 톨러레이션이 없는 Pod는 테인트가 있는 노드에 가지 못합니다.
    - 선점은 QoS 클래스가 아니라 우선순위를 따릅니다.
