version: 1
kind: predict
level: 1
cluster: small
title:
  en: Delete the mirror
  ko: 미러 Pod 지우기
myth:
  en: A mirror pod cannot be deleted.
  ko: 미러 Pod는 삭제할 수 없다.
task:
  en: The file `/etc/kubernetes/manifests/web.yaml` on `node01` defines a static pod named `web`, and it is running. You delete the pod that `kubectl get pods` shows for it, and wait two minutes. Predict what happens.
  ko: "`node01`의 `/etc/kubernetes/manifests/web.yaml` 파일이 `web`이라는 정적 Pod를 정의하고 있고, 이 Pod는 실행 중입니다. `kubectl get pods`에 보이는 해당 Pod를 삭제하고 2분을 기다립니다. 결과를 예측해 보세요."
setup: |
  ssh node01 'cat > /etc/kubernetes/manifests/web.yaml' <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    terminationGracePeriodSeconds: 0
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "86400"]
  EOF
  kubectl wait --for=create pod/web-node01 --timeout=120s
  kubectl wait --for=condition=Ready pod/web-node01 --timeout=120s
watch: |
  kubectl get pods -o custom-columns=NAME:.metadata.name,UID:.metadata.uid
  kubectl delete pod web-node01 --wait=false
  sleep 120
  kubectl get pods -o custom-columns=NAME:.metadata.name,UID:.metadata.uid
  ssh node01 crictl ps
checks:
- id: delete
  says:
    en: What does `kubectl delete` answer?
    ko: "`kubectl delete`의 응답은 무엇일까요?"
  options: [deleted, Forbidden, NotFound]
  run: kubectl delete pod web-node01 --wait=false 2>&1 | grep -o -e deleted -e Forbidden -e NotFound
- id: pods
  says:
    en: How many pods does `kubectl get pods` list after two minutes?
    ko: "2분 뒤 `kubectl get pods`에는 Pod가 몇 개 보일까요?"
  options: ["0", "1"]
  run: kubectl get pods -o name | wc -l
- id: restarts
  says:
    en: How many times has the container restarted?
    ko: 컨테이너는 몇 번 재시작했을까요?
  options: ["0", "1"]
  run: kubectl get pod web-node01 -o jsonpath='{.status.containerStatuses[0].restartCount}'
hints:
- en: "What does the kubelet run this pod from: the API server, or the file?"
  ko: kubelet은 이 Pod를 API 서버를 보고 실행할까요, 파일을 보고 실행할까요?
- en: What kubectl shows is only a copy, which the kubelet keeps up to date.
  ko: kubectl에 보이는 것은 kubelet이 관리하는 사본일 뿐입니다.
solutions:
- answers: {delete: deleted, pods: "1", restarts: "0"}
wrong:
- caughtBy: delete
  answers: {delete: Forbidden}
  why:
    en: The delete succeeds. It only seems to fail because the kubelet makes a new mirror.
    ko: 삭제는 성공합니다. kubelet이 미러 Pod를 새로 만들기 때문에 실패한 것처럼 보일 뿐입니다.
- caughtBy: pods
  answers: {pods: "0"}
  why:
    en: The file is still there, so the kubelet makes the mirror again.
    ko: 파일이 남아 있으므로 kubelet이 미러 Pod를 다시 만듭니다.
- caughtBy: restarts
  answers: {restarts: "1"}
  why:
    en: Only the copy in the API server was deleted. The container was never touched.
    ko: API 서버에 있는 사본만 지워졌습니다. 컨테이너는 아무 영향도 받지 않습니다.
debrief:
  en: A mirror pod can be deleted. It comes back with a new UID, and the container runs on undisturbed. To stop a static pod, remove its file from the node.
  ko: 미러 Pod는 삭제할 수 있습니다. 다만 새 UID로 다시 생기고 컨테이너는 그대로 실행됩니다. 정적 Pod를 멈추려면 노드에서 파일을 지워야 합니다.
