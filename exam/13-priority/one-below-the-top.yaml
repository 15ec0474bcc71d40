version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: fleet, app: tracker, class: fleet-urgent}
  - {ns: clinic, app: pager, class: on-call}
  - {ns: market, app: quotes, class: trading-high}
- - {top: "750000", want: "749999", middle: "90000"}
  - {top: "42000", want: "41999", middle: "8000"}
  - {top: "3000000", want: "2999999", middle: "600000"}
title:
  en: One below the highest priority
  ko: 가장 높은 우선순위 바로 아래
task:
  en: |
    Create the PriorityClass `__class__`, with a value one below that of the highest user-defined PriorityClass. It must not be the cluster's default.
    Make the pods of the Deployment `__app__` in the namespace `__ns__` run with it. Leave the existing classes as they are.
  ko: |
    사용자 정의 PriorityClass 중 가장 높은 값보다 1 작은 값으로 `__class__` PriorityClass를 만드세요. 클러스터 기본값으로 지정하면 안 됩니다.
    `__ns__` 네임스페이스에 있는 `__app__` Deployment의 Pod가 이 클래스로 실행되게 하세요. 기존 클래스는 그대로 둡니다.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl create priorityclass background --value=100
  kubectl create priorityclass payments --value=__top__
  kubectl create priorityclass top-tier --value=__middle__
  kubectl -n __ns__ create deployment __app__ --image=busybox:1.36 --replicas=2 -- sleep 86400
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: value
  says:
    en: "`__class__` has the right value, and is not the default."
    ko: "`__class__`의 값이 맞고 기본값이 아닙니다."
  run: |
    kubectl get priorityclass __class__ -o go-template='{{.value}}{{if .globalDefault}} globalDefault{{end}}'
  expect: {equals: "__want__"}
- id: pods
  says:
    en: The running pods of `__app__` use that class.
    ko: 실행 중인 `__app__`의 Pod가 그 클래스를 씁니다.
  run: kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running --no-headers -o custom-columns=C:.spec.priorityClassName
  expect: {each: "__class__"}
- id: classes
  guard: true
  says:
    en: The existing classes keep their values.
    ko: 기존 클래스의 값이 그대로입니다.
  run: |
    kubectl get priorityclass background payments top-tier -o jsonpath='{.items[*].value}'
  expect: {unchanged: true}
hints:
- en: Try `kubectl get priorityclass --sort-by=.value`. The two `system-` classes are built in.
  ko: "`kubectl get priorityclass --sort-by=.value`를 실행해 보세요. `system-`으로 시작하는 두 클래스는 내장 클래스입니다."
solutions:
- script: |
    kubectl create priorityclass __class__ --value=__want__
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{"priorityClassName":"__class__"}}}}'
wrong:
- caughtBy: pods
  script: |
    kubectl create priorityclass __class__ --value=__want__
- caughtBy: value
  script: |
    kubectl create priorityclass __class__ --value=__want__ --global-default
    kubectl -n __ns__ rollout restart deployment __app__
debrief:
  en: |
    `priorityClassName` goes in the pod template. A pod's priority is fixed when it is created, so the change rolls out new pods.
  ko: "`priorityClassName`은 Pod 템플릿에 씁니다. 우선순위는 Pod를 만들 때 정해지므로 새 Pod로 교체됩니다."
