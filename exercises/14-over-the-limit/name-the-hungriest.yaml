version: 1
kind: build
level: 3
cluster: roomy
title:
  en: Name the hungriest
  ko: 메모리를 가장 많이 쓰는 Pod 찾기
task:
  en: |
    Among the pods labelled `tier=batch` in the namespace `analytics`, find the one that **uses** the most memory now.

    1. Write its name, and nothing else, to `/tmp/pod.txt`.
    2. Write the name of its container that uses the most memory to `/tmp/container.txt`.
  ko: |
    `analytics` 네임스페이스에서 `tier=batch` 레이블이 있는 Pod 중 지금 메모리를 가장 많이 **사용하는** Pod를 찾으세요.

    1. 그 Pod의 이름만 `/tmp/pod.txt`에 적습니다.
    2. 그 Pod에서 메모리를 가장 많이 쓰는 컨테이너의 이름을 `/tmp/container.txt`에 적습니다.
setup: |
  kubectl create namespace analytics
  sleep 2
  kubectl apply -n analytics -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: export
    labels: {tier: batch}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 100M, --vm-hang, "0"]
      resources:
        limits: {memory: 2Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: ingest
    labels: {tier: batch}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 300M, --vm-hang, "0"]
      resources:
        limits: {memory: 512Mi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: rollup
    labels: {tier: batch}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: read
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 150M, --vm-hang, "0"]
      resources:
        limits: {memory: 512Mi}
    - name: merge
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 250M, --vm-hang, "0"]
      resources:
        limits: {memory: 300Mi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: portal
    labels: {tier: web}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 600M, --vm-hang, "0"]
      resources:
        limits: {memory: 1Gi}
  EOF
  kubectl wait -n analytics --for=condition=Ready pods --all --timeout=120s
  sleep 60
checks:
- id: pod
  says:
    en: "`/tmp/pod.txt` names the pod."
    ko: "`/tmp/pod.txt`에 해당 Pod의 이름이 있습니다."
  run: cat /tmp/pod.txt
  expect: {equals: rollup}
- id: container
  says:
    en: "`/tmp/container.txt` names the container."
    ko: "`/tmp/container.txt`에 해당 컨테이너의 이름이 있습니다."
  run: cat /tmp/container.txt
  expect: {equals: merge}
hints:
- en: "`kubectl describe` shows requests and limits. Use comes from `kubectl top`."
  ko: "`kubectl describe`에 나오는 것은 requests와 limits입니다. 사용량은 `kubectl top`으로 봅니다."
- en: "`kubectl top pod` takes `-l`, `--sort-by=memory` and `--containers`."
  ko: "`kubectl top pod`에는 `-l`, `--sort-by=memory`, `--containers`를 쓸 수 있습니다."
solutions:
- why:
    en: Reading the table and typing the name is faster than building a pipeline.
    ko: 파이프라인을 짜는 것보다 표를 읽고 이름을 직접 적는 편이 빠릅니다.
  script: |
    kubectl top pod -n analytics -l tier=batch --sort-by=memory
    kubectl top pod -n analytics rollup --containers
    echo rollup > /tmp/pod.txt
    echo merge > /tmp/container.txt
- script: |
    kubectl top pod -n analytics -l tier=batch --sort-by=memory --no-headers | awk 'NR==1 {print $1}' > /tmp/pod.txt
    kubectl top pod -n analytics $(cat /tmp/pod.txt) --containers --sort-by=memory --no-headers | awk 'NR==1 {print $2}' > /tmp/container.txt
wrong:
- caughtBy: pod
  script: |
    kubectl top pod -n analytics --sort-by=memory --no-headers | awk 'NR==1 {print $1}' > /tmp/pod.txt
- caughtBy: container
  script: |
    echo rollup > /tmp/pod.txt
    echo read > /tmp/container.txt
debrief:
  en: "`kubectl top pod` shows the sum of a pod's containers, and `--containers` splits it. Limits are per container, so the split is what tells you how near an OOM kill is."
  ko: "`kubectl top pod`는 Pod 안 컨테이너의 합계를 보여 주고, `--containers`를 붙이면 나누어 보여 줍니다. limit은 컨테이너별이므로 OOM에 얼마나 가까운지는 나누어 봐야 알 수 있습니다."
