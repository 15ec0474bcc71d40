version: 1
kind: demo
title:
  en: A LimitRange fills in and refuses
  ko: LimitRange는 채우고 거부한다
about:
  en: One LimitRange meets four pods. Some of the results surprise people.
  ko: LimitRange 하나에 Pod 네 개를 차례로 넣어 봅니다. 뜻밖의 결과도 있습니다.
topics: [05-limitrange]
cluster: roomy
steps:
- manifest: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
    spec:
      limits:
      - type: Container
        defaultRequest: {memory: 128Mi}
        default: {memory: 256Mi}
        max: {memory: 1Gi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: bare
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
  ask:
    en: The pod `bare` states no resources. What does it get?
    ko: Pod `bare`에는 resources가 없습니다. 어떤 값이 들어갈까요?
  quote: [limits]
  show: {card: Pod bare, view: stored, rows: 2}
  says:
    en: A request of `128Mi` and a limit of `256Mi`. Both come from the LimitRange.
    ko: request는 `128Mi`, limit은 `256Mi`입니다. 둘 다 LimitRange가 채웠습니다.
  checks:
  - run: kubectl get pod bare -o jsonpath='{.spec.containers[0].resources.requests.memory} {.spec.containers[0].resources.limits.memory}'
    expect: {equals: "128Mi 256Mi"}

- ask:
    en: This pod states only a limit. `defaultRequest` is `128Mi`. What is its request?
    ko: 이 Pod에는 limit만 있습니다. `defaultRequest`는 `128Mi`입니다. request는 얼마가 될까요?
  quote: [resources]
  apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: capped
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          limits: {memory: 512Mi}
  show: {card: Pod capped, view: stored, rows: 1}
  says:
    en: "`512Mi`. The limit is copied to the request before the LimitRange acts."
    ko: "`512Mi`입니다. LimitRange가 적용되기 전에 limit이 request로 복사됩니다."
  checks:
  - run: kubectl get pod capped -o jsonpath='{.spec.containers[0].resources.requests.memory} {.spec.containers[0].resources.limits.memory}'
    expect: {equals: "512Mi 512Mi"}

- ask:
    en: This request is well below the `max` of `1Gi`. Is the pod accepted?
    ko: 이 request는 `max`인 `1Gi`보다 한참 작습니다. Pod가 만들어질까요?
  quote: [resources]
  apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: asking
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {memory: 600Mi}
  show: {card: Pod asking}
  says:
    en: No. It gets the default limit of `256Mi`, which is below its own request.
    ko: 아니요. 기본 limit `256Mi`가 채워지는데, 이 값이 request보다 작습니다.
  checks:
  - run: kubectl run asking --image=busybox:1.36 --override-type=strategic --overrides='{"spec":{"containers":[{"name":"asking","resources":{"requests":{"memory":"600Mi"}}}]}}'
    expect: {refused: less than or equal to memory limit of 256Mi}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: old
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          limits: {memory: 2Gi}
  ask:
    en: This pod was already running when the same LimitRange came. What happens to it?
    ko: 이 Pod가 이미 실행 중일 때 같은 LimitRange를 만들었습니다. Pod는 어떻게 될까요?
  quote: [resources, max]
  apply: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
    spec:
      limits:
      - type: Container
        defaultRequest: {memory: 128Mi}
        default: {memory: 256Mi}
        max: {memory: 1Gi}
  wait: 60
  show:
    command: kubectl describe pod old | grep -A1 Limits
  says:
    en: Nothing. It keeps its `2Gi`. A LimitRange acts only when a pod is admitted.
    ko: 아무 일도 없습니다. `2Gi` 그대로입니다. LimitRange는 Pod를 받아들일 때만 적용됩니다.
  checks:
  - expect: {matches: "memory: +2Gi"}
  - run: kubectl get pod old -o jsonpath='{.status.phase}'
    expect: {equals: Running}
  - run: kubectl get limitrange defaults -o jsonpath='{.spec.limits[0].max.memory}'
    expect: {equals: "1Gi"}

debrief:
  en: |
    1. A limit is copied to a missing request.
    2. The LimitRange fills in what is still missing.
    3. The pod is checked.

    Pods that already exist are never changed.
  ko: |
    1. request가 없으면 limit을 복사합니다.
    2. 그래도 빈 값은 LimitRange가 채웁니다.
    3. 그 결과를 검사합니다.

    이미 있는 Pod는 바꾸지 않습니다.
