version: 1
kind: troubleshoot
level: 2
cluster: small
vary:
- - {ns: legal, app: contracts}
  - {ns: sports, app: scores}
  - {ns: energy, app: meters}
- - {ratio: "2", mem: "128Mi", limit: "256Mi", cpu: "400m"}
  - {ratio: "3", mem: "100Mi", limit: "300Mi", cpu: "600m"}
  - {ratio: "4", mem: "96Mi", limit: "384Mi", cpu: "500m"}
title:
  en: A Deployment without pods
  ko: Pod가 하나도 없는 Deployment
task:
  en: |
    The Deployment `__app__` in the namespace `__ns__` has no pods. Get its two replicas running.
    Keep its requests, and give it the highest CPU and memory limits that the namespace permits for them. Change nothing but the Deployment.
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment에 Pod가 하나도 없습니다. 레플리카 두 개를 실행하세요.
    requests는 그대로 두고, CPU와 메모리 limits는 그 requests에 대해 네임스페이스가 허용하는 최댓값으로 지정하세요. Deployment 외에는 아무것도 바꾸지 마세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: v1
  kind: LimitRange
  metadata: {name: policy}
  spec:
    limits:
    - type: Container
      max: {cpu: __cpu__, memory: 1Gi}
      maxLimitRequestRatio: {memory: __ratio__}
  EOF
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
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
          resources: {requests: {cpu: 100m, memory: __mem__}, limits: {cpu: 1, memory: 1Gi}}
  EOF
checks:
- id: ready
  says:
    en: All replicas of `__app__` are current and ready (total, updated, ready).
    ko: "`__app__`의 모든 레플리카가 최신이며 Ready입니다(전체, 최신, Ready)."
  run: |
    kubectl -n __ns__ get deployment __app__ --no-headers -o custom-columns=A:.status.replicas,B:.status.updatedReplicas,C:.status.readyReplicas
  expect: {equals: "2 2 2"}
- id: cpu
  says:
    en: The running pods have the highest CPU limit allowed.
    ko: 실행 중인 Pod의 CPU limit이 허용되는 최댓값입니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=L:.spec.containers[*].resources.limits.cpu
  expect: {each: "__cpu__"}
- id: memory
  says:
    en: The running pods have the highest memory limit allowed.
    ko: 실행 중인 Pod의 메모리 limit이 허용되는 최댓값입니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=L:.spec.containers[*].resources.limits.memory
  expect: {each: "__limit__"}
- id: kept
  guard: true
  says:
    en: The requests and the namespace's policy are unchanged.
    ko: requests와 네임스페이스의 정책이 그대로입니다.
  run: |
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{.spec.template.spec.containers[*].resources.requests} '
    kubectl -n __ns__ get limitrange policy -o jsonpath='{.metadata.uid} {.spec}'
  expect: {unchanged: true}
hints:
- en: When there is no pod to describe, describe the ReplicaSet.
  ko: describe할 Pod가 없으면 ReplicaSet을 describe하세요.
solutions:
- script: |
    kubectl -n __ns__ set resources deployment __app__ --limits=cpu=__cpu__,memory=__limit__
wrong:
- caughtBy: ready
  script: |
    kubectl -n __ns__ set resources deployment __app__ --limits=cpu=__cpu__
- caughtBy: kept
  script: |
    kubectl -n __ns__ delete limitrange policy
debrief:
  en: |
    A LimitRange refuses pods, not Deployments, so the error is in the ReplicaSet's events. A limit must meet both `max` and request × `maxLimitRequestRatio`.
  ko: |
    LimitRange는 Deployment가 아니라 Pod를 거부하므로 오류는 ReplicaSet의 이벤트에 남습니다. limit은 `max`와 request × `maxLimitRequestRatio`를 모두 넘지 않아야 합니다.
