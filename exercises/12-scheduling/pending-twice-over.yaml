version: 1
kind: troubleshoot
level: 2
cluster: small
title:
  en: Search will not start
  ko: 시작되지 않는 search
task:
  en: No pod of the Deployment `search` starts. Get both replicas running. Each needs a memory request of at least `256Mi`, and must only ever be placed on a node labelled `disk=ssd`. Do not change the labels or taints of the nodes.
  ko: Deployment `search`의 Pod가 하나도 시작되지 않습니다. 레플리카 2개가 모두 실행되게 하세요. Pod마다 메모리 request가 `256Mi` 이상이어야 하고, 언제나 `disk=ssd` 레이블이 있는 노드에만 배치되어야 합니다. 노드의 레이블과 taint는 바꾸지 않습니다.
setup: |
  kubectl label node node01 disk=ssd
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: search
  spec:
    replicas: 2
    selector:
      matchLabels: {app: search}
    template:
      metadata:
        labels: {app: search}
      spec:
        terminationGracePeriodSeconds: 0
        nodeSelector: {disk: sdd}
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 100m, memory: 256Gi}
  EOF
checks:
- id: ready
  says:
    en: "`search` has 2 replicas, up to date and ready (shown: total, updated, ready)."
    ko: "`search`의 레플리카 2개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  points: 2
  run: kubectl get deployment search -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "2 2 2"}
- id: memory
  guard: true
  says:
    en: Each pod requests at least `256Mi`.
    ko: Pod마다 메모리 request가 `256Mi` 이상입니다.
  run: kubectl get deployment search -o json
  effective: requests.memory
  expect: {atLeast: "256Mi"}
- id: ssd
  guard: true
  says:
    en: "If `node01` is relabelled `disk=hdd`, new pods stay off it (shown: their phases)."
    ko: "`node01`의 레이블을 `disk=hdd`로 바꾸면 새 Pod가 배치되지 않습니다(새 Pod의 phase 표시)."
  run: |
    kubectl label node node01 disk=hdd --overwrite >/dev/null
    kubectl delete pods -l app=search --now >/dev/null
    sleep 20
    kubectl get pods -l app=search -o jsonpath='{.items[*].status.phase}'
  expect: {each: Pending}
- id: nodes
  guard: true
  says:
    en: The nodes' labels and taints are unchanged.
    ko: 노드의 레이블과 taint가 그대로입니다.
  run: kubectl get nodes -o jsonpath='{.items[*].metadata.labels} {.items[*].spec.taints}'
  expect: {unchanged: true}
hints:
- en: "`kubectl describe pod` shows why each node was turned down."
  ko: "`kubectl describe pod`에 노드별 탈락 이유가 나옵니다."
- en: The event names only the first test that a node fails. After one fix, read it again.
  ko: 이벤트에는 노드가 처음 걸린 조건만 나옵니다. 하나를 고친 뒤 다시 읽어 보세요.
- en: Compare the selector with `kubectl get nodes --show-labels`, and look at the unit of the memory request.
  ko: 셀렉터를 `kubectl get nodes --show-labels`와 비교하고, 메모리 request의 단위를 확인하세요.
solutions:
- why:
    en: "There are two slips: `sdd` for `ssd`, and `Gi` for `Mi`."
    ko: 실수는 두 가지입니다. `ssd`를 `sdd`로, `Mi`를 `Gi`로 썼습니다.
  script: |
    kubectl patch deployment search -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
    kubectl set resources deployment search --requests=memory=256Mi
- script: |
    kubectl get deployment search -o yaml | sed 's/sdd/ssd/; s/256Gi/300Mi/' | kubectl replace -f -
wrong:
- caughtBy: ready
  script: |
    kubectl patch deployment search -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
- caughtBy: ssd
  script: |
    kubectl patch deployment search -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
    kubectl set resources deployment search --requests=memory=256Mi
- caughtBy: nodes
  script: |
    kubectl label node node01 disk=sdd --overwrite
    kubectl set resources deployment search --requests=memory=256Mi
debrief:
  en: "A node must pass every filter: taints, selectors and affinity, then resources. `FailedScheduling` reports the first filter that each node fails, so one cause can hide another."
  ko: 노드는 taint, 셀렉터와 affinity, 리소스 필터를 모두 통과해야 합니다. `FailedScheduling`은 노드마다 처음 걸린 필터만 알려 주므로 한 원인이 다른 원인을 가릴 수 있습니다.
