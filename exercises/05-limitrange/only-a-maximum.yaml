version: 1
kind: predict
level: 2
cluster: small
title:
  en: Only a maximum
  ko: max만 정했을 때
task:
  en: |
    The pod `old` is running, with no requests or limits. Now this LimitRange is applied, and after it a pod `new` is created,
    also with none. Predict the result.
  ko: |
    requests와 limits가 없는 `old` Pod가 실행 중입니다. 여기에 이 LimitRange를 적용한 뒤, 역시 아무 값도 적지 않은 `new` Pod를 만듭니다.
    결과를 예측해 보세요.
setup: |
  kubectl run old --image=busybox:1.36 -- sleep 3600
  kubectl wait --for=condition=Ready pods --all --timeout=120s
starter: |
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: bounds
  spec:
    limits:
    - type: Container
      min: {cpu: 100m, memory: 64Mi}
      max: {cpu: 800m, memory: 512Mi}
watch: |
  sleep 2
  kubectl run new --image=busybox:1.36 -- sleep 3600
  kubectl describe limitrange bounds
  kubectl get pods -o custom-columns='NAME:.metadata.name,QOS:.status.qosClass,REQUESTS:.spec.containers[0].resources.requests'
checks:
- id: cpu
  says:
    en: How much CPU does `new` request?
    ko: "`new`의 CPU request는 얼마일까요?"
  options: ["0", 100m, 800m]
  run: kubectl get pod new -o json
  effective: requests.cpu
- id: new
  says:
    en: What is the QoS class of `new`?
    ko: "`new`의 QoS 클래스는 무엇일까요?"
  options: [Guaranteed, Burstable, BestEffort]
  run: kubectl get pod new -o jsonpath='{.status.qosClass}'
- id: old
  says:
    en: What is the QoS class of `old`?
    ko: "`old`의 QoS 클래스는 무엇일까요?"
  options: [Guaranteed, Burstable, BestEffort]
  run: kubectl get pod old -o jsonpath='{.status.qosClass}'
hints:
- en: A LimitRange gets defaults of its own when it is stored.
  ko: LimitRange도 저장될 때 빈 필드가 기본값으로 채워집니다.
- en: A missing `default` is taken from `max`, and a missing `defaultRequest` from `default`. All of it acts only when a pod is created.
  ko: "`default`가 없으면 `max`를, `defaultRequest`가 없으면 `default`를 씁니다. 이 값들은 Pod를 만들 때만 채워집니다."
solutions:
- answers: {cpu: 800m, new: Guaranteed, old: BestEffort}
wrong:
- caughtBy: cpu
  answers: {cpu: 100m}
  why:
    en: "`min` becomes the default request only when there is no `default` and no `max`."
    ko: "`min`이 request 기본값이 되는 것은 `default`와 `max`가 모두 없을 때뿐입니다."
- caughtBy: cpu
  answers: {cpu: "0"}
  why:
    en: "This LimitRange does have defaults: they were filled in from `max`."
    ko: 이 LimitRange에도 기본값이 있습니다. `max`에서 채워졌습니다.
- caughtBy: new
  answers: {new: Burstable}
  why:
    en: Both the request and the limit come from `max`, so they are equal.
    ko: request와 limit이 모두 `max`에서 오므로 두 값이 같습니다.
- caughtBy: old
  answers: {old: Guaranteed}
  why:
    en: A LimitRange never changes a pod that already exists.
    ko: LimitRange는 이미 있는 Pod를 바꾸지 않습니다.
debrief:
  en: |
    In a Container rule, `max` fills a missing `default`, and `default` fills a missing `defaultRequest`. So with only bounds,
    every bare container reserves the maximum. State `defaultRequest` to avoid that. Existing pods are left alone.
  ko: |
    Container 규칙에서 `default`가 없으면 `max`로, `defaultRequest`가 없으면 `default`로 채워집니다. 그래서 범위만 정해 두면 값을 적지 않은
    컨테이너가 모두 최댓값을 예약합니다. 이를 피하려면 `defaultRequest`를 적으세요. 기존 Pod는 영향을 받지 않습니다.
