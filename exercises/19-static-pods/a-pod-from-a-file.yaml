version: 1
kind: build
level: 1
cluster: small
title:
  en: A pod from a file
  ko: 파일로 만드는 Pod
task:
  en: Create a static pod named `beacon` on `node01`, in the namespace `default`. It uses the image `busybox:1.36` and keeps running, for example with `sleep 3600`. You can reach the node with `ssh node01`.
  ko: "`node01`에 `default` 네임스페이스의 정적 Pod `beacon`을 만드세요. `busybox:1.36` 이미지로 계속 실행되어야 합니다(예: `sleep 3600`). 노드에는 `ssh node01`로 접속합니다."
settle: 90
checks:
- id: static
  says:
    en: "`beacon-node01` is a running static pod (shown: its owner, node and readiness)."
    ko: "`beacon-node01` Pod가 정적 Pod로 실행 중입니다(소유자, 노드, Ready 여부 순)."
  points: 2
  run: kubectl get pod beacon-node01 --no-headers -o custom-columns=OWNER:.metadata.ownerReferences[0].kind,NODE:.spec.nodeName,READY:.status.containerStatuses[0].ready
  expect: {equals: Node node01 true}
- id: image
  says:
    en: Its image is `busybox:1.36`.
    ko: 이미지가 `busybox:1.36`입니다.
  run: kubectl get pod beacon-node01 -o jsonpath='{.spec.containers[*].image}' | sed 's|.*/||'
  expect: {equals: busybox:1.36}
hints:
- en: On the node, `staticPodPath` in `/var/lib/kubelet/config.yaml` names the folder.
  ko: 폴더는 노드의 `/var/lib/kubelet/config.yaml`에 있는 `staticPodPath`에 적혀 있습니다.
- en: Generate the YAML with `kubectl run --dry-run=client -o yaml`, and put it in that folder on `node01`. The kubelet adds the node's name by itself.
  ko: "`kubectl run --dry-run=client -o yaml`로 YAML을 만들어 `node01`의 그 폴더에 넣으세요. 노드 이름은 kubelet이 알아서 붙입니다."
solutions:
- why:
    en: "No `apply` and no restart are needed: the kubelet watches the folder."
    ko: kubelet이 폴더를 지켜보고 있으므로 `apply`도 재시작도 필요 없습니다.
  script: |
    kubectl run beacon --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 |
      ssh node01 'cat > /etc/kubernetes/manifests/beacon.yaml'
- script: |
    ssh node01 'cat > /etc/kubernetes/manifests/static.yaml' <<'EOF'
    apiVersion: v1
    kind: Pod
    metadata:
      name: beacon
    spec:
      terminationGracePeriodSeconds: 0
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
    EOF
wrong:
- caughtBy: static
  script: |
    kubectl run beacon-node01 --image=busybox:1.36 -- sleep 3600
- caughtBy: static
  script: |
    kubectl run beacon --image=busybox:1.36 --dry-run=client -o yaml -- sleep 3600 | ssh controlplane 'cat > /etc/kubernetes/manifests/beacon.yaml'
- caughtBy: static
  script: |
    ssh node01 'cat > /etc/kubernetes/manifests/beacon.yaml' <<'EOF'
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: beacon
    spec:
      replicas: 1
      selector:
        matchLabels: {app: beacon}
      template:
        metadata:
          labels: {app: beacon}
        spec:
          terminationGracePeriodSeconds: 0
          containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "3600"]
    EOF
debrief:
  en: The kubelet runs each Pod manifest in its static pod folder, and shows it in the API as a mirror pod named after the pod and the node. The mirror's owner is the Node. Other kinds in that folder do not run.
  ko: kubelet은 정적 Pod 폴더에 있는 Pod 매니페스트를 실행하고, Pod 이름에 노드 이름을 붙인 미러 Pod로 API에 보여 줍니다. 미러 Pod의 소유자는 Node입니다. 이 폴더에 Pod가 아닌 kind를 넣으면 실행되지 않습니다.
