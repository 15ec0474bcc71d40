version: 1
kind: troubleshoot
level: 2
cluster: roomy
title:
  en: Two nodes unwatched
  ko: 감시되지 않는 두 노드
task:
  en: The DaemonSet `monitor` should run on all three nodes, but it has one pod, and reports no error. Get a ready pod on every node. Do not change the labels or taints of the nodes.
  ko: DaemonSet `monitor`는 세 노드 모두에서 실행되어야 하는데 Pod가 하나뿐이고 오류도 없습니다. 모든 노드에서 Pod가 Ready가 되게 하세요. 노드의 레이블과 taint는 바꾸지 않습니다.
setup: |
  kubectl label node node01 node03 pool=blue
  kubectl label node node02 pool=green
  kubectl taint node node03 dedicated=gpu:NoSchedule
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: monitor
  spec:
    selector:
      matchLabels: {app: monitor}
    template:
      metadata:
        labels: {app: monitor}
      spec:
        terminationGracePeriodSeconds: 0
        nodeSelector: {pool: blue}
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
  EOF
checks:
- id: ready
  says:
    en: "`monitor` has 3 pods, up to date and ready (shown: desired, updated, ready)."
    ko: "`monitor`의 Pod 3개가 최신 템플릿으로 Ready 상태입니다(목표, 최신, Ready 순)."
  points: 2
  run: kubectl get daemonset monitor -o custom-columns=DESIRED:.status.desiredNumberScheduled,UPDATED:.status.updatedNumberScheduled,READY:.status.numberReady --no-headers
  expect: {equals: "3 3 3"}
- id: nodes
  guard: true
  says:
    en: The nodes' labels and taints are unchanged.
    ko: 노드의 레이블과 taint가 그대로입니다.
  run: kubectl get nodes -o jsonpath='{.items[*].metadata.labels} {.items[*].spec.taints}'
  expect: {unchanged: true}
hints:
- en: "`DESIRED` is 1, so the controller thinks that two nodes are not eligible. Compare the nodes."
  ko: "`DESIRED`가 1이므로 컨트롤러는 두 노드를 대상이 아니라고 봅니다. 노드끼리 비교해 보세요."
- en: Each node is left out for its own reason. Look at the labels of `node02` and the taints of `node03`.
  ko: 두 노드가 빠진 이유는 서로 다릅니다. `node02`의 레이블과 `node03`의 taint를 보세요.
solutions:
- why:
    en: "`null` removes the selector, and the toleration opens `node03`."
    ko: "`null`로 셀렉터를 지우고 toleration으로 `node03`에 들어갑니다."
  script: |
    kubectl patch daemonset monitor -p '{"spec":{"template":{"spec":{"nodeSelector":null,"tolerations":[{"key":"dedicated","value":"gpu","effect":"NoSchedule"}]}}}}'
- script: |
    kubectl patch daemonset monitor -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":null,"kubernetes.io/os":"linux"},"tolerations":[{"operator":"Exists"}]}}}}'
wrong:
- caughtBy: ready
  script: |
    kubectl patch daemonset monitor -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","value":"gpu","effect":"NoSchedule"}]}}}}'
- caughtBy: ready
  script: |
    kubectl patch daemonset monitor -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
- caughtBy: nodes
  script: |
    kubectl label node node02 pool=blue --overwrite
    kubectl taint node node03 dedicated-
debrief:
  en: A DaemonSet makes no pod for a node that its selector or a taint rules out, so there is no Pending pod and no event to read. Compare `DESIRED` with the number of nodes.
  ko: 셀렉터나 taint 때문에 제외된 노드에는 DaemonSet이 Pod를 아예 만들지 않습니다. Pending Pod도 이벤트도 없으므로 `DESIRED`를 노드 수와 비교해야 합니다.
