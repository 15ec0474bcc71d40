version: 1
kind: troubleshoot
level: 1
cluster: small
vary:
- - {ns: library, app: catalog}
  - {ns: garden, app: sensors}
  - {ns: museum, app: guide}
- - {cores: "0.25", cpu: "250m", badcpu: "250", mib: "128"}
  - {cores: "0.2", cpu: "200m", badcpu: "200", mib: "192"}
  - {cores: "0.3", cpu: "300m", badcpu: "300", mib: "96"}
title:
  en: A small app that never starts
  ko: 시작하지 못하는 작은 앱
task:
  en: |
    The Deployment `__app__` in the namespace `__ns__` has no running pods.
    Each of its two replicas is meant to reserve __cores__ of a CPU core and __mib__ mebibytes of memory. Get both running with those amounts.
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment에 실행 중인 Pod가 없습니다.
    레플리카 두 개가 각각 CPU __cores__코어와 메모리 __mib__메비바이트를 예약해야 합니다. 이 값으로 두 레플리카를 모두 실행하세요.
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
          resources: {requests: {cpu: __badcpu__, memory: __mib__M}}
  EOF
checks:
- id: cpu
  says:
    en: The running pods request the intended CPU.
    ko: 실행 중인 Pod의 CPU request가 의도한 값입니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=C:.spec.containers[*].resources.requests.cpu
  expect: {each: "__cpu__"}
- id: memory
  says:
    en: The running pods request the intended memory.
    ko: 실행 중인 Pod의 메모리 request가 의도한 값입니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=M:.spec.containers[*].resources.requests.memory
  expect: {each: "__mib__Mi"}
- id: ready
  says:
    en: All replicas of `__app__` are current and ready (total, updated, ready).
    ko: "`__app__`의 모든 레플리카가 최신이며 Ready입니다(전체, 최신, Ready)."
  run: |
    kubectl -n __ns__ get deployment __app__ --no-headers -o custom-columns=A:.status.replicas,B:.status.updatedReplicas,C:.status.readyReplicas
  expect: {equals: "2 2 2"}
hints:
- en: Describe a pod, and read the suffix of each request.
  ko: Pod를 describe해서 각 request의 단위를 확인하세요.
solutions:
- script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=cpu=__cpu__,memory=__mib__Mi
- script: |
    kubectl -n __ns__ patch deployment __app__ --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/resources/requests","value":{"cpu":"__cores__","memory":"__mib__Mi"}}]'
wrong:
- caughtBy: memory
  script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=cpu=__cpu__
- caughtBy: cpu
  script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=cpu=100m,memory=__mib__Mi
debrief:
  en: |
    CPU with no suffix is whole cores, and `m` is thousandths. For memory, `Mi` is 1,048,576 bytes and `M` is 1,000,000.
  ko: 단위 없는 CPU 값은 코어 수이고 `m`은 1/1000입니다. 메모리에서 `Mi`는 1,048,576바이트, `M`은 1,000,000바이트입니다.
