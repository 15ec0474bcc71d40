version: 1
kind: troubleshoot
level: 3
cluster: small
title:
  en: Orders keeps vanishing
  ko: 자꾸 사라지는 orders
task:
  en: |
    The pod of the Deployment `orders` is replaced again and again. Make it stop: `orders` must be ready, and no pod of `orders` or `thumbs` may be lost any more.

    At least 2 pods of `thumbs` must be ready; the others may wait. Keep the commands and replica counts of both Deployments, and use `node01` only. You need not clean up dead pods. This cluster has no metrics-server.
  ko: |
    Deployment `orders`의 Pod가 계속 교체됩니다. `orders`가 Ready 상태가 되고, `orders`와 `thumbs`의 Pod가 더는 죽지 않게 하세요.

    `thumbs`는 Pod 2개 이상이 Ready이면 되고 나머지는 대기해도 됩니다. 두 Deployment의 실행 명령과 레플리카 수는 그대로 두고 `node01`만 사용합니다. 죽은 Pod는 정리하지 않아도 됩니다. 이 클러스터에는 metrics-server가 없습니다.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: orders
  spec:
    replicas: 1
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: orders}
    template:
      metadata:
        labels: {app: orders}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: polinux/stress:1.0.4
          command: [stress, --vm, "1", --vm-bytes, 1000M, --vm-hang, "0"]
          resources:
            requests: {memory: 64Mi}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: thumbs
  spec:
    replicas: 4
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: thumbs}
    template:
      metadata:
        labels: {app: thumbs}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: polinux/stress:1.0.4
          command: [stress, --vm, "1", --vm-bytes, 270M, --vm-hang, "0"]
          resources:
            requests: {memory: 64Mi}
  EOF
  sleep 90
settle: 120
checks:
- id: steady
  says:
    en: In five minutes no running pod is lost or restarted, and no new one fails.
    ko: "5분 동안 죽거나 재시작하는 Pod가 없습니다."
  points: 2
  run: |
    pods() { kubectl get pods -l 'app in (orders,thumbs)' -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,RESTARTS:.status.containerStatuses[*].restartCount; }
    before=$(pods)
    sleep 300
    if [ "$before" = "$(pods)" ]; then echo steady; else echo unsteady; fi
  expect: {equals: steady}
- id: ready
  says:
    en: "`orders` has 1 replica, up to date and ready (shown: total, updated, ready)."
    ko: "`orders`의 레플리카 1개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment orders -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "1 1 1"}
- id: thumbs
  says:
    en: At least 2 pods of `thumbs` are ready.
    ko: "`thumbs`의 Pod가 2개 이상 Ready입니다."
  run: kubectl get deployment thumbs -o custom-columns=READY:.status.readyReplicas --no-headers
  expect: {atLeast: "2"}
- id: kept
  guard: true
  says:
    en: The replica counts and commands are unchanged.
    ko: 레플리카 수와 실행 명령이 그대로입니다.
  run: kubectl get deployment orders thumbs -o jsonpath='{range .items[*]}{.spec.replicas} {.spec.template.spec.containers[*].command} {end}'
  expect: {unchanged: true}
- id: node
  guard: true
  says:
    en: "No pod is on `controlplane` (shown: how many are)."
    ko: "`controlplane`에 Pod가 없습니다(Pod 수 표시)."
  run: kubectl get pods --field-selector spec.nodeName=controlplane -o name | wc -l
  expect: {equals: "0"}
hints:
- en: Describe a dead pod of `orders`, and read its message.
  ko: 죽은 `orders` Pod를 describe해서 메시지를 읽어 보세요.
- en: The scheduler thinks that all five pods fit. Add up what their commands take, and compare it with their requests.
  ko: 스케줄러는 Pod 5개가 모두 들어간다고 판단합니다. 실행 명령이 쓰는 메모리를 더해서 requests와 비교해 보세요.
- en: Give both Deployments requests that cover their use. Do `orders` first. If it is left Pending, scale `thumbs` down and up again to give it room.
  ko: 두 Deployment 모두 사용량 이상으로 requests를 잡으세요. `orders`부터 고칩니다. `orders`가 Pending이 되면 `thumbs`를 잠시 줄였다가 다시 늘려 자리를 내주세요.
solutions:
- why:
    en: With true requests, `orders` and three `thumbs` fit. The fourth waits as Pending, and harms nobody.
    ko: requests를 실제에 맞추면 `orders`와 `thumbs` 3개가 들어갑니다. 네 번째는 Pending으로 기다릴 뿐 다른 Pod에 영향을 주지 않습니다.
  script: |
    kubectl set resources deployment orders --requests=memory=1050Mi
    kubectl rollout status deployment orders --timeout=120s
    kubectl set resources deployment thumbs --requests=memory=300Mi
- script: |
    kubectl scale deployment thumbs --replicas=0
    kubectl set resources deployment orders --limits=memory=1100Mi --requests=memory=1100Mi
    kubectl set resources deployment thumbs --limits=memory=400Mi --requests=memory=400Mi
    sleep 60
    kubectl scale deployment thumbs --replicas=4
wrong:
- caughtBy: steady
  script: |
    kubectl set resources deployment orders --requests=memory=1050Mi
- caughtBy: kept
  script: |
    kubectl scale deployment thumbs --replicas=2
- caughtBy: steady
  script: |
    kubectl set resources deployment thumbs --limits=memory=200Mi
debrief:
  en: The scheduler trusts requests, and the kubelet sees real use. When requests are too low, the scheduler overfills the node, the kubelet evicts, and the replacement comes straight back. Protecting one pod only moves the eviction to another. True requests end the loop.
  ko: 스케줄러는 requests를 믿고 kubelet은 실제 사용량을 봅니다. requests가 너무 낮으면 스케줄러가 노드에 Pod를 과하게 배치하고, kubelet이 축출하고, 새 Pod가 같은 노드로 돌아옵니다. Pod 하나만 보호하면 다른 Pod가 축출될 뿐입니다. requests를 실제에 맞춰야 이 반복이 끝납니다.
