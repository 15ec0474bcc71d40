version: 1
kind: build
level: 3
cluster: small
vary:
- - {ns: press, app: blog}
  - {ns: school, app: wiki}
  - {ns: guild, app: forum}
- - {usedcpu: "500m", usedmem: "548Mi", mincpu: "400m", maxcpu: "450m", minmem: "400Mi", maxmem: "450Mi", cpu: "425m", mem: "425Mi"}
  - {usedcpu: "200m", usedmem: "848Mi", mincpu: "480m", maxcpu: "540m", minmem: "320Mi", maxmem: "360Mi", cpu: "510m", mem: "340Mi"}
  - {usedcpu: "800m", usedmem: "248Mi", mincpu: "320m", maxcpu: "360m", minmem: "480Mi", maxmem: "540Mi", cpu: "340m", mem: "510Mi"}
title:
  en: Share a node among three replicas
  ko: 노드 하나를 레플리카 셋에 나누기
task:
  en: |
    Not all three replicas of the Deployment `__app__` in the namespace `__ns__` fit on `node01`.
    Take the CPU and memory that other workloads' requests leave free on that node, keep 10% to 20% of each as headroom, and divide the rest equally among the three.
    Give the init container the same requests as the app container. All three replicas must be ready. Leave other workloads alone.
  ko: |
    `__ns__` 네임스페이스에 있는 `__app__` Deployment의 레플리카 세 개가 `node01`에 다 들어가지 못합니다.
    이 노드에서 다른 워크로드의 requests를 빼고 남는 CPU와 메모리 중 각각 10~20%를 여유분으로 두고, 나머지를 세 레플리카에 똑같이 나누세요.
    init 컨테이너에도 앱 컨테이너와 같은 requests를 지정하세요. 세 레플리카가 모두 Ready여야 합니다. 다른 워크로드는 건드리지 마세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl run ledger --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 |
    kubectl set resources --local -f - --requests=cpu=__usedcpu__,memory=__usedmem__ -o yaml | kubectl apply -f -
  kubectl wait --for=condition=Ready pod ledger --timeout=120s
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __app__}
  spec:
    replicas: 3
    selector: {matchLabels: {app: __app__}}
    template:
      metadata: {labels: {app: __app__}}
      spec:
        terminationGracePeriodSeconds: 0
        initContainers:
        - name: prepare
          image: busybox:1.36
          command: [echo, ready]
          resources: {requests: {cpu: 900m, memory: 700Mi}}
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
          resources: {requests: {cpu: 900m, memory: 700Mi}}
  EOF
  sleep 10
checks:
- id: cpu
  says:
    en: The CPU requests of `prepare` and `app` are equal, and leave 10% to 20% free.
    ko: "`prepare`와 `app`의 CPU requests가 같고 10~20%의 여유를 남깁니다."
  run: |
    set -- $(kubectl -n __ns__ get deployment __app__ --no-headers -o custom-columns=I:.spec.template.spec.initContainers[*].resources.requests.cpu,A:.spec.template.spec.containers[*].resources.requests.cpu)
    # The server keeps the family of unit that was typed, so equal amounts can differ as text.
    thousandths() { echo $(( 1000 * $(echo $1 | sed 's|m$|/1000|; s/k$/e3/; s/M$/e6/; s/G$/e9/; s|e-|/10**|; s/e/*10**/; s/Ki$/*1024/; s/Mi$/*1024**2/; s/Gi$/*1024**3/') )); }
    echo $1 $2; [ "$(thousandths $1)" = "$(thousandths $2)" ] || echo differ
  expect: {atLeast: "__mincpu__", atMost: "__maxcpu__"}
