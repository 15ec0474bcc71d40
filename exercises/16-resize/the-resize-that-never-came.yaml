version: 1
kind: troubleshoot
level: 3
cluster: small
title:
  en: The resize that never came
  ko: 적용되지 않는 리사이즈
task:
  en: |
    A colleague resized the pod `api` to a CPU request of `1200m`. The command succeeded, but the container still runs with `500m`. Make the resize take effect.

    Neither `api` nor `batch` may be recreated or restarted. `batch` needs a CPU request of at least `500m`.
  ko: |
    동료가 `api` Pod의 CPU request를 `1200m`으로 리사이즈했습니다. 명령은 성공했는데 컨테이너는 여전히 `500m`으로 실행 중입니다. 리사이즈가 적용되게 하세요.

    `api`와 `batch` 모두 다시 만들거나 재시작하면 안 됩니다. `batch`의 CPU request는 `500m` 이상이어야 합니다.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: api
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
      resources:
        requests: {cpu: 500m}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: batch
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
      resources:
        requests: {cpu: 1300m}
  EOF
  kubectl wait --for=condition=Ready pods --all --timeout=120s
  kubectl patch pod api --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"1200m"}}}]}}'
  sleep 10
settle: 120
checks:
- id: api
  says:
    en: The running container of `api` has a CPU request of `1200m`.
    ko: "`api`의 실행 중인 컨테이너에 CPU request `1200m`이 적용되었습니다."
  points: 2
  run: kubectl get pod api --no-headers -o custom-columns=REQUESTS_CPU:.status.containerStatuses[0].resources.requests.cpu
  expect: {equals: "1200m"}
- id: batch
  guard: true
  says:
    en: "`batch` runs with a CPU request of at least `500m`."
    ko: "`batch`가 `500m` 이상의 CPU request로 실행 중입니다."
  run: kubectl get pod batch --no-headers -o custom-columns=REQUESTS_CPU:.status.containerStatuses[0].resources.requests.cpu
  expect: {atLeast: "500m"}
- id: same-api
  guard: true
  says:
    en: "`api` is the same pod, and has not restarted (shown: UID, restarts)."
    ko: "`api` Pod를 다시 만들거나 재시작하지 않았습니다(UID, 재시작 횟수 순)."
  run: kubectl get pod api -o jsonpath='{.metadata.uid} {.status.containerStatuses[0].restartCount}'
  expect: {unchanged: true}
- id: same-batch
  guard: true
  says:
    en: "`batch` is the same pod, and has not restarted (shown: UID, restarts)."
    ko: "`batch` Pod를 다시 만들거나 재시작하지 않았습니다(UID, 재시작 횟수 순)."
  run: kubectl get pod batch -o jsonpath='{.metadata.uid} {.status.containerStatuses[0].restartCount}'
  expect: {unchanged: true}
hints:
- en: Look at `status.conditions` in `kubectl get pod api -o yaml`.
  ko: "`kubectl get pod api -o yaml`에서 `status.conditions`를 보세요."
- en: "`Deferred` means that it would fit if the node had room. A resize can also shrink a pod."
  ko: "`Deferred`는 노드에 자리가 나면 적용된다는 뜻입니다. 리사이즈로 Pod를 줄일 수도 있습니다."
solutions:
- why:
    en: "2000 − 1200 leaves `800m` for `batch`. The kubelet then retries `api` by itself."
    ko: "`batch`에 남는 몫은 2000 − 1200, 즉 `800m`입니다. 여기까지 줄이면 kubelet이 `api`의 리사이즈를 알아서 다시 시도합니다."
  script: |
    kubectl patch pod batch --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"800m"}}}]}}'
- script: |
    kubectl patch pod batch --subresource resize --type json -p '[{"op":"replace","path":"/spec/containers/0/resources/requests/cpu","value":"0.5"}]'
wrong:
- caughtBy: same-batch
  script: |
    kubectl delete pod batch
- caughtBy: api
  script: |
    kubectl patch pod batch --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"1"}}}]}}'
- caughtBy: batch
  script: |
    kubectl patch pod batch --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"100m"}}}]}}'
debrief:
  en: "The API server accepts a resize without asking the node. The kubelet answers in the condition `PodResizePending`: `Deferred` if there is no room now, and `Infeasible` if there never can be. The pod does not move, and nothing is preempted for it."
  ko: API 서버는 노드 사정을 확인하지 않고 리사이즈를 받아들입니다. kubelet은 `PodResizePending` 컨디션으로 답합니다. 지금 자리가 없으면 `Deferred`, 노드를 다 비워도 들어갈 수 없으면 `Infeasible`입니다. Pod가 다른 노드로 옮겨지거나 선점이 일어나지는 않습니다.
