version: 1
kind: predict
level: 2
cluster: roomy
title:
  en: Who gets the CPU?
  ko: CPU는 누가 가져갈까
task:
  en: |
    Each node has 8 CPUs, and each of these pods would use all 8 if it could. `big` and `little` share `node01`.
    `alone` and `capped` have a node each. Predict what `kubectl top` shows, in whole CPUs.
  ko: |
    노드마다 CPU가 8개 있고, 네 Pod는 모두 가능하다면 8개를 다 쓰려고 합니다. `big`과 `little`은 `node01`을 함께 쓰고,
    `alone`과 `capped`는 노드를 하나씩 차지합니다. `kubectl top`에 나올 값을 CPU 개수로 예측해 보세요.
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
  spec:
    nodeName: node01
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --cpu, "8"]
      resources:
        requests: {cpu: 3}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: little
  spec:
    nodeName: node01
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --cpu, "8"]
      resources:
        requests: {cpu: 1}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: alone
  spec:
    nodeName: node02
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --cpu, "8"]
      resources:
        requests: {cpu: 1}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: capped
  spec:
    nodeName: node03
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --cpu, "8"]
      resources:
        requests: {cpu: 1}
        limits: {cpu: 2}
watch: |
  sleep 60
  kubectl top pods
checks:
- id: big
  says:
    en: How many CPUs does `big` use?
    ko: "`big`은 CPU를 몇 개 쓸까요?"
  options: ["3", "4", "6", "8"]
  run: kubectl top pod big --no-headers | awk '{print int(($2 + 500) / 1000)}'
- id: alone
  says:
    en: How many does `alone` use?
    ko: "`alone`은 몇 개를 쓸까요?"
  options: ["1", "2", "8"]
  run: kubectl top pod alone --no-headers | awk '{print int(($2 + 500) / 1000)}'
- id: capped
  says:
    en: How many does `capped` use?
    ko: "`capped`는 몇 개를 쓸까요?"
  options: ["1", "2", "8"]
  run: kubectl top pod capped --no-headers | awk '{print int(($2 + 500) / 1000)}'
hints:
- en: Only one of the four has a ceiling.
  ko: 상한이 있는 Pod는 넷 중 하나뿐입니다.
- en: When pods compete, the whole node is shared in proportion to their requests.
  ko: Pod끼리 경쟁하면 노드의 CPU 전체를 requests 비율대로 나눕니다.
solutions:
- answers: {big: "6", alone: "8", capped: "2"}
wrong:
- caughtBy: big
  answers: {big: "3"}
  why:
    en: A request is a floor, not a ceiling. The 4 CPUs that nobody requested are shared out too.
    ko: request는 상한이 아니라 보장되는 몫입니다. 아무도 요청하지 않은 CPU 4개도 나눠 갖습니다.
- caughtBy: big
  answers: {big: "4"}
  why:
    en: The split is not even. It follows the requests, 3 to 1.
    ko: 똑같이 나누지 않고 requests에 따라 3 대 1로 나눕니다.
- caughtBy: alone
  answers: {alone: "1"}
  why:
    en: With no limit, a container may use any CPU that is idle.
    ko: limit이 없는 컨테이너는 놀고 있는 CPU를 모두 쓸 수 있습니다.
- caughtBy: capped
  answers: {capped: "8"}
  why:
    en: A limit binds even when the rest of the node is idle.
    ko: limit은 노드가 한가해도 적용됩니다.
debrief:
  en: |
    A CPU request is a weight: it decides the split only when pods compete. A CPU limit is a ceiling at all times, so 6 CPUs sit idle
    beside `capped`. A request with no limit gives a pod its share, and lets it use what would be wasted.
  ko: |
    CPU request는 가중치여서 Pod끼리 경쟁할 때만 배분을 좌우합니다. CPU limit은 언제나 적용되는 상한이므로 `capped` 옆에서는 CPU 6개가
    놀고 있습니다. limit 없이 request만 두면 제 몫을 보장받으면서 남는 CPU도 쓸 수 있습니다.
