version: 1
kind: fix
level: 1
cluster: small
title:
  en: From a guess to a measure
  ko: 짐작 대신 측정값으로
task:
  en: |
    The resources of the Deployment `shop` were guessed, and only one of its 3 replicas fits. A week of measurement gave this for each pod:

    - CPU: usually `200m`, peak `400m`
    - Memory: usually `100Mi`, peak `160Mi`

    Set the requests to 1.2 to 1.5 times the usual use, and the limits to 1.5 to 2 times the peak. All 3 replicas must run.
  ko: |
    Deployment `shop`의 리소스를 짐작으로 정한 탓에 레플리카 3개 중 1개만 배치됩니다. 일주일 동안 측정한 Pod당 사용량은 다음과 같습니다.

    - CPU: 평소 `200m`, 최대 `400m`
    - 메모리: 평소 `100Mi`, 최대 `160Mi`

    requests는 평소 사용량의 1.2배에서 1.5배, limits는 최대 사용량의 1.5배에서 2배로 정하세요. 레플리카 3개가 모두 실행되어야 합니다.
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop
  spec:
    replicas: 3
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: shop}
    template:
      metadata:
        labels: {app: shop}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 1500m, memory: 1Gi}
            limits: {cpu: "2", memory: 2Gi}
checks:
- id: cpu-request
  says:
    en: The CPU request is 1.2 to 1.5 times the usual use.
    ko: CPU request가 평소 사용량의 1.2~1.5배입니다.
  run: kubectl get deployment shop -o json
  effective: requests.cpu
  expect: {atLeast: "240m", atMost: "300m"}
- id: memory-request
  says:
    en: The memory request is 1.2 to 1.5 times the usual use.
    ko: 메모리 request가 평소 사용량의 1.2~1.5배입니다.
  run: kubectl get deployment shop -o json
  effective: requests.memory
  expect: {atLeast: "120Mi", atMost: "150Mi"}
- id: cpu-limit
  says:
    en: The CPU limit is 1.5 to 2 times the peak.
    ko: CPU limit이 최대 사용량의 1.5~2배입니다.
  run: kubectl get deployment shop -o json
  effective: limits.cpu
  expect: {atLeast: "600m", atMost: "800m"}
- id: memory-limit
  says:
    en: The memory limit is 1.5 to 2 times the peak.
    ko: 메모리 limit이 최대 사용량의 1.5~2배입니다.
  run: kubectl get deployment shop -o json
  effective: limits.memory
  expect: {atLeast: "240Mi", atMost: "320Mi"}
- id: ready
  says:
    en: "`shop` has 3 replicas, up to date and ready (shown: total, updated, ready)."
    ko: "`shop`의 레플리카 3개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment shop -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "3 3 3"}
hints:
- en: Requests come from the usual figure, and limits from the peak.
  ko: requests는 평소 값에서, limits는 최댓값에서 계산합니다.
- en: For CPU, the request is from `240m` to `300m`, and the limit from `600m` to `800m`. Do the same for memory.
  ko: CPU는 request가 `240m`에서 `300m`, limit이 `600m`에서 `800m`입니다. 메모리도 같은 방법으로 계산하세요.
solutions:
- why:
    en: Round numbers inside each range will do.
    ko: 범위 안에서 딱 떨어지는 값을 고르면 됩니다.
  script: |
    kubectl set resources deployment shop --requests=cpu=250m,memory=128Mi --limits=cpu=700m,memory=256Mi
- edit:
  - from: "cpu: 1500m, memory: 1Gi"
    to: "cpu: 0.3, memory: 150Mi"
  - from: "cpu: \"2\", memory: 2Gi"
    to: "cpu: 0.8, memory: 320Mi"
wrong:
- caughtBy: cpu-request
  script: |
    kubectl set resources deployment shop --requests=cpu=200m,memory=100Mi --limits=cpu=700m,memory=256Mi
- caughtBy: memory-limit
  script: |
    kubectl set resources deployment shop --requests=cpu=250m,memory=128Mi --limits=cpu=400m,memory=200Mi
debrief:
  en: Requests that are too high waste the node, and limits that are too low throttle or kill. Measure first, then add a margin. These factors are a rule of thumb, not a rule of Kubernetes.
  ko: requests가 너무 높으면 노드가 낭비되고, limits가 너무 낮으면 컨테이너가 스로틀링되거나 죽습니다. 먼저 측정하고 여유분을 더하세요. 이 배수는 경험칙일 뿐 Kubernetes의 규칙은 아닙니다.
