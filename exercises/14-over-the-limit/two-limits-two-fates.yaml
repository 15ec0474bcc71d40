version: 1
kind: predict
level: 1
cluster: small
title:
  en: Two limits, two fates
  ko: limit을 넘은 두 Pod
task:
  en: "`busy` wants two whole cores, and `hungry` wants 250 MiB. Both want more than their limits allow. Predict what happens to each."
  ko: "`busy`는 코어 2개를, `hungry`는 메모리 250MiB를 쓰려고 합니다. 둘 다 limit보다 많습니다. 각각 어떻게 될지 예측해 보세요."
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: busy
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --cpu, "2"]
      resources:
        limits: {cpu: 200m}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: hungry
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 250M, --vm-hang, "0"]
      resources:
        requests: {memory: 50Mi}
        limits: {memory: 100Mi}
watch: |
  sleep 60
  kubectl get pods
  kubectl describe pod hungry | grep -A 3 'Last State'
  kubectl exec busy -- grep throttled /sys/fs/cgroup/cpu.stat
checks:
- id: busy
  says:
    en: How many times has `busy` restarted after a minute?
    ko: "1분 뒤 `busy`는 몇 번 재시작했을까요?"
  run: kubectl get pod busy -o jsonpath='{.status.containerStatuses[0].restartCount}'
- id: reason
  says:
    en: What reason is given for the end of the container in `hungry`?
    ko: "`hungry`의 컨테이너가 종료된 reason은 무엇일까요?"
  options: [Evicted, OOMKilled, CrashLoopBackOff, Completed]
  run: kubectl get pod hungry -o jsonpath='{.status.containerStatuses[0].lastState.terminated.reason}'
- id: code
  says:
    en: What is its exit code?
    ko: 종료 코드는 무엇일까요?
  options: ["0", "1", "137", "143"]
  run: kubectl get pod hungry -o jsonpath='{.status.containerStatuses[0].lastState.terminated.exitCode}'
hints:
- en: A process can wait for CPU time. Can it wait for memory that it already needs?
  ko: CPU 시간은 기다렸다 받으면 됩니다. 당장 필요한 메모리도 그럴 수 있을까요?
- en: A process killed by a signal exits with 128 plus its number. SIGKILL is 9.
  ko: 시그널로 죽은 프로세스의 종료 코드는 128 + 시그널 번호입니다. SIGKILL은 9입니다.
solutions:
- answers: {busy: "0", reason: OOMKilled, code: "137"}
wrong:
- caughtBy: reason
  answers: {reason: Evicted}
  why:
    en: Eviction is the kubelet's answer to a node that is short of memory. Here only one container reached its own limit.
    ko: 축출은 노드의 메모리가 부족할 때 kubelet이 합니다. 여기서는 컨테이너 하나가 자기 limit에 닿았을 뿐입니다.
- caughtBy: reason
  answers: {reason: CrashLoopBackOff}
  why:
    en: That is the wait between restarts, not the cause of death.
    ko: CrashLoopBackOff는 재시작을 기다리는 상태이지 종료 원인이 아닙니다.
- caughtBy: code
  answers: {code: "143"}
  why:
    en: "143 is SIGTERM, a polite request. The OOM killer sends SIGKILL."
    ko: "143은 정상 종료를 요청하는 SIGTERM입니다. OOM killer는 SIGKILL을 보냅니다."
- caughtBy: busy
  answers: {busy: "1"}
  why:
    en: A CPU limit never kills. It only makes the container wait.
    ko: CPU limit은 컨테이너를 죽이지 않고 기다리게만 합니다.
debrief:
  en: "At its CPU limit a container is throttled, and keeps running. At its memory limit it is killed: `OOMKilled`, exit code 137. The kubelet then restarts it in the same pod, after longer and longer waits."
  ko: CPU limit에 닿은 컨테이너는 스로틀링될 뿐 계속 실행됩니다. 메모리 limit을 넘으면 `OOMKilled`, 종료 코드 137로 죽습니다. 그러면 kubelet이 대기 시간을 점점 늘려 가며 같은 Pod 안에서 재시작합니다.
