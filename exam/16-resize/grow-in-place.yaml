version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: cache, pod: sessions}
  - {ns: graph, pod: walker}
  - {ns: quiz, pod: scorer}
- - {cpu: "400m", mem: "256Mi"}
  - {cpu: "600m", mem: "192Mi"}
  - {cpu: "350m", mem: "320Mi"}
title:
  en: Grow without a restart
  ko: 재시작 없이 늘리기
task:
  en: |
    The pod `__pod__` in the namespace `__ns__` holds state that a restart would lose.
    Give its container `app` `__cpu__` of CPU and `__mem__` of memory, as both requests and limits. Do not recreate the pod or restart any container.
  ko: |
    `__ns__` 네임스페이스의 `__pod__` Pod는 재시작하면 사라지는 상태를 갖고 있습니다.
    `app` 컨테이너의 requests와 limits를 모두 CPU `__cpu__`, 메모리 `__mem__`로 바꾸세요. Pod를 다시 만들거나 컨테이너를 재시작하면 안 됩니다.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata: {name: __pod__}
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
      resources: {limits: {cpu: 200m, memory: 128Mi}}
  EOF
  kubectl -n __ns__ wait --for=condition=Ready pod --all --timeout=120s
checks:
- id: cpu
  says:
    en: The CPU request and limit in force are the new ones.
    ko: 실제 적용된 CPU request와 limit이 새 값입니다.
  run: |
    kubectl -n __ns__ get pod __pod__ -o jsonpath='{range .status.containerStatuses[*].resources}{.requests.cpu} {.limits.cpu}{end}'
  expect: {equals: "__cpu__ __cpu__"}
- id: memory
  says:
    en: The memory request and limit in force are the new ones.
    ko: 실제 적용된 메모리 request와 limit이 새 값입니다.
  run: |
    kubectl -n __ns__ get pod __pod__ -o jsonpath='{range .status.containerStatuses[*].resources}{.requests.memory} {.limits.memory}{end}'
  expect: {equals: "__mem__ __mem__"}
- id: same
  guard: true
  says:
    en: It is the same pod, and has not restarted.
    ko: 같은 Pod이고 재시작하지 않았습니다.
  run: |
    kubectl -n __ns__ get pod __pod__ -o jsonpath='{.metadata.uid} {.status.containerStatuses[*].restartCount}'
  expect: {unchanged: true}
hints:
- en: "`kubectl patch` and `kubectl edit` take `--subresource`."
  ko: "`kubectl patch`와 `kubectl edit`에는 `--subresource`를 쓸 수 있습니다."
solutions:
- script: |
    kubectl -n __ns__ patch pod __pod__ --subresource=resize -p '{"spec":{"containers":[{"name":"app","resources":{
      "requests":{"cpu":"__cpu__","memory":"__mem__"},"limits":{"cpu":"__cpu__","memory":"__mem__"}}}]}}'
wrong:
- caughtBy: cpu
  script: |
    kubectl -n __ns__ patch pod __pod__ --subresource=resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"cpu":"__cpu__","memory":"__mem__"}}}]}}'
- caughtBy: same
  script: |
    kubectl -n __ns__ get pod __pod__ -o yaml | sed 's/200m/__cpu__/; s/128Mi/__mem__/' | kubectl replace --force -f -
debrief:
  en: |
    A running pod's resources change only through the `resize` subresource. Its QoS class cannot change, so a Guaranteed pod's requests and limits move together.
  ko: |
    실행 중인 Pod의 리소스는 `resize` 서브리소스로만 바꿀 수 있습니다. QoS 클래스는 바뀔 수 없으므로 Guaranteed Pod는 requests와 limits를 함께 바꿔야 합니다.
