version: 1
kind: build
level: 2
cluster: kubeadm
vary:
- - {pod: beacon, dir: "/etc/kubelet.d"}
  - {pod: lookout, dir: "/opt/static"}
  - {pod: pulse, dir: "/srv/node-pods"}
- - {cpu: "50m", mem: "32Mi"}
  - {cpu: "80m", mem: "48Mi"}
  - {cpu: "120m", mem: "64Mi"}
title:
  en: A static pod on a worker
  ko: 워커 노드의 정적 Pod
task:
  en: |
    Run a static pod `__pod__` on `node01`, in the namespace `default`: image `busybox:1.36`, command `sleep 86400`, requests of `__cpu__` CPU and `__mem__` memory.
    You can reach the node with `ssh node01`. Do not change its kubelet's configuration.
  ko: |
    `node01`에서 이름이 `__pod__`인 정적 Pod를 실행하세요. 네임스페이스는 `default`, 이미지는 `busybox:1.36`, 명령은 `sleep 86400`, requests는 CPU `__cpu__`, 메모리 `__mem__`입니다.
    노드에는 `ssh node01`로 접속할 수 있습니다. kubelet 설정은 바꾸지 마세요.
setup: |
  ssh node01 "mkdir -p __dir__; sed -i 's|staticPodPath:.*|staticPodPath: __dir__|' /var/lib/kubelet/config.yaml; systemctl restart kubelet"
  sleep 10
checks:
- id: static
  points: 2
  says:
    en: The mirror pod `__pod__-node01` comes from a file, and is ready.
    ko: "`__pod__-node01` 미러 Pod가 파일에서 만들어졌고 Ready입니다."
  run: |
    kubectl -n default get pod __pod__-node01 -o jsonpath='{.metadata.annotations.kubernetes\.io/config\.source} {.status.containerStatuses[*].ready}'
  expect: {equals: "file true"}
- id: spec
  says:
    en: It has that image and those requests.
    ko: 이미지와 requests가 요구와 같습니다.
  run: |
    kubectl -n default get pod __pod__-node01 -o jsonpath='{range .spec.containers[*]}{.image} {.resources.requests.cpu} {.resources.requests.memory}{end}' | sed 's|docker.io/||; s|library/||'
  expect: {equals: "busybox:1.36 __cpu__ __mem__"}
- id: config
  guard: true
  says:
    en: The kubelet's folder is unchanged.
    ko: kubelet의 폴더 설정이 그대로입니다.
  run: ssh node01 grep staticPodPath /var/lib/kubelet/config.yaml
  expect: {unchanged: true}
hints:
- en: Do not assume the folder. Find `staticPodPath` in the kubelet's config file on that node.
  ko: 폴더를 짐작하지 말고 그 노드의 kubelet 설정 파일에서 `staticPodPath`를 찾으세요.
solutions:
- script: |
    ssh node01 grep staticPodPath /var/lib/kubelet/config.yaml
    kubectl run __pod__ --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 |
      kubectl set resources --local -f - --requests=cpu=__cpu__,memory=__mem__ -o yaml | ssh node01 'cat > __dir__/__pod__.yaml'
wrong:
- caughtBy: static
  script: |
    kubectl run __pod__ --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 | ssh node01 'cat > /etc/kubernetes/manifests/__pod__.yaml'
- caughtBy: static
  script: |
    kubectl run __pod__-node01 --image=busybox:1.36 -- sleep 86400
debrief:
  en: |
    Each kubelet runs the files in its own `staticPodPath`. The API shows a mirror pod, with the node's name added.
  ko: kubelet은 저마다 자기 `staticPodPath`의 파일을 실행합니다. API에는 노드 이름이 붙은 미러 Pod가 보입니다.
