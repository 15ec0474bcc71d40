version: 1
kind: build
level: 3
cluster: small
title:
  en: One below the highest
  ko: 가장 높은 값보다 1 작게
task:
  en: |
    Create the PriorityClass `reporting`. Its value must be one less than that of the highest **user-defined** class, and it
    must not be the default for other pods. Leave the existing classes as they are.

    Make the Deployment `ledger`, in the namespace `finance`, use it. Both replicas must be running with the new priority.
  ko: |
    PriorityClass `reporting`을 만드세요. 값은 **사용자가 정의한** 클래스 중 가장 높은 값보다 1 작아야 하고, 다른 Pod의
    기본 클래스가 되어서는 안 됩니다. 기존 클래스는 그대로 둡니다.

    `finance` 네임스페이스의 Deployment `ledger`가 이 클래스를 쓰게 하세요. 레플리카 두 개가 모두 새 우선순위로 실행 중이어야 합니다.
setup: |
  kubectl create priorityclass background --value=900
  kubectl create priorityclass customer-facing --value=250000
  kubectl create priorityclass top --value=80000
  kubectl create namespace finance
  sleep 2
  kubectl -n finance create deployment ledger --image=busybox:1.36 --replicas=2 -- sleep 86400
  kubectl -n finance wait --for=condition=Available deployment/ledger --timeout=180s
settle: 90
checks:
- id: value
  says:
    en: "`reporting` has the right value."
    ko: "`reporting`의 값이 맞습니다."
  run: kubectl get priorityclass reporting -o jsonpath='{.value}'
  expect: {equals: "249999"}
- id: template
  says:
    en: The pod template of `ledger` names `reporting`.
    ko: "`ledger`의 Pod 템플릿에 `reporting`이 지정되어 있습니다."
  run: kubectl -n finance get deployment ledger -o go-template='{{or .spec.template.spec.priorityClassName "none"}}'
  expect: {equals: reporting}
- id: pods
  says:
    en: Two pods of `ledger` are running, each with the new priority.
    ko: "`ledger`의 Pod 두 개가 새 우선순위로 실행 중입니다."
  run: kubectl -n finance get pods -l app=ledger --field-selector status.phase=Running -o jsonpath='{.items[*].spec.priority}'
  expect: {equals: 249999 249999}
- id: default
  guard: true
  says:
    en: A pod that names no class still gets priority 0.
    ko: 클래스를 지정하지 않은 Pod의 우선순위는 여전히 0입니다.
  run: kubectl run priority-probe --image=busybox:1.36 --dry-run=server -o jsonpath='{.spec.priority}'
  expect: {equals: "0"}
- id: others
  guard: true
  says:
    en: The existing classes keep their values.
    ko: 기존 클래스의 값이 그대로입니다.
  run: kubectl get priorityclass background customer-facing top -o jsonpath='{.items[*].value}'
  expect: {unchanged: true}
hints:
- en: Run `kubectl get priorityclass --sort-by=.value`. The two `system-` classes are built in.
  ko: "`kubectl get priorityclass --sort-by=.value`를 실행하세요. `system-`으로 시작하는 두 개는 기본 제공 클래스입니다."
- en: "`priorityClassName` goes in the pod template, at `spec.template.spec`."
  ko: "`priorityClassName`은 Pod 템플릿인 `spec.template.spec`에 넣습니다."
solutions:
- why:
    en: Create the class first, or the new pods are refused until it exists.
    ko: 클래스를 먼저 만드세요. 클래스가 생기기 전에는 새 Pod가 거부됩니다.
  script: |
    kubectl get priorityclass --sort-by=.value
    kubectl create priorityclass reporting --value=249999
    kubectl -n finance patch deployment ledger -p '{"spec":{"template":{"spec":{"priorityClassName":"reporting"}}}}'
- manifest: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: reporting}
    value: 249999
  script: |
    kubectl -n finance patch deployment ledger --type=json -p '[{"op":"add","path":"/spec/template/spec/priorityClassName","value":"reporting"}]'
wrong:
- caughtBy: value
  script: |
    kubectl create priorityclass reporting --value=79999
    kubectl -n finance patch deployment ledger -p '{"spec":{"template":{"spec":{"priorityClassName":"reporting"}}}}'
- caughtBy: template
  script: |
    kubectl create priorityclass reporting --value=249999
    kubectl -n finance patch deployment ledger -p '{"spec":{"priorityClassName":"reporting"}}'
- caughtBy: default
  script: |
    kubectl create priorityclass reporting --value=249999 --global-default
    kubectl -n finance rollout restart deployment ledger
debrief:
  en: |
    Only the value counts, not the name. User-defined classes go up to 1,000,000,000, and the two system classes lie above that.
    A pod's priority is fixed when it is created, so a Deployment takes a new class through a rollout.
  ko: |
    중요한 것은 이름이 아니라 값입니다. 사용자 정의 클래스의 값은 1,000,000,000까지이고 시스템 클래스 두 개는 그보다 높습니다.
    Pod의 우선순위는 생성할 때 정해지므로 Deployment에는 롤아웃을 거쳐 새 클래스가 적용됩니다.
