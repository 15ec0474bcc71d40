version: 1
kind: troubleshoot
level: 3
cluster: small
title:
  en: The release that hangs
  ko: 끝나지 않는 배포
task:
  en: |
    The Deployment `api` in the namespace `prod` was changed to `RELEASE=2`, but all its pods still run release 1.
    Get 3 ready replicas of release 2. The pods must keep their CPU request. Leave the namespace's policies as they are.
  ko: |
    `prod` 네임스페이스의 Deployment `api`를 `RELEASE=2`로 바꿨는데 Pod는 모두 여전히 릴리스 1입니다.
    릴리스 2의 레플리카 3개를 Ready로 만드세요. Pod의 CPU request는 유지하고, 네임스페이스의 정책은 바꾸지 않습니다.
setup: |
  kubectl create namespace prod
  sleep 2
  kubectl create quota compute -n prod --hard=requests.cpu=1
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: prod
  spec:
    replicas: 3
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
            requests: {cpu: 300m}
          env:
          - {name: RELEASE, value: "1"}
  EOF
  kubectl rollout status deployment api -n prod --timeout=120s
  kubectl set env deployment api -n prod RELEASE=2
  sleep 5
settle: 1200
checks:
- id: ready
  says:
    en: "`api` has 3 replicas, all up to date and ready (shown: total, updated, ready)."
    ko: "`api`의 레플리카 3개가 모두 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment api -n prod -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: 3 3 3}
- id: release
  says:
    en: Every pod has `RELEASE=2`.
    ko: 모든 Pod가 `RELEASE=2`입니다.
  run: |
    kubectl get pods -l app=api -n prod -o jsonpath='{.items[*].spec.containers[*].env[?(@.name=="RELEASE")].value}'
  expect: {each: "2"}
- id: request
  guard: true
  says:
    en: The pods keep their CPU request.
    ko: Pod의 CPU request가 그대로입니다.
  run: kubectl get deployment api -n prod -o json
  effective: requests.cpu
  expect: {equals: 300m}
- id: policies
  guard: true
  says:
    en: The namespace's policies are unchanged.
    ko: 네임스페이스의 정책이 그대로입니다.
  run: kubectl get quota -n prod -o jsonpath='{.items[*].spec}'
  expect: {unchanged: true}
hints:
- en: Run `kubectl get replicasets -n prod`, and describe the new one.
  ko: "`kubectl get replicasets -n prod`를 실행하고 새 ReplicaSet을 describe로 살펴보세요."
- en: The update wants to start a fourth pod before it stops an old one, and there is no room for four.
  ko: 롤링 업데이트는 기존 Pod를 내리기 전에 네 번째 Pod를 띄우려고 하는데 그럴 여유가 없습니다.
- en: "Let an old pod go first, with `maxSurge: 0` and `maxUnavailable: 1`. The ReplicaSet retries after a pause, so give it time."
  ko: "`maxSurge: 0`, `maxUnavailable: 1`로 기존 Pod를 먼저 내리게 하세요. ReplicaSet은 간격을 두고 재시도하므로 조금 기다려야 합니다."
solutions:
- why:
    en: Pods are replaced one at a time inside the quota, in this release and the next.
    ko: 이번에도 다음 배포에서도 쿼터 안에서 Pod를 하나씩 교체합니다.
  script: |
    kubectl patch deployment api -n prod -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
- script: |
    kubectl patch deployment api -n prod -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
- script: |
    kubectl scale deployment api -n prod --replicas=0
    sleep 5
    kubectl scale deployment api -n prod --replicas=3
wrong:
- caughtBy: ready
  script: |
    kubectl rollout restart deployment api -n prod
- caughtBy: release
  script: |
    kubectl rollout undo deployment api -n prod
- caughtBy: request
  script: |
    kubectl set resources deployment api -n prod --requests=cpu=100m
- caughtBy: policies
  script: |
    kubectl patch quota compute -n prod -p '{"spec":{"hard":{"requests.cpu":"2"}}}'
debrief:
  en: |
    With 3 replicas, the default strategy adds one pod and may remove none until that one is ready. The quota counts old and new pods
    alike, so 4 × 300m is refused. Leave room in a quota for the surge, or let the update remove a pod first.
  ko: |
    레플리카가 3개일 때 기본 전략은 Pod를 하나 더 띄우고, 그 Pod가 Ready가 되기 전에는 하나도 내리지 않습니다. 쿼터는 기존 Pod와 새 Pod를
    모두 집계하므로 4 × 300m은 거부됩니다. 쿼터에 그만큼 여유를 두거나 기존 Pod를 먼저 내리도록 설정해야 합니다.
