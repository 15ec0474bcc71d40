version: 1
kind: build
level: 3
cluster: small
title:
  en: A budget for a team
  ko: 팀 예산 정하기
task:
  en: |
    In the existing namespace `team-a`, create a ResourceQuota `budget` that allows, in all:

    - 1 CPU of requests and `1Gi` of memory limits
    - 2 Deployments
    - `20Gi` of claimed storage, of which at most `5Gi` in the StorageClass `fast`

    A pod that states no resources must still be accepted there, with a CPU request of `100m` and a memory limit of `128Mi`.
  ko: |
    이미 있는 `team-a` 네임스페이스에 ResourceQuota `budget`을 만들어 총량을 다음과 같이 제한하세요.

    - CPU requests 합계 1코어, 메모리 limits 합계 `1Gi`
    - Deployment 2개
    - PersistentVolumeClaim으로 요청하는 스토리지 `20Gi`, 그중 StorageClass `fast`는 `5Gi`까지

    리소스를 적지 않은 Pod도 CPU request `100m`, 메모리 limit `128Mi`로 생성될 수 있어야 합니다.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: fast
  provisioner: kubernetes.io/no-provisioner
  EOF
  kubectl create namespace team-a
  sleep 2
settle: 10
checks:
- id: compute
  says:
    en: "`budget` allows 1 CPU of requests and `1Gi` of memory limits."
    ko: "`budget`이 CPU requests 1코어와 메모리 limits `1Gi`를 허용합니다."
  run: |
    kubectl get quota budget -n team-a -o jsonpath='{.spec.hard.requests\.cpu} {.spec.hard.cpu}' | tr ' ' '\n' | sort -u
    echo
    kubectl get quota budget -n team-a -o jsonpath='{.spec.hard.limits\.memory}'
  expect: {equals: 1 1Gi}
- id: deployments
  says:
    en: "`budget` allows 2 Deployments."
    ko: "`budget`이 Deployment 2개를 허용합니다."
  run: kubectl get quota budget -n team-a -o jsonpath='{.spec.hard.count/deployments\.apps}'
  expect: {equals: "2"}
- id: storage
  says:
    en: "`budget` allows `20Gi` of storage, and `5Gi` in `fast`."
    ko: "`budget`이 스토리지 `20Gi`, `fast`는 `5Gi`를 허용합니다."
  run: kubectl get quota budget -n team-a -o jsonpath='{.spec.hard.requests\.storage} {.spec.hard.fast\.storageclass\.storage\.k8s\.io/requests\.storage}'
  expect: {equals: 20Gi 5Gi}
- id: bare
  says:
    en: A pod with no resources is accepted, and gets the CPU request and the memory limit.
    ko: 리소스를 적지 않은 Pod도 허용되고 CPU request와 메모리 limit이 채워집니다.
  run: |
    kubectl run probe -n team-a --image=busybox:1.36 --dry-run=server \
      -o jsonpath='{.spec.containers[0].resources.requests.cpu} {.spec.containers[0].resources.limits.memory}'
  expect: {equals: 100m 128Mi}
hints:
- en: "`kubectl create quota --hard=` takes every key, with commas between. A quota fills nothing in, so you need a second object."
  ko: "`kubectl create quota --hard=`에 모든 키를 쉼표로 이어 적을 수 있습니다. 쿼터는 값을 채워 주지 않으므로 오브젝트가 하나 더 필요합니다."
- en: The less obvious keys are `count/deployments.apps` and `fast.storageclass.storage.k8s.io/requests.storage`. The defaults go in a LimitRange.
  ko: 헷갈리기 쉬운 키는 `count/deployments.apps`와 `fast.storageclass.storage.k8s.io/requests.storage`입니다. 기본값은 LimitRange에 적습니다.
solutions:
- why:
    en: The quota has a generator. The LimitRange has to be written.
    ko: 쿼터는 명령으로 만들 수 있고, LimitRange는 직접 작성해야 합니다.
  script: |
    kubectl create quota budget -n team-a \
      --hard=requests.cpu=1,limits.memory=1Gi,count/deployments.apps=2,requests.storage=20Gi,fast.storageclass.storage.k8s.io/requests.storage=5Gi
    kubectl apply -f - <<'EOF'
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
      namespace: team-a
    spec:
      limits:
      - type: Container
        defaultRequest: {cpu: 100m}
        default: {memory: 128Mi}
    EOF
    sleep 2
- manifest: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
      namespace: team-a
    spec:
      limits:
      - type: Container
        defaultRequest: {cpu: 100m}
        default: {memory: 128Mi}
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: budget
      namespace: team-a
    spec:
      hard:
        cpu: 1000m
        limits.memory: 1024Mi
        count/deployments.apps: "2"
        requests.storage: 20Gi
        fast.storageclass.storage.k8s.io/requests.storage: 5Gi
wrong:
- caughtBy: bare
  script: |
    kubectl create quota budget -n team-a \
      --hard=requests.cpu=1,limits.memory=1Gi,count/deployments.apps=2,requests.storage=20Gi,fast.storageclass.storage.k8s.io/requests.storage=5Gi
- caughtBy: compute
  script: |
    kubectl create quota budget -n team-a \
      --hard=limits.cpu=1,limits.memory=1Gi,count/deployments.apps=2,requests.storage=20Gi,fast.storageclass.storage.k8s.io/requests.storage=5Gi
    kubectl apply -f - <<'EOF'
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
      namespace: team-a
    spec:
      limits:
      - type: Container
        defaultRequest: {cpu: 100m}
        default: {memory: 128Mi}
    EOF
- caughtBy: storage
  script: |
    kubectl create quota budget -n team-a \
      --hard=requests.cpu=1,limits.memory=1Gi,count/deployments.apps=2,requests.storage=20Gi
    kubectl apply -f - <<'EOF'
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
      namespace: team-a
    spec:
      limits:
      - type: Container
        defaultRequest: {cpu: 100m}
        default: {memory: 128Mi}
    EOF
debrief:
  en: |
    A quota caps a namespace's totals, and refuses a pod that leaves out a CPU or memory key that it names. A LimitRange fills those in first.
    Storage quota adds up what claims ask for, not the bytes written to them.
  ko: |
    쿼터는 네임스페이스의 총량을 제한합니다. 쿼터에 CPU나 메모리 키가 있으면 그 값을 적지 않은 Pod는 거부되는데, LimitRange가 그 값을 먼저 채워 줍니다.
    스토리지 쿼터는 실제로 기록한 바이트가 아니라 클레임이 요청한 양을 더합니다.
