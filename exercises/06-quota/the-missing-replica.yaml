version: 1
kind: fix
level: 1
cluster: small
title:
  en: The missing replica
  ko: 모자란 레플리카 하나
task:
  en: |
    The Deployment `web` was accepted, but only 3 of its 4 replicas exist. Get all 4 running.
    Each pod needs a CPU request of at least `200m`. Leave the ResourceQuota `compute` as it is.
  ko: |
    Deployment `web`은 문제없이 생성되었는데 레플리카가 4개 중 3개뿐입니다. 4개가 모두 실행되게 하세요.
    Pod마다 CPU request가 `200m` 이상이어야 합니다. ResourceQuota `compute`는 바꾸지 않습니다.
setup: |
  kubectl create quota compute --hard=requests.cpu=1
  sleep 2
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 4
    strategy: {type: Recreate}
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
          resources:
            requests: {cpu: 300m}
settle: 1200
checks:
- id: ready
  says:
    en: "`web` has 4 replicas, all up to date and ready (shown: total, updated, ready)."
    ko: "`web`의 레플리카 4개가 모두 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment web -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: 4 4 4}
- id: request
  guard: true
  says:
    en: Each pod requests at least `200m` of CPU.
    ko: Pod마다 CPU request가 `200m` 이상입니다.
  run: kubectl get deployment web -o json
  effective: requests.cpu
  expect: {atLeast: 200m}
- id: quota
  guard: true
  says:
    en: The ResourceQuota `compute` is unchanged.
    ko: ResourceQuota `compute`의 내용이 그대로입니다.
  run: kubectl get quota compute -o jsonpath='{.spec}'
  expect: {unchanged: true}
hints:
- en: Open the quota view, or run `kubectl describe quota`. How much is left for the fourth pod?
  ko: 쿼터 보기를 열거나 `kubectl describe quota`를 실행해 보세요. 네 번째 Pod 몫으로 얼마가 남았나요?
- en: Four pods must share 1 CPU. Lower the request of each.
  ko: Pod 4개가 CPU 1개를 나눠 써야 합니다. Pod 하나의 request를 낮추세요.
solutions:
- why:
    en: 1 CPU ÷ 4 = `250m`. Anything from `200m` to `250m` works.
    ko: CPU 1개 ÷ 4 = `250m`입니다. `200m`부터 `250m`까지 모두 정답입니다.
  edit:
  - {from: "cpu: 300m", to: "cpu: 250m"}
- script: |
    kubectl set resources deployment web --requests=cpu=0.2
wrong:
- caughtBy: ready
  edit:
  - {from: "replicas: 4", to: "replicas: 3"}
- caughtBy: request
  edit:
  - {from: "cpu: 300m", to: "cpu: 100m"}
- caughtBy: quota
  script: |
    kubectl delete quota compute
debrief:
  en: |
    A compute quota is charged pod by pod. The Deployment itself costs no CPU, so it is accepted, and its ReplicaSet
    is refused the pod that would cross the line. That pod is not Pending: it does not exist. Look for `FailedCreate` events.
    `Recreate` stops the old pods first, which frees their share of the quota. A rolling update would have had no room to start.
  ko: |
    컴퓨트 쿼터는 Pod 단위로 차감됩니다. Deployment 자체는 CPU를 쓰지 않으므로 생성되고, ReplicaSet이 한도를 넘는 Pod를 만들려고 할 때
    거부됩니다. 이 Pod는 Pending이 아니라 아예 없으므로 `FailedCreate` 이벤트를 찾아야 합니다.
    `Recreate` 전략은 기존 Pod를 먼저 내려 쿼터를 비웁니다. 롤링 업데이트였다면 새 Pod를 띄울 여유가 없어 멈췄을 것입니다.
