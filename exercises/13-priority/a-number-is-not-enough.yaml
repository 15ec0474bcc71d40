version: 1
kind: fix
level: 2
cluster: small
title:
  en: Important, and still waiting
  ko: 중요한데도 기다리는 Pod
task:
  en: |
    The Deployment `batch` fills the node, at priority 100. The pod `alerts` matters more, yet it stays Pending.
    Fix the manifest so that the scheduler makes room for `alerts`. It must use the PriorityClass `urgent` and keep its
    CPU request. Do not change `batch`.
  ko: |
    우선순위가 100인 Deployment `batch`가 노드를 가득 채우고 있습니다. `alerts` Pod가 더 중요한데도 Pending에 머뭅니다.
    스케줄러가 `alerts`의 자리를 만들어 주도록 매니페스트를 고쳐 보세요. `alerts`는 PriorityClass `urgent`를 사용하고
    CPU request를 유지해야 합니다. `batch`는 바꾸지 않습니다.
setup: |
  kubectl create priorityclass batch --value=100
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: batch}
  spec:
    replicas: 2
    selector: {matchLabels: {app: batch}}
    template:
      metadata: {labels: {app: batch}}
      spec:
        priorityClassName: batch
        terminationGracePeriodSeconds: 0
        containers:
        - {name: app, image: "busybox:1.36", command: [sleep, "86400"], resources: {requests: {cpu: 900m}}}
  EOF
  kubectl wait --for=condition=Available deployment/batch --timeout=180s
starter: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: urgent
  value: 1000
  preemptionPolicy: Never
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: alerts
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests:
          cpu: 500m
checks:
- id: class
  says:
    en: "`alerts` uses the class `urgent`."
    ko: "`alerts`가 `urgent` 클래스를 사용합니다."
  run: kubectl get pod alerts -o go-template='{{or .spec.priorityClassName "none"}}'
  expect: {equals: urgent}
- id: policy
  says:
    en: "`alerts` is allowed to take the place of lower pods."
    ko: "`alerts`가 우선순위가 낮은 Pod를 선점할 수 있습니다."
  run: kubectl get pod alerts -o jsonpath='{.spec.preemptionPolicy}'
  expect: {equals: PreemptLowerPriority}
- id: running
  says:
    en: "`alerts` runs on the worker node."
    ko: "`alerts`가 워커 노드에서 실행 중입니다."
  points: 2
  run: kubectl get pod alerts -o jsonpath='{.status.phase} {.spec.nodeName}'
  expect: {equals: Running node01}
- id: request
  guard: true
  says:
    en: "`alerts` keeps its CPU request."
    ko: "`alerts`의 CPU request가 그대로입니다."
  run: kubectl get pod alerts -o json
  effective: requests.cpu
  expect: {equals: 500m}
- id: batch
  guard: true
  says:
    en: "`batch` keeps its replicas, class and CPU request."
    ko: "`batch`의 레플리카 수, 클래스, CPU request가 그대로입니다."
  run: |
    kubectl get deployment batch -o jsonpath='{.spec.replicas} {.spec.template.spec.priorityClassName} {.spec.template.spec.containers[*].resources.requests.cpu}'
  expect: {unchanged: true}
hints:
- en: What priority does the pod have now? A class does nothing until a pod names it.
  ko: 지금 이 Pod의 우선순위는 얼마인가요? 클래스는 Pod가 지정해야 효과가 있습니다.
- en: Add `priorityClassName`, then read the scheduler's message again. It names the second cause.
  ko: "`priorityClassName`을 추가한 뒤 스케줄러의 메시지를 다시 읽어 보세요. 두 번째 원인이 나옵니다."
- en: Remove `preemptionPolicy`. In the terminal, both objects have to be recreated.
  ko: "`preemptionPolicy`를 지우세요. 터미널에서는 두 오브젝트를 모두 다시 만들어야 합니다."
solutions:
- why:
    en: The default policy is `PreemptLowerPriority`.
    ko: preemptionPolicy의 기본값은 `PreemptLowerPriority`입니다.
  edit:
  - {from: "preemptionPolicy: Never\n", to: ""}
  - {from: "spec:\n", to: "spec:\n  priorityClassName: urgent\n"}
- script: |
    sed -i 's/Never/PreemptLowerPriority/; s/^spec:/&\n  priorityClassName: urgent/' manifest.yaml
    kubectl replace --force -f manifest.yaml
wrong:
- caughtBy: running
  edit:
  - {from: "spec:\n", to: "spec:\n  priorityClassName: urgent\n"}
- caughtBy: class
  edit:
  - {from: "preemptionPolicy: Never\n", to: ""}
- caughtBy: batch
  script: kubectl scale deployment batch --replicas=1
debrief:
  en: |
    A pod copies its priority and its preemption policy from its class when it is created. With `preemptionPolicy: Never`
    it goes to the front of the queue, but waits there for room and pushes nobody out.
  ko: |
    Pod는 생성될 때 클래스에서 우선순위와 선점 정책을 복사합니다. `preemptionPolicy: Never`인 Pod는 대기열 앞쪽에 서기는 하지만
    다른 Pod를 밀어내지 않고 자리가 날 때까지 기다립니다.
