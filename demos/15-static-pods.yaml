version: 1
kind: demo
title:
  en: The pod that comes back
  ko: 지워도 돌아오는 Pod
about:
  en: A kubelet runs pods from files on its own node. It needs no API server for that.
  ko: kubelet은 자기 노드의 파일만으로도 Pod를 실행합니다. API 서버는 필요 없습니다.
topics: [19-static-pods]
cluster: kubeadm
steps:
- ask:
    en: We apply nothing, and only put a file on `node01`. Does a pod appear? Under what name?
    ko: 아무것도 apply하지 않고 `node01`에 파일만 하나 둡니다. Pod가 생길까요? 이름은 무엇일까요?
  script: |
    kubectl run web --image=nginx --dry-run=client -o yaml |
      ssh node01 'cat > /etc/kubernetes/manifests/web.yaml'
  wait: 40
  show:
    command: kubectl get pods
  says:
    en: Yes. The kubelet runs it, and publishes a mirror pod with the node's name added.
    ko: 생깁니다. kubelet이 실행하고, 노드 이름을 붙인 미러 Pod를 등록합니다.
  checks:
  - expect: {matches: "web-node01 +1/1 +Running"}

- ask:
    en: We delete it with kubectl. Is it gone?
    ko: kubectl로 삭제합니다. 사라질까요?
  script: kubectl delete pod web-node01
  wait: 90
  show:
    command: kubectl get pods
  says:
    en: No. Only the mirror was deleted, and it is back. The container never stopped.
    ko: 아니요. 미러 Pod만 지워졌다가 다시 생겼습니다. 컨테이너는 멈춘 적이 없습니다.
  checks:
  - expect: {matches: "web-node01 +1/1 +Running"}
  - run: ssh node01 crictl ps -q --name web
    expect: {unchanged: true, matches: '\w'}

- ask:
    en: The API server is a static pod too. We move its file away. Does `web` keep running?
    ko: API 서버도 정적 Pod입니다. 그 파일을 치웁니다. `web`은 계속 실행될까요?
  script: mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp
  wait: 60
  show:
    command: ssh node01 crictl ps | grep -oE 'Running +web'
  says:
    en: Yes. kubectl is of no use now, but `crictl` on the node still shows the container.
    ko: 계속 실행됩니다. kubectl은 쓸 수 없지만 노드의 `crictl`에는 컨테이너가 보입니다.
  checks:
  - expect: {matches: "Running +web"}
  - run: kubectl get pods
    expect: {refused: refused}

- setup: |
    mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests
    sleep 60
  ask:
    en: We have brought the API server back. How do we really remove `web`?
    ko: API 서버를 되살렸습니다. `web`을 정말로 없애려면 어떻게 해야 할까요?
  show:
    command: |
      ssh node01 rm /etc/kubernetes/manifests/web.yaml
      sleep 60; kubectl get pods
  says:
    en: Remove its file. The kubelet stops the pod, and deletes the mirror.
    ko: 파일을 지웁니다. kubelet이 Pod를 멈추고 미러 Pod도 삭제합니다.
  checks:
  - run: kubectl get pods -o name | wc -l; ssh node01 crictl ps -q --name web | wc -l
    expect: {equals: "0 0"}
  - expect: {contains: No resources found, lacks: "rm:"}

debrief:
  en: |
    - A static pod is a file in the kubelet's folder.
    - kubectl sees only a mirror. Change the file instead.
    - kubeadm runs the control plane this way.
  ko: |
    - 정적 Pod는 kubelet의 디렉터리에 있는 파일입니다.
    - kubectl에는 미러 Pod만 보입니다. 바꾸려면 파일을 고칩니다.
    - kubeadm은 컨트롤 플레인을 이 방식으로 실행합니다.
