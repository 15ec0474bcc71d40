version: 1
kind: build
level: 3
cluster: small
title:
  en: One on every node
  ko: 모든 노드에 하나씩
task:
  en: |
    In the namespace `ops`, create a DaemonSet named `node-probe`. Its one container uses the image `busybox:1.36`, keeps running (for example with `sleep 3600`), and requests `20m` of CPU and `32Mi` of memory.

    It must run on **every** node, `controlplane` included. Do not change the taints of the nodes.
  ko: |
    `ops` 네임스페이스에 DaemonSet `node-probe`를 만드세요. 컨테이너는 하나이고 `busybox:1.36` 이미지로 계속 실행되어야 하며(예: `sleep 3600`), requests는 CPU `20m`, 메모리 `32Mi`입니다.

    `controlplane`을 포함한 **모든** 노드에서 실행되어야 합니다. 노드의 taint는 바꾸지 않습니다.
setup: |
  kubectl create namespace ops
  sleep 2
settle: 180
checks:
- id: ready
  says:
    en: "`node-probe` has 2 pods, up to date and ready (shown: desired, updated, ready)."
    ko: "`node-probe`의 Pod 2개가 최신 템플릿으로 Ready 상태입니다(목표, 최신, Ready 순)."
  points: 2
  run: kubectl get daemonset node-probe -n ops -o custom-columns=DESIRED:.status.desiredNumberScheduled,UPDATED:.status.updatedNumberScheduled,READY:.status.numberReady --no-headers
  expect: {equals: "2 2 2"}
- id: image
  says:
    en: Its image is `busybox:1.36`.
    ko: 이미지가 `busybox:1.36`입니다.
  run: kubectl get daemonset node-probe -n ops -o jsonpath='{.spec.template.spec.containers[*].image}' | sed 's|.*/||'
  expect: {equals: busybox:1.36}
- id: cpu
  says:
    en: Each pod requests `20m` of CPU.
    ko: Pod의 CPU request가 `20m`입니다.
  run: kubectl get daemonset node-probe -n ops -o json
  effective: requests.cpu
  expect: {equals: "20m"}
- id: memory
  says:
    en: Each pod requests `32Mi` of memory.
    ko: Pod의 메모리 request가 `32Mi`입니다.
  run: kubectl get daemonset node-probe -n ops -o json
  effective: requests.memory
  expect: {equals: "32Mi"}
- id: taints
  guard: true
  says:
    en: The nodes' taints are unchanged.
    ko: 노드의 taint가 그대로입니다.
  run: kubectl get nodes -o jsonpath='{.items[*].spec.taints}'
  expect: {unchanged: true}
hints:
- en: Start from `kubectl create deployment --dry-run=client -o yaml`.
  ko: "`kubectl create deployment --dry-run=client -o yaml`에서 시작하세요."
- en: "`kubectl describe node controlplane` shows the taint that the template must tolerate."
  ko: 템플릿에서 허용해야 할 taint는 `kubectl describe node controlplane`에 나옵니다.
solutions:
- why:
    en: A toleration with `Exists` and no key tolerates every taint.
    ko: 키 없이 `Exists`만 쓴 toleration은 모든 taint를 허용합니다.
  script: |
    kubectl create deployment node-probe -n ops --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 |
      sed 's/kind: Deployment/kind: DaemonSet/; /replicas:/d; /strategy:/d; /^status:/d' | kubectl apply -f -
    kubectl set resources daemonset node-probe -n ops --requests=cpu=20m,memory=32Mi
    kubectl patch daemonset node-probe -n ops -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'
- manifest: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: node-probe
      namespace: ops
    spec:
      selector:
        matchLabels: {app: node-probe}
      template:
        metadata:
          labels: {app: node-probe}
        spec:
          terminationGracePeriodSeconds: 0
          tolerations:
          - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
          containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            resources:
              requests: {cpu: 20m, memory: 32Mi}
wrong:
- caughtBy: ready
  manifest: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: node-probe
      namespace: ops
    spec:
      selector:
        matchLabels: {app: node-probe}
      template:
        metadata:
          labels: {app: node-probe}
        spec:
          terminationGracePeriodSeconds: 0
          containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            resources:
              requests: {cpu: 20m, memory: 32Mi}
- caughtBy: taints
  manifest: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: node-probe
      namespace: ops
    spec:
      selector:
        matchLabels: {app: node-probe}
      template:
        metadata:
          labels: {app: node-probe}
        spec:
          terminationGracePeriodSeconds: 0
          containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
            resources:
              requests: {cpu: 20m, memory: 32Mi}
  script: |
    kubectl taint node controlplane node-role.kubernetes.io/control-plane-
debrief:
  en: DaemonSet pods are given tolerations for a node's troubles, such as `not-ready` and `memory-pressure`, and for cordons. They get none for the control plane's taint, or for yours.
  ko: DaemonSet의 Pod에는 `not-ready`, `memory-pressure` 같은 노드 이상과 cordon에 대한 toleration이 자동으로 붙습니다. 컨트롤 플레인의 taint나 직접 건 taint에 대한 것은 붙지 않습니다.
