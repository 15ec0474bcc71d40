version: 1
kind: build
level: 2
cluster: roomy
vary:
- - {ns: tickets, app: queue}
  - {ns: radio, app: stream}
  - {ns: atlas, app: tiles}
- - {min: "2", max: "6", target: "60", window: "45"}
  - {min: "3", max: "8", target: "70", window: "120"}
  - {min: "2", max: "5", target: "55", window: "180"}
title:
  en: An autoscaler that shrinks slowly
  ko: 천천히 줄어드는 오토스케일러
task:
  en: |
    In the namespace `__ns__`, create the HorizontalPodAutoscaler `__app__` for the Deployment `__app__`:

    - __min__ to __max__ replicas, aiming at an average CPU utilisation of __target__%
    - a scale-down stabilisation window of __window__ seconds

    It must be able to compute that utilisation. Where a container needs a CPU request, give it `100m`.
  ko: |
    `__ns__` 네임스페이스에 `__app__` Deployment를 대상으로 하는 HorizontalPodAutoscaler를 같은 이름으로 만드세요.

    - 레플리카 __min__~__max__개, 목표 평균 CPU 사용률 __target__%
    - 스케일 다운 안정화 시간 __window__초

    사용률을 실제로 계산할 수 있어야 합니다. CPU request가 필요한 컨테이너에는 `100m`을 지정하세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create deployment __app__ --image=busybox:1.36 --replicas=1 -- sleep 86400
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: bounds
  says:
    en: Its target, minimum, maximum and CPU utilisation are as asked.
    ko: 대상, 최솟값, 최댓값, CPU 사용률이 요구와 같습니다.
  run: |
    kubectl -n __ns__ get hpa __app__ -o jsonpath='{.spec.scaleTargetRef.name} {.spec.minReplicas} {.spec.maxReplicas} {.spec.metrics[?(@.resource.name=="cpu")].resource.target.averageUtilization}'
  expect: {equals: "__app__ __min__ __max__ __target__"}
- id: window
  says:
    en: Its scale-down window is as asked.
    ko: 스케일 다운 안정화 시간이 요구와 같습니다.
  run: kubectl -n __ns__ get hpa __app__ --no-headers -o custom-columns=W:.spec.behavior.scaleDown.stabilizationWindowSeconds
  expect: {equals: "__window__"}
- id: active
  says:
    en: It can compute the utilisation (`ScalingActive`), from a CPU request of `100m`.
    ko: CPU request `100m`을 기준으로 사용률을 계산할 수 있습니다(`ScalingActive`).
  run: |
    sleep 60
    kubectl -n __ns__ get hpa __app__ -o jsonpath='{.status.conditions[?(@.type=="ScalingActive")].reason} '
    kubectl -n __ns__ get pods -l app=__app__ --no-headers -o custom-columns=R:.spec.containers[*].resources.requests.cpu | sort -u
  expect: {equals: "ValidMetricFound 100m"}
hints:
- en: "`kubectl autoscale` makes most of it. The window is under `spec.behavior.scaleDown`."
  ko: 대부분은 `kubectl autoscale`로 만들 수 있습니다. 안정화 시간은 `spec.behavior.scaleDown` 아래에 씁니다.
solutions:
- script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=cpu=100m
    kubectl -n __ns__ autoscale deployment __app__ --min=__min__ --max=__max__ --cpu=__target__%
    kubectl -n __ns__ patch hpa __app__ -p '{"spec":{"behavior":{"scaleDown":{"stabilizationWindowSeconds":__window__}}}}'
wrong:
- caughtBy: active
  script: |
    kubectl -n __ns__ autoscale deployment __app__ --min=__min__ --max=__max__ --cpu=__target__%
- caughtBy: active
  script: |
    kubectl -n __ns__ set resources deployment __app__ --requests=cpu=500m
    kubectl -n __ns__ autoscale deployment __app__ --min=__min__ --max=__max__ --cpu=__target__%
- caughtBy: window
  script: |
    kubectl -n __ns__ autoscale deployment __app__ --min=__min__ --max=__max__ --cpu=__target__%
    kubectl -n __ns__ patch hpa __app__ -p '{"spec":{"behavior":{"scaleUp":{"stabilizationWindowSeconds":__window__}}}}'
debrief:
  en: |
    Utilisation is use divided by the request. Without a CPU request the autoscaler shows `<unknown>` and cannot follow the load.
  ko: 사용률은 사용량을 request로 나눈 값입니다. CPU request가 없으면 `<unknown>`이 표시되고 부하에 따라 조정하지 못합니다.
