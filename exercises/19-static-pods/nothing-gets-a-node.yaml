version: 1
kind: troubleshoot
level: 3
cluster: kubeadm
title:
  en: Nothing gets a node
  ko: 어떤 Pod도 배치되지 않는 클러스터
task:
  en: Since last night's maintenance, every new pod in this kubeadm cluster stays Pending, those of the Deployment `web` among them. Repair the cluster, so that `web` and any new pod run. You can reach the nodes with `ssh controlplane` and `ssh node01`.
  ko: 어젯밤 점검 뒤로 이 kubeadm 클러스터에서는 Deployment `web`의 Pod를 비롯해 새 Pod가 모두 Pending에 머뭅니다. `web`과 앞으로 만들 Pod가 실행되도록 클러스터를 복구하세요. 노드에는 `ssh controlplane`, `ssh node01`로 접속합니다.
setup: |
  ssh controlplane "sed -i 's|--kubeconfig=/etc/kubernetes/scheduler.conf|--kubeconfig=/etc/kubernetes/schedular.conf|' /etc/kubernetes/manifests/kube-scheduler.yaml"
  sleep 60
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
  EOF
  sleep 20
settle: 120
checks:
- id: new
  says:
    en: A new pod gets a node and runs.
    ko: 새 Pod가 노드에 배치되어 실행됩니다.
  points: 2
  run: |
    kubectl run scheduling-probe --image=busybox:1.36 -- sleep 3600 >/dev/null
    sleep 30
    kubectl get pod scheduling-probe -o jsonpath='{.status.phase}'
  expect: {equals: Running}
- id: ready
  says:
    en: "`web` has 2 replicas, up to date and ready (shown: total, updated, ready)."
    ko: "`web`의 레플리카 2개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment web -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "2 2 2"}
hints:
- en: The Pending pods have no events at all. Which component should have written one?
  ko: Pending Pod에 이벤트가 하나도 없습니다. 이벤트를 남겼어야 할 컴포넌트는 무엇일까요?
- en: Look at the pods in `kube-system`, and read the log of the one that fails.
  ko: "`kube-system`의 Pod를 확인하고, 실패하는 Pod의 로그를 읽어 보세요."
- en: It is a static pod. Compare its file in `/etc/kubernetes/manifests` with `ls /etc/kubernetes`.
  ko: 정적 Pod입니다. `/etc/kubernetes/manifests`에 있는 파일을 `ls /etc/kubernetes` 결과와 비교하세요.
solutions:
- why:
    en: "The log names a file that does not exist. Saving the manifest is enough: the kubelet replaces the pod."
    ko: 로그에 존재하지 않는 파일 이름이 나옵니다. 매니페스트를 저장하기만 하면 kubelet이 Pod를 교체합니다.
  script: |
    kubectl logs -n kube-system kube-scheduler-controlplane
    ssh controlplane "sed -i 's/schedular.conf/scheduler.conf/' /etc/kubernetes/manifests/kube-scheduler.yaml"
- script: |
    ssh controlplane 'mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/scheduler.yaml'
    sleep 20
    ssh controlplane "sed s/schedular/scheduler/ /tmp/scheduler.yaml > /etc/kubernetes/manifests/kube-scheduler.yaml"
wrong:
- caughtBy: new
  script: |
    kubectl delete pod -n kube-system kube-scheduler-controlplane --wait=false
- caughtBy: new
  script: |
    kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeName":"node01"}}}}'
debrief:
  en: kubeadm runs etcd, the API server, the controller manager and the scheduler as static pods, so you repair them in their files. A Pending pod with no `FailedScheduling` event has not been looked at by any scheduler.
  ko: kubeadm은 etcd, API 서버, 컨트롤러 매니저, 스케줄러를 정적 Pod로 실행하므로 복구도 그 파일에서 합니다. Pending인데 `FailedScheduling` 이벤트가 없다면 어떤 스케줄러도 그 Pod를 보지 않은 것입니다.
