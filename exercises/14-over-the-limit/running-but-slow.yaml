version: 1
kind: fix
level: 2
cluster: small
title:
  en: Running, but slow
  ko: 실행 중인데 느린 Pod
task:
  en: The Deployment `encoder` needs one whole core, and its node is idle. Yet it works at a fraction of its speed. Stop it from being throttled. Keep its command, its CPU request of `250m` and its memory limit.
  ko: Deployment `encoder`는 코어 1개를 온전히 써야 하고 노드도 한가합니다. 그런데도 제 속도가 나지 않습니다. 스로틀링이 일어나지 않게 하세요. 실행 명령, CPU request `250m`, 메모리 limit은 그대로 둡니다.
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: encoder
  spec:
    replicas: 1
    selector:
      matchLabels: {app: encoder}
    template:
      metadata:
        labels: {app: encoder}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: polinux/stress:1.0.4
          command: [stress, --cpu, "1"]
          resources:
            requests: {cpu: 250m, memory: 64Mi}
            limits: {cpu: 250m, memory: 128Mi}
checks:
- id: throttled
  says:
    en: "The container is not throttled (shown: throttled periods in 30 s, out of 300)."
    ko: 컨테이너가 스로틀링되지 않습니다(30초, 300주기 중 스로틀링된 주기 수 표시).
  points: 2
  run: |
    throttled() { kubectl exec deploy/encoder -- cat /sys/fs/cgroup/cpu.stat | awk '/^nr_throttled/ {print $2}'; }
    before=$(throttled)
    sleep 30
    if [ -n "$before" ]; then echo $(( $(throttled) - before )); else echo not-running; fi
  expect: {atMost: "30"}
- id: ready
  says:
    en: "`encoder` has 1 replica, up to date and ready (shown: total, updated, ready)."
    ko: "`encoder`의 레플리카 1개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment encoder -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "1 1 1"}
- id: kept
  guard: true
  says:
    en: The CPU request and the memory limit are as they were.
    ko: CPU request와 메모리 limit이 그대로입니다.
  run: kubectl get deployment encoder -o jsonpath='{.spec.template.spec.containers[*].resources.requests.cpu} {.spec.template.spec.containers[*].resources.limits.memory}'
  expect: {equals: "250m 128Mi"}
- id: command
  guard: true
  says:
    en: "`encoder` runs the same command."
    ko: "`encoder`의 실행 명령이 그대로입니다."
  run: kubectl get deployment encoder -o jsonpath='{.spec.template.spec.containers[*].command} {.spec.template.spec.containers[*].args}'
  expect: {unchanged: true}
hints:
- en: Run `kubectl exec deploy/encoder -- cat /sys/fs/cgroup/cpu.stat` twice. Which counters grow?
  ko: "`kubectl exec deploy/encoder -- cat /sys/fs/cgroup/cpu.stat`을 두 번 실행해 보세요. 어느 값이 늘어나나요?"
- en: A limit holds even on an idle node. Raise the CPU limit above one core, or remove it.
  ko: limit은 노드가 한가해도 적용됩니다. CPU limit을 코어 1개보다 높이거나 없애세요.
solutions:
- why:
    en: A limit above what the program wants is never reached.
    ko: 프로그램이 원하는 양보다 limit이 크면 limit에 닿지 않습니다.
  script: |
    kubectl set resources deployment encoder --limits=cpu=1500m
- edit:
  - from: "limits: {cpu: 250m, "
    to: "limits: {"
wrong:
- caughtBy: throttled
  script: |
    kubectl set resources deployment encoder --limits=cpu=500m
- caughtBy: throttled
  script: |
    kubectl scale deployment encoder --replicas=0
- caughtBy: kept
  script: |
    kubectl set resources deployment encoder --limits=cpu=1500m --requests=cpu=1
debrief:
  en: "A limit of `250m` allows 25 ms of CPU in each 100 ms, however idle the node is. Throttling leaves no event and no restart: it shows in `nr_throttled` and `throttled_usec` in `cpu.stat`."
  ko: limit이 `250m`이면 노드가 아무리 한가해도 100ms마다 CPU를 25ms만 쓸 수 있습니다. 스로틀링은 이벤트도 재시작도 남기지 않고 `cpu.stat`의 `nr_throttled`와 `throttled_usec`에만 드러납니다.
