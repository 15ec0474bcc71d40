version: 1
kind: demo
title:
  en: The replica that never came
  ko: 끝내 생기지 않는 레플리카
about:
  en: A ResourceQuota caps a namespace's total. It refuses pods, and not the Deployment.
  ko: ResourceQuota는 네임스페이스의 총량을 제한합니다. 거부되는 것은 Deployment가 아니라 Pod입니다.
topics: [06-quota]
cluster: roomy
steps:
- manifest: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: compute
    spec:
      hard:
        requests.cpu: "1"
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 4
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            resources:
              requests: {cpu: 300m}
  ask:
    en: Four replicas, and a quota of 1 CPU. Is the Deployment accepted? How many pods run?
    ko: 레플리카는 4개, 쿼터는 CPU 1개입니다. Deployment는 만들어질까요? Pod는 몇 개 뜰까요?
  quote: [hard, replicas, resources]
  show: {card: Deployment web, view: quota, parts: [bars]}
  says:
    en: It is accepted, and three pods run. The fourth would bring the total to `1200m`.
    ko: Deployment는 만들어지고 Pod는 3개 뜹니다. 네 번째까지 더하면 `1200m`이 됩니다.
  checks:
  - run: kubectl get deployment web -o jsonpath='{.spec.replicas} {.status.readyReplicas}'
    expect: {equals: "4 3"}

- ask:
    en: Is the fourth pod Pending?
    ko: 네 번째 Pod는 Pending일까요?
  show:
    command: kubectl get pods
  says:
    en: No. It was never created, so there is no pod to describe.
    ko: 아니요. 아예 만들어지지 않았습니다. describe할 Pod조차 없습니다.
  checks:
  - expect: {matches: '^NAME.*(\sweb-\S+ +1/1 +Running.*){3}$'}

- ask:
    en: "`100m` is still free. Can we start a pod that requests nothing?"
    ko: 아직 `100m`이 남았습니다. 아무것도 요청하지 않는 Pod는 뜰 수 있을까요?
  show:
    command: kubectl run bare --image=nginx
  says:
    en: No. The quota names `requests.cpu`, so every container must state it.
    ko: 아니요. 쿼터에 `requests.cpu`가 있으면 모든 컨테이너가 그 값을 적어야 합니다.
  checks:
  - expect: {contains: "must specify requests.cpu"}

- ask:
    en: We add a LimitRange, and try the same pod again. What happens?
    ko: LimitRange를 추가하고 같은 Pod를 다시 만듭니다. 어떻게 될까요?
  quote: [limits]
  apply: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
    spec:
      limits:
      - type: Container
        defaultRequest: {cpu: 50m}
  script: kubectl run bare --image=nginx
  wait: 10
  show: {card: Pod bare, view: quota}
  says:
    en: It is accepted. The LimitRange fills in `50m` before the quota looks.
    ko: 만들어집니다. 쿼터가 검사하기 전에 LimitRange가 `50m`을 채웁니다.
  checks:
  - run: kubectl get quota compute -o jsonpath='{.status.used.requests\.cpu}'
    expect: {equals: "950m"}

debrief:
  en: |
    - A quota adds up what pods state, not what they use.
    - Refused pods show up in the ReplicaSet's events.
    - Pair a quota with a LimitRange.
  ko: |
    - 쿼터는 사용량이 아니라 Pod에 적힌 값을 더합니다.
    - 거부된 Pod는 ReplicaSet의 이벤트에서 찾습니다.
    - 쿼터는 LimitRange와 함께 씁니다.
