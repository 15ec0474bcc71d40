version: 1
kind: build
level: 3
cluster: small
title:
  en: Divide the node by three
  ko: 노드를 셋으로 나누기
task:
  en: |
    The Deployment `blog` must run 3 replicas on `node01`, next to the pod `agent`, which stays as it is.

    Size the requests of `blog`. Of the CPU and memory that `agent` leaves free, the three pods together must take **between 75% and 90%**. Give the init container `prepare` the same requests as the container `app`.
  ko: |
    Deployment `blog`의 레플리카 3개를 `node01`에서 `agent` Pod와 함께 실행해야 합니다. `agent`는 그대로 둡니다.

    `blog`의 requests를 정하세요. `agent` 몫을 빼고 남은 CPU와 메모리 각각의 **75% 이상 90% 이하**를 세 Pod가 함께 차지해야 합니다. init 컨테이너 `prepare`의 requests는 `app` 컨테이너와 같게 합니다.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: agent
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 200m, memory: 248Mi}
  EOF
  kubectl wait --for=condition=Ready pod/agent --timeout=120s
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: blog
  spec:
    replicas: 3
    strategy: {type: Recreate}
    selector:
      matchLabels: {app: blog}
    template:
      metadata:
        labels: {app: blog}
      spec:
        terminationGracePeriodSeconds: 0
        initContainers:
        - name: prepare
          image: busybox:1.36
          command: [echo, ready]
          resources:
            requests: {cpu: "1", memory: 800Mi}
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 800m, memory: 700Mi}
  EOF
settle: 120
checks:
- id: ready
  says:
    en: "`blog` has 3 replicas, up to date and ready (shown: total, updated, ready)."
    ko: "`blog`의 레플리카 3개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment blog -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "3 3 3"}
- id: cpu
  says:
    en: Each pod's effective CPU request is a third of 75% to 90% of what is free.
    ko: Pod의 유효 CPU request가 남은 양의 75~90%를 3으로 나눈 범위에 있습니다.
  run: kubectl get deployment blog -o json
  effective: requests.cpu
  expect: {atLeast: "450m", atMost: "540m"}
- id: memory
  says:
    en: Each pod's effective memory request is a third of 75% to 90% of what is free.
    ko: Pod의 유효 메모리 request가 남은 양의 75~90%를 3으로 나눈 범위에 있습니다.
  run: kubectl get deployment blog -o json
  effective: requests.memory
  expect: {atLeast: "450Mi", atMost: "540Mi"}
- id: same
  says:
    en: "`prepare` and `app` have the same requests."
    ko: "`prepare`와 `app`의 requests가 같습니다."
  run: |
    requests() { kubectl get deployment blog -o jsonpath="{range .spec.template.spec.$1[?(@.name=='$2')].resources.requests}{.cpu} {.memory}{end}"; }
    # The server keeps the family of unit that was typed, so 500Mi and 524288k differ as text.
    thousandths() {
      for quantity in "$@"; do
        echo $(( 1000 * $(echo $quantity | sed 's|m$|/1000|; s/k$/e3/; s/M$/e6/; s/G$/e9/; s|e-|/10**|; s/e/*10**/; s/Ki$/*1024/; s/Mi$/*1024**2/; s/Gi$/*1024**3/; s/T$/*10**12/; s/Ti$/*1024**4/') ))
      done
    }
    prepare=$(requests initContainers prepare)
    app=$(requests containers app)
    if [ "$(thousandths $prepare)" = "$(thousandths $app)" ]; then echo same; else echo "prepare: $prepare, app: $app"; fi
  expect: {equals: same}
- id: node
  guard: true
  says:
    en: "`node01` is the only node in use (shown: pods on `controlplane`)."
    ko: "`node01`만 사용합니다(`controlplane`에 있는 Pod 수 표시)."
  run: kubectl get pods --field-selector spec.nodeName=controlplane -o name | wc -l
  expect: {equals: "0"}
- id: agent
  guard: true
  says:
    en: "`agent` is the same pod, with the same requests."
    ko: "`agent` Pod와 그 requests가 그대로입니다."
  run: kubectl get pod agent -o jsonpath='{.metadata.uid} {.spec.containers[*].resources}'
  expect: {unchanged: true}
hints:
- en: "`kubectl describe node node01` shows Allocatable, and what each pod requests."
  ko: "`kubectl describe node node01`에 Allocatable과 Pod별 requests가 나옵니다."
- en: "The init container is not added to `app`: the larger of the two counts."
  ko: init 컨테이너는 `app`에 더해지지 않습니다. 둘 중 큰 값이 쓰입니다.
- en: "`1800m` and `1800Mi` are free. Take 75% to 90% of each, and divide by 3."
  ko: 남은 양은 `1800m`과 `1800Mi`입니다. 각각의 75~90%를 3으로 나누세요.
solutions:
- why:
    en: "(2000 − 200) × 0.85 ÷ 3 is about `500m`, and (2048 − 248) × 0.85 ÷ 3 about `500Mi`. Without `-c`, `set resources` changes the init container too."
    ko: "(2000 − 200) × 0.85 ÷ 3은 약 `500m`, (2048 − 248) × 0.85 ÷ 3은 약 `500Mi`입니다. `-c` 없이 `set resources`를 쓰면 init 컨테이너도 함께 바뀝니다."
  script: |
    kubectl set resources deployment blog --requests=cpu=500m,memory=500Mi
- script: |
    kubectl patch deployment blog -p '{"spec":{"template":{"spec":{
      "initContainers":[{"name":"prepare","resources":{"requests":{"cpu":"0.54","memory":"536870912"}}}],
      "containers":[{"name":"app","resources":{"requests":{"cpu":"540m","memory":"0.5Gi"}}}]}}}}'
wrong:
- caughtBy: same
  script: |
    kubectl scale deployment blog --replicas=0
    kubectl set resources deployment blog -c app --requests=cpu=500m,memory=500Mi
    sleep 5
    kubectl scale deployment blog --replicas=3
- caughtBy: same
  script: |
    kubectl set resources deployment blog --requests=cpu=500m,memory=500Mi
    kubectl set resources deployment blog -c prepare --requests=memory=500M
- caughtBy: node
  script: |
    kubectl set resources deployment blog --requests=cpu=500m,memory=500Mi
    kubectl patch deployment blog -p '{"spec":{"template":{"spec":{"nodeName":"controlplane"}}}}'
- caughtBy: cpu
  script: |
    kubectl scale deployment blog --replicas=0
    kubectl set resources deployment blog --requests=cpu=600m,memory=600Mi
    sleep 5
    kubectl scale deployment blog --replicas=3
- caughtBy: memory
  script: |
    kubectl scale deployment blog --replicas=0
    kubectl set resources deployment blog --requests=cpu=250m,memory=250Mi
    sleep 5
    kubectl scale deployment blog --replicas=3
debrief:
  en: request ≤ (Allocatable − the requests of others) × (1 − headroom) ÷ replicas. Start from Allocatable, not Capacity. An init container does not add to the app containers, but a larger one sets the request of the whole pod.
  ko: request ≤ (Allocatable − 다른 Pod의 requests) × (1 − 여유분) ÷ 레플리카 수입니다. Capacity가 아니라 Allocatable에서 시작합니다. init 컨테이너는 앱 컨테이너에 더해지지 않지만, 더 크면 그 값이 Pod 전체의 request가 됩니다.
