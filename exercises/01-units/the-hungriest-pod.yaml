version: 1
kind: build
level: 3
cluster: roomy
title:
  en: The hungriest pod
  ko: 리소스를 가장 많이 쓰는 Pod
task:
  en: |
    Look at the pods labelled `tier=batch` in the namespace `media`. In the terminal:

    1. Write the name of the one that is using the most CPU to `/tmp/cpu.txt`.
    2. Write the name of the one that is using the most memory to `/tmp/memory.txt`.

    Each file must hold the pod's name and nothing else. Leave the pods in place.
  ko: |
    `media` 네임스페이스에서 `tier=batch` 레이블이 붙은 Pod가 대상입니다. 터미널에서 다음을 수행하세요.

    1. CPU를 가장 많이 쓰고 있는 Pod의 이름을 `/tmp/cpu.txt`에 저장합니다.
    2. 메모리를 가장 많이 쓰고 있는 Pod의 이름을 `/tmp/memory.txt`에 저장합니다.

    파일에는 Pod 이름만 있어야 합니다. Pod는 그대로 둡니다.
setup: |
  kubectl create namespace media
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: archive
    namespace: media
    labels: {tier: batch}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 60M, --vm-hang, "0"]
      resources:
        requests: {cpu: 2, memory: 1Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: encode
    namespace: media
    labels: {tier: batch}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --cpu, "1"]
      resources:
        requests: {cpu: 100m}
        limits: {cpu: 700m}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: index
    namespace: media
    labels: {tier: batch}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --vm, "1", --vm-bytes, 300M, --vm-hang, "0"]
      resources:
        requests: {memory: 128Mi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: resize
    namespace: media
    labels: {tier: batch}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --cpu, "1"]
      resources:
        requests: {cpu: 200m}
        limits: {cpu: 300m}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: stream
    namespace: media
    labels: {tier: web}
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: polinux/stress:1.0.4
      command: [stress, --cpu, "1"]
      resources:
        requests: {cpu: 500m}
  EOF
  kubectl wait --for=condition=Ready pods --all -n media --timeout=120s
  sleep 60
checks:
- id: cpu
  says:
    en: "`/tmp/cpu.txt` names the batch pod that uses the most CPU."
    ko: "`/tmp/cpu.txt`에 CPU를 가장 많이 쓰는 batch Pod의 이름이 있습니다."
  run: sed 's|^pod/||' /tmp/cpu.txt
  expect: {equals: encode}
- id: memory
  says:
    en: "`/tmp/memory.txt` names the batch pod that uses the most memory."
    ko: "`/tmp/memory.txt`에 메모리를 가장 많이 쓰는 batch Pod의 이름이 있습니다."
  run: sed 's|^pod/||' /tmp/memory.txt
  expect: {equals: index}
- id: pods
  guard: true
  says:
    en: The batch pods are still there.
    ko: batch Pod가 모두 남아 있습니다.
  run: kubectl get pods -l tier=batch -n media -o jsonpath='{.items[*].metadata.name}'
  expect: {unchanged: true}
hints:
- en: A manifest says what a pod asked for. `kubectl top pod` says what it uses.
  ko: 매니페스트에는 요청한 양이, `kubectl top pod`에는 실제 사용량이 나옵니다.
- en: "`kubectl top pod` takes `-l` and `--sort-by=cpu` or `--sort-by=memory`. The largest comes first."
  ko: "`kubectl top pod`에 `-l`과 `--sort-by=cpu` 또는 `--sort-by=memory`를 붙이세요. 가장 큰 값이 맨 위에 옵니다."
solutions:
- why:
    en: Sort, drop the header, and keep the first word of the first line.
    ko: 정렬하고 헤더를 뺀 뒤 첫 줄의 첫 단어만 남깁니다.
  script: |
    for r in cpu memory; do
      kubectl top pod -n media -l tier=batch --sort-by=$r --no-headers | awk 'NR==1 {print $1}' > /tmp/$r.txt
    done
- script: |
    kubectl top pod -n media -l tier=batch
    echo encode > /tmp/cpu.txt
    echo index > /tmp/memory.txt
wrong:
- caughtBy: cpu
  script: |
    echo stream > /tmp/cpu.txt
    echo index > /tmp/memory.txt
- caughtBy: memory
  script: |
    echo encode > /tmp/cpu.txt
    echo archive > /tmp/memory.txt
debrief:
  en: |
    `kubectl top` shows use, not requests: `archive` asks for the most and uses little. Its CPU figure is CPU time divided by the
    window, so 10.5 seconds in 15 is `700m`. Its memory figure is the working set. It needs metrics-server.
  ko: |
    `kubectl top`은 requests가 아니라 사용량을 보여 줍니다. `archive`는 가장 많이 요청하지만 거의 쓰지 않습니다. CPU 값은 CPU 시간을
    측정 구간으로 나눈 것이어서 15초 중 10.5초를 쓰면 `700m`입니다. 메모리 값은 working set입니다. metrics-server가 있어야 동작합니다.
