version: 1
kind: build
level: 2
cluster: small
title:
  en: Grow without stopping
  ko: 멈추지 않고 키우기
task:
  en: The Guaranteed pod `ledger` is in the middle of a long job. Raise the limits of its container `app` to `750m` of CPU and `384Mi` of memory. The pod must not be recreated, and its container must not restart.
  ko: Guaranteed Pod인 `ledger`가 오래 걸리는 작업을 처리하고 있습니다. `app` 컨테이너의 limits를 CPU `750m`, 메모리 `384Mi`로 올리세요. Pod를 다시 만들거나 컨테이너를 재시작하면 안 됩니다.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: ledger
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
      resources:
        limits: {cpu: 250m, memory: 128Mi}
  EOF
  kubectl wait --for=condition=Ready pods --all --timeout=120s
checks:
- id: cpu
  says:
    en: The running container has the new CPU limit.
    ko: 실행 중인 컨테이너에 새 CPU limit이 적용되었습니다.
  run: kubectl get pod ledger --no-headers -o custom-columns=LIMITS_CPU:.status.containerStatuses[0].resources.limits.cpu
  expect: {equals: "750m"}
- id: memory
  says:
    en: The running container has the new memory limit.
    ko: 실행 중인 컨테이너에 새 메모리 limit이 적용되었습니다.
  run: kubectl get pod ledger --no-headers -o custom-columns=LIMITS_MEMORY:.status.containerStatuses[0].resources.limits.memory
  expect: {equals: "384Mi"}
- id: same
  guard: true
  says:
    en: "`ledger` is the same pod, and has not restarted (shown: UID, restarts)."
    ko: "`ledger` Pod를 다시 만들거나 재시작하지 않았습니다(UID, 재시작 횟수 순)."
  run: kubectl get pod ledger -o jsonpath='{.metadata.uid} {.status.containerStatuses[0].restartCount}'
  expect: {unchanged: true}
hints:
- en: An ordinary patch of a pod may not change resources. Use `--subresource resize`.
  ko: 일반 patch로는 Pod의 리소스를 바꿀 수 없습니다. `--subresource resize`를 쓰세요.
- en: A resize may not change the QoS class. Raise the requests in the same patch.
  ko: 리사이즈로 QoS 클래스를 바꿀 수는 없습니다. 같은 patch에서 requests도 함께 올리세요.
solutions:
- why:
    en: Requests and limits move together, so the pod stays Guaranteed.
    ko: requests와 limits를 함께 바꾸므로 Guaranteed가 유지됩니다.
  script: |
    kubectl patch pod ledger --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"750m","memory":"384Mi"},"limits":{"cpu":"750m","memory":"384Mi"}}}]}}'
- script: |
    kubectl patch pod ledger --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"0.75"},"limits":{"cpu":"0.75"}}}]}}'
    kubectl patch pod ledger --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"memory":"384Mi"},"limits":{"memory":"384Mi"}}}]}}'
wrong:
- caughtBy: cpu
  script: |
    kubectl patch pod ledger --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"cpu":"750m","memory":"384Mi"}}}]}}'
- caughtBy: same
  script: |
    kubectl get pod ledger -o yaml | sed 's/250m/750m/; s/128Mi/384Mi/' > ledger.yaml
    kubectl replace --force -f ledger.yaml
debrief:
  en: A running pod's CPU and memory change only through the `resize` subresource, and its QoS class must stay the same. `spec` holds what you asked for, and `status.containerStatuses[].resources` what is in force.
  ko: 실행 중인 Pod의 CPU와 메모리는 `resize` 서브리소스로만 바꿀 수 있고 QoS 클래스는 그대로여야 합니다. `spec`은 요청한 값이고, 실제 적용된 값은 `status.containerStatuses[].resources`에 있습니다.
