version: 1
kind: build
level: 1
cluster: small
title:
  en: Ask for some, cap the rest
  ko: 요청량과 상한 정하기
task:
  en: |
    Create a pod `api` in the namespace `default`, with one container that runs `sleep 3600` in the image `busybox:1.36`.
    The scheduler must set aside `200m` of CPU and `64Mi` of memory for it. It must never use more than `500m` and `128Mi`.
  ko: |
    `default` 네임스페이스에 `api` Pod를 만드세요. 컨테이너는 하나이고 `busybox:1.36` 이미지로 `sleep 3600`을 실행합니다.
    스케줄러가 이 Pod 몫으로 CPU `200m`과 메모리 `64Mi`를 잡아 두어야 하고, 사용량은 `500m`과 `128Mi`를 넘지 못하게 해야 합니다.
checks:
- id: running
  says:
    en: The status of `api` is Running.
    ko: "`api` Pod의 상태가 Running입니다."
  run: kubectl get pod api --no-headers | awk '{print $3}'
  expect: {equals: Running}
- id: image
  says:
    en: Its one container uses `busybox:1.36`.
    ko: 컨테이너는 하나이고 `busybox:1.36`을 사용합니다.
  run: kubectl get pod api -o jsonpath='{.spec.containers[*].image}'
  expect: {equals: 'busybox:1.36'}
- id: cpu-request
  says:
    en: "`200m` of CPU is set aside."
    ko: CPU `200m`이 예약됩니다.
  run: kubectl get pod api -o json
  effective: requests.cpu
  expect: {equals: 200m}
- id: memory-request
  says:
    en: "`64Mi` of memory is set aside."
    ko: 메모리 `64Mi`가 예약됩니다.
  run: kubectl get pod api -o json
  effective: requests.memory
  expect: {equals: 64Mi}
- id: cpu-limit
  says:
    en: CPU is capped at `500m`.
    ko: CPU 상한이 `500m`입니다.
  run: kubectl get pod api -o json
  effective: limits.cpu
  expect: {equals: 500m}
- id: memory-limit
  says:
    en: Memory is capped at `128Mi`.
    ko: 메모리 상한이 `128Mi`입니다.
  run: kubectl get pod api -o json
  effective: limits.memory
  expect: {equals: 128Mi}
hints:
- en: What is set aside is a request. A cap is a limit. Both go under the container's `resources`.
  ko: 잡아 두는 양은 request, 상한은 limit입니다. 둘 다 컨테이너의 `resources` 아래에 적습니다.
- en: "`kubectl run api --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600` prints a pod with an empty `resources` to fill in."
  ko: "`kubectl run api --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600`을 실행하면 `resources`가 비어 있는 Pod가 출력됩니다. 이 부분을 채우세요."
solutions:
- why:
    en: "`kubectl run` has no flags for resources, but `set resources --local` adds them on the way."
    ko: "`kubectl run`에는 리소스 플래그가 없지만 `set resources --local`로 중간에 넣을 수 있습니다."
  script: |
    kubectl run api --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 |
      kubectl set resources --local -f - --requests=cpu=200m,memory=64Mi --limits=cpu=500m,memory=128Mi -o yaml |
      kubectl apply -f -
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 0.2, memory: 64Mi}
          limits: {cpu: 0.5, memory: 128Mi}
wrong:
- caughtBy: cpu-request
  manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          limits: {cpu: 500m, memory: 128Mi}
- caughtBy: memory-limit
  manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 200m, memory: 64Mi}
debrief:
  en: |
    Requests place a pod, and limits bind it once it runs. In the container, `/sys/fs/cgroup/cpu.max` now reads `50000 100000`,
    which is 50 ms of CPU in every 100 ms, and `memory.max` is 128 × 1024 × 1024.
  ko: |
    requests는 Pod를 배치할 때, limits는 실행 중에 쓰입니다. 컨테이너 안에서 `/sys/fs/cgroup/cpu.max`를 읽으면 100ms마다 50ms를
    쓸 수 있다는 뜻의 `50000 100000`이 나오고, `memory.max`는 128 × 1024 × 1024입니다.
