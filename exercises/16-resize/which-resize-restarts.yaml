version: 1
kind: predict
level: 1
cluster: small
title:
  en: Which resize restarts?
  ko: 어느 리사이즈가 재시작을 일으킬까
task:
  en: The pod `web` is resized in place twice. First its CPU limit goes to `1`. Then its memory limit goes to `256Mi`. Read its `resizePolicy`, and predict the result.
  ko: "`web` Pod를 in-place로 두 번 리사이즈합니다. 먼저 CPU limit을 `1`로, 이어서 메모리 limit을 `256Mi`로 올립니다. `resizePolicy`를 읽고 결과를 예측해 보세요."
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resizePolicy:
      - {resourceName: memory, restartPolicy: RestartContainer}
      resources:
        requests: {cpu: 200m, memory: 64Mi}
        limits: {cpu: 500m, memory: 128Mi}
watch: |
  kubectl wait --for=condition=Ready pod/web --timeout=120s
  kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"cpu":"1"}}}]}}'
  sleep 20
  kubectl get pod web
  kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"256Mi"}}}]}}'
  sleep 40
  kubectl get pod web
  kubectl exec web -- cat /sys/fs/cgroup/cpu.max /sys/fs/cgroup/memory.max
checks:
- id: restarts
  says:
    en: How many times has the container restarted after both?
    ko: 두 번의 리사이즈 뒤 컨테이너의 재시작 횟수는 얼마일까요?
  options: ["0", "1", "2"]
  run: kubectl get pod web -o jsonpath='{.status.containerStatuses[0].restartCount}'
- id: request
  says:
    en: What is its CPU request afterwards?
    ko: 리사이즈 뒤 CPU request는 얼마일까요?
  run: kubectl get pod web --no-headers -o custom-columns=REQUESTS_CPU:.status.containerStatuses[0].resources.requests.cpu
hints:
- en: The policy is set for each resource separately.
  ko: 정책은 리소스마다 따로 정합니다.
- en: A resource that is not listed has the policy `NotRequired`.
  ko: 목록에 없는 리소스의 정책은 `NotRequired`입니다.
solutions:
- answers: {restarts: "1", request: "200m"}
wrong:
- caughtBy: restarts
  answers: {restarts: "0"}
  why:
    en: No restart is the default, but this container asks for one when its memory changes.
    ko: 기본값은 재시작하지 않는 것이지만, 이 컨테이너는 메모리가 바뀌면 재시작하도록 지정했습니다.
- caughtBy: restarts
  answers: {restarts: "2"}
  why:
    en: The policy names memory only. The CPU limit changes under the running process.
    ko: 정책에는 메모리만 적혀 있습니다. CPU limit은 프로세스가 실행 중인 상태에서 바뀝니다.
- caughtBy: request
  answers: {request: "1"}
  why:
    en: A limit is copied only to a missing request. This request was stated, so it stays.
    ko: limit은 request가 없을 때만 복사됩니다. 여기서는 request가 있으므로 그대로입니다.
debrief:
  en: A resize rewrites the container's cgroup files in the same pod. The container restarts only when a resource whose policy is `RestartContainer` changes.
  ko: 리사이즈는 같은 Pod에서 컨테이너의 cgroup 파일을 고쳐 씁니다. 정책이 `RestartContainer`인 리소스가 바뀔 때만 컨테이너가 재시작합니다.
