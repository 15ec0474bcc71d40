version: 1
kind: troubleshoot
level: 3
cluster: small
title:
  en: The shop went down by itself
  ko: 저절로 내려간 쇼핑몰
task:
  en: |
    Someone started the Deployment `crawler`, and since then the Deployment `shop` has had no running pod. Both are in `default`.

    Get `shop` ready again, and make sure that an ordinary pod, with nothing special in its spec, can never push it out.
    Keep both Deployments' replica counts and requests, and do not change the pod template of `shop`. `crawler` may have to wait for room.
  ko: |
    누군가 Deployment `crawler`를 띄운 뒤로 Deployment `shop`에 실행 중인 Pod가 없습니다. 둘 다 `default`에 있습니다.

    `shop`을 다시 Ready 상태로 만들고, spec에 별다른 설정이 없는 평범한 Pod가 `shop`을 밀어내는 일이 다시는 없게 하세요.
    두 Deployment의 레플리카 수와 requests는 유지하고 `shop`의 Pod 템플릿은 바꾸지 않습니다. `crawler`는 자리가 날 때까지 기다려도 됩니다.
setup: |
  kubectl create priorityclass production --value=1000
  kubectl create priorityclass standard --value=100000 --global-default
  sleep 2
  deploy() {
    kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: $1}
  spec:
    replicas: $2
    selector: {matchLabels: {app: $1}}
    template:
      metadata: {labels: {app: $1}}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - {name: app, image: "busybox:1.36", command: [sleep, "86400"], resources: {requests: {cpu: 800m}}}
        $3
  EOF
    kubectl wait --for=condition=Available deployment/$1 --timeout=180s
  }
  deploy shop 1 'priorityClassName: production'
  deploy crawler 2
  sleep 10
checks:
- id: ready
  says:
    en: "`shop` has a ready replica."
    ko: "`shop`에 Ready 상태인 레플리카가 있습니다."
  run: kubectl get deployment shop -o go-template='{{or .status.readyReplicas 0}}'
  expect: {equals: "1"}
- id: safe
  says:
    en: When an ordinary pod asks for 1500m of CPU, `shop` stays ready.
    ko: 평범한 Pod가 CPU 1500m을 요청해도 `shop`은 Ready 상태를 유지합니다.
  run: |
    kubectl apply -f - > /dev/null <<'EOF'
    apiVersion: v1
    kind: Pod
    metadata: {name: priority-probe}
    spec:
      containers: [{name: app, image: "busybox:1.36", command: [sleep, "3600"], resources: {requests: {cpu: 1500m}}}]
    EOF
    sleep 60
    kubectl get deployment shop -o go-template='{{or .status.readyReplicas 0}}'
  expect: {equals: "1"}
- id: sizes
  guard: true
  says:
    en: Both Deployments keep their replica counts and CPU requests.
    ko: 두 Deployment의 레플리카 수와 CPU requests가 그대로입니다.
  run: |
    kubectl get deployment shop crawler -o jsonpath='{range .items[*]}{.metadata.name} {.spec.replicas} {.spec.template.spec.containers[*].resources.requests.cpu} {end}'
  expect: {unchanged: true}
- id: template
  guard: true
  says:
    en: The pod spec in the template of `shop` is the same.
    ko: "`shop` 템플릿의 Pod spec이 그대로입니다."
  run: kubectl get deployment shop -o jsonpath='{.spec.template.spec}'
  expect: {unchanged: true}
hints:
- en: Read `kubectl get events`, then compare `.spec.priority` of the pods. Where did that of `crawler` come from?
  ko: "`kubectl get events`를 읽고 각 Pod의 `.spec.priority`를 비교해 보세요. `crawler`의 값은 어디서 왔을까요?"
- en: Look at the GLOBAL-DEFAULT column of `kubectl get priorityclass`.
  ko: "`kubectl get priorityclass`의 GLOBAL-DEFAULT 열을 보세요."
- en: Pods keep the priority that they were created with. After fixing the class, delete the pods of `crawler`. A rollout would wait for room.
  ko: Pod는 생성될 때의 우선순위를 유지합니다. 클래스를 고친 뒤 `crawler`의 Pod를 삭제하세요. 롤아웃은 빈자리가 없어 진행되지 않습니다.
solutions:
- why:
    en: A rollout would stall here. It keeps the old pods until a new one is ready, and the node has no room for that one.
    ko: 여기서는 롤아웃이 멈춥니다. 새 Pod가 Ready가 되어야 기존 Pod를 지우는데, 노드에 새 Pod가 들어갈 자리가 없기 때문입니다.
  script: |
    kubectl patch priorityclass standard -p '{"globalDefault":false}'
    sleep 2
    kubectl delete pods -l app=crawler
- script: |
    kubectl delete priorityclass production
    kubectl create priorityclass production --value=200000
    sleep 2
    kubectl delete pods -l app=shop
wrong:
- caughtBy: ready
  script: kubectl delete priorityclass standard
- caughtBy: ready
  script: |
    kubectl patch priorityclass standard -p '{"globalDefault":false}'
    sleep 2
    kubectl rollout restart deployment crawler
- caughtBy: safe
  script: |
    kubectl create priorityclass low --value=1
    kubectl patch deployment crawler -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null},"template":{"spec":{"priorityClassName":"low"}}}}'
- caughtBy: sizes
  script: kubectl scale deployment crawler --replicas=1
debrief:
  en: |
    A `globalDefault` class goes to every new pod that names none, so keep it below your important classes. Changing or
    deleting a class does nothing to the pods that exist: each keeps the number that it was given.
  ko: |
    `globalDefault` 클래스는 클래스를 지정하지 않은 모든 새 Pod에 적용되므로 중요한 클래스보다 값이 낮아야 합니다.
    클래스를 고치거나 지워도 이미 있는 Pod는 처음 받은 값을 그대로 유지합니다.
