version: 1
kind: build
level: 3
cluster: small
title:
  en: Let it burst
  ko: 남는 CPU 쓰게 하기
task:
  en: |
    Change the container `app` of the Deployment `render` in the namespace `studio`:

    - It can count on exactly `400m` of CPU, and may use any idle CPU on its node.
    - It can count on all the memory that it is allowed, which stays `256Mi`.

    Leave the resources of the container `metrics` as they are. Both replicas must be ready with the change.
  ko: |
    `studio` 네임스페이스에 있는 Deployment `render`의 `app` 컨테이너를 다음과 같이 바꾸세요.

    - CPU는 정확히 `400m`을 보장받고, 노드에 남는 CPU는 얼마든지 쓸 수 있습니다.
    - 메모리 상한은 `256Mi` 그대로이고, 그 전부를 보장받습니다.

    `metrics` 컨테이너의 리소스는 그대로 둡니다. 레플리카 2개 모두 변경이 반영된 채 Ready여야 합니다.
setup: |
  kubectl create namespace studio
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: render
    namespace: studio
  spec:
    replicas: 2
    selector:
      matchLabels: {app: render}
    template:
      metadata:
        labels: {app: render}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: metrics
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 50m, memory: 32Mi}
            limits: {cpu: 100m, memory: 64Mi}
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {cpu: 500m, memory: 256Mi}
  EOF
  kubectl rollout status deployment render -n studio --timeout=120s
checks:
- id: requests
  says:
    en: In both pods, `app` requests `400m` of CPU and `256Mi` of memory.
    ko: 두 Pod 모두 `app`이 CPU `400m`과 메모리 `256Mi`를 요청합니다.
  run: |
    kubectl get pods -l app=render -n studio -o jsonpath='{range .items[*]}{.spec.containers[?(@.name=="app")].resources.requests.cpu} {.spec.containers[?(@.name=="app")].resources.requests.memory} {end}'
  expect: {equals: 400m 256Mi 400m 256Mi}
- id: ceiling
  says:
    en: "`app` has no CPU ceiling: its `cpu.max` starts with `max`."
    ko: "`app`에 CPU 상한이 없습니다. 즉 `cpu.max`가 `max`로 시작합니다."
  run: kubectl exec -n studio deployment/render -c app -- cut -d' ' -f1 /sys/fs/cgroup/cpu.max
  expect: {equals: max}
- id: ready
  guard: true
  says:
    en: "`render` has 2 replicas, all up to date and ready (shown: total, updated, ready)."
    ko: "`render`의 레플리카 2개가 모두 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment render -n studio -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: 2 2 2}
- id: memory
  guard: true
  says:
    en: "`app` keeps its memory limit."
    ko: "`app`의 메모리 limit이 그대로입니다."
  run: |
    kubectl get deployment render -n studio -o jsonpath='{.spec.template.spec.containers[?(@.name=="app")].resources.limits.memory}'
  expect: {equals: 256Mi}
- id: metrics
  guard: true
  says:
    en: The resources of `metrics` are unchanged.
    ko: "`metrics`의 리소스가 그대로입니다."
  run: |
    kubectl get deployment render -n studio -o jsonpath='{.spec.template.spec.containers[?(@.name=="metrics")].resources}'
  expect: {unchanged: true}
hints:
- en: “Count on” is a request. To use any idle CPU, the container must have no CPU limit at all.
  ko: 보장받는 양은 request입니다. 남는 CPU를 모두 쓰려면 CPU limit이 아예 없어야 합니다.
- en: Use `kubectl edit` and delete the line, or patch it to `null`. `kubectl set resources` changes every container unless you give `-c`.
  ko: "`kubectl edit`로 그 줄을 지우거나 patch에서 `null`로 지정하세요. `kubectl set resources`는 `-c`가 없으면 모든 컨테이너를 바꿉니다."
solutions:
- why:
    en: The patch finds the container by name, and `null` removes a key.
    ko: patch는 이름으로 컨테이너를 찾고, `null`은 해당 키를 지웁니다.
  script: |
    kubectl patch deployment render -n studio -p '{"spec":{"template":{"spec":{"containers":[
      {"name":"app","resources":{"requests":{"cpu":"400m","memory":"256Mi"},"limits":{"cpu":null}}}]}}}}'
- script: |
    kubectl set resources deployment render -n studio -c app --requests=cpu=400m,memory=256Mi
    kubectl patch deployment render -n studio --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/1/resources/limits/cpu"}]'
wrong:
- caughtBy: ceiling
  script: |
    kubectl set resources deployment render -n studio -c app --requests=cpu=400m,memory=256Mi --limits=cpu=2
- caughtBy: memory
  script: |
    kubectl set resources deployment render -n studio -c app --requests=cpu=400m,memory=256Mi
    kubectl patch deployment render -n studio --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/1/resources/limits"}]'
- caughtBy: metrics
  script: |
    kubectl set resources deployment render -n studio -c app --requests=cpu=400m,memory=256Mi
    kubectl patch deployment render -n studio --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/resources/limits/cpu"}]'
    kubectl patch deployment render -n studio --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/1/resources/limits/cpu"}]'
debrief:
  en: |
    CPU can be taken back at any moment, so a request with no limit is safe for the neighbours: their own requests protect them.
    Memory can be taken back only by a kill, so keep its limit, and request what the app may really use.
  ko: |
    CPU는 언제든 회수할 수 있으므로 limit 없이 request만 두어도 됩니다. 이웃 Pod는 자기 request로 보호받습니다.
    메모리는 프로세스를 종료해야만 회수할 수 있으므로 limit을 유지하고, request는 앱이 실제로 쓸 만한 양으로 잡습니다.
