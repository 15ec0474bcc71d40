version: 1
kind: fix
level: 2
cluster: small
title:
  en: A seat on the control plane
  ko: 컨트롤 플레인에 Pod 올리기
task:
  en: "The Deployment `audit` must run its one pod on the node `controlplane`, but the pod is Pending. Fix the Deployment. Leave the taints of the nodes alone, and let the scheduler place the pod: do not set `nodeName`."
  ko: Deployment `audit`의 Pod 1개는 `controlplane` 노드에서 실행되어야 하는데 Pending 상태입니다. Deployment를 고치세요. 노드의 taint는 바꾸지 않습니다. 배치는 스케줄러에 맡기고 `nodeName`은 쓰지 않습니다.
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: audit
  spec:
    replicas: 1
    selector:
      matchLabels: {app: audit}
    template:
      metadata:
        labels: {app: audit}
      spec:
        terminationGracePeriodSeconds: 0
        nodeSelector:
          kubernetes.io/hostname: controlplane
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
checks:
- id: ready
  says:
    en: "`audit` has 1 replica, up to date and ready (shown: total, updated, ready)."
    ko: "`audit`의 레플리카 1개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment audit -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "1 1 1"}
- id: node
  says:
    en: Its pod is on `controlplane`.
    ko: Pod가 `controlplane`에 있습니다.
  run: kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName | awk '/^audit-/ {print $2}'
  expect: {each: controlplane}
- id: taints
  guard: true
  says:
    en: The nodes' taints are unchanged.
    ko: 노드의 taint가 그대로입니다.
  run: kubectl get nodes -o jsonpath='{.items[*].spec.taints}'
  expect: {unchanged: true}
- id: scheduled
  guard: true
  says:
    en: The template sets no `nodeName`.
    ko: 템플릿에 `nodeName`이 없습니다.
  run: kubectl get deployment audit -o custom-columns=NODE:.spec.template.spec.nodeName --no-headers
  expect: {equals: "<none>"}
hints:
- en: Read the `FailedScheduling` event. It gives one reason for each node.
  ko: "`FailedScheduling` 이벤트를 읽어 보세요. 노드마다 탈락한 이유가 나옵니다."
- en: Keep the selector, and add a toleration for `node-role.kubernetes.io/control-plane` with the effect `NoSchedule`.
  ko: 셀렉터는 그대로 두고, 키가 `node-role.kubernetes.io/control-plane`이고 effect가 `NoSchedule`인 toleration을 추가하세요.
solutions:
- why:
    en: The taint has no value, so `Exists` is the plain way to match it.
    ko: 이 taint에는 값이 없으므로 `Exists`로 맞추는 것이 간단합니다.
  script: |
    kubectl patch deployment audit -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]}}}}'
- edit:
  - from: "      nodeSelector:\n        kubernetes.io/hostname: controlplane\n"
    to: "      nodeSelector:\n        kubernetes.io/hostname: controlplane\n      tolerations:\n      - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}\n"
wrong:
- caughtBy: node
  edit:
  - from: "      nodeSelector:\n        kubernetes.io/hostname: controlplane\n"
    to: ""
- caughtBy: taints
  script: |
    kubectl taint node controlplane node-role.kubernetes.io/control-plane-
- caughtBy: scheduled
  edit:
  - from: "      nodeSelector:\n        kubernetes.io/hostname: controlplane\n"
    to: "      nodeName: controlplane\n"
debrief:
  en: A toleration lets a pod onto a tainted node, but does not send it there. A selector or affinity sends it there, but does not get it past the taint. To pin a pod to a tainted node you need both.
  ko: toleration은 taint가 있는 노드에 들어갈 수 있게 할 뿐 그 노드로 보내 주지는 않습니다. 셀렉터와 affinity는 노드를 고를 뿐 taint를 통과시켜 주지 않습니다. taint가 있는 노드에 Pod를 고정하려면 둘 다 필요합니다.
