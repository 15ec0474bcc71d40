version: 1
kind: troubleshoot
level: 3
cluster: small
title:
  en: Not as safe as it looks
  ko: 보기보다 안전하지 않은 Pod
task:
  en: |
    The pods of the Deployment `payments` in the namespace `bank` should be among the last that the kernel kills when the node runs out
    of memory. So `/proc/1/oom_score_adj` in the container `app` should read `-997`, and it does not.

    Put that right, with both replicas ready. Keep every container, and do not change a limit that is already set. Do not use a PriorityClass.
  ko: |
    `bank` 네임스페이스에 있는 Deployment `payments`의 Pod는 노드의 메모리가 바닥나 커널이 프로세스를 종료할 때 가장 늦게까지 살아남아야 합니다.
    그러려면 `app` 컨테이너의 `/proc/1/oom_score_adj`가 `-997`이어야 하는데 지금은 그렇지 않습니다.

    문제를 해결하고 레플리카 2개를 Ready로 만드세요. 컨테이너는 모두 남기고, 이미 지정된 limit은 바꾸지 않습니다. PriorityClass는 쓰지 않습니다.
setup: |
  kubectl create namespace bank
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: payments
    namespace: bank
  spec:
    replicas: 2
    selector:
      matchLabels: {app: payments}
    template:
      metadata:
        labels: {app: payments}
      spec:
        terminationGracePeriodSeconds: 0
        initContainers:
        - name: keys
          image: busybox:1.36
          command: [echo, done]
          resources:
            limits: {cpu: 100m}
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 0.25, memory: 0.25Gi}
            limits: {cpu: 250m, memory: 256Mi}
        - name: proxy
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 100m, memory: 64M}
            limits: {cpu: 100m, memory: 64Mi}
  EOF
  kubectl rollout status deployment payments -n bank --timeout=120s
checks:
- id: score
  says:
    en: "`oom_score_adj` in `app` is `-997`."
    ko: "`app`의 `oom_score_adj`가 `-997`입니다."
  run: kubectl exec -n bank deployment/payments -c app -- cat /proc/1/oom_score_adj
  expect: {equals: "-997"}
- id: ready
  guard: true
  says:
    en: "`payments` has 2 replicas, all up to date and ready (shown: total, updated, ready)."
    ko: "`payments`의 레플리카 2개가 모두 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment payments -n bank -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: 2 2 2}
- id: limits
  guard: true
  says:
    en: "`app`, `proxy` and `keys` keep the limits that they had."
    ko: "`app`, `proxy`, `keys`의 기존 limits가 그대로입니다."
  run: |
    kubectl get deployment payments -n bank -o jsonpath='{.spec.template.spec.containers[?(@.name=="app")].resources.limits.cpu} {.spec.template.spec.containers[?(@.name=="app")].resources.limits.memory} {.spec.template.spec.containers[?(@.name=="proxy")].resources.limits.cpu} {.spec.template.spec.containers[?(@.name=="proxy")].resources.limits.memory} {.spec.template.spec.initContainers[?(@.name=="keys")].resources.limits.cpu}'
  expect: {unchanged: true}
- id: priority
  guard: true
  says:
    en: "The pods have no PriorityClass: their priority is 0."
    ko: Pod에 PriorityClass가 없어 우선순위가 0입니다.
  run: kubectl get pods -n bank -o jsonpath='{.items[*].spec.priority}'
  expect: {each: "0"}
hints:
- en: Which QoS class gets `-997`, and which do the pods have?
  ko: "`-997`을 받는 QoS 클래스는 무엇이고, 지금 Pod의 클래스는 무엇인가요?"
- en: Check CPU and memory in every container, init containers too. There are two faults.
  ko: init 컨테이너까지 모든 컨테이너의 CPU와 메모리를 확인하세요. 잘못된 곳은 두 군데입니다.
- en: "`64M` is not `64Mi`, and `keys` says nothing about memory."
  ko: "`64M`은 `64Mi`와 다르고, `keys`에는 메모리 값이 없습니다."
solutions:
- why:
    en: One request is raised to its limit, and the init container gets the limit that it lacked.
    ko: request 하나를 limit에 맞추고, init 컨테이너에 빠져 있던 limit을 추가합니다.
  script: |
    kubectl set resources deployment payments -n bank -c proxy --requests=memory=64Mi
    kubectl patch deployment payments -n bank -p '{"spec":{"template":{"spec":{"initContainers":[
      {"name":"keys","resources":{"limits":{"memory":"32Mi"}}}]}}}}'
- manifest: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: payments
      namespace: bank
    spec:
      replicas: 2
      selector:
        matchLabels: {app: payments}
      template:
        metadata:
          labels: {app: payments}
        spec:
          terminationGracePeriodSeconds: 0
          initContainers:
          - name: keys
            image: busybox:1.36
            command: [echo, done]
            resources:
              limits: {cpu: 100m, memory: 128Mi}
          containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            resources:
              requests: {cpu: 0.25, memory: 0.25Gi}
              limits: {cpu: 250m, memory: 256Mi}
          - name: proxy
            image: busybox:1.36
            command: [sleep, "3600"]
            resources:
              requests: {cpu: 100m, memory: 64Mi}
              limits: {cpu: 100m, memory: 64Mi}
wrong:
- caughtBy: score
  script: |
    kubectl set resources deployment payments -n bank -c proxy --requests=memory=64Mi
- caughtBy: score
  script: |
    kubectl patch deployment payments -n bank -p '{"spec":{"template":{"spec":{"initContainers":[
      {"name":"keys","resources":{"limits":{"memory":"32Mi"}}}]}}}}'
- caughtBy: limits
  script: |
    kubectl set resources deployment payments -n bank -c proxy --limits=memory=64M
    kubectl patch deployment payments -n bank -p '{"spec":{"template":{"spec":{"initContainers":[
      {"name":"keys","resources":{"limits":{"memory":"32Mi"}}}]}}}}'
debrief:
  en: |
    The kubelet sets `oom_score_adj` from the class: `-997` for Guaranteed, `1000` for BestEffort, and for Burstable a value between
    that falls as the memory request grows. One unequal or missing amount in any container makes the whole pod Burstable.
  ko: |
    kubelet은 클래스에 따라 `oom_score_adj`를 정합니다. Guaranteed는 `-997`, BestEffort는 `1000`이고, Burstable은 그 사이의 값으로
    메모리 request가 클수록 낮아집니다. 어느 컨테이너든 값 하나가 다르거나 빠지면 Pod 전체가 Burstable이 됩니다.
