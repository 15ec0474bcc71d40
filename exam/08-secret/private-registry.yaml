version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: vendor, app: reports, secret: vendor-login}
  - {ns: partner, app: sync, secret: pull-key}
  - {ns: factory, app: robots, secret: registry-auth}
- - {user: builder, pass: w1nter-lake}
  - {user: deployer, pass: r3d-maple}
  - {user: ci-bot, pass: qu1et-hill}
title:
  en: Pull from a private registry
  ko: 프라이빗 레지스트리에서 이미지 받기
task:
  en: |
    The Deployment `__app__` in the namespace `__ns__` cannot pull its image from `registry.example.com`.
    Store the login (user `__user__`, password `__pass__`) in a Secret `__secret__`. Every new pod that runs as the Deployment's ServiceAccount must use it without naming it.
    Get the Deployment's pod running.
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment가 `registry.example.com`에서 이미지를 받지 못합니다.
    로그인 정보(사용자 `__user__`, 비밀번호 `__pass__`)를 `__secret__` Secret에 저장하세요. 이 Deployment의 ServiceAccount로 실행되는 새 Pod는 모두 따로 지정하지 않아도 이 Secret을 써야 합니다.
    Deployment의 Pod가 실행되게 하세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create serviceaccount runner
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __app__}
  spec:
    replicas: 1
    selector: {matchLabels: {app: __app__}}
    template:
      metadata: {labels: {app: __app__}}
      spec:
        terminationGracePeriodSeconds: 0
        serviceAccountName: runner
        containers:
        - {name: app, image: "registry.example.com/__app__:1.4"}
  EOF
  sleep 10
checks:
- id: secret
  says:
    en: "`__secret__` holds that login for the registry."
    ko: "`__secret__`에 레지스트리 로그인 정보가 들어 있습니다."
  run: |
    config=$(kubectl -n __ns__ get secret __secret__ -o jsonpath='{.data.\.dockerconfigjson}' | base64 -d | tr -d ' \n')
    field() { echo "$config" | sed -n "s/.*\"$1\":\"\([^\"]*\)\".*/\1/p"; }
    echo "$config" | grep -o 'registry\.example\.com' | head -1
    if [ -n "$(field auth)" ]; then field auth | base64 -d; else echo "$(field username):$(field password)"; fi
  expect: {equals: "registry.example.com __user__:__pass__"}
- id: account
  says:
    en: A new pod of the ServiceAccount `runner` is given the Secret.
    ko: "`runner` ServiceAccount의 새 Pod에 이 Secret이 지정됩니다."
  run: |
    kubectl -n __ns__ run probe --image=busybox:1.36 --overrides='{"spec":{"serviceAccountName":"runner"}}' --dry-run=server -o jsonpath='{.spec.imagePullSecrets[*].name}'
  expect: {contains: "__secret__"}
- id: ready
  says:
    en: All replicas of `__app__` are current and ready (total, updated, ready).
    ko: "`__app__`의 모든 레플리카가 최신이며 Ready입니다(전체, 최신, Ready)."
  run: |
    kubectl -n __ns__ get deployment __app__ --no-headers -o custom-columns=A:.status.replicas,B:.status.updatedReplicas,C:.status.readyReplicas
  expect: {equals: "1 1 1"}
- id: image
  guard: true
  says:
    en: The Deployment keeps its image and ServiceAccount.
    ko: Deployment의 이미지와 ServiceAccount가 그대로입니다.
  run: |
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{.spec.template.spec.containers[*].image} {.spec.template.spec.serviceAccountName}'
  expect: {unchanged: true}
hints:
- en: |
    Use `kubectl create secret docker-registry`, then the ServiceAccount's `imagePullSecrets`. The old pod does not get them.
  ko: |
    `kubectl create secret docker-registry`로 만들고 ServiceAccount의 `imagePullSecrets`에 넣으세요. 기존 Pod에는 적용되지 않습니다.
solutions:
- script: |
    kubectl -n __ns__ create secret docker-registry __secret__ --docker-server=registry.example.com --docker-username=__user__ --docker-password=__pass__
    kubectl -n __ns__ patch serviceaccount runner -p '{"imagePullSecrets":[{"name":"__secret__"}]}'
    kubectl -n __ns__ rollout restart deployment __app__
wrong:
- caughtBy: ready
  script: |
    kubectl -n __ns__ create secret docker-registry __secret__ --docker-server=registry.example.com --docker-username=__user__ --docker-password=__pass__
    kubectl -n __ns__ patch serviceaccount runner -p '{"imagePullSecrets":[{"name":"__secret__"}]}'
- caughtBy: account
  script: |
    kubectl -n __ns__ patch serviceaccount default -p '{"imagePullSecrets":[{"name":"__secret__"}]}'
debrief:
  en: |
    A ServiceAccount's `imagePullSecrets` are copied into a pod when it is created. Pods that exist already have to be replaced.
  ko: ServiceAccount의 `imagePullSecrets`는 Pod를 만들 때 복사됩니다. 이미 있는 Pod는 새로 만들어야 합니다.
