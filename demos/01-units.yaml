version: 1
kind: demo
title:
  en: One letter changes the amount
  ko: 글자 하나로 달라지는 수량
about:
  en: What `m`, `M` and `Mi` mean, and what the cluster stores.
  ko: "`m`, `M`, `Mi`의 뜻과 클러스터에 실제로 저장되는 값을 봅니다."
topics: [01-units]
cluster: roomy
steps:
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 0.5, memory: 1.5Gi}
  ask:
    en: How will the cluster store these two amounts?
    ko: 이 두 값은 클러스터에 어떻게 저장될까요?
  quote: [resources]
  show:
    command: kubectl describe pod web | grep -A2 Requests
  says:
    en: As `500m` and `1536Mi`. The amounts are the same. Only the spelling changed.
    ko: "`500m`과 `1536Mi`로 저장됩니다. 양은 그대로이고 표기만 바뀌었습니다."
  checks:
  - expect: {matches: 'cpu: +500m\s+memory: +1536Mi'}

- edit:
  - from: "1.5Gi"
    to: "128MB"
  setup: ls manifest.yaml
  ask:
    en: Someone writes the memory as `128MB`. Is the pod accepted?
    ko: 메모리를 `128MB`라고 적었습니다. Pod가 만들어질까요?
  quote: [resources]
  show: {card: Pod web}
  says:
    en: No. `MB` is not a unit here. Write `128Mi`, or `128M` for about 5% less.
    ko: 아니요. `MB`라는 단위는 없습니다. `128Mi`로 씁니다. `128M`은 그보다 5%쯤 작습니다.
  checks:
  - run: kubectl apply -f manifest.yaml
    expect: {refused: quantities must match}

- edit:
  - from: "128MB"
    to: "400m"
  setup: kubectl delete pod web --now
  ask:
    en: Now it says `400m`. Is that accepted? How much memory is it?
    ko: 이번에는 `400m`입니다. 통과할까요? 메모리로는 얼마일까요?
  quote: [resources]
  show:
    command: kubectl apply -f manifest.yaml
  says:
    en: It is accepted, with only a warning. `400m` is 0.4 bytes.
    ko: 경고만 나오고 통과합니다. `400m`은 0.4바이트입니다.
  checks:
  - expect: {contains: 'fractional byte value "400m"', matches: "pod/web created"}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: busy
    spec:
      containers:
      - name: app
        image: polinux/stress:1.0.4
        command: [stress, --cpu, "1"]
        resources:
          requests: {cpu: 100m}
  ask:
    en: This pod requests `100m`, and keeps one CPU busy. What does `kubectl top` show?
    ko: 이 Pod는 `100m`을 요청하고 CPU 하나를 계속 씁니다. `kubectl top`에는 얼마로 나올까요?
  quote: [command, resources]
  wait: 60
  show:
    command: kubectl top pod busy
  says:
    en: "`1000m`: one second of CPU time in each second. `top` shows use, not requests."
    ko: "`1000m`입니다. 1초마다 CPU를 1초씩 씁니다. `top`은 requests가 아니라 사용량을 보여 줍니다."
  checks:
  - expect: {matches: "busy +1000m"}

debrief:
  en: |
    - For CPU, `500m` is half a CPU.
    - For memory, write `Mi` or `Gi`. A small `m` is a mistake.
    - `kubectl top` shows real use, in the same units.
  ko: |
    - CPU `500m`은 CPU 반 개입니다.
    - 메모리는 `Mi`나 `Gi`로 씁니다. 소문자 `m`은 실수입니다.
    - `kubectl top`은 실제 사용량을 같은 단위로 보여 줍니다.
