version: 1
kind: troubleshoot
level: 2
cluster: small
title:
  en: It keeps restarting
  ko: 자꾸 재시작하는 Pod
task:
  en: The pod of the Deployment `reports` never stays ready. Make it run steadily. Keep both containers and their commands. Every container must keep a memory limit, and the limits of the pod may add up to `400Mi` at most.
  ko: Deployment `reports`의 Pod가 Ready 상태를 유지하지 못합니다. 안정적으로 실행되게 하세요. 두 컨테이너와 실행 명령은 그대로 둡니다. 모든 컨테이너에 메모리 limit이 있어야 하고, 그 합은 `400Mi` 이하여야 합니다.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: reports
  spec:
    replicas: 1
    selector:
      matchLabels: {app: reports}
    template:
      metadata:
        labels: {app: reports}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: web
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {memory: 32Mi}
            limits: {memory: 64Mi}
        - name: render
          image: polinux/stress:1.0.4
          command: [stress, --vm, "1", --vm-bytes, 200M, --vm-hang, "0"]
          resources:
            requests: {memory: 64Mi}
            limits: {memory: 128Mi}
  EOF
  sleep 45
settle: 120
checks:
- id: ready
  says:
    en: "`reports` has 1 replica, up to date and ready (shown: total, updated, ready)."
    ko: "`reports`의 레플리카 1개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  points: 2
  run: kubectl get deployment reports -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "1 1 1"}
- id: limits
  guard: true
  says:
    en: Every container has a memory limit.
    ko: 모든 컨테이너에 메모리 limit이 있습니다.
  run: |
    kubectl get deployment reports -o jsonpath='{range .spec.template.spec.containers[*]}{.name} {.resources.limits.memory}{"\n"}{end}' |
      awk '{print ($2 == "" || $2 == "0") ? $1 ":unlimited" : "limited"}'
  expect: {each: limited}
- id: total
  guard: true
  says:
    en: The memory limits add up to `400Mi` at most.
    ko: 메모리 limit의 합이 `400Mi` 이하입니다.
  run: kubectl get deployment reports -o json
  effective: limits.memory
  expect: {atMost: "400Mi"}
- id: command
  guard: true
  says:
    en: Both containers keep their commands.
    ko: 두 컨테이너의 실행 명령이 그대로입니다.
  run: kubectl get deployment reports -o jsonpath='{range .spec.template.spec.containers[*]}{.name} {.command} {.args}{"\n"}{end}' | sort
  expect: {unchanged: true}
hints:
- en: In `kubectl describe pod`, read the `Last State` of each container.
  ko: "`kubectl describe pod`에서 컨테이너마다 `Last State`를 읽어 보세요."
- en: The command of `render` says how much memory it takes. It needs a little more than that.
  ko: "`render`의 실행 명령에 메모리를 얼마나 쓰는지 나와 있습니다. 그보다 조금 더 필요합니다."
solutions:
- why:
    en: "`-c` matters: without it both containers get `300Mi`."
    ko: "`-c`를 빼면 두 컨테이너 모두 `300Mi`가 되므로 꼭 지정합니다."
  script: |
    kubectl set resources deployment reports -c render --limits=memory=300Mi
- script: |
    kubectl patch deployment reports -p '{"spec":{"template":{"spec":{"containers":[{"name":"render","resources":{"requests":{"memory":"256Mi"},"limits":{"memory":"256Mi"}}}]}}}}'
wrong:
- caughtBy: ready
  script: |
    kubectl set resources deployment reports -c web --limits=memory=256Mi
- caughtBy: total
  script: |
    kubectl set resources deployment reports --limits=memory=300Mi
- caughtBy: limits
  script: |
    kubectl patch deployment reports -p '{"spec":{"template":{"spec":{"containers":[{"name":"render","resources":{"limits":null}}]}}}}'
debrief:
  en: "`CrashLoopBackOff` only says that a container keeps ending. The cause is in `lastState`, and its last words in `kubectl logs --previous`. A limit belongs to one container: it cannot borrow what its neighbour leaves unused."
  ko: "`CrashLoopBackOff`는 컨테이너가 계속 종료된다는 뜻일 뿐입니다. 원인은 `lastState`에, 마지막 로그는 `kubectl logs --previous`에 있습니다. limit은 컨테이너별로 적용되므로 옆 컨테이너가 남긴 메모리를 빌려 쓸 수 없습니다."
