version: 1
kind: build
level: 1
cluster: roomy
vary:
- - {ns: render, tier: batch}
  - {ns: mining, tier: worker}
  - {ns: studio, tier: backend}
- - {busy: cedar, fat: maple, idle: alder, other: birch}
  - {busy: heron, fat: crane, idle: swift, other: finch}
  - {busy: opal, fat: amber, idle: topaz, other: jade}
title:
  en: The hungriest pods
  ko: 리소스를 가장 많이 쓰는 Pod
task:
  en: |
    Among the pods labelled `tier=__tier__` in the namespace `__ns__`, find the one that uses the most CPU and the one that uses the most memory.
    Write the first one's name to `/root/cpu.txt` and the second one's to `/root/memory.txt`: the name alone, in each.
  ko: |
    `__ns__` 네임스페이스에서 `tier=__tier__` 레이블이 붙은 Pod 중 CPU를 가장 많이 쓰는 Pod와 메모리를 가장 많이 쓰는 Pod를 찾으세요.
    앞의 Pod 이름은 `/root/cpu.txt`에, 뒤의 Pod 이름은 `/root/memory.txt`에 이름만 적으세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  load() {
    kubectl -n __ns__ run $1 -l tier=$2 --image=polinux/stress:1.0.4 --dry-run=client -o yaml --command -- stress $4 |
      kubectl set resources --local -f - --limits=cpu=$3 -o yaml | kubectl -n __ns__ apply -f -
  }
  load __busy__ __tier__ 400m '--cpu 1'
  load __fat__ __tier__ 500m '--vm 1 --vm-bytes 180M --vm-hang 0'
  load __idle__ __tier__ 900m '--vm 1 --vm-bytes 40M --vm-hang 0'
  load __other__ tools 800m '--cpu 1 --vm 1 --vm-bytes 300M --vm-hang 0'
  kubectl -n __ns__ wait --for=condition=Ready pod --all --timeout=120s
  sleep 60
checks:
- id: cpu
  says:
    en: "`/root/cpu.txt` names the labelled pod that uses the most CPU."
    ko: "`/root/cpu.txt`에 레이블이 붙은 Pod 중 CPU를 가장 많이 쓰는 Pod의 이름이 있습니다."
  run: cat /root/cpu.txt
  expect: {equals: "__busy__"}
- id: memory
  says:
    en: "`/root/memory.txt` names the labelled pod that uses the most memory."
    ko: "`/root/memory.txt`에 레이블이 붙은 Pod 중 메모리를 가장 많이 쓰는 Pod의 이름이 있습니다."
  run: cat /root/memory.txt
  expect: {equals: "__fat__"}
hints:
- en: "`kubectl top pod` takes `-l` and `--sort-by`."
  ko: "`kubectl top pod`에는 `-l`과 `--sort-by`를 쓸 수 있습니다."
solutions:
- script: |
    for by in cpu memory; do
      kubectl -n __ns__ top pod -l tier=__tier__ --sort-by=$by --no-headers | awk 'NR==1 {print $1}' > /root/$by.txt
    done
wrong:
- caughtBy: memory
  script: |
    kubectl -n __ns__ top pod --sort-by=memory --no-headers | awk 'NR==1 {print $1}' > /root/memory.txt
- caughtBy: cpu
  script: |
    echo __idle__ > /root/cpu.txt
debrief:
  en: "`kubectl top` shows what pods use. Requests and limits show only what they reserve and may use."
  ko: "`kubectl top`은 실제 사용량을 보여 줍니다. requests와 limits는 예약한 양과 상한일 뿐입니다."
