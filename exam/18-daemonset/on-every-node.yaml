version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: monitoring, app: node-probe}
  - {ns: logging, app: collector}
  - {ns: security, app: sentry}
- - {cpu: "20m", mem: "24Mi"}
  - {cpu: "50m", mem: "32Mi"}
  - {cpu: "30m", mem: "48Mi"}
title:
  en: An agent on every node
  ko: 모든 노드에 에이전트 하나씩
task:
  en: |
    In the namespace `__ns__`, create the DaemonSet `__app__`, with one container: image `busybox:1.36`, command `sleep 86400`, requests of `__cpu__` CPU and `__mem__` memory.
    It must run on every node, the control plane included. Do not change the nodes.
  ko: |
    `__ns__` 네임스페이스에 `__app__` DaemonSet을 만드세요. 컨테이너는 하나이며 이미지는 `busybox:1.36`, 명령은 `sleep 86400`, requests는 CPU `__cpu__`, 메모리 `__mem__`입니다.
    컨트롤 플레인을 포함한 모든 노드에서 실행되어야 합니다. 노드는 바꾸지 마세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
checks:
- id: spec
  says:
    en: The container has that image and those requests.
    ko: 컨테이너의 이미지와 requests가 요구와 같습니다.
  run: |
    kubectl -n __ns__ get daemonset __app__ -o jsonpath='{range .spec.template.spec.containers[*]}{.image} {.resources.requests.cpu} {.resources.requests.memory}{end}' | sed 's|docker.io/||; s|library/||'
  expect: {equals: "busybox:1.36 __cpu__ __mem__"}
- id: everywhere
  points: 2
  says:
    en: It has a ready pod on both nodes.
    ko: 두 노드 모두에 Ready인 Pod가 있습니다.
  run: kubectl -n __ns__ get daemonset __app__ -o jsonpath='{.status.numberReady}'
  expect: {equals: "2"}
- id: taints
  guard: true
  says:
    en: The nodes keep their taints.
    ko: 노드의 테인트가 그대로입니다.
  run: kubectl get nodes -o jsonpath='{.items[*].spec.taints}'
  expect: {unchanged: true}
hints:
- en: Start from `kubectl create deployment --dry-run=client -o yaml`. Then look at the control plane's taint.
  ko: "`kubectl create deployment --dry-run=client -o yaml`에서 시작하세요. 그리고 컨트롤 플레인의 테인트를 확인하세요."
solutions:
- script: |
    kubectl -n __ns__ apply -f - <<'EOF'
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: __app__}
    spec:
      selector: {matchLabels: {app: __app__}}
      template:
        metadata: {labels: {app: __app__}}
        spec:
          tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}]
          containers:
          - name: agent
            image: busybox:1.36
            command: [sleep, "86400"]
            resources: {requests: {cpu: __cpu__, memory: __mem__}}
    EOF
wrong:
- caughtBy: everywhere
  script: |
    kubectl -n __ns__ create deployment __app__ --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 |
      sed 's/kind: Deployment/kind: DaemonSet/; /replicas:/d; /strategy:/d; /status:/d' | kubectl -n __ns__ apply -f -
- caughtBy: taints
  script: |
    kubectl taint node controlplane node-role.kubernetes.io/control-plane-
debrief:
  en: |
    A DaemonSet is a Deployment's YAML without `replicas` and `strategy`. It skips nodes whose taints its pods do not tolerate, such as the control plane.
  ko: DaemonSet은 Deployment YAML에서 `replicas`와 `strategy`를 뺀 모양입니다. 컨트롤 플레인처럼 테인트가 있는 노드는 Pod에 맞는 톨러레이션이 없으면 건너뜁니다.
