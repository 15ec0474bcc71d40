version: 1
kind: fix
level: 2
cluster: small
title:
  en: Protect the cache
  ko: 캐시를 축출에서 지키기
task:
  en: |
    The pod of the Deployment `cache` uses about `900Mi`. Each night a pod that requests `700Mi` and uses `1180Mi` joins it on `node01`, and `cache` is evicted.

    Change `cache` so that it survives on `node01`. Keep its command. The night pod must still be able to start there, so the memory request of `cache` may be `1200Mi` at most.
  ko: |
    Deployment `cache`의 Pod는 메모리를 약 `900Mi` 씁니다. 매일 밤 request가 `700Mi`이고 실제로는 `1180Mi`를 쓰는 Pod가 `node01`에 들어오면 `cache`가 축출됩니다.

    `cache`가 `node01`에서 살아남도록 고치세요. 실행 명령은 그대로 둡니다. 야간 Pod도 이 노드에서 시작될 수 있어야 하므로 `cache`의 메모리 request는 `1200Mi` 이하로 합니다.
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cache
  spec:
    replicas: 1
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: cache}
    template:
      metadata:
        labels: {app: cache}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: polinux/stress:1.0.4
          command: [stress, --vm, "1", --vm-bytes, 900M, --vm-hang, "0"]
          resources:
            requests: {memory: 100Mi}
            limits: {memory: 1200Mi}
checks:
- id: survives
  says:
    en: When the night pod arrives, the pod of `cache` is still `Running` two minutes later.
    ko: 야간 Pod가 들어오고 2분 뒤에도 `cache`의 Pod가 `Running`입니다.
  points: 2
  run: |
    cache=$(kubectl get pods -l app=cache --field-selector status.phase=Running -o name | head -1)
    kubectl apply -f - >/dev/null <<'EOF'
    apiVersion: v1
    kind: Pod
    metadata:
      name: night
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: polinux/stress:1.0.4
        command: [stress, --vm, "1", --vm-bytes, 1180M, --vm-hang, "0"]
        resources:
          requests: {memory: 700Mi}
    EOF
    sleep 120
    kubectl get $cache -o jsonpath='{.status.phase} {.status.reason}'
  expect: {equals: Running}
- id: ready
  says:
    en: "`cache` has 1 replica, up to date and ready (shown: total, updated, ready)."
    ko: "`cache`의 레플리카 1개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment cache -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "1 1 1"}
- id: room
  guard: true
  says:
    en: "`cache` requests `1200Mi` at most."
    ko: "`cache`의 메모리 request가 `1200Mi` 이하입니다."
  run: kubectl get deployment cache -o json
  effective: requests.memory
  expect: {atMost: "1200Mi"}
- id: shared
  guard: true
  says:
    en: "`cache` and a new pod that requests `700Mi` both get `node01` (shown: their nodes)."
    ko: "`cache`와 `700Mi`를 요청한 새 Pod가 모두 `node01`에 배치됩니다(각 Pod의 노드 표시)."
  run: |
    kubectl run night --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 |
      kubectl set resources --local -f - --requests=memory=700Mi -o yaml | kubectl create -f - >/dev/null || exit
    sleep 10
    kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName | awk '/^(cache-|night )/ {print $2}'
  expect: {each: node01}
- id: command
  guard: true
  says:
    en: "`cache` runs the same command."
    ko: "`cache`의 실행 명령이 그대로입니다."
  run: kubectl get deployment cache -o jsonpath='{.spec.template.spec.containers[*].command} {.spec.template.spec.containers[*].args}'
  expect: {unchanged: true}
hints:
- en: How far above its request is each of the two pods?
  ko: 두 Pod는 각각 request를 얼마나 넘기나요?
- en: The limit plays no part in the ranking. A pod within its request goes last.
  ko: limit은 순위와 관계없습니다. request 안에서 쓰는 Pod가 가장 나중에 축출됩니다.
solutions:
- why:
    en: A request that covers its use puts `cache` behind every pod that is over its own.
    ko: request가 사용량 이상이면 `cache`의 축출 순서가 request를 넘긴 모든 Pod보다 뒤가 됩니다.
  script: |
    kubectl set resources deployment cache --requests=memory=1Gi
- why:
    en: Priority works too, but only against pods that are also over their requests.
    ko: 우선순위로도 됩니다. 다만 상대도 request를 넘겼을 때만 통합니다.
  script: |
    kubectl create priorityclass important --value=1000
    kubectl patch deployment cache -p '{"spec":{"template":{"spec":{"priorityClassName":"important"}}}}'
wrong:
- caughtBy: survives
  edit:
  - from: "memory: 1200Mi"
    to: "memory: 2Gi"
- caughtBy: shared
  script: |
    kubectl wait --for=condition=Available deployment/cache --timeout=120s
    kubectl cordon node01
- caughtBy: shared
  edit:
  - from: "      containers:"
    to: "      nodeName: controlplane\n      containers:"
- caughtBy: room
  edit:
  - from: "memory: 1200Mi"
    to: "memory: 2Gi"
  - from: "memory: 100Mi"
    to: "memory: 2Gi"
debrief:
  en: The best protection from eviction is a memory request that covers what the pod really uses. The pod need not be Guaranteed, and a higher limit does nothing for it.
  ko: 축출을 막는 가장 좋은 방법은 실제 사용량 이상으로 메모리 request를 잡는 것입니다. Guaranteed일 필요는 없고, limit을 높이는 것은 도움이 되지 않습니다.
