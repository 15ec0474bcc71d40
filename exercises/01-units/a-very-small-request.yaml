version: 1
kind: predict
level: 1
cluster: small
title:
  en: A very small request
  ko: 아주 작은 request
myth:
  en: CPU below `1m` is refused.
  ko: "`1m`보다 작은 CPU 값은 거부됩니다."
task:
  en: The pod `units` writes its amounts in several ways. Predict what the cluster makes of them.
  ko: "`units` Pod는 수량을 여러 표기법으로 적었습니다. 클러스터가 이 값들을 어떻게 받아들일지 예측해 보세요."
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: units
  spec:
    containers:
    - name: tiny
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 0.0001}
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 0.25}
        limits: {memory: 128Mi}
watch: |
  kubectl wait --for=condition=Ready pods --all --timeout=120s
  kubectl get pod units -o custom-columns='CONTAINERS:.spec.containers[*].name,CPU:.spec.containers[*].resources.requests.cpu'
  kubectl exec units -c app -- cat /sys/fs/cgroup/memory.max
checks:
- id: tiny
  says:
    en: What becomes of the CPU request of `tiny`?
    ko: "`tiny`의 CPU request는 어떻게 될까요?"
  options: [Forbidden, "0", 100u, 1m]
  run: |
    kubectl get pod units -o jsonpath='{.spec.containers[?(@.name=="tiny")].resources.requests.cpu}' || echo Forbidden
- id: app
  says:
    en: How much CPU does `app` request?
    ko: "`app`이 요청하는 CPU는 얼마일까요?"
  options: [25m, 250m, 2500m]
  run: |
    kubectl get pod units -o jsonpath='{.spec.containers[?(@.name=="app")].resources.requests.cpu}'
- id: bytes
  says:
    en: How many bytes of memory may `app` use?
    ko: "`app`은 메모리를 몇 바이트까지 쓸 수 있을까요?"
  options: ["128000000", "131072000", "134217728"]
  run: kubectl exec units -c app -- cat /sys/fs/cgroup/memory.max
hints:
- en: "`m` means a thousandth, and nothing finer is stored."
  ko: "`m`은 1,000분의 1이고, 이보다 작은 단위는 저장되지 않습니다."
- en: The API server rounds rather than refuses. `Mi` is 1024 × 1024.
  ko: API 서버는 거부하는 대신 저장할 수 있는 단위에 맞춥니다. `Mi`는 1024 × 1024입니다.
solutions:
- answers: {tiny: 1m, app: 250m, bytes: "134217728"}
wrong:
- caughtBy: tiny
  answers: {tiny: Forbidden}
  why:
    en: A finer amount is not an error. It is rounded up to `1m`.
    ko: 더 작은 값도 오류가 아닙니다. `1m`으로 올림됩니다.
- caughtBy: tiny
  answers: {tiny: "0"}
  why:
    en: Rounding goes up, so a request never vanishes.
    ko: 항상 올림하므로 request가 사라지지는 않습니다.
- caughtBy: tiny
  answers: {tiny: 100u}
  why:
    en: "`100u` is the same amount, but resources are stored in whole thousandths."
    ko: "`100u`도 같은 양이지만 리소스는 1,000분의 1 단위까지만 저장됩니다."
- caughtBy: app
  answers: {app: 25m}
  why:
    en: One CPU is `1000m`, not `100m`.
    ko: CPU 1개는 `100m`이 아니라 `1000m`입니다.
- caughtBy: bytes
  answers: {bytes: "128000000"}
  why:
    en: That is `128M`. With the `i`, it is 128 × 1024 × 1024.
    ko: 그 값은 `128M`입니다. `i`가 붙으면 128 × 1024 × 1024입니다.
debrief:
  en: "One CPU is `1000m`, and anything finer than `1m` is rounded up. Memory is in bytes: `M` counts in thousands and `Mi` in 1024s."
  ko: CPU 1개는 `1000m`이고, `1m`보다 작은 자리는 올림됩니다. 메모리는 바이트 단위이며 `M`은 1000 × 1000, `Mi`는 1024 × 1024입니다.
