version: 1
kind: troubleshoot
level: 3
cluster: small
vary:
- - {ns: retail, app: basket}
  - {ns: cinema, app: seats}
  - {ns: post, app: labels}
- - {n: "4", quota: "1000Mi", old: "400Mi", share: "200Mi"}
  - {n: "3", quota: "920Mi", old: "320Mi", share: "240Mi"}
  - {n: "5", quota: "1100Mi", old: "300Mi", share: "180Mi"}
title:
  en: Short of replicas
  ko: 모자란 레플리카
task:
  en: |
    The Deployment `__app__` in the namespace `__ns__` never reaches its __n__ replicas. Get all of them ready, by changing only that Deployment.
    Each replica must request as much memory as is possible with all __n__ running, in whole `Mi`.
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment가 레플리카 __n__개를 채우지 못합니다. 이 Deployment만 바꿔서 모두 Ready가 되게 하세요.
    각 레플리카의 메모리 request는 __n__개가 모두 실행될 수 있는 범위에서 가장 큰 값이어야 합니다(`Mi` 단위 정수).
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create quota budget --hard=requests.memory=__quota__,pods=10
  sleep 2
  kubectl -n __ns__ run cache --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 |
    kubectl set resources --local -f - --requests=memory=200Mi -o yaml | kubectl -n __ns__ apply -f -
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __app__}
  spec:
    replicas: __n__
    selector: {matchLabels: {app: __app__}}
    template:
      metadata: {labels: {app: __app__}}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
          resources: {requests: {memory: __old__}}
  EOF
  sleep 10
checks:
- id: ready
  says:
    en: All replicas of `__app__` are current and ready (total, updated, ready).
    ko: "`__app__`의 모든 레플리카가 최신이며 Ready입니다(전체, 최신, Ready)."
  run: |
    kubectl -n __ns__ get deployment __app__ --no-headers -o custom-columns=A:.status.replicas,B:.status.updatedReplicas,C:.status.readyReplicas
  expect: {equals: "__n__ __n__ __n__"}
- id: share
  says:
    en: Each replica requests the largest share that fits.
    ko: 각 레플리카가 가능한 가장 큰 몫을 요청합니다.
  run: kubectl -n __ns__ get deployment __app__ -o json
  effective: requests.memory
  expect: {equals: "__share__"}
- id: kept
  guard: true
  says:
    en: The quota and the pod `cache` are untouched.
    ko: 쿼터와 `cache` Pod가 그대로입니다.
  run: |
    kubectl -n __ns__ get quota budget -o jsonpath='{.spec} '
    kubectl -n __ns__ get pod cache -o jsonpath='{.metadata.uid} {.spec.containers[*].resources}'
  expect: {unchanged: true}
hints:
- en: |
    Read the ReplicaSet's events, and see what else counts against the total. Old pods count until they are gone.
  ko: ReplicaSet의 이벤트를 읽고 총량에 또 무엇이 포함되는지 보세요. 이전 Pod도 사라지기 전까지는 포함됩니다.
solutions:
- script: |
    kubectl -n __ns__ scale deployment __app__ --replicas=0
    kubectl -n __ns__ set resources deployment __app__ --requests=memory=__share__
    sleep 5
    kubectl -n __ns__ scale deployment __app__ --replicas=__n__
wrong:
- caughtBy: kept
  script: |
    kubectl -n __ns__ delete quota budget
- caughtBy: share
  script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=memory=64Mi
debrief:
  en: |
    A quota refuses the pods and accepts the Deployment. Divide what other pods leave of it. A rollout needs spare quota too, so scale to zero first when there is none.
  ko: 쿼터가 거부하는 것은 Deployment가 아니라 Pod입니다. 다른 Pod가 쓰고 남은 양을 나누세요. 롤아웃에도 쿼터 여유가 필요하므로 여유가 없으면 먼저 0으로 줄입니다.
