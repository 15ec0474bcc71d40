version: 1
kind: demo
title:
  en: Resize a running pod
  ko: 실행 중인 Pod의 크기 바꾸기
about:
  en: A pod can get more CPU without stopping. But the node must have room.
  ko: Pod를 멈추지 않고도 CPU를 늘릴 수 있습니다. 다만 노드에 자리가 있어야 합니다.
topics: [16-resize]
cluster: small
steps:
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 200m, memory: 128Mi}
          limits: {cpu: "2", memory: 256Mi}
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
        command: [sleep, "3600"]
        resources:
          requests: {cpu: "1"}
  setup: sleep 15
  ask:
    en: "`web` requests `200m`. We raise that to `500m`. Does its container restart?"
    ko: "`web`의 request를 `200m`에서 `500m`으로 올립니다. 컨테이너가 재시작될까요?"
  script: |
    kubectl patch pod web --subresource resize -p '
    spec:
      containers:
      - name: app
        resources: {requests: {cpu: 500m}}'
  wait: 20
  show: {picture: resize}
  says:
    en: No. The kubelet changes the cgroup while the container runs.
    ko: 아니요. 컨테이너가 실행 중인 채로 kubelet이 cgroup을 바꿉니다.
  checks:
  - run: kubectl get pod web -o jsonpath='{.status.containerStatuses[0].resources.requests.cpu} {.status.containerStatuses[0].restartCount}'
    expect: {equals: "500m 0"}

- ask:
    en: The node has 2 CPUs, and `batch` holds one. Now we ask for `1500m`. Is that refused?
    ko: 노드의 CPU 2개 중 하나는 `batch`가 잡고 있습니다. 이번에는 `1500m`을 요청합니다. 거부될까요?
  script: |
    kubectl patch pod web --subresource resize -p '
    spec:
      containers:
      - name: app
        resources: {requests: {cpu: 1500m}}'
  wait: 20
  show: {picture: resize}
  says:
    en: It is accepted, but `Deferred`. The spec says `1500m`, and the container still has `500m`.
    ko: 받아들여지지만 `Deferred`가 됩니다. spec은 `1500m`인데 컨테이너는 아직 `500m`입니다.
  checks:
  - run: kubectl get pod web -o jsonpath='{.status.conditions[?(@.type=="PodResizePending")].reason}'
    expect: {equals: Deferred}
  - run: kubectl get pod web -o jsonpath='{.status.containerStatuses[0].resources.requests.cpu} {.status.containerStatuses[0].restartCount}'
    expect: {equals: "500m 0"}

- ask:
    en: "`batch` goes away. Must we ask again?"
    ko: "`batch`가 사라집니다. 다시 요청해야 할까요?"
  script: kubectl delete pod batch
  wait: 20
  show: {picture: resize}
  says:
    en: No. The kubelet tries again, and the resize goes through.
    ko: 아니요. kubelet이 다시 시도해서 리사이즈를 마칩니다.
  checks:
  - run: kubectl get pod web -o jsonpath='{.status.containerStatuses[0].resources.requests.cpu} {.status.containerStatuses[0].restartCount}'
    expect: {equals: "1500m 0"}

- manifest: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
    spec:
      replicas: 1
      selector:
        matchLabels: {app: api}
      template:
        metadata:
          labels: {app: api}
        spec:
          terminationGracePeriodSeconds: 0
          containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            resources:
              requests: {cpu: 200m}
  setup: sleep 15
  ask:
    en: The same kind of change, but on a Deployment. Is its pod resized in place too?
    ko: 이번에는 Deployment의 request를 바꿉니다. 이 Pod도 그 자리에서 바뀔까요?
  script: kubectl set resources deploy api --requests=cpu=500m
  wait: 20
  show:
    command: kubectl get replicasets
  says:
    en: No. The template changed, so a new ReplicaSet replaces the pod.
    ko: 아니요. 템플릿이 바뀌었으므로 새 ReplicaSet이 Pod를 교체합니다.
  checks:
  - run: kubectl get replicasets --sort-by=.spec.replicas -o jsonpath='{.items[*].spec.replicas}'
    expect: {equals: "0 1"}
  - run: kubectl get pods -o json
    effective: requests.cpu
    expect: {equals: "500m"}

debrief:
  en: |
    - The `resize` subresource changes one pod in place.
    - `Deferred` waits for room. `Infeasible` can never fit.
    - A change to a Deployment replaces its pods.
  ko: |
    - `resize` 서브리소스는 Pod 하나를 그 자리에서 바꿉니다.
    - `Deferred`는 자리를 기다리고, `Infeasible`은 아예 불가능합니다.
    - Deployment를 바꾸면 Pod가 교체됩니다.
