version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: lab, pod: analyser}
  - {ns: port, pod: customs}
  - {ns: farm, pod: planner}
- - {initcpu: "600m", appcpu: "200m", initmem: "100Mi", appmem: "256Mi", cpu: "700m", mem: "320Mi"}
  - {initcpu: "150m", appcpu: "450m", initmem: "400Mi", appmem: "128Mi", cpu: "550m", mem: "464Mi"}
  - {initcpu: "800m", appcpu: "300m", initmem: "64Mi", appmem: "192Mi", cpu: "900m", mem: "256Mi"}
title:
  en: What does the pod reserve?
  ko: 이 Pod는 얼마나 예약할까
task:
  en: |
    Find how much CPU and memory the scheduler reserves for the pod `__pod__` in the namespace `__ns__`.
    Write the two amounts, as Kubernetes quantities such as `250m` and `64Mi`, to `/root/cpu.txt` and `/root/memory.txt`.
  ko: |
    스케줄러가 `__ns__` 네임스페이스의 `__pod__` Pod 몫으로 예약하는 CPU와 메모리의 양을 알아내세요.
    두 값을 `250m`, `64Mi` 같은 Kubernetes 수량 표기로 각각 `/root/cpu.txt`와 `/root/memory.txt`에 적으세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata: {name: __pod__}
  spec:
    initContainers:
    - name: proxy
      image: busybox:1.36
      command: [sleep, "86400"]
      restartPolicy: Always
      resources: {requests: {cpu: 100m, memory: 64Mi}}
    - name: migrate
      image: busybox:1.36
      command: [echo, migrated]
      resources: {requests: {cpu: __initcpu__, memory: __initmem__}}
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
      resources: {requests: {cpu: __appcpu__, memory: __appmem__}}
  EOF
  kubectl -n __ns__ wait --for=condition=Ready pod --all --timeout=120s
checks:
- id: cpu
  says:
    en: "`/root/cpu.txt` holds the effective CPU request."
    ko: "`/root/cpu.txt`에 유효 CPU request가 적혀 있습니다."
  run: cat /root/cpu.txt
  expect: {equals: "__cpu__"}
- id: memory
  says:
    en: "`/root/memory.txt` holds the effective memory request."
    ko: "`/root/memory.txt`에 유효 메모리 request가 적혀 있습니다."
  run: cat /root/memory.txt
  expect: {equals: "__mem__"}
hints:
- en: The description of a node has done the sum for each of its pods.
  ko: 노드를 describe하면 Pod별로 계산된 값이 나옵니다.
solutions:
- script: |
    kubectl describe node node01 | awk '$2 == "__pod__" {print $3}' > /root/cpu.txt
    kubectl describe node node01 | awk '$2 == "__pod__" {print $7}' > /root/memory.txt
wrong:
- caughtBy: cpu
  script: |
    echo __initcpu__ > /root/cpu.txt
- caughtBy: memory
  script: |
    echo __appmem__ > /root/memory.txt
debrief:
  en: |
    For each resource, take the larger of two moments: an init container with the sidecars started before it, and the app with all sidecars.
  ko: 리소스마다 두 시점 중 큰 값을 씁니다. init 컨테이너와 그보다 먼저 시작한 사이드카의 합, 그리고 앱과 모든 사이드카의 합입니다.
