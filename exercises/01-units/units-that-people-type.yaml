version: 1
kind: fix
level: 1
cluster: small
title:
  en: Units that people type
  ko: 흔히 틀리는 단위
task:
  en: |
    The cluster refuses the pod `thumbnails`. Its author meant this:

    - requests: half a CPU and 256 mebibytes of memory
    - limits: one and a half CPUs and 256 mebibytes of memory

    Write those amounts so that the pod runs.
  ko: |
    클러스터가 `thumbnails` Pod를 거부합니다. 작성자가 의도한 값은 다음과 같습니다.

    - requests: CPU 반 개, 메모리 256메비바이트
    - limits: CPU 한 개 반, 메모리 256메비바이트

    이 값을 올바르게 적어서 Pod가 실행되게 하세요.
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: thumbnails
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests:
          cpu: 500
          memory: 256MiB
        limits:
          cpu: 1,5
          memory: 256M
checks:
- id: running
  says:
    en: The status of `thumbnails` is Running.
    ko: "`thumbnails` Pod의 상태가 Running입니다."
  run: kubectl get pod thumbnails --no-headers | awk '{print $3}'
  expect: {equals: Running}
- id: cpu
  says:
    en: The CPU request and limit are half a CPU and one and a half.
    ko: CPU request는 0.5개, limit은 1.5개입니다.
  run: kubectl get pod thumbnails -o jsonpath='{.spec.containers[*].resources.requests.cpu} {.spec.containers[*].resources.limits.cpu}'
  expect: {equals: 500m 1500m}
- id: memory
  says:
    en: The memory request and limit are both 256 mebibytes.
    ko: 메모리 request와 limit이 모두 256메비바이트입니다.
  run: kubectl get pod thumbnails -o jsonpath='{.spec.containers[*].resources.requests.memory} {.spec.containers[*].resources.limits.memory}'
  expect: {equals: 256Mi 256Mi}
hints:
- en: All four amounts are wrong, though only two cannot be read.
  ko: 읽을 수 없는 값은 둘뿐이지만 네 값이 모두 틀렸습니다.
- en: No suffix ends in `B`, decimals take a point, and a bare `500` is 500 CPUs. `M` is a megabyte and `Mi` a mebibyte.
  ko: "`B`로 끝나는 접미사는 없고, 소수점은 마침표로 씁니다. 접미사 없는 `500`은 CPU 500개입니다. `M`은 메가바이트, `Mi`는 메비바이트입니다."
solutions:
- why:
    en: "`m` for CPU and `Mi` for memory avoid every one of these slips."
    ko: CPU에는 `m`, 메모리에는 `Mi`를 쓰는 습관을 들이면 이런 실수를 모두 피할 수 있습니다.
  edit:
  - {from: "cpu: 500", to: "cpu: 500m"}
  - from: |
      memory: 256M
    to: |
      memory: 256Mi
  - {from: 256MiB, to: 256Mi}
  - {from: '1,5', to: 1500m}
- script: |
    sed -i 's/cpu: 500/cpu: 0.5/; s/1,5/1.5/; s/memory: .*/memory: 0.25Gi/' manifest.yaml
    kubectl apply -f manifest.yaml
wrong:
- caughtBy: memory
  edit:
  - {from: "cpu: 500", to: "cpu: 500m"}
  - {from: 256MiB, to: 256M}
  - {from: '1,5', to: "1.5"}
- caughtBy: cpu
  edit:
  - {from: "cpu: 500", to: "cpu: 50m"}
  - from: |
      memory: 256M
    to: |
      memory: 256Mi
  - {from: 256MiB, to: 256Mi}
  - {from: '1,5', to: 150m}
debrief:
  en: |
    A quantity is a number and an optional suffix. `MiB`, `MB` and a decimal comma cannot be read, so they are caught at once.
    The dangerous slips are valid: `500` is 500 CPUs, and `256M` is about 12 million bytes less than `256Mi`.
  ko: |
    수량은 숫자와 접미사로 이루어집니다. `MiB`, `MB`, 쉼표 소수점은 읽을 수 없어서 바로 드러납니다.
    위험한 것은 문법에 맞는 실수입니다. `500`은 CPU 500개이고, `256M`은 `256Mi`보다 약 1,200만 바이트 적습니다.
