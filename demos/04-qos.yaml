version: 1
kind: demo
title:
  en: Which QoS class?
  ko: QoS 클래스 맞히기
about:
  en: You never set the class. The API server computes it from every container.
  ko: QoS 클래스는 직접 정하지 않습니다. API 서버가 모든 컨테이너를 보고 계산합니다.
topics: [04-qos]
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
          requests: {cpu: 200m, memory: 128Mi}
          limits: {cpu: 200m, memory: 256Mi}
  ask:
    en: Guaranteed, Burstable or BestEffort?
    ko: Guaranteed, Burstable, BestEffort 중 무엇일까요?
  quote: [resources]
  show: {card: Pod web, view: qos}
  says:
    en: Burstable. The CPU figures match, but the memory request is below its limit.
    ko: Burstable입니다. CPU는 같지만 메모리 request가 limit보다 작습니다.
  checks:
  - run: kubectl get pod web -o jsonpath='{.status.qosClass}'
    expect: {equals: Burstable}

- edit:
  - from: "      requests: {cpu: 200m, memory: 128Mi}\n"
    to: ""
  ask:
    en: We delete the requests. Which class is it now?
    ko: requests를 지웠습니다. 이제 어떤 클래스일까요?
  quote: [resources]
  show: {card: Pod web, view: qos}
  says:
    en: Guaranteed. A limit with no request is copied to the request.
    ko: Guaranteed입니다. request가 없으면 limit이 request로 복사됩니다.
  checks:
  - run: kubectl get pod web -o jsonpath='{.status.qosClass}'
    expect: {equals: Guaranteed}

- edit:
  - from: "  containers:\n"
    to: "  initContainers:\n  - name: prepare\n    image: busybox:1.36\n    command: [date]\n  containers:\n"
  ask:
    en: We add a small init container, with no resources. Is the pod still Guaranteed?
    ko: resources가 없는 작은 init 컨테이너를 추가합니다. 여전히 Guaranteed일까요?
  quote: [initContainers, resources]
  show: {card: Pod web, view: qos}
  says:
    en: No, it is Burstable. Every container counts, even one that has already ended.
    ko: 아니요, Burstable입니다. 이미 끝난 컨테이너까지 모두 따집니다.
  checks:
  - run: kubectl get pod web -o jsonpath='{.status.qosClass}'
    expect: {equals: Burstable}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: besteffort
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: burstable
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {memory: 8Gi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: guaranteed
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          limits: {cpu: 200m, memory: 128Mi}
  ask:
    en: One pod of each class. The kernel must kill a process. Whose does it prefer?
    ko: 클래스별로 Pod가 하나씩 있습니다. 커널이 프로세스를 죽여야 한다면 어느 쪽을 먼저 고를까요?
  show:
    command: |
      for pod in besteffort burstable guaranteed; do
        echo $pod $(kubectl exec $pod -- cat /proc/1/oom_score_adj)
      done
  says:
    en: The class sets `oom_score_adj`. A higher score makes a likelier victim.
    ko: 클래스에 따라 `oom_score_adj`가 정해집니다. 점수가 높을수록 먼저 죽기 쉽습니다.
  checks:
  - expect: {matches: '^besteffort 1000\sburstable \d{3}\sguaranteed -997$'}

debrief:
  en: |
    - **Guaranteed**: in every container, requests equal limits, for CPU and memory.
    - **BestEffort**: no requests and no limits at all.
    - **Burstable**: everything else.
  ko: |
    - **Guaranteed**: 모든 컨테이너에서 CPU와 메모리의 requests가 limits와 같습니다.
    - **BestEffort**: requests도 limits도 전혀 없습니다.
    - **Burstable**: 그 밖의 모든 경우입니다.
