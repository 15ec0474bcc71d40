version: 1
kind: demo
title:
  en: When memory runs out
  ko: 메모리가 바닥나면
about:
  en: CPU can be slowed down. Memory can only be taken back by a kill.
  ko: CPU는 속도를 늦추면 되지만, 메모리는 프로세스를 죽여야만 돌려받을 수 있습니다.
topics: [14-over-the-limit, 15-eviction]
cluster: small
steps:
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: hungry
    spec:
      containers:
      - name: app
        image: polinux/stress:1.0.4
        command: [stress, --vm, "1", --vm-bytes, 250M, --vm-hang, "0"]
        resources:
          limits: {memory: 100Mi}
  ask:
    en: This program needs `250M`, and its limit is `100Mi`. Is it slowed down?
    ko: 이 프로그램은 `250M`이 필요한데 limit은 `100Mi`입니다. 느려지기만 할까요?
  quote: [resources]
  wait: 170
  show: {picture: load, choose: {"load:view": memory}, parts: [containers]}
  says:
    en: No, it is killed. The kubelet restarts it, and waits longer each time.
    ko: 아니요, 죽습니다. kubelet이 재시작하지만 기다리는 시간이 점점 길어집니다.
  checks:
  - run: kubectl get pod hungry -o jsonpath='{.status.containerStatuses[0].restartCount}'
    expect: {atLeast: "3"}
  - run: kubectl describe pod hungry
    expect: {contains: OOMKilled}

- ask:
    en: The status is `CrashLoopBackOff`. Where do you find the cause?
    ko: 상태는 `CrashLoopBackOff`입니다. 원인은 어디에서 찾을까요?
  show:
    command: kubectl describe pod hungry | grep -A2 'Last State'
  says:
    en: Under `Last State`. Exit code 137 is 128 plus 9, the number of SIGKILL.
    ko: "`Last State`에 있습니다. 종료 코드 137은 128에 SIGKILL의 번호 9를 더한 값입니다."
  checks:
  - expect: {matches: 'OOMKilled\s+Exit Code: +137'}
  - run: kubectl get pod hungry
    expect: {contains: CrashLoopBackOff}

- manifest: |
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
        command: [sh, -c, "sleep 60; stress --vm 1 --vm-bytes 1000M --vm-hang 0"]
        resources:
          limits: {cpu: "1", memory: 1100Mi}
  ask:
    en: |
      The node runs out of memory. Which pod is evicted?

      | pod | class | requests | uses |
      |---|---|---|---|
      | `helper` | BestEffort | nothing | almost nothing |
      | `indexer` | Burstable | `100Mi` | `1080Mi` |
      | `ledger` | Guaranteed | `1100Mi` | `1000Mi` |
    ko: |
      노드의 메모리가 바닥납니다. 어느 Pod가 축출될까요?

      | Pod | 클래스 | request | 사용량 |
      |---|---|---|---|
      | `helper` | BestEffort | 없음 | 거의 없음 |
      | `indexer` | Burstable | `100Mi` | `1080Mi` |
      | `ledger` | Guaranteed | `1100Mi` | `1000Mi` |
  wait: 90
  show: {picture: load, choose: {"load:view": eviction}, parts: [ranking]}
  says:
    en: "`indexer`, which is furthest above its request. The kubelet does not rank by QoS class."
    ko: request를 가장 많이 넘긴 `indexer`입니다. kubelet은 QoS 클래스로 순서를 정하지 않습니다.
  checks:
  - run: kubectl get pods -o jsonpath='{.items[?(@.status.reason=="Evicted")].metadata.name}'
    expect: {equals: indexer}
  - run: kubectl get pods -o jsonpath='{.items[*].status.qosClass}'
    expect: {equals: BestEffort Burstable Guaranteed}

- ask:
    en: Ten minutes later there is free memory again. Does `indexer` come back?
    ko: "10분 뒤, 메모리에는 다시 여유가 있습니다. `indexer`는 돌아올까요?"
  wait: 600
  show: {card: Pod indexer}
  says:
    en: No. An evicted pod has failed for good. Only a controller would make a new one.
    ko: 아니요. 축출된 Pod는 Failed로 끝납니다. 새 Pod는 컨트롤러가 있어야 만들어집니다.
  checks:
  - run: kubectl get pod indexer -o jsonpath='{.status.phase}'
    expect: {equals: Failed}

debrief:
  en: |
    - Over its limit, a container is killed and restarted.
    - On a full node, the kubelet evicts whole pods.
    - It ranks by use above the request, then priority, then how far above.
  ko: |
    - limit을 넘은 컨테이너는 죽었다가 재시작됩니다.
    - 노드의 메모리가 바닥나면 kubelet이 Pod를 통째로 축출합니다.
    - 순서는 request 초과 여부, 우선순위, 초과한 양으로 정합니다.
