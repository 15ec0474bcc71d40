version: 1
kind: predict
level: 1
cluster: small
title:
  en: Idle, and yet full
  ko: 한가한데 자리가 없는 노드
task:
  en: "`node01` is empty, has 2 allocatable CPUs, and is the only node that takes ordinary pods. These pods only sleep, so they use almost no CPU. Predict what happens."
  ko: "`node01`은 비어 있고 Allocatable CPU는 2개이며, 일반 Pod를 받는 유일한 노드입니다. 아래 Pod는 sleep만 하므로 CPU를 거의 쓰지 않습니다. 결과를 예측해 보세요."
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: idle
  spec:
    replicas: 4
    selector:
      matchLabels: {app: idle}
    template:
      metadata:
        labels: {app: idle}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 600m}
watch: |
  sleep 30
  kubectl get pods -o wide
  kubectl describe node node01 | grep -A 6 'Allocated resources'
checks:
- id: exist
  says:
    en: How many pods are created?
    ko: Pod는 몇 개 생성될까요?
  run: kubectl get pods -o name | wc -l
- id: running
  says:
    en: How many of them run?
    ko: 그중 몇 개가 실행될까요?
  run: kubectl get pods --field-selector status.phase=Running -o name | wc -l
hints:
- en: Does the scheduler look at what pods use, or at what they ask for?
  ko: 스케줄러는 Pod의 실제 사용량을 볼까요, requests를 볼까요?
- en: How many times does `600m` go into `2000m`?
  ko: "`2000m` 안에 `600m`이 몇 번 들어가나요?"
solutions:
- answers: {exist: "4", running: "3"}
wrong:
- caughtBy: running
  answers: {running: "4"}
  why:
    en: Low use makes no room. The scheduler adds up requests, and 4 × `600m` is more than 2 CPUs.
    ko: 사용량이 적어도 자리는 생기지 않습니다. 스케줄러는 requests를 더하고, 4 × `600m`은 CPU 2개를 넘습니다.
- caughtBy: exist
  answers: {exist: "3"}
  why:
    en: "A quota refuses a pod. A full node does not: the pod is created, and waits as Pending."
    ko: Pod 생성을 거부하는 것은 쿼터입니다. 노드가 가득 찼을 때는 Pod가 생성된 뒤 Pending으로 기다립니다.
debrief:
  en: A pod fits if its requests, added to those already on the node, are within Allocatable. Usage plays no part. A pod that fits nowhere stays Pending, with `Insufficient cpu` in its events.
  ko: 노드에 이미 있는 requests에 새 Pod의 requests를 더한 값이 Allocatable 이하여야 배치됩니다. 사용량은 보지 않습니다. 들어갈 노드가 없는 Pod는 Pending으로 남고 이벤트에 `Insufficient cpu`가 찍힙니다.
