version: 1
kind: troubleshoot
level: 2
cluster: small
title:
  en: The pod that will not die
  ko: 지워도 살아나는 Pod
task:
  en: The pod `legacy-node01` comes back each time it is deleted. Remove it for good. The pod `meter-node01` must keep running, and so must the kubelet.
  ko: "`legacy-node01` Pod는 지울 때마다 다시 생깁니다. 완전히 없애세요. `meter-node01` Pod와 kubelet은 계속 실행되어야 합니다."
setup: |
  ssh node01 'mkdir -p /opt/edge/pods'
  ssh node01 'cat > /opt/edge/pods/10-base.yaml' <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: meter
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
  EOF
  ssh node01 'cat > /opt/edge/pods/20-extra.yaml' <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: legacy
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
  EOF
  ssh node01 "sed -i 's|^staticPodPath:.*|staticPodPath: /opt/edge/pods|' /var/lib/kubelet/config.yaml; systemctl restart kubelet"
  kubectl wait --for=create pod/meter-node01 --timeout=120s
  kubectl wait --for=condition=Ready pod/meter-node01 --timeout=120s
  kubectl wait --for=create pod/legacy-node01 --timeout=120s
  kubectl wait --for=condition=Ready pod/legacy-node01 --timeout=120s
settle: 120
checks:
- id: gone
  says:
    en: "`legacy-node01` is gone, and stays gone (shown: how many such pods exist)."
    ko: "`legacy-node01`이 사라졌고 다시 생기지 않습니다(남은 Pod 수 표시)."
  points: 2
  run: kubectl get pods --field-selector metadata.name=legacy-node01 -o name | wc -l
  expect: {equals: "0"}
- id: meter
  guard: true
  says:
    en: "`meter-node01` still runs (shown: its owner and phase)."
    ko: "`meter-node01`이 계속 실행 중입니다(소유자, phase 순)."
  run: kubectl get pod meter-node01 -o jsonpath='{.metadata.ownerReferences[0].kind} {.status.phase}'
  expect: {equals: Node Running}
- id: kubelet
  guard: true
  says:
    en: The kubelet on `node01` is running.
    ko: "`node01`의 kubelet이 실행 중입니다."
  run: ssh node01 'systemctl is-active kubelet'
  expect: {equals: active}
hints:
- en: Who owns the pod? Look at `Controlled By` in `kubectl describe pod`.
  ko: 이 Pod의 소유자는 누구인가요? `kubectl describe pod`의 `Controlled By`를 보세요.
- en: Do not assume the folder. On the node, `ps aux | grep kubelet` names the config file, which names the folder.
  ko: 폴더 위치를 짐작하지 마세요. 노드에서 `ps aux | grep kubelet`으로 설정 파일을 찾으면 거기에 폴더가 적혀 있습니다.
- en: A file's name need not be its pod's name. Use `grep`.
  ko: 파일 이름과 Pod 이름은 다를 수 있습니다. `grep`으로 찾으세요.
solutions:
- why:
    en: The config names the folder, and `grep` finds the file.
    ko: 설정 파일에서 폴더를 찾고 `grep`으로 파일을 찾습니다.
  script: |
    ssh node01 'grep staticPodPath /var/lib/kubelet/config.yaml'
    ssh node01 'grep legacy /opt/edge/pods/*'
    ssh node01 'rm /opt/edge/pods/20-extra.yaml'
- script: |
    ssh node01 'mv /opt/edge/pods/20-extra.yaml /tmp/'
wrong:
- caughtBy: gone
  script: |
    kubectl delete pod legacy-node01 --force --grace-period=0
- caughtBy: gone
  script: |
    ssh node01 'mv /opt/edge/pods/20-extra.yaml /opt/edge/pods/20-extra.yaml.bak'
- caughtBy: meter
  script: |
    ssh node01 'rm /opt/edge/pods/*'
debrief:
  en: The folder is the kubelet's `--pod-manifest-path`, or else `staticPodPath` in the file that `--config` names. The kubelet reads every file there whose name does not start with a dot, so renaming one to `.bak` does not stop its pod.
  ko: 정적 Pod 폴더는 kubelet의 `--pod-manifest-path`이고, 이 플래그가 없으면 `--config` 파일의 `staticPodPath`입니다. kubelet은 이름이 점으로 시작하지 않는 파일을 모두 읽으므로 확장자를 `.bak`으로 바꿔도 Pod는 멈추지 않습니다.
