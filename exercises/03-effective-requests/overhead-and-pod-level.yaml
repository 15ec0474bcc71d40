version: 1
kind: predict
level: 2
cluster: small
title:
  en: Beyond the containers
  ko: 컨테이너 밖에서 정해지는 몫
task:
  en: |
    The RuntimeClass `sandboxed` has an overhead of `100m` of CPU. The pod `boxed` uses it, and the pod `pooled` states
    resources for the pod as a whole. Predict each pod's effective CPU request.
  ko: |
    RuntimeClass `sandboxed`의 오버헤드는 CPU `100m`입니다. `boxed` Pod는 이 RuntimeClass를 쓰고, `pooled` Pod는 Pod 수준에서
    리소스를 지정합니다. 각 Pod의 유효 CPU request를 예측해 보세요.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata:
    name: sandboxed
  handler: runc
  overhead:
    podFixed: {cpu: 100m}
  EOF
  kubectl create quota meter --hard=requests.cpu=2
  sleep 2
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: boxed
  spec:
    runtimeClassName: sandboxed
    initContainers:
    - name: proxy
      image: busybox:1.36
      restartPolicy: Always
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 150m}
    - name: migrate
      image: busybox:1.36
      command: [echo, done]
      resources:
        requests: {cpu: 400m}
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 300m}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: pooled
  spec:
    resources:
      requests: {cpu: 500m}
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        requests: {cpu: 200m}
    - name: logs
      image: busybox:1.36
      command: [sleep, "3600"]
watch: |
  sleep 5
  kubectl describe node node01 | sed -n '/^Non-terminated/,/^Allocated/p'
  kubectl describe quota meter
checks:
- id: boxed
  says:
    en: How much CPU is set aside for `boxed`?
    ko: "`boxed` 몫으로 예약되는 CPU는 얼마일까요?"
  run: kubectl get pod boxed -o json
  effective: requests.cpu
- id: pooled
  says:
    en: And for `pooled`?
    ko: "`pooled` 몫은 얼마일까요?"
  run: kubectl get pod pooled -o json
  effective: requests.cpu
hints:
- en: "`proxy` is a native sidecar. It is still running when `migrate` starts."
  ko: "`proxy`는 네이티브 사이드카여서 `migrate`가 시작할 때도 실행 중입니다."
- en: Overhead is added last. A pod-level request stands in for the containers' total.
  ko: 오버헤드는 마지막에 더합니다. Pod 수준 request는 컨테이너의 합계를 대신합니다.
solutions:
- answers: {boxed: 650m, pooled: 500m}
wrong:
- caughtBy: boxed
  answers: {boxed: 550m}
  why:
    en: "Count both the sidecar beside `migrate` and the overhead: 150m + 400m + 100m."
    ko: "`migrate`와 함께 실행되는 사이드카와 오버헤드를 모두 더해야 합니다. 150m + 400m + 100m입니다."
- caughtBy: boxed
  answers: {boxed: 950m}
  why:
    en: "`migrate` ends before `app` starts, so those two are never added."
    ko: "`migrate`는 `app`이 시작하기 전에 끝나므로 둘을 더하지 않습니다."
- caughtBy: pooled
  answers: {pooled: 700m}
  why:
    en: The containers' requests are inside the pod-level request, not on top of it.
    ko: 컨테이너의 request는 Pod 수준 request에 더해지는 것이 아니라 그 안에 포함됩니다.
- caughtBy: pooled
  answers: {pooled: 200m}
  why:
    en: Where the pod states a request, that is what the scheduler uses.
    ko: Pod 수준 request가 있으면 스케줄러는 그 값을 씁니다.
debrief:
  en: |
    Find the largest step, with each sidecar counted from where it starts. A pod-level request replaces that figure.
    Then add the RuntimeClass's overhead. The scheduler and quotas both use the result: the quota counts
    650m + 500m = `1150m`. Only `kubectl describe node` overlooks a pod-level request in v1.34, and shows `200m`.
  ko: |
    사이드카를 시작 시점부터 합산해 가장 큰 단계를 찾습니다. Pod 수준 request가 있으면 그 값으로 대신합니다.
    여기에 RuntimeClass의 오버헤드를 더합니다. 스케줄러와 쿼터 모두 이 결과를 사용하므로 쿼터 사용량은
    650m + 500m = `1150m`입니다. 다만 v1.34의 `kubectl describe node`는 Pod 수준 request를 반영하지 않아 `200m`로 표시합니다.
