version: 1
kind: fix
level: 1
cluster: small
title:
  en: Once a Deployment
  ko: Deployment였던 매니페스트
task:
  en: Someone took a Deployment's YAML and changed its `kind`. The API server refuses it. Fix it, so that the DaemonSet `shipper` runs a pod on `node01`. Its pods must keep the label `app=shipper`.
  ko: 누군가 Deployment의 YAML에서 `kind`만 바꿨고, API 서버가 이를 거부합니다. DaemonSet `shipper`가 `node01`에서 Pod를 실행하도록 고치세요. Pod의 `app=shipper` 레이블은 유지해야 합니다.
starter: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: shipper
  spec:
    replicas: 1
    strategy: {type: RollingUpdate}
    selector:
      matchLabels: {app: log-shipper}
    template:
      metadata:
        labels: {app: shipper}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
checks:
- id: ready
  says:
    en: "The DaemonSet `shipper` has a ready pod on `node01` (shown: the pod's owner and readiness)."
    ko: DaemonSet `shipper`의 Pod가 `node01`에서 Ready 상태입니다(소유자, Ready 여부 순).
  points: 2
  run: |
    kubectl get pods --field-selector spec.nodeName=node01 -o custom-columns='KIND:.metadata.ownerReferences[0].kind,OWNER:.metadata.ownerReferences[0].name,READY:.status.conditions[?(@.type=="Ready")].status' |
      awk '$2 ~ /^shipper/'
  expect: {equals: DaemonSet shipper True}
- id: label
  says:
    en: Its pods have the label `app=shipper`.
    ko: Pod에 `app=shipper` 레이블이 있습니다.
  run: kubectl get daemonset shipper -o custom-columns=APP:.spec.template.metadata.labels.app --no-headers
  expect: {equals: shipper}
hints:
- en: The nodes decide how many pods a DaemonSet has. Which fields make no sense for it?
  ko: DaemonSet의 Pod 수는 노드가 정합니다. 그렇다면 필요 없는 필드는 무엇일까요?
- en: Remove `replicas` and `strategy`. Then make the selector agree with the template's labels.
  ko: "`replicas`와 `strategy`를 지우고, 셀렉터를 템플릿의 레이블에 맞추세요."
solutions:
- why:
    en: There is no `kubectl create daemonset`, so this conversion is the usual way to get one.
    ko: "`kubectl create daemonset` 명령은 없으므로 보통 이렇게 변환해서 만듭니다."
  script: |
    sed -i '/replicas:/d; /strategy:/d; s/log-shipper/shipper/' manifest.yaml
    kubectl apply -f manifest.yaml
- edit:
  - from: "  replicas: 1\n"
    to: ""
  - from: "strategy:"
    to: "updateStrategy:"
  - from: "matchLabels: {app: log-shipper}"
    to: "matchLabels: {app: shipper}"
wrong:
- caughtBy: ready
  edit:
  - from: "  replicas: 1\n"
    to: ""
  - from: "  strategy: {type: RollingUpdate}\n"
    to: ""
- caughtBy: label
  edit:
  - from: "  replicas: 1\n"
    to: ""
  - from: "  strategy: {type: RollingUpdate}\n"
    to: ""
  - from: "labels: {app: shipper}"
    to: "labels: {app: log-shipper}"
- caughtBy: ready
  edit:
  - from: "DaemonSet"
    to: "Deployment"
  - from: "matchLabels: {app: log-shipper}"
    to: "matchLabels: {app: shipper}"
debrief:
  en: To turn a Deployment into a DaemonSet, change `kind`, and remove `replicas`, `strategy` and any `status`. In both kinds the selector must match the template's labels.
  ko: Deployment를 DaemonSet으로 바꾸려면 `kind`를 고치고 `replicas`, `strategy`, `status`를 지웁니다. 어느 쪽이든 셀렉터는 템플릿의 레이블과 맞아야 합니다.
