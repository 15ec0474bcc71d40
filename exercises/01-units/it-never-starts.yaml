version: 1
kind: troubleshoot
level: 2
cluster: small
title:
  en: It never starts
  ko: 시작조차 못 하는 컨테이너
task:
  en: |
    The Deployment `mailer` in the namespace `post` has never had a ready pod. Get its one replica running.
    Its memory limit must be within the team's budget of 350 to 450 megabytes. Keep its CPU limit as it is.
  ko: |
    `post` 네임스페이스의 Deployment `mailer`는 Pod가 한 번도 Ready가 된 적이 없습니다. 레플리카 1개가 실행되게 하세요.
    메모리 limit은 팀이 정한 범위인 350~450메가바이트여야 하고, CPU limit은 지금 값을 유지해야 합니다.
setup: |
  kubectl create namespace post
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: mailer
    namespace: post
  spec:
    replicas: 1
    selector:
      matchLabels: {app: mailer}
    template:
      metadata:
        labels: {app: mailer}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            limits: {cpu: 400m, memory: 400m}
  EOF
  sleep 20
checks:
- id: ready
  says:
    en: "`mailer` has 1 replica, up to date and ready (shown: total, updated, ready)."
    ko: "`mailer`의 레플리카 1개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment mailer -n post -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: 1 1 1}
- id: memory
  says:
    en: The memory limit is within the budget.
    ko: 메모리 limit이 정해진 범위 안에 있습니다.
  run: kubectl get deployment mailer -n post -o json
  effective: limits.memory
  expect: {atLeast: 350M, atMost: 450Mi}
- id: cpu
  guard: true
  says:
    en: The CPU limit is unchanged.
    ko: CPU limit이 그대로입니다.
  run: kubectl get deployment mailer -n post -o json
  effective: limits.cpu
  expect: {equals: 400m}
hints:
- en: Run `kubectl describe pod -n post`. Read the events, then the limits.
  ko: "`kubectl describe pod -n post`를 실행하고 이벤트와 limits를 차례로 읽어 보세요."
- en: A small `m` means a thousandth, for memory too.
  ko: 소문자 `m`은 메모리에서도 1,000분의 1을 뜻합니다.
solutions:
- why:
    en: "`set resources` changes only the amounts that you name."
    ko: "`set resources`는 지정한 값만 바꿉니다."
  script: |
    kubectl set resources deployment mailer -n post --limits=memory=400M
- script: |
    kubectl patch deployment mailer -n post -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"400Mi"}}}]}}}}'
wrong:
- caughtBy: ready
  script: |
    kubectl delete pods --all -n post
- caughtBy: memory
  script: |
    kubectl set resources deployment mailer -n post --limits=memory=1Gi
debrief:
  en: |
    `400m` of memory is 0.4 bytes. The API server accepts it with only a warning, and no process can start in so little.
    Memory takes a capital: `400M` or `400Mi`.
  ko: |
    메모리 `400m`은 0.4바이트입니다. API 서버는 경고만 하고 받아들이지만 이 크기로는 어떤 프로세스도 시작할 수 없습니다.
    메모리에는 `400M`이나 `400Mi`처럼 대문자를 씁니다.
