version: 1
kind: build
level: 2
cluster: small
title:
  en: House rules
  ko: 네임스페이스의 규칙
task:
  en: |
    Use a LimitRange, with any name, to set these rules in the existing namespace `lab`:

    - A container that says nothing about memory gets a request of `128Mi` and a limit of `256Mi`.
    - No container may have a memory limit above `512Mi`.
    - The memory limits of one pod may add up to `768Mi` at most.
    - No PersistentVolumeClaim may ask for more than `5Gi`.
  ko: |
    이미 있는 `lab` 네임스페이스에 LimitRange로 다음 규칙을 설정하세요. 이름은 자유입니다.

    - 메모리를 적지 않은 컨테이너에는 request `128Mi`, limit `256Mi`가 적용됩니다.
    - 컨테이너의 메모리 limit은 `512Mi`를 넘을 수 없습니다.
    - Pod 하나의 메모리 limits 합계는 `768Mi`를 넘을 수 없습니다.
    - PersistentVolumeClaim은 `5Gi`보다 많이 요청할 수 없습니다.
setup: |
  kubectl create namespace lab
  sleep 2
settle: 5
checks:
- id: defaults
  says:
    en: A bare container gets the default memory request and limit.
    ko: 값을 적지 않은 컨테이너에 메모리 request와 limit 기본값이 적용됩니다.
  run: |
    kubectl run probe -n lab --image=busybox:1.36 --dry-run=server \
      -o jsonpath='{.spec.containers[0].resources.requests.memory} {.spec.containers[0].resources.limits.memory}'
  expect: {equals: 128Mi 256Mi}
- id: container
  says:
    en: A container with a limit of `512Mi` is accepted, and one with `513Mi` is refused.
    ko: limit이 `512Mi`인 컨테이너는 허용되고 `513Mi`는 거부됩니다.
  run: |
    try() { kubectl create -n lab --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
    for size in 512Mi 513Mi; do
      try <<EOF
    apiVersion: v1
    kind: Pod
    metadata: {name: probe}
    spec:
      containers:
      - {name: c0, image: "busybox:1.36", resources: {limits: {memory: $size}}}
    EOF
    done
  expect: {equals: accepted refused}
- id: pod
  says:
    en: A pod whose limits add up to `768Mi` is accepted, and one with `769Mi` is refused.
    ko: limits 합계가 `768Mi`인 Pod는 허용되고 `769Mi`는 거부됩니다.
  run: |
    try() { kubectl create -n lab --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
    for size in 384Mi 385Mi; do
      try <<EOF
    apiVersion: v1
    kind: Pod
    metadata: {name: probe}
    spec:
      containers:
      - {name: c0, image: "busybox:1.36", resources: {limits: {memory: 384Mi}}}
      - {name: c1, image: "busybox:1.36", resources: {limits: {memory: $size}}}
    EOF
    done
  expect: {equals: accepted refused}
- id: claim
  says:
    en: A claim of `5Gi` is accepted, and a larger one is refused.
    ko: "`5Gi` 클레임은 허용되고 그보다 크면 거부됩니다."
  run: |
    try() { kubectl create -n lab --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
    for size in 5Gi 5121Mi; do
      try <<EOF
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: probe}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: $size}}
    EOF
    done
  expect: {equals: accepted refused}
hints:
- en: "`kubectl create` has no generator for this kind. `kubectl explain limitrange.spec.limits` lists the fields."
  ko: "`kubectl create`에는 LimitRange용 하위 명령이 없어 YAML을 직접 써야 합니다. `kubectl explain limitrange.spec.limits`로 필드를 확인하세요."
- en: Write three entries, of the types `Container`, `Pod` and `PersistentVolumeClaim`. The default limit is called `default`.
  ko: "`Container`, `Pod`, `PersistentVolumeClaim` 타입으로 항목 세 개를 적으세요. limit 기본값의 필드 이름은 `default`입니다."
solutions:
- why:
    en: One LimitRange holds an entry for each type.
    ko: LimitRange 하나에 타입별 항목을 모두 넣습니다.
  script: |
    kubectl apply -f - <<'EOF'
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: rules
      namespace: lab
    spec:
      limits:
      - type: Container
        defaultRequest: {memory: 128Mi}
        default: {memory: 256Mi}
        max: {memory: 512Mi}
      - type: Pod
        max: {memory: 768Mi}
      - type: PersistentVolumeClaim
        max: {storage: 5Gi}
    EOF
- manifest: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: memory
      namespace: lab
    spec:
      limits:
      - type: Container
        defaultRequest: {memory: 128Mi}
        default: {memory: 256Mi}
        max: {memory: 512Mi}
      - type: Pod
        max: {memory: 768Mi}
    ---
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: storage
      namespace: lab
    spec:
      limits:
      - type: PersistentVolumeClaim
        max: {storage: 5Gi}
wrong:
- caughtBy: defaults
  manifest: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: rules
      namespace: lab
    spec:
      limits:
      - type: Container
        min: {memory: 128Mi}
        default: {memory: 256Mi}
        max: {memory: 512Mi}
      - type: Pod
        max: {memory: 768Mi}
      - type: PersistentVolumeClaim
        max: {storage: 5Gi}
- caughtBy: pod
  manifest: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: rules
      namespace: lab
    spec:
      limits:
      - type: Container
        defaultRequest: {memory: 128Mi}
        default: {memory: 256Mi}
        max: {memory: 512Mi}
      - type: PersistentVolumeClaim
        max: {storage: 5Gi}
- caughtBy: claim
  manifest: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: rules
      namespace: lab
    spec:
      limits:
      - type: Container
        defaultRequest: {memory: 128Mi}
        default: {memory: 256Mi}
        max: {memory: 512Mi}
      - type: Pod
        max: {memory: 768Mi}
      - type: PersistentVolumeClaim
        max: {storage: 5G}
debrief:
  en: |
    A LimitRange judges one object at a time. `Container` rules apply to each container, `Pod` rules to the pod's total, and
    `PersistentVolumeClaim` rules to each claim. Only `Container` can fill in defaults.
  ko: |
    LimitRange는 오브젝트를 하나씩 검사합니다. `Container` 규칙은 컨테이너마다, `Pod` 규칙은 Pod의 합계에, `PersistentVolumeClaim` 규칙은
    클레임마다 적용됩니다. 기본값을 채울 수 있는 것은 `Container`뿐입니다.
