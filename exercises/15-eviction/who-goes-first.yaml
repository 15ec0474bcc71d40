version: 1
kind: predict
level: 1
cluster: small
title:
  en: Who goes first?
  ko: 누가 먼저 축출될까
myth:
  en: QoS class sets the eviction order.
  ko: 축출 순서는 QoS 클래스가 정한다.
task:
  en: These three pods share `node01` and have the same priority. After 90 seconds `ledger` fills its memory, and the node has less than `100Mi` available. The kubelet evicts one pod. Predict which.
  ko: 세 Pod는 우선순위가 같고 모두 `node01`에서 실행됩니다. 90초 뒤 `ledger`가 메모리를 채우면 노드의 가용 메모리가 `100Mi` 아래로 떨어지고, kubelet이 Pod 하나를 축출합니다. 어느 Pod일지 예측해 보세요.
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: helper
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: indexer
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 1080M, --vm-hang, "0"]
      resources:
        requests: {memory: 100Mi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: ledger
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [sh, -c, "sleep 90; stress --vm 1 --vm-bytes 1000M --vm-hang 0"]
      resources:
        limits: {cpu: "1", memory: 1100Mi}
watch: |
  sleep 150
  kubectl get pods -o custom-columns=NAME:.metadata.name,QOS:.status.qosClass,PHASE:.status.phase,REASON:.status.reason
  kubectl get events --field-selector reason=Evicted
checks:
- id: victim
  says:
    en: Which pod is evicted?
    ko: 어느 Pod가 축출될까요?
  options: [helper, indexer, ledger]
  run: kubectl get pods -o jsonpath='{.items[?(@.status.reason=="Evicted")].metadata.name}'
- id: phase
  says:
    en: What is its phase afterwards?
    ko: 축출된 Pod의 phase는 무엇일까요?
  options: [Pending, Running, Failed]
  run: kubectl get pods -o jsonpath='{.items[?(@.status.reason=="Evicted")].status.phase}'
hints:
- en: For each pod, compare what it uses with what it requests.
  ko: Pod마다 사용량과 request를 비교해 보세요.
- en: Two pods are above their requests. Which is further above?
  ko: request를 넘긴 Pod는 둘입니다. 어느 쪽이 더 많이 넘겼나요?
solutions:
- answers: {victim: indexer, phase: Failed}
wrong:
- caughtBy: victim
  answers: {victim: helper}
  why:
    en: "`helper` is BestEffort, but the kubelet does not rank by class. It is barely above its request of zero, and `indexer` is about `980Mi` above."
    ko: "`helper`는 BestEffort이지만 kubelet은 클래스로 순위를 매기지 않습니다. `helper`는 request 0을 겨우 넘겼고 `indexer`는 약 `980Mi`를 넘겼습니다."
- caughtBy: victim
  answers: {victim: ledger}
  why:
    en: "`ledger` set off the pressure, but it is within its request, so it ranks last."
    ko: 메모리 부족을 일으킨 것은 `ledger`이지만 request 안에서 쓰고 있으므로 축출 순서는 가장 나중입니다.
- caughtBy: phase
  answers: {phase: Pending}
  why:
    en: An evicted pod is never scheduled again. Only a controller can make a new one.
    ko: 축출된 Pod는 다시 스케줄링되지 않습니다. 컨트롤러가 있어야 새 Pod가 만들어집니다.
debrief:
  en: The kubelet ranks pods by whether they use more than they request, then by priority, then by how far above the request they are. QoS often agrees with that order, but is no part of it.
  ko: kubelet은 request보다 많이 쓰는지, 우선순위가 낮은지, request를 얼마나 넘겼는지 순으로 따집니다. QoS 클래스는 이 순서와 자주 일치할 뿐 판단 기준이 아닙니다.
