version: 1
kind: predict
level: 2
cluster: small
title:
  en: Must every pod state its resources?
  ko: 모든 Pod가 리소스를 적어야 할까
myth:
  en: Any quota forces every pod to state requests and limits.
  ko: 쿼터가 있으면 모든 Pod가 requests와 limits를 적어야 합니다.
task:
  en: |
    Three empty namespaces each get a quota, and none has a LimitRange. Then a pod is submitted to each. In `red` and `green`
    it has no requests or limits. In `blue` it has a memory request of `64Mi` and nothing else. Predict which are created.
  ko: |
    비어 있는 네임스페이스 세 개에 쿼터를 하나씩 둡니다. LimitRange는 없습니다. 이어서 각 네임스페이스에 Pod를 하나씩 제출합니다.
    `red`와 `green`의 Pod에는 requests와 limits가 없고, `blue`의 Pod에는 메모리 request `64Mi`만 있습니다. 어느 Pod가 생성될지 예측해 보세요.
setup: |
  for name in red green blue; do kubectl create namespace $name; done
  sleep 2
starter: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: budget
    namespace: red
  spec:
    hard:
      pods: "5"
      requests.ephemeral-storage: 1Gi
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: budget
    namespace: green
  spec:
    hard:
      requests.cpu: "1"
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: budget
    namespace: blue
  spec:
    hard:
      requests.memory: 1Gi
watch: |
  sleep 2
  kubectl run app -n red --image=busybox:1.36 -- sleep 3600
  kubectl run app -n green --image=busybox:1.36 -- sleep 3600
  kubectl run app --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 |
    kubectl set resources --local -f - --requests=memory=64Mi -o yaml | kubectl create -n blue -f -
checks:
- id: red
  says:
    en: What happens to the pod in `red`?
    ko: "`red`의 Pod는 어떻게 될까요?"
  options: [Created, Forbidden]
  run: kubectl get pod app -n red >/dev/null 2>&1 && echo Created || echo Forbidden
- id: green
  says:
    en: What happens to the pod in `green`?
    ko: "`green`의 Pod는 어떻게 될까요?"
  options: [Created, Forbidden]
  run: kubectl get pod app -n green >/dev/null 2>&1 && echo Created || echo Forbidden
- id: blue
  says:
    en: What happens to the pod in `blue`?
    ko: "`blue`의 Pod는 어떻게 될까요?"
  options: [Created, Forbidden]
  run: kubectl get pod app -n blue >/dev/null 2>&1 && echo Created || echo Forbidden
hints:
- en: Look at which keys each quota names.
  ko: 쿼터마다 어떤 키를 지정했는지 보세요.
- en: Only CPU and memory keys make a value compulsory, and each only its own.
  ko: Pod에 반드시 적어야 하는 값은 쿼터가 지정한 CPU와 메모리 키뿐입니다.
solutions:
- answers: {red: Created, green: Forbidden, blue: Created}
wrong:
- caughtBy: red
  answers: {red: Forbidden}
  why:
    en: This quota names neither CPU nor memory. A missing ephemeral-storage request is simply counted as zero.
    ko: 이 쿼터에는 CPU도 메모리도 없습니다. ephemeral-storage request가 없으면 0으로 계산합니다.
- caughtBy: green
  answers: {green: Created}
  why:
    en: A missing CPU request is not counted as zero. The quota answers `must specify requests.cpu`.
    ko: CPU request가 없으면 0으로 계산하지 않고 `must specify requests.cpu` 오류로 거부합니다.
- caughtBy: blue
  answers: {blue: Forbidden}
  why:
    en: The quota names `requests.memory` alone, so it needs no limit and no CPU.
    ko: 쿼터가 `requests.memory`만 지정했으므로 limit이나 CPU는 적지 않아도 됩니다.
debrief:
  en: |
    Every container must state each CPU or memory key that the quota names. Other keys demand nothing.
    A LimitRange with defaults fills those values in before the quota looks, which is why the two are used together.
  ko: |
    컨테이너가 반드시 적어야 하는 것은 쿼터가 지정한 CPU와 메모리 키뿐입니다. 그 밖의 키는 값을 적지 않아도 됩니다.
    기본값이 있는 LimitRange는 쿼터 검사 전에 이 값을 채워 주므로 둘을 함께 씁니다.
