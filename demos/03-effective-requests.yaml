version: 1
kind: demo
title:
  en: What does a pod reserve?
  ko: Pod는 얼마를 예약할까
about:
  en: Requests are written on containers, but the scheduler places whole pods.
  ko: requests는 컨테이너마다 적지만 스케줄러는 Pod 단위로 배치합니다.
topics: [03-effective-requests]
cluster: roomy
steps:
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: orders
    spec:
      initContainers:
      - name: migrate
        image: busybox:1.36
        command: [echo, done]
        resources:
          requests: {cpu: 500m}
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 300m}
      - name: logs
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 100m}
  ask:
    en: "How much CPU does this pod reserve: `400m`, `500m` or `900m`?"
    ko: 이 Pod가 예약하는 CPU는 `400m`, `500m`, `900m` 중 얼마일까요?
  quote: [resources]
  show: {card: Pod orders, view: requests, parts: [sequence]}
  says:
    en: "`500m`. The init container ends before the others start, so the larger figure counts."
    ko: "`500m`입니다. init 컨테이너는 앱보다 먼저 끝나므로 둘 중 큰 값을 씁니다."
  checks:
  - run: kubectl get pod orders -o json
    effective: requests.cpu
    expect: {equals: "500m"}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: orders
    spec:
      initContainers:
      - name: proxy
        image: busybox:1.36
        command: [sleep, "3600"]
        restartPolicy: Always
        resources:
          requests: {cpu: 200m}
      - name: migrate
        image: busybox:1.36
        command: [echo, done]
        resources:
          requests: {cpu: 500m}
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 250m}
  ask:
    en: Now a native sidecar starts first. How much does the pod reserve?
    ko: 이번에는 네이티브 사이드카가 먼저 시작합니다. 얼마를 예약할까요?
  quote: [resources, restartPolicy]
  show: {card: Pod orders, view: requests, parts: [sequence]}
  says:
    en: "`700m`. `proxy` is still running while `migrate` runs, so they add up."
    ko: "`700m`입니다. `migrate`가 도는 동안 `proxy`도 실행 중이므로 둘을 더합니다."
  checks:
  - run: kubectl get pod orders -o json
    effective: requests.cpu
    expect: {equals: "700m"}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: orders
    spec:
      initContainers:
      - name: migrate
        image: busybox:1.36
        command: [echo, done]
        resources:
          requests: {cpu: 500m}
      - name: proxy
        image: busybox:1.36
        command: [sleep, "3600"]
        restartPolicy: Always
        resources:
          requests: {cpu: 200m}
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 250m}
  ask:
    en: The same containers, but the sidecar starts second. Does anything change?
    ko: 컨테이너는 그대로이고 사이드카가 두 번째로 시작합니다. 결과가 달라질까요?
  quote: [resources, restartPolicy]
  show: {card: Pod orders, view: requests, parts: [sequence]}
  says:
    en: "Yes: `500m`. `migrate` runs alone, and the two after it need only `450m`."
    ko: "`500m`으로 줄어듭니다. `migrate`는 혼자 돌고, 그 뒤의 둘은 합쳐도 `450m`입니다."
  checks:
  - run: kubectl get pod orders -o json
    effective: requests.cpu
    expect: {equals: "500m"}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: orders
    spec:
      resources:
        requests: {cpu: "1"}
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 250m}
      - name: logs
        image: busybox:1.36
        command: [sleep, "3600"]
  ask:
    en: This pod has a request of its own. Is it added to the container's?
    ko: 이 Pod에는 Pod 수준의 request가 있습니다. 컨테이너의 request에 더해질까요?
  quote: [resources]
  show: {card: Pod orders, view: requests, parts: [table]}
  says:
    en: No. The pod reserves 1 CPU, and its containers share that.
    ko: 아니요. Pod는 CPU 1개를 예약하고, 컨테이너들이 그것을 나눠 씁니다.
  checks:
  - run: kubectl get pod orders -o json
    effective: requests.cpu
    expect: {equals: "1"}

debrief:
  en: |
    A pod reserves the most that it needs at any one moment.

    - App containers add up.
    - Of the init containers, the largest counts.
    - A native sidecar counts from where it starts.
  ko: |
    Pod는 가장 많이 필요한 순간의 양을 예약합니다.

    - 앱 컨테이너는 모두 더합니다.
    - init 컨테이너는 가장 큰 값만 봅니다.
    - 네이티브 사이드카는 시작한 뒤부터 계속 더합니다.
