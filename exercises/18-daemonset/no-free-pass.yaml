version: 1
kind: predict
level: 1
cluster: small
title:
  en: No free pass
  ko: DaemonSet도 예외는 아니다
myth:
  en: The scheduler ignores DaemonSet pods.
  ko: DaemonSet의 Pod는 스케줄러를 거치지 않는다.
task:
  en: The cluster has two nodes with 2 CPUs each, and `controlplane` is tainted `NoSchedule`. On `node01`, a running pod already requests `1900m`. Now this DaemonSet is created. Predict what happens.
  ko: 클러스터에는 CPU 2개짜리 노드가 둘 있고 `controlplane`에는 `NoSchedule` taint가 있습니다. `node01`에서는 `1900m`을 요청한 Pod가 이미 실행 중입니다. 여기에 아래 DaemonSet을 만듭니다. 결과를 예측해 보세요.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: tenant
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
      resources:
        requests: {cpu: 1900m}
  EOF
  kubectl wait --for=condition=Ready pods --all --timeout=120s
starter: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: agent
  spec:
    selector:
      matchLabels: {app: agent}
    template:
      metadata:
        labels: {app: agent}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {cpu: 200m}
watch: |
  sleep 20
  kubectl get pods -o wide
  kubectl get events --field-selector reason=FailedScheduling
  kubectl get pods -l app=agent -o yaml | grep -A 8 ' affinity:'
checks:
- id: count
  says:
    en: How many pods does the DaemonSet create?
    ko: DaemonSet은 Pod를 몇 개 만들까요?
  options: ["0", "1", "2"]
  run: kubectl get pods -l app=agent -o name | wc -l
- id: phase
  says:
    en: What is the phase of its pod for `node01`?
    ko: "`node01`에 들어갈 Pod의 phase는 무엇일까요?"
  options: [Running, Pending, Failed]
  run: kubectl get pods -l app=agent -o jsonpath='{.items[0].status.phase}'
hints:
- en: The controller makes a pod for each node whose taints the template tolerates.
  ko: 컨트롤러는 템플릿이 taint를 허용하는 노드마다 Pod를 만듭니다.
- en: Who writes `nodeName` into that pod, and what does it check first?
  ko: 그 Pod의 `nodeName`은 누가 채우고, 그 전에 무엇을 확인할까요?
solutions:
- answers: {count: "1", phase: Pending}
wrong:
- caughtBy: phase
  answers: {phase: Running}
  why:
    en: DaemonSet pods get no room for free. The scheduler checks their requests like any others.
    ko: DaemonSet의 Pod라고 자리가 거저 생기지는 않습니다. 스케줄러가 다른 Pod와 똑같이 requests를 확인합니다.
- caughtBy: phase
  answers: {phase: Failed}
  why:
    en: That would happen if the pod skipped the scheduler and the kubelet refused it. It does not skip it.
    ko: Pod가 스케줄러를 건너뛰고 kubelet이 이를 거부했다면 Failed가 맞습니다. 하지만 DaemonSet의 Pod도 스케줄러를 거칩니다.
- caughtBy: count
  answers: {count: "2"}
  why:
    en: A DaemonSet does not tolerate the control plane's taint unless you say so.
    ko: 직접 적지 않으면 DaemonSet은 컨트롤 플레인의 taint를 허용하지 않습니다.
- caughtBy: count
  answers: {count: "0"}
  why:
    en: The controller looks at selectors and taints, not at free room.
    ko: 컨트롤러는 셀렉터와 taint만 보고 남은 자리는 보지 않습니다.
debrief:
  en: The DaemonSet controller creates a pod for each eligible node, with a node affinity for that node alone. The scheduler places it, so it can be Pending. If an agent must run, give it a high priority, so that it can preempt other pods.
  ko: DaemonSet 컨트롤러는 대상 노드마다 그 노드만 가리키는 node affinity를 붙여 Pod를 만듭니다. 배치는 스케줄러가 하므로 Pending이 될 수 있습니다. 꼭 실행되어야 하는 에이전트에는 높은 우선순위를 주어 선점할 수 있게 합니다.
