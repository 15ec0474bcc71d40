version: 1
kind: demo
title:
  en: One on every node
  ko: 노드마다 하나씩
about:
  en: A DaemonSet has no `replicas`. The nodes decide how many pods it has.
  ko: DaemonSet에는 `replicas`가 없습니다. Pod 수는 노드가 정합니다.
topics: [18-daemonset]
cluster: small
steps:
- manifest: |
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
              requests: {cpu: 600m}
  ask:
    en: The cluster has a control plane node and one worker. How many pods does this DaemonSet make?
    ko: 컨트롤 플레인 노드와 워커 노드가 하나씩 있습니다. 이 DaemonSet은 Pod를 몇 개 만들까요?
  quote: [resources]
  show: {picture: nodes, choose: {"nodes:resource": cpu}, parts: [nodes]}
  says:
    en: One. `controlplane` has a taint that the template does not tolerate.
    ko: 하나입니다. `controlplane`의 테인트에 대한 톨러레이션이 템플릿에 없습니다.
  checks:
  - run: kubectl get pods -l app=agent --sort-by=.spec.nodeName -o jsonpath='{.items[*].spec.nodeName}'
    expect: {equals: node01}

- ask:
    en: We take the taint off, and leave the DaemonSet alone. What happens?
    ko: DaemonSet은 그대로 두고 테인트만 제거합니다. 어떻게 될까요?
  script: |
    kubectl taint node controlplane \
      node-role.kubernetes.io/control-plane-
  wait: 10
  show: {picture: nodes, choose: {"nodes:resource": cpu}, parts: [nodes]}
  says:
    en: The node is eligible now, and gets its pod at once.
    ko: 노드가 조건에 맞게 되어 곧바로 Pod가 생깁니다.
  checks:
  - run: kubectl get pods -l app=agent --sort-by=.spec.nodeName -o jsonpath='{.items[*].spec.nodeName}'
    expect: {equals: controlplane node01}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wide
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        resources:
          requests: {cpu: 1800m}
  ask:
    en: This time `wide` has nearly filled `node01`. Does the DaemonSet's pod get in anyway?
    ko: 이번에는 `wide`가 `node01`을 거의 채웠습니다. DaemonSet의 Pod는 그래도 들어갈까요?
  quote: [resources]
  apply: |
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
              requests: {cpu: 600m}
  wait: 10
  show: {picture: nodes, choose: {"nodes:resource": cpu}, parts: [nodes]}
  says:
    en: No. The scheduler places it like any other pod, so it is Pending.
    ko: 아니요. 다른 Pod와 똑같이 스케줄러가 배치하므로 Pending이 됩니다.
  checks:
  - run: kubectl get pods -l app=agent -o jsonpath='{.items[*].status.conditions[0].message}'
    expect: {contains: Insufficient cpu}

debrief:
  en: |
    - A DaemonSet keeps one pod on each eligible node.
    - It follows nodes as they come, go and change.
    - The scheduler places its pods, so they need room.
  ko: |
    - DaemonSet은 조건에 맞는 노드마다 Pod를 하나씩 둡니다.
    - 노드가 생기고 사라지고 바뀌는 대로 따라갑니다.
    - 배치는 스케줄러가 하므로 자리가 있어야 합니다.