- id: memory
  says:
    en: Their memory requests are equal, and leave 10% to 20% free.
    ko: 두 컨테이너의 메모리 requests가 같고 10~20%의 여유를 남깁니다.
  run: |
    set -- $(kubectl -n __ns__ get deployment __app__ --no-headers -o custom-columns=I:.spec.template.spec.initContainers[*].resources.requests.memory,A:.spec.template.spec.containers[*].resources.requests.memory)
    # The server keeps the family of unit that was typed, so equal amounts can differ as text.
    thousandths() { echo $(( 1000 * $(echo $1 | sed 's|m$|/1000|; s/k$/e3/; s/M$/e6/; s/G$/e9/; s|e-|/10**|; s/e/*10**/; s/Ki$/*1024/; s/Mi$/*1024**2/; s/Gi$/*1024**3/') )); }
    echo $1 $2; [ "$(thousandths $1)" = "$(thousandths $2)" ] || echo differ
  expect: {atLeast: "__minmem__", atMost: "__maxmem__"}
- id: ready
  says:
    en: All replicas of `__app__` are current and ready (total, updated, ready).
    ko: "`__app__`의 모든 레플리카가 최신이며 Ready입니다(전체, 최신, Ready)."
  run: |
    kubectl -n __ns__ get deployment __app__ --no-headers -o custom-columns=A:.status.replicas,B:.status.updatedReplicas,C:.status.readyReplicas
  expect: {equals: "3 3 3"}
- id: others
  guard: true
  says:
    en: The other workload on the node is untouched.
    ko: 노드의 다른 워크로드가 그대로입니다.
  run: |
    kubectl get pod ledger -o jsonpath='{.metadata.uid} {.spec.containers[*].resources.requests}'
  expect: {unchanged: true}
hints:
- en: |
    `kubectl describe node node01` lists Allocatable and each pod's requests. Do not count the pods of `__app__`.
  ko: "`kubectl describe node node01`에 Allocatable과 Pod별 requests가 나옵니다. `__app__`의 Pod는 빼고 계산하세요."
solutions:
- script: |
    kubectl -n __ns__ scale deployment __app__ --replicas=0
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{
      "initContainers":[{"name":"prepare","resources":{"requests":{"cpu":"__cpu__","memory":"__mem__"}}}],
      "containers":[{"name":"app","resources":{"requests":{"cpu":"__cpu__","memory":"__mem__"}}}]}}}}'
    kubectl -n __ns__ scale deployment __app__ --replicas=3
- script: |
    kubectl -n __ns__ scale deployment __app__ --replicas=0
    kubectl -n __ns__ set resources deployment __app__ --requests=cpu=__cpu__,memory=__mem__
    kubectl -n __ns__ set resources deployment __app__ -c prepare --requests=memory=$(( $(echo __mem__ | tr -d Mi) * 1048576 ))
    kubectl -n __ns__ scale deployment __app__ --replicas=3
wrong:
- caughtBy: memory
  script: |
    kubectl -n __ns__ scale deployment __app__ --replicas=0
    kubectl -n __ns__ set resources deployment __app__ --requests=cpu=__cpu__,memory=__mem__
    kubectl -n __ns__ set resources deployment __app__ -c prepare --requests=memory=__minmem__
    kubectl -n __ns__ scale deployment __app__ --replicas=3
- caughtBy: ready
  script: |
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"__cpu__","memory":"__mem__"}}}]}}}}'
- caughtBy: others
  script: |
    kubectl delete pod ledger --now
debrief:
  en: |
    Request = (Allocatable − others' requests) × (1 − headroom) ÷ replicas. An init container is not added to the app: the larger of the two counts.
    On a full node a rolling update has no room for its extra pod, so scale to zero first.
  ko: |
    request = (Allocatable − 다른 Pod의 requests) × (1 − 여유분) ÷ 레플리카 수입니다. init 컨테이너는 앱에 더하지 않고 둘 중 큰 값만 반영합니다.
    노드가 꽉 차 있으면 롤링 업데이트의 추가 Pod가 들어갈 자리가 없으므로 먼저 0으로 줄입니다.
