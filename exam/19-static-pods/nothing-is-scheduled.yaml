version: 1
kind: troubleshoot
level: 3
cluster: kubeadm
vary:
- - {ns: orders, app: intake}
  - {ns: support, app: tickets}
  - {ns: devices, app: registry}
- - {typo: kube-schedular}
  - {typo: kube-sheduler}
  - {typo: kube_scheduler}
title:
  en: Nothing gets scheduled
  ko: 아무것도 스케줄링되지 않음
task:
  en: |
    Since maintenance on the control plane, new pods stay Pending, such as those of the Deployment `__app__` in the namespace `__ns__`.
    Find the cause and repair it for good. This host is the control plane.
  ko: |
    컨트롤 플레인을 점검한 뒤로 새 Pod가 Pending에 머뭅니다. `__ns__` 네임스페이스에 있는 `__app__` Deployment의 Pod도 그렇습니다.
    원인을 찾아 근본적으로 고치세요. 이 호스트가 컨트롤 플레인입니다.
setup: |
  kubectl create namespace __ns__
  sleep 2
  sed -i 's/- kube-scheduler$/- __typo__/' /etc/kubernetes/manifests/kube-scheduler.yaml
  sleep 40
  kubectl -n __ns__ create deployment __app__ --image=busybox:1.36 --replicas=2 -- sleep 86400
  sleep 20
checks:
- id: ready
  says:
    en: All replicas of `__app__` are current and ready (total, updated, ready).
    ko: "`__app__`의 모든 레플리카가 최신이며 Ready입니다(전체, 최신, Ready)."
  run: |
    kubectl -n __ns__ get deployment __app__ --no-headers -o custom-columns=A:.status.replicas,B:.status.updatedReplicas,C:.status.readyReplicas
  expect: {equals: "2 2 2"}
- id: new
  points: 2
  says:
    en: A new pod is scheduled and runs.
    ko: 새 Pod가 스케줄링되어 실행됩니다.
  run: |
    kubectl -n __ns__ run probe --image=busybox:1.36 -- sleep 60 >/dev/null
    sleep 20
    kubectl -n __ns__ get pod probe -o jsonpath='{.status.phase}'
  expect: {equals: "Running"}
hints:
- en: A Pending pod with no events has not been seen by the scheduler. Look in `kube-system`.
  ko: Pending인데 이벤트가 없다면 스케줄러가 그 Pod를 보지 못한 것입니다. `kube-system`을 살펴보세요.
solutions:
- script: |
    kubectl -n kube-system describe pod kube-scheduler-controlplane
    sed -i 's/__typo__/kube-scheduler/' /etc/kubernetes/manifests/kube-scheduler.yaml
wrong:
- caughtBy: ready
  script: |
    kubectl -n kube-system delete pod kube-scheduler-controlplane
- caughtBy: new
  script: |
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{"nodeName":"node01"}}}}'
debrief:
  en: |
    kubeadm runs the scheduler as a static pod. Repair its file in `/etc/kubernetes/manifests`: deleting the mirror pod changes nothing.
  ko: kubeadm은 스케줄러를 정적 Pod로 실행합니다. `/etc/kubernetes/manifests`의 파일을 고쳐야 하며, 미러 Pod를 지워도 달라지지 않습니다.
