version: 1
kind: demo
title:
  en: Who gets the CPU?
  ko: CPU는 누가 가져갈까
about:
  en: A request is a share. A limit is a ceiling. Watch pods compete for two CPUs.
  ko: request는 몫이고 limit은 상한입니다. CPU 2개를 두고 Pod가 경쟁하는 모습을 봅니다.
topics: [02-requests-and-limits, 14-over-the-limit]
cluster: small
steps:
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: little
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: polinux/stress:1.0.4
        command: [stress, --cpu, "2"]
        resources:
          requests: {cpu: 250m}
  ask:
    en: The node has 2 CPUs. This pod wants both, but requests `250m`. How much does it get?
    ko: 노드에 CPU가 2개 있습니다. 이 Pod는 둘 다 쓰고 싶지만 request는 `250m`입니다. 얼마나 쓸 수 있을까요?
  quote: [command, resources]
  wait: 30
  show: {picture: load, choose: {"load:view": cpu}}
  says:
    en: Both CPUs. A request is no ceiling, and nobody else wants them.
    ko: "2개를 모두 씁니다. request는 상한이 아니고, 경쟁하는 Pod도 없습니다."
  checks:
  - run: |
      used() { kubectl exec little -- cat /sys/fs/cgroup/cpu.stat | awk '/usage_usec/ {print $2}'; }
      before=$(used); sleep 10; echo $(( ($(used) - before) / 10000 ))  # millicores
    expect: {atLeast: "1900"}

- ask:
    en: A second pod wants both CPUs too. It requests three times as much. How are they split?
    ko: 두 번째 Pod도 CPU 2개를 원합니다. request는 세 배입니다. 어떻게 나눠 가질까요?
  quote: [command, resources]
  apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: big
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: polinux/stress:1.0.4
        command: [stress, --cpu, "2"]
        resources:
          requests: {cpu: 750m}
  wait: 30
  show: {picture: load, choose: {"load:view": cpu}, parts: [node]}
  says:
    en: About three to one, like the requests. No CPU is left idle.
    ko: request 비율대로 약 3대 1입니다. 노는 CPU는 없습니다.
  checks:
  - run: |
      used() { kubectl exec big -- cat /sys/fs/cgroup/cpu.stat | awk '/usage_usec/ {print $2}'; }
      before=$(used); sleep 10; echo $(( ($(used) - before) / 10000 ))  # millicores
    expect: {atLeast: "1400", atMost: "1600"}
  - run: |
      used() { kubectl exec little -- cat /sys/fs/cgroup/cpu.stat | awk '/usage_usec/ {print $2}'; }
      before=$(used); sleep 10; echo $(( ($(used) - before) / 10000 ))  # millicores
    expect: {atLeast: "400", atMost: "600"}

- ask:
    en: A third pod wants both CPUs, and requests nothing. How much does it get?
    ko: 세 번째 Pod도 CPU 2개를 원하지만 request가 없습니다. 얼마나 쓸 수 있을까요?
  quote: [command]
  apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: bare
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: polinux/stress:1.0.4
        command: [stress, --cpu, "2"]
  wait: 30
  show: {picture: load, choose: {"load:view": cpu, "load:show": pod/default/bare}}
  says:
    en: Almost nothing. On a busy node, no request means the smallest share.
    ko: 거의 못 씁니다. 바쁜 노드에서 request가 없으면 몫이 가장 작습니다.
  checks:
  - run: |
      used() { kubectl exec bare -- cat /sys/fs/cgroup/cpu.stat | awk '/usage_usec/ {print $2}'; }
      before=$(used); sleep 10; echo $(( ($(used) - before) / 10000 ))  # millicores
    expect: {atLeast: "1", atMost: "100"}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: capped
    spec:
      containers:
      - name: app
        image: polinux/stress:1.0.4
        command: [stress, --cpu, "2"]
        resources:
          requests: {cpu: 250m}
          limits: {cpu: 500m}
  ask:
    en: This pod is alone on the node, and has a limit. How much does it get?
    ko: 이 Pod는 노드에 혼자 있고 limit이 있습니다. 얼마나 쓸 수 있을까요?
  quote: [command, resources]
  wait: 30
  show: {picture: load, choose: {"load:view": cpu}}
  says:
    en: Only `500m`. It is throttled, while the rest of the node is idle.
    ko: "`500m`뿐입니다. 노드의 나머지가 놀고 있는데도 스로틀링됩니다."
  checks:
  - run: |
      used() { kubectl exec capped -- cat /sys/fs/cgroup/cpu.stat | awk '/usage_usec/ {print $2}'; }
      before=$(used); sleep 10; echo $(( ($(used) - before) / 10000 ))  # millicores
    expect: {atLeast: "490", atMost: "510"}

- ask:
    en: The pod is `Running`, with no restart and no warning. Where can you see that it is throttled?
    ko: Pod는 `Running`이고 재시작도 경고도 없습니다. 스로틀링은 어디에서 확인할까요?
  show:
    command: |
      kubectl exec capped -- \
        grep -E 'periods|throttled' /sys/fs/cgroup/cpu.stat
  says:
    en: In its cgroup. `nr_throttled` counts the periods in which it had to wait.
    ko: cgroup에서 확인합니다. `nr_throttled`는 CPU를 기다려야 했던 주기의 수입니다.
  checks:
  - expect: {matches: "nr_throttled [1-9]"}

debrief:
  en: |
    - A CPU request decides the split when pods compete.
    - A CPU limit throttles, even on an idle node.
    - For CPU, a request with no limit is often best.
  ko: |
    - CPU request는 경쟁할 때의 몫을 정합니다.
    - CPU limit은 노드가 한가해도 스로틀링을 겁니다.
    - CPU는 limit 없이 request만 두는 편이 좋을 때가 많습니다.
