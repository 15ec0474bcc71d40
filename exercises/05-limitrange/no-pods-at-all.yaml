version: 1
kind: troubleshoot
level: 3
cluster: small
title:
  en: No pods at all
  ko: Pod가 하나도 없는 Deployment
task:
  en: |
    The Deployment `indexer` runs well in another cluster. Here, in the namespace `data`, it has no pods. Get both replicas ready.
    The container `app` must keep its memory request, and `agent` must stay. Change nothing but the Deployment.
  ko: |
    Deployment `indexer`는 다른 클러스터에서는 잘 동작하는데 이곳 `data` 네임스페이스에서는 Pod가 하나도 없습니다. 레플리카 2개를 Ready로 만드세요.
    `app` 컨테이너의 메모리 request는 유지하고 `agent` 컨테이너도 남겨 둡니다. Deployment 외에는 아무것도 바꾸지 않습니다.
setup: |
  kubectl create namespace data
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: policy
    namespace: data
  spec:
    limits:
    - type: Container
      defaultRequest: {memory: 128Mi}
      default: {memory: 256Mi}
      max: {memory: 1Gi}
      maxLimitRequestRatio: {memory: 2}
  EOF
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: indexer
    namespace: data
  spec:
    replicas: 2
    selector:
      matchLabels: {app: indexer}
    template:
      metadata:
        labels: {app: indexer}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {memory: 400Mi}
        - name: agent
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {memory: 32Mi}
  EOF
  sleep 5
checks:
- id: ready
  says:
    en: "`indexer` has 2 replicas, all up to date and ready (shown: total, updated, ready)."
    ko: "`indexer`의 레플리카 2개가 모두 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment indexer -n data -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: 2 2 2}
- id: request
  guard: true
  says:
    en: "`app` keeps its memory request."
    ko: "`app`의 메모리 request가 그대로입니다."
  run: |
    kubectl get deployment indexer -n data -o jsonpath='{.spec.template.spec.containers[?(@.name=="app")].resources.requests.memory}'
  expect: {equals: 400Mi}
- id: agent
  guard: true
  says:
    en: The container `agent` is still there.
    ko: "`agent` 컨테이너가 남아 있습니다."
  run: kubectl get deployment indexer -n data -o jsonpath='{.spec.template.spec.containers[*].name}'
  expect: {contains: agent}
- id: rules
  guard: true
  says:
    en: The namespace's rules are unchanged.
    ko: 네임스페이스의 규칙이 그대로입니다.
  run: kubectl get limitrange -n data -o jsonpath='{.items[*].spec}'
  expect: {unchanged: true}
hints:
- en: "With no pod to describe, ask whatever makes the pods: `kubectl describe replicaset -n data`."
  ko: 살펴볼 Pod가 없으면 Pod를 만드는 쪽을 보세요. `kubectl describe replicaset -n data`를 실행합니다.
- en: The error names a limit that nobody wrote. See `kubectl describe limitrange -n data`, and read its last column too.
  ko: 오류 메시지에 적은 적 없는 limit이 나옵니다. `kubectl describe limitrange -n data`를 마지막 열까지 읽어 보세요.
- en: Each container needs a limit of between one and two times its request.
  ko: 컨테이너마다 limit이 request의 1배에서 2배 사이여야 합니다.
solutions:
- why:
    en: With limits of their own, neither container gets the default of `256Mi`.
    ko: limit을 직접 적으면 어느 컨테이너에도 기본값 `256Mi`가 들어가지 않습니다.
  script: |
    kubectl set resources deployment indexer -n data -c app --limits=memory=400Mi
    kubectl set resources deployment indexer -n data -c agent --limits=memory=64Mi
- script: |
    kubectl set resources deployment indexer -n data -c app --limits=memory=800Mi
    kubectl set resources deployment indexer -n data -c agent --requests=memory=128Mi
wrong:
- caughtBy: ready
  script: |
    kubectl set resources deployment indexer -n data -c app --limits=memory=512Mi
- caughtBy: request
  script: |
    kubectl set resources deployment indexer -n data --requests=memory=200Mi
- caughtBy: rules
  script: |
    kubectl delete limitrange policy -n data
debrief:
  en: |
    A default limit is filled in without a look at the request. For `app` it was below the request, which is invalid.
    For `agent` it was 8 times the request, over the ratio of 2. A LimitRange judges pods, not templates, so the errors are on the ReplicaSet.
  ko: |
    limit 기본값은 request를 고려하지 않고 채워집니다. `app`에서는 request보다 작아서 유효하지 않았고, `agent`에서는 request의 8배여서
    허용 비율 2를 넘었습니다. LimitRange는 템플릿이 아니라 Pod를 검사하므로 오류는 ReplicaSet에 남습니다.
