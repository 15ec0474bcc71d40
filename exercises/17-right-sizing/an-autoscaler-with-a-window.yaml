version: 1
kind: build
level: 3
cluster: small
title:
  en: An autoscaler with a window
  ko: 안정화 구간이 있는 HPA
task:
  en: |
    In the namespace `web`, create a HorizontalPodAutoscaler named `portal` for the Deployment `portal`.

    - It keeps from 2 to 6 replicas.
    - It aims at an average CPU utilisation of 65%.
    - Its stabilisation window for scaling **down** is 45 seconds.
  ko: |
    `web` 네임스페이스의 Deployment `portal`을 대상으로 HorizontalPodAutoscaler `portal`을 만드세요.

    - 레플리카는 2개에서 6개 사이로 유지합니다.
    - 목표 평균 CPU 사용률은 65%입니다.
    - 스케일 **다운** 안정화 구간(stabilization window)은 45초입니다.
setup: |
  kubectl create namespace web
  sleep 2
  kubectl apply -n web -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: portal
  spec:
    replicas: 1
    selector:
      matchLabels: {app: portal}
    template:
      metadata:
        labels: {app: portal}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 100m}
  EOF
checks:
- id: target
  says:
    en: It scales the Deployment `portal`.
    ko: 대상이 Deployment `portal`입니다.
  run: kubectl get hpa portal -n web --no-headers -o custom-columns='KIND:.spec.scaleTargetRef.kind,NAME:.spec.scaleTargetRef.name'
  expect: {equals: Deployment portal}
- id: bounds
  says:
    en: Its bounds are 2 and 6.
    ko: 레플리카 범위가 2에서 6입니다.
  run: kubectl get hpa portal -n web --no-headers -o custom-columns='MIN:.spec.minReplicas,MAX:.spec.maxReplicas'
  expect: {equals: "2 6"}
- id: cpu
  says:
    en: Its CPU utilisation target is 65%.
    ko: 목표 CPU 사용률이 65%입니다.
  run: kubectl get hpa portal -n web --no-headers -o custom-columns='CPU:.spec.metrics[?(@.resource.name=="cpu")].resource.target.averageUtilization'
  expect: {equals: "65"}
- id: window
  says:
    en: Its scale-down window is 45 seconds.
    ko: 스케일 다운 안정화 구간이 45초입니다.
  run: kubectl get hpa portal -n web --no-headers -o custom-columns='WINDOW:.spec.behavior.scaleDown.stabilizationWindowSeconds'
  expect: {equals: "45"}
hints:
- en: "`kubectl autoscale` does everything but the window."
  ko: 안정화 구간을 뺀 나머지는 `kubectl autoscale`로 만들 수 있습니다.
- en: Run `kubectl explain hpa.spec.behavior.scaleDown`.
  ko: "`kubectl explain hpa.spec.behavior.scaleDown`을 실행해 보세요."
solutions:
- why:
    en: Generate what you can, and patch in the one field that has no flag.
    ko: 만들 수 있는 데까지 명령으로 만들고, 플래그가 없는 필드 하나만 patch합니다.
  script: |
    kubectl autoscale deployment portal -n web --min=2 --max=6 --cpu=65%
    kubectl patch hpa portal -n web -p '{"spec":{"behavior":{"scaleDown":{"stabilizationWindowSeconds":45}}}}'
- manifest: |
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata:
      name: portal
      namespace: web
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: portal}
      minReplicas: 2
      maxReplicas: 6
      metrics:
      - type: Resource
        resource:
          name: cpu
          target: {type: Utilization, averageUtilization: 65}
      behavior:
        scaleDown: {stabilizationWindowSeconds: 45}
wrong:
- caughtBy: window
  script: |
    kubectl autoscale deployment portal -n web --min=2 --max=6 --cpu=65%
    kubectl patch hpa portal -n web -p '{"spec":{"behavior":{"scaleUp":{"stabilizationWindowSeconds":45}}}}'
- caughtBy: cpu
  script: |
    kubectl autoscale deployment portal -n web --min=2 --max=6 --cpu=65m
    kubectl patch hpa portal -n web -p '{"spec":{"behavior":{"scaleDown":{"stabilizationWindowSeconds":45}}}}'
debrief:
  en: Before it scales down, an autoscaler takes the highest recommendation within its window, 300 seconds by default. That stops it from flapping. `behavior` is a field of `autoscaling/v2`.
  ko: HPA는 스케일 다운하기 전에 안정화 구간(기본값 300초) 안에서 가장 높았던 권장값을 택합니다. 그래서 레플리카 수가 출렁이지 않습니다. `behavior`는 `autoscaling/v2`의 필드입니다.
