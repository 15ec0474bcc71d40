version: 1
kind: build
level: 2
cluster: small
title:
  en: A quota for some pods only
  ko: 일부 Pod에만 적용되는 쿼터
task:
  en: |
    Use ResourceQuotas, with any names, to set two rules in the existing namespace `jobs`:

    - BestEffort pods are refused.
    - Pods with `priorityClassName: urgent` may request `500m` of CPU in all. That PriorityClass exists.

    Other pods must stay free of any quota, including those that request only memory.
  ko: |
    이미 있는 `jobs` 네임스페이스에 ResourceQuota로 두 가지 규칙을 설정하세요. 이름은 자유입니다.

    - BestEffort Pod는 거부됩니다.
    - `priorityClassName: urgent`인 Pod는 CPU를 합쳐서 `500m`까지 요청할 수 있습니다. 이 PriorityClass는 이미 있습니다.

    메모리만 요청하는 Pod를 포함해 그 밖의 Pod는 쿼터의 제한을 받지 않아야 합니다.
setup: |
  kubectl create priorityclass urgent --value=1000
  kubectl create namespace jobs
  sleep 2
settle: 10
checks:
- id: best-effort
  says:
    en: A quota refuses a BestEffort pod.
    ko: 쿼터가 BestEffort Pod를 거부합니다.
  run: kubectl run probe -n jobs --image=busybox:1.36 --dry-run=server
  expect: {refused: quota}
- id: urgent
  says:
    en: An urgent pod that requests `500m` is accepted, and one that requests `501m` is refused.
    ko: "`500m`을 요청하는 urgent Pod는 허용되고 `501m`은 거부됩니다."
  run: |
    try() { kubectl create -n jobs --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
    for size in 500m 501m; do
      try <<EOF
    apiVersion: v1
    kind: Pod
    metadata: {name: probe}
    spec:
      priorityClassName: urgent
      containers:
      - {name: c0, image: "busybox:1.36", resources: {requests: {cpu: $size}}}
    EOF
    done
  expect: {equals: accepted refused}
- id: others
  guard: true
  says:
    en: Ordinary pods that request 8 CPUs, or only memory, are accepted.
    ko: CPU 8개를 요청하거나 메모리만 요청하는 일반 Pod는 허용됩니다.
  run: |
    try() { kubectl create -n jobs --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused; }
    try <<EOF
    apiVersion: v1
    kind: Pod
    metadata: {name: probe}
    spec:
      containers:
      - {name: c0, image: "busybox:1.36", resources: {requests: {cpu: 8}}}
    EOF
    try <<EOF
    apiVersion: v1
    kind: Pod
    metadata: {name: probe}
    spec:
      containers:
      - {name: c0, image: "busybox:1.36", resources: {requests: {memory: 64Mi}}}
    EOF
  expect: {each: accepted}
hints:
- en: A scope chooses which pods a quota counts. Two groups of pods need two quotas.
  ko: 스코프로 쿼터의 대상이 될 Pod를 정합니다. 대상이 둘이므로 쿼터도 두 개가 필요합니다.
- en: Allow 0 `pods` in the scope `BestEffort`. For the other, see `kubectl explain quota.spec.scopeSelector.matchExpressions`.
  ko: "`BestEffort` 스코프에서는 `pods`를 0으로 정하세요. 다른 하나는 `kubectl explain quota.spec.scopeSelector.matchExpressions`를 참고하세요."
solutions:
- why:
    en: "`--scopes` is enough for BestEffort. To name a PriorityClass takes a `scopeSelector`."
    ko: BestEffort는 `--scopes`로 충분하지만 PriorityClass를 지정하려면 `scopeSelector`가 필요합니다.
  script: |
    kubectl create quota best-effort -n jobs --hard=pods=0 --scopes=BestEffort
    kubectl apply -f - <<'EOF'
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: urgent
      namespace: jobs
    spec:
      hard:
        requests.cpu: 500m
      scopeSelector:
        matchExpressions:
        - {scopeName: PriorityClass, operator: In, values: [urgent]}
    EOF
    sleep 2
- manifest: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: none
      namespace: jobs
    spec:
      hard:
        pods: "0"
      scopeSelector:
        matchExpressions:
        - {scopeName: BestEffort, operator: Exists}
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: urgent
      namespace: jobs
    spec:
      hard:
        cpu: "0.5"
      scopeSelector:
        matchExpressions:
        - {scopeName: PriorityClass, operator: In, values: [urgent]}
wrong:
- caughtBy: others
  script: |
    kubectl create quota cpu -n jobs --hard=requests.cpu=500m
- caughtBy: urgent
  script: |
    kubectl create quota best-effort -n jobs --hard=pods=0 --scopes=BestEffort
- caughtBy: best-effort
  manifest: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: urgent
      namespace: jobs
    spec:
      hard:
        requests.cpu: 500m
      scopeSelector:
        matchExpressions:
        - {scopeName: PriorityClass, operator: In, values: [urgent]}
debrief:
  en: |
    A scoped quota counts, and makes demands of, only the pods that match all its scopes. A pod must pass every quota that matches it.
    The scope `BestEffort` can only count pods, for those have no CPU or memory to add up.
  ko: |
    스코프가 있는 쿼터는 모든 스코프에 해당하는 Pod만 집계하고 검사합니다. Pod는 자신에게 해당하는 쿼터를 모두 통과해야 합니다.
    BestEffort Pod에는 더할 CPU나 메모리가 없으므로 `BestEffort` 스코프에서는 Pod 개수만 제한할 수 있습니다.
