version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: trade, app: matcher}
  - {ns: health, app: records}
  - {ns: metro, app: signals}
- - {cpu: "250m", mem: "128Mi"}
  - {cpu: "300m", mem: "192Mi"}
  - {cpu: "150m", mem: "256Mi"}
title:
  en: Guaranteed, with the same reservation
  ko: 예약량은 그대로, Guaranteed로
task:
  en: |
    Make the pods of the Deployment `__app__` in the namespace `__ns__` run in the QoS class Guaranteed.
    Keep all its containers. A pod must reserve the same CPU and memory on its node as it does now.
  ko: |
    `__ns__` 네임스페이스에 있는 `__app__` Deployment의 Pod가 Guaranteed QoS 클래스로 실행되게 하세요.
    컨테이너는 모두 남겨 두세요. Pod 하나가 노드에서 예약하는 CPU와 메모리는 지금과 같아야 합니다.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __app__}
  spec:
    replicas: 2
    selector: {matchLabels: {app: __app__}}
    template:
      metadata: {labels: {app: __app__}}
      spec:
        terminationGracePeriodSeconds: 0
        initContainers:
        - {name: warm-up, image: "busybox:1.36", command: [echo, warm]}
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
          resources: {requests: {cpu: __cpu__, memory: __mem__}, limits: {memory: 384Mi}}
  EOF
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: class
  points: 2
  says:
    en: The running pods are Guaranteed.
    ko: 실행 중인 Pod가 Guaranteed입니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=Q:.status.qosClass
  expect: {each: "Guaranteed"}
- id: limits
  says:
    en: A pod's memory limit equals its reservation, as Guaranteed requires.
    ko: Guaranteed의 조건대로 Pod의 메모리 limit이 예약량과 같습니다.
  run: kubectl -n __ns__ get deployment __app__ -o json
  effective: limits.memory
  expect: {equals: "__mem__"}
- id: cpu
  guard: true
  says:
    en: A pod reserves the same CPU.
    ko: Pod가 예약하는 CPU가 그대로입니다.
  run: kubectl -n __ns__ get deployment __app__ -o json
  effective: requests.cpu
  expect: {equals: "__cpu__"}
- id: memory
  guard: true
  says:
    en: A pod reserves the same memory.
    ko: Pod가 예약하는 메모리가 그대로입니다.
  run: kubectl -n __ns__ get deployment __app__ -o json
  effective: requests.memory
  expect: {equals: "__mem__"}
- id: containers
  guard: true
  says:
    en: Both containers remain.
    ko: 두 컨테이너가 모두 남아 있습니다.
  run: |
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{.spec.template.spec.initContainers[*].name} {.spec.template.spec.containers[*].name}'
  expect: {equals: "warm-up app"}
hints:
- en: Init containers count too. One that asks for no more than the app does not raise the reservation.
  ko: init 컨테이너도 계산에 들어갑니다. 앱보다 많이 요청하지 않으면 예약량은 늘지 않습니다.
solutions:
- script: |
    kubectl -n __ns__ set resources deployment __app__ --limits=cpu=__cpu__,memory=__mem__
  why:
    en: Without `-c`, this changes every container, init containers included.
    ko: "`-c`를 생략하면 init 컨테이너를 포함한 모든 컨테이너가 바뀝니다."
- script: |
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{
      "initContainers":[{"name":"warm-up","resources":{"limits":{"cpu":"__cpu__","memory":"__mem__"}}}],
      "containers":[{"name":"app","resources":{"limits":{"cpu":"__cpu__","memory":"__mem__"}}}]}}}}'
wrong:
- caughtBy: class
  script: |
    kubectl -n __ns__ set resources deployment __app__ -c app --limits=cpu=__cpu__,memory=__mem__
- caughtBy: memory
  script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=memory=384Mi --limits=cpu=__cpu__,memory=384Mi
debrief:
  en: |
    Guaranteed needs CPU and memory limits equal to the requests in every container, init containers included.
  ko: Guaranteed가 되려면 init 컨테이너를 포함한 모든 컨테이너에서 CPU와 메모리의 limits가 requests와 같아야 합니다.
