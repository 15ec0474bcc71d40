version: 1
kind: build
level: 2
cluster: roomy
vary:
- - {ns: archive, app: packer}
  - {ns: ocean, app: buoys}
  - {ns: audit, app: scanner}
- - {use: "200M", rmin: "238Mi", rmax: "308Mi", lmin: "298Mi", lmax: "410Mi", request: "270Mi", limit: "360Mi"}
  - {use: "300M", rmin: "358Mi", rmax: "458Mi", lmin: "448Mi", lmax: "610Mi", request: "400Mi", limit: "540Mi"}
  - {use: "400M", rmin: "478Mi", rmax: "608Mi", lmin: "598Mi", lmax: "810Mi", request: "540Mi", limit: "720Mi"}
title:
  en: Measure, then size
  ko: 측정한 뒤 크기 정하기
task:
  en: |
    The Deployment `__app__` in the namespace `__ns__` reserves far more memory than it uses, and its use is steady.
    Measure one pod. Set the memory request to 1.2 to 1.5 times that, and the memory limit to 1.5 to 2 times that. Roll the change out.
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment는 실제 사용량보다 훨씬 많은 메모리를 예약하고 있으며 사용량은 일정합니다.
    Pod 하나의 사용량을 측정해 메모리 request는 그 1.2~1.5배, 메모리 limit은 1.5~2배로 지정하세요. 변경 사항을 롤아웃하세요.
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
          image: polinux/stress:1.0.4
          command: [stress, --vm, "1", --vm-bytes, __use__, --vm-hang, "0"]
          resources: {requests: {memory: 2Gi}, limits: {memory: 4Gi}}
  EOF
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
  sleep 60
checks:
- id: request
  says:
    en: The running pods request 1.2 to 1.5 times their use.
    ko: 실행 중인 Pod의 request가 사용량의 1.2~1.5배입니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=R:.spec.containers[*].resources.requests.memory
  expect: {atLeast: "__rmin__", atMost: "__rmax__"}
- id: limit
  says:
    en: Their limit is 1.5 to 2 times their use.
    ko: limit이 사용량의 1.5~2배입니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=L:.spec.containers[*].resources.limits.memory
  expect: {atLeast: "__lmin__", atMost: "__lmax__"}
hints:
- en: Use `kubectl top pod`, then `kubectl set resources`.
  ko: "`kubectl top pod`로 측정하고 `kubectl set resources`로 지정하세요."
solutions:
- script: |
    kubectl -n __ns__ top pod
    kubectl -n __ns__ set resources deployment __app__ --requests=memory=__request__ --limits=memory=__limit__
wrong:
- caughtBy: request
  script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=memory=__use__ --limits=memory=__limit__
- caughtBy: limit
  script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=memory=__request__
debrief:
  en: |
    The scheduler counts requests, not use, so an oversized request wastes the node. These factors are a rule of thumb: measure again when the load changes.
  ko: 스케줄러는 사용량이 아니라 requests를 더하므로 지나친 request는 노드를 낭비합니다. 이 배수는 경험칙이니 부하가 바뀌면 다시 측정하세요.
