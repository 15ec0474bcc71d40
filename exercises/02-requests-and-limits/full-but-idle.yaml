version: 1
kind: troubleshoot
level: 2
cluster: small
title:
  en: One replica short
  ko: 뜨지 않는 세 번째 레플리카
task:
  en: |
    The Deployment `search` in the namespace `shop` should have 3 ready replicas, and has 2. Get all 3 running on `node01`.
    Each pod needs `250m` of CPU that it can count on, and must stay capped at `700m`.
  ko: |
    `shop` 네임스페이스의 Deployment `search`는 레플리카 3개가 Ready여야 하는데 2개뿐입니다. 3개 모두 `node01`에서 실행되게 하세요.
    Pod마다 CPU `250m`은 보장받아야 하고, 상한은 `700m`으로 유지해야 합니다.
setup: |
  kubectl create namespace shop
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: search
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels: {app: search}
    template:
      metadata:
        labels: {app: search}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            limits: {cpu: 700m, memory: 128Mi}
  EOF
  sleep 15
settle: 120
checks:
- id: ready
  says:
    en: "`search` has 3 replicas, all up to date and ready (shown: total, updated, ready)."
    ko: "`search`의 레플리카 3개가 모두 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment search -n shop -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: 3 3 3}
- id: node
  says:
    en: All three pods are on `node01`.
    ko: Pod 3개가 모두 `node01`에 있습니다.
  run: kubectl get pods -l app=search -n shop -o jsonpath='{.items[*].spec.nodeName}'
  expect: {equals: node01 node01 node01}
- id: request
  guard: true
  says:
    en: Each pod can count on at least `250m` of CPU.
    ko: Pod마다 CPU를 `250m` 이상 보장받습니다.
  run: kubectl get deployment search -n shop -o json
  effective: requests.cpu
  expect: {atLeast: 250m}
- id: limit
  guard: true
  says:
    en: Each pod is still capped at `700m`.
    ko: Pod의 CPU 상한이 여전히 `700m`입니다.
  run: kubectl get deployment search -n shop -o json
  effective: limits.cpu
  expect: {equals: 700m}
hints:
- en: Describe the Pending pod. Compare its resources with those in the Deployment.
  ko: Pending인 Pod를 describe로 살펴보고, 리소스를 Deployment에 적힌 값과 비교해 보세요.
- en: "A limit with no request becomes the request. State a smaller request: during the update, new pods have to fit beside the old ones."
  ko: request 없이 limit만 있으면 그 값이 request가 됩니다. 더 작은 request를 직접 적으세요. 업데이트 중에는 새 Pod가 기존 Pod와 함께 노드에 들어가야 합니다.
solutions:
- why:
    en: Three requests of `250m` fit in 2 CPUs. The limits may add up to more than the node has.
    ko: "`250m`씩 세 개를 요청해도 CPU 2개면 충분합니다. limits의 합은 노드 크기를 넘어도 됩니다."
  script: |
    kubectl set resources deployment search -n shop --requests=cpu=250m
- script: |
    kubectl scale deployment search -n shop --replicas=0
    kubectl set resources deployment search -n shop --requests=cpu=0.6
    kubectl scale deployment search -n shop --replicas=3
wrong:
- caughtBy: limit
  script: |
    kubectl set resources deployment search -n shop --limits=cpu=300m
- caughtBy: request
  script: |
    kubectl set resources deployment search -n shop --requests=cpu=10m
- caughtBy: node
  script: |
    kubectl taint node controlplane node-role.kubernetes.io/control-plane-
debrief:
  en: |
    The template had limits only, so each pod requested its whole limit: 3 × 700m is more than the node's 2 CPUs.
    The scheduler adds up requests, and does not look at use or at limits. The copy is made in the pod, so the Deployment never shows it.
  ko: |
    템플릿에 limits만 있어서 Pod마다 limit 전체를 요청했고, 3 × 700m은 노드의 CPU 2개를 넘습니다.
    스케줄러는 사용량이나 limits가 아니라 requests를 더합니다. limit은 Pod를 만들 때 request로 복사되므로 Deployment에서는 이 값이 보이지 않습니다.
