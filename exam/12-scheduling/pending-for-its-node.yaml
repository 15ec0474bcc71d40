version: 1
kind: troubleshoot
level: 2
cluster: roomy
vary:
- - {ns: vision, app: trainer}
  - {ns: genome, app: aligner}
  - {ns: climate, app: solver}
- - {node: node02, disk: nvme, typo: nvm, team: research}
  - {node: node03, disk: ssd, typo: sdd, team: science}
  - {node: node01, disk: raid, typo: radi, team: models}
title:
  en: Pending, with room to spare
  ko: 자리가 남는데도 Pending
task:
  en: |
    The two pods of the Deployment `__app__` in the namespace `__ns__` are Pending.
    They may run only on nodes whose `disk` label has the same value as on `__node__`, including nodes added later. Get them scheduled and running. Do not change any node.
  ko: |
    `__ns__` 네임스페이스에 있는 `__app__` Deployment의 Pod 두 개가 Pending입니다.
    이 Pod는 지금도, 노드가 추가된 뒤에도 `disk` 레이블 값이 `__node__` 노드와 같은 노드에서만 실행되어야 합니다. Pod가 스케줄링되어 실행되게 하세요. 노드는 바꾸지 마세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl label nodes --all disk=hdd
  kubectl label node __node__ disk=__disk__ --overwrite
  kubectl taint node __node__ team=__team__:NoSchedule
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
        nodeSelector: {disk: __typo__}
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
  EOF
  sleep 5
checks:
- id: placed
  points: 2
  says:
    en: Both pods run on `__node__`.
    ko: 두 Pod 모두 `__node__`에서 실행 중입니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=N:.spec.nodeName
  expect: {equals: "__node__ __node__"}
- id: label
  says:
    en: "They follow the label: without it on the node, new pods wait, and with it they run."
    ko: Pod가 레이블을 따릅니다. 노드에서 레이블을 떼면 새 Pod가 대기하고, 다시 붙이면 실행됩니다.
  run: |
    kubectl label node __node__ disk=hdd --overwrite >/dev/null
    kubectl -n __ns__ delete pods -l app=__app__ >/dev/null
    sleep 10
    kubectl -n __ns__ get pods -l app=__app__ --no-headers -o custom-columns=P:.status.phase | sort -u
    kubectl label node __node__ disk=__disk__ --overwrite >/dev/null
    sleep 30
    kubectl -n __ns__ get pods -l app=__app__ --no-headers -o custom-columns=P:.status.phase | sort -u
  expect: {equals: "Pending Running"}
- id: nodes
  guard: true
  says:
    en: The nodes' labels and taints are unchanged.
    ko: 노드의 레이블과 테인트가 그대로입니다.
  run: |
    kubectl get nodes -o jsonpath='{.items[*].metadata.labels.disk} {.items[*].spec.taints}'
  expect: {unchanged: true}
hints:
- en: |
    The `FailedScheduling` event gives a reason for each node. Compare the pod with the labels and taints of `__node__`.
  ko: "`FailedScheduling` 이벤트에 노드별 이유가 나옵니다. Pod를 `__node__`의 레이블, 테인트와 비교하세요."
solutions:
- script: |
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"__disk__"},
      "tolerations":[{"key":"team","value":"__team__","effect":"NoSchedule"}]}}}}'
wrong:
- caughtBy: placed
  script: |
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"__disk__"}}}}}'
- caughtBy: label
  script: |
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{"nodeSelector":null,"nodeName":"__node__"}}}}'
debrief:
  en: |
    A toleration only permits a tainted node, and a selector or affinity requires one. A dedicated node needs both.
  ko: 톨러레이션은 테인트가 있는 노드를 허용할 뿐이고, 특정 노드를 요구하는 것은 셀렉터나 어피니티입니다. 전용 노드에는 둘 다 필요합니다.
