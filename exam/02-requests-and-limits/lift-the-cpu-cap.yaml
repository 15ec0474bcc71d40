version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: maps, app: router}
  - {ns: audio, app: encoder}
  - {ns: search, app: indexer}
- - {cpu: "300m", mem: "128Mi"}
  - {cpu: "250m", mem: "192Mi"}
  - {cpu: "450m", mem: "160Mi"}
title:
  en: Keep the reservation, lift the cap
  ko: 예약은 유지하고 상한만 없애기
task:
  en: |
    The pods of the Deployment `__app__` in the namespace `__ns__` must be free to use any idle CPU on their node.
    They must go on reserving exactly the CPU and memory that they reserve now, and keep their memory limit. Roll the change out.
  ko: |
    `__ns__` 네임스페이스에 있는 `__app__` Deployment의 Pod가 노드의 남는 CPU를 제한 없이 쓸 수 있게 하세요.
    지금 예약하고 있는 CPU와 메모리는 정확히 그대로 예약해야 하고, 메모리 limit도 유지해야 합니다. 변경 사항을 롤아웃하세요.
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
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
          resources: {limits: {cpu: __cpu__, memory: __mem__}}
  EOF
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: cap
  says:
    en: The running pods have no CPU limit.
    ko: 실행 중인 Pod에 CPU limit이 없습니다.
  run: |
    kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running -o go-template='{{range .items}}{{range .spec.containers}}{{or .resources.limits.cpu "unlimited"}} {{end}}{{end}}'
  expect: {each: "unlimited"}
- id: request
  points: 2
  says:
    en: Without a limit, they reserve the same CPU as before.
    ko: limit 없이도 전과 같은 양의 CPU를 예약합니다.
  run: |
    kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running -o go-template='{{range .items}}{{range .spec.containers}}{{if .resources.limits.cpu}}still-limited{{else}}{{or .resources.requests.cpu "none"}}{{end}} {{end}}{{end}}'
  expect: {each: "__cpu__"}
- id: memory
  guard: true
  says:
    en: Their memory requests and limits are unchanged.
    ko: 메모리 requests와 limits가 그대로입니다.
  run: |
    kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=R:.spec.containers[*].resources.requests.memory,L:.spec.containers[*].resources.limits.memory
  expect: {each: "__mem__"}
hints:
- en: Compare the resources in the Deployment's template with those of one of its pods.
  ko: Deployment 템플릿의 resources와 실제 Pod의 resources를 비교해 보세요.
solutions:
- script: |
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"__cpu__"},"limits":{"cpu":null}}}]}}}}'
wrong:
- caughtBy: request
  script: |
    kubectl -n __ns__ patch deployment __app__ --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/resources/limits/cpu"}]'
- caughtBy: cap
  script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=cpu=__cpu__ --limits=cpu=2
debrief:
  en: |
    A limit with no request is copied to the request in each pod. Remove that limit and the reservation goes with it, unless you state the request.
  ko: request 없이 limit만 쓰면 Pod마다 그 값이 request로 복사됩니다. request를 직접 쓰지 않고 limit을 지우면 예약도 함께 사라집니다.
