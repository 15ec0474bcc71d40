version: 1
kind: predict
level: 1
cluster: small
title:
  en: Add, or take the largest?
  ko: 더할까, 가장 큰 값을 고를까
task:
  en: The pod `report` has two init containers and two app containers. Predict what the scheduler sets aside for the whole pod.
  ko: "`report` Pod에는 init 컨테이너 두 개와 앱 컨테이너 두 개가 있습니다. 스케줄러가 Pod 전체 몫으로 얼마를 잡아 둘지 예측해 보세요."
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: report
  spec:
    initContainers:
    - name: fetch
      image: busybox:1.36
      command: [echo, done]
      resources:
        requests: {cpu: 200m, memory: 250Mi}
    - name: unpack
      image: busybox:1.36
      command: [echo, done]
      resources:
        requests: {cpu: 700m, memory: 100Mi}
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 300m, memory: 200Mi}
    - name: logs
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 100m, memory: 100Mi}
watch: |
  kubectl wait --for=condition=Ready pods --all --timeout=120s
  kubectl describe node node01 | sed -n '/^Non-terminated/,/^Allocated/p'
checks:
- id: cpu
  says:
    en: How much CPU, once the pod is running?
    ko: Pod가 실행 중일 때 CPU는 얼마일까요?
  run: kubectl get pod report -o json
  effective: requests.cpu
- id: memory
  says:
    en: How much memory? Give the unit.
    ko: 메모리는 얼마일까요? 단위도 적으세요.
  run: kubectl get pod report -o json
  effective: requests.memory
hints:
- en: Which containers run at the same time?
  ko: 동시에 실행되는 컨테이너는 어느 것인가요?
- en: "There are three steps: `fetch`, `unpack`, then both app containers. Take the largest step, for each resource separately."
  ko: "`fetch`, `unpack`, 두 앱 컨테이너 순으로 세 단계입니다. 리소스마다 따로 가장 큰 단계를 고르세요."
solutions:
- answers: {cpu: 700m, memory: 300Mi}
wrong:
- caughtBy: cpu
  answers: {cpu: 1300m}
  why:
    en: The four never run together, so they are not all added.
    ko: 네 컨테이너가 함께 실행되는 일은 없으므로 전부 더하지 않습니다.
- caughtBy: cpu
  answers: {cpu: 400m}
  why:
    en: The largest step stays reserved, even after the init containers have finished.
    ko: init 컨테이너가 끝난 뒤에도 가장 큰 단계만큼 계속 예약됩니다.
- caughtBy: cpu
  answers: {cpu: 900m}
  why:
    en: Init containers run one at a time, so only the largest counts.
    ko: init 컨테이너는 하나씩 실행되므로 가장 큰 값만 반영됩니다.
- caughtBy: memory
  answers: {memory: 100Mi}
  why:
    en: "`unpack` decides CPU only. Each resource has its own largest step."
    ko: "`unpack`이 결정하는 것은 CPU뿐입니다. 가장 큰 단계는 리소스마다 따로 찾습니다."
- caughtBy: memory
  answers: {memory: 250Mi}
  why:
    en: App containers run together, so they add up to `300Mi`.
    ko: 앱 컨테이너는 함께 실행되므로 합쳐서 `300Mi`입니다.
debrief:
  en: |
    For each resource, the effective request is the larger of the app containers' sum and the largest init container.
    Here `unpack` decides CPU, and the app containers decide memory.
  ko: |
    유효 requests는 앱 컨테이너의 합계와 init 컨테이너의 최댓값 중 큰 쪽이며, 리소스마다 따로 구합니다.
    여기서는 CPU를 `unpack`이, 메모리를 앱 컨테이너가 결정합니다.
