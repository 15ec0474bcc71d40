version: 1
kind: build
level: 2
cluster: small
title:
  en: One of each class
  ko: 클래스마다 하나씩
task:
  en: |
    Create three running pods in the namespace `default`: `gold` must be Guaranteed, `silver` Burstable and `bronze` BestEffort.
    The image and the amounts are up to you. `busybox:1.36` with `sleep 3600` will do.
  ko: |
    `default` 네임스페이스에 Pod 세 개를 만들어 실행하세요. `gold`는 Guaranteed, `silver`는 Burstable, `bronze`는 BestEffort여야 합니다.
    이미지와 리소스 값은 자유입니다. `busybox:1.36`으로 `sleep 3600`을 실행하면 충분합니다.
checks:
- id: gold
  says:
    en: "`gold` is running, and is Guaranteed."
    ko: "`gold` Pod가 실행 중이고 Guaranteed입니다."
  run: |
    kubectl get pod gold --no-headers | awk '{print $3}'
    kubectl get pod gold -o jsonpath='{.status.qosClass}'
  expect: {equals: Running Guaranteed}
- id: silver
  says:
    en: "`silver` is running, and is Burstable."
    ko: "`silver` Pod가 실행 중이고 Burstable입니다."
  run: |
    kubectl get pod silver --no-headers | awk '{print $3}'
    kubectl get pod silver -o jsonpath='{.status.qosClass}'
  expect: {equals: Running Burstable}
- id: bronze
  says:
    en: "`bronze` is running, and is BestEffort."
    ko: "`bronze` Pod가 실행 중이고 BestEffort입니다."
  run: |
    kubectl get pod bronze --no-headers | awk '{print $3}'
    kubectl get pod bronze -o jsonpath='{.status.qosClass}'
  expect: {equals: Running BestEffort}
hints:
- en: No field sets the class. It follows from `resources`.
  ko: 클래스를 지정하는 필드는 없습니다. `resources`에 따라 정해집니다.
- en: Give `gold` CPU and memory limits, `silver` one request, and `bronze` nothing.
  ko: "`gold`에는 CPU와 메모리 limits를, `silver`에는 request 하나만 적고, `bronze`에는 아무것도 적지 마세요."
solutions:
- why:
    en: Limits are copied to missing requests, so two limits are enough for Guaranteed.
    ko: requests를 생략하면 limits가 복사되므로 limit 두 개만 적어도 Guaranteed가 됩니다.
  script: |
    pod() { kubectl run $1 --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600; }
    pod gold | kubectl set resources --local -f - --limits=cpu=100m,memory=64Mi -o yaml | kubectl apply -f -
    pod silver | kubectl set resources --local -f - --requests=cpu=100m -o yaml | kubectl apply -f -
    pod bronze | kubectl apply -f -
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gold
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 0.2, memory: 64Mi}
          limits: {cpu: 200m, memory: 64Mi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: silver
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          limits: {memory: 64Mi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: bronze
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
wrong:
- caughtBy: gold
  manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gold
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {memory: 64Mi}
          limits: {memory: 64Mi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: silver
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 100m}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: bronze
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
- caughtBy: silver
  manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gold
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          limits: {cpu: 100m, memory: 64Mi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: silver
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          limits: {cpu: 100m, memory: 64Mi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: bronze
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
- caughtBy: bronze
  manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gold
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          limits: {cpu: 100m, memory: 64Mi}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: silver
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 100m}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: bronze
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 1m}
debrief:
  en: |
    BestEffort has no CPU or memory request or limit at all. Guaranteed has both limits in every container, with equal requests.
    Everything between is Burstable. The class is computed, and you cannot set it.
  ko: |
    CPU와 메모리의 request, limit이 하나도 없으면 BestEffort입니다. 모든 컨테이너에 두 limit이 있고 request가 그와 같으면 Guaranteed입니다.
    나머지는 모두 Burstable입니다. 클래스는 계산되는 값이어서 직접 지정할 수 없습니다.
