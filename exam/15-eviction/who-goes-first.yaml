version: 1
kind: build
level: 3
cluster: roomy
vary:
- - {ns: shared}
  - {ns: commons}
  - {ns: pool}
- - {first: otter, second: badger, third: heron, last: lynx}
  - {first: cobalt, second: zinc, third: argon, last: neon}
  - {first: tango, second: delta, third: oscar, last: bravo}
title:
  en: First and last to be evicted
  ko: 가장 먼저, 가장 나중에 축출될 Pod
task:
  en: |
    All four pods in the namespace `__ns__` run on `node01`. Suppose that node came under memory pressure now, and the kubelet ranked them for eviction.
    Write the name of the first of the four to `/root/first.txt`, and that of the last to `/root/last.txt`.
  ko: |
    `__ns__` 네임스페이스의 Pod 네 개는 모두 `node01`에서 실행 중입니다. 지금 이 노드에 메모리 압박이 생겨 kubelet이 축출 순서를 정한다고 가정하세요.
    네 개 중 첫 번째 Pod의 이름을 `/root/first.txt`에, 마지막 Pod의 이름을 `/root/last.txt`에 적으세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl create priorityclass important --value=1000
  holder() {
    kubectl -n __ns__ apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: $1}
  spec:
    nodeName: node01
    priorityClassName: "$4"
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, $2, --vm-hang, "0"]
      resources: {requests: {$3}}
  EOF
  }
  holder __first__ 300M 'memory: 100Mi'
  holder __second__ 80M ''
  holder __third__ 400M 'memory: 50Mi' important
  holder __last__ 500M 'memory: 700Mi'
  kubectl -n __ns__ wait --for=condition=Ready pod --all --timeout=120s
  sleep 60
checks:
- id: first
  says:
    en: "`/root/first.txt` names the pod that goes first."
    ko: "`/root/first.txt`에 가장 먼저 축출될 Pod의 이름이 있습니다."
  run: cat /root/first.txt
  expect: {equals: "__first__"}
- id: last
  says:
    en: "`/root/last.txt` names the pod that goes last."
    ko: "`/root/last.txt`에 가장 나중에 축출될 Pod의 이름이 있습니다."
  run: cat /root/last.txt
  expect: {equals: "__last__"}
hints:
- en: For each pod you need its memory use, its memory request and its priority.
  ko: Pod마다 메모리 사용량, 메모리 request, 우선순위를 알아야 합니다.
solutions:
- script: |
    kubectl -n __ns__ top pod
    kubectl -n __ns__ get pods -o custom-columns=NAME:.metadata.name,PRIORITY:.spec.priority,REQUEST:.spec.containers[*].resources.requests.memory
    echo __first__ > /root/first.txt
    echo __last__ > /root/last.txt
wrong:
- caughtBy: first
  script: |
    echo __second__ > /root/first.txt
- caughtBy: last
  script: |
    echo __third__ > /root/last.txt
debrief:
  en: |
    Pods that use more than they request go first. Among them, lower priority goes first, then whichever is furthest above its request. The QoS class is not consulted.
  ko: request보다 많이 쓰는 Pod가 먼저 축출됩니다. 그중에서는 우선순위가 낮은 순, 그다음 request를 많이 초과한 순입니다. QoS 클래스는 보지 않습니다.
