version: 1
kind: fix
level: 1
cluster: small
title:
  en: The default that never came
  ko: 적용되지 않은 기본값
myth:
  en: "`defaultRequest` fills any missing request."
  ko: 빠진 request는 언제나 `defaultRequest`로 채워집니다.
task:
  en: |
    The LimitRange `defaults` has a default memory request of `128Mi`, and the author of `worker` counted on it.
    Yet the stored pod requests `512Mi`. Make `worker` request `128Mi` of memory and keep its `512Mi` limit.
    Leave the LimitRange as it is.
  ko: |
    LimitRange `defaults`의 메모리 request 기본값은 `128Mi`이고, `worker`를 작성한 사람은 이 값이 들어갈 줄 알았습니다.
    그런데 저장된 Pod는 `512Mi`를 요청합니다. 메모리 limit `512Mi`는 유지하고 request가 `128Mi`가 되게 하세요.
    LimitRange는 바꾸지 않습니다.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: defaults
  spec:
    limits:
    - type: Container
      defaultRequest: {cpu: 100m, memory: 128Mi}
      default: {cpu: 500m, memory: 256Mi}
  EOF
  sleep 2
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: worker
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        limits: {memory: 512Mi}
checks:
- id: request
  says:
    en: "`worker` requests `128Mi` of memory."
    ko: "`worker`의 메모리 request가 `128Mi`입니다."
  run: kubectl get pod worker -o json
  effective: requests.memory
  expect: {equals: 128Mi}
- id: limit
  guard: true
  says:
    en: "`worker` keeps its memory limit."
    ko: "`worker`의 메모리 limit이 그대로입니다."
  run: kubectl get pod worker -o json
  effective: limits.memory
  expect: {equals: 512Mi}
- id: limitrange
  guard: true
  says:
    en: The LimitRange `defaults` is unchanged.
    ko: LimitRange `defaults`의 내용이 그대로입니다.
  run: kubectl get limitrange defaults -o jsonpath='{.spec}'
  expect: {unchanged: true}
hints:
- en: Compare the submitted pod with the stored one. Which step wrote each request?
  ko: 제출한 Pod와 저장된 Pod를 비교해 보세요. 각 request는 어느 단계에서 채워졌나요?
- en: The limit was copied to the request before the LimitRange saw the pod. State the request yourself.
  ko: LimitRange가 Pod를 보기 전에 limit이 request로 복사되었습니다. request를 직접 적으세요.
solutions:
- why:
    en: A request that you state is never overwritten.
    ko: 직접 적은 request는 기본값으로 바뀌지 않습니다.
  edit:
  - from: "limits: {memory: 512Mi}"
    to: |-
      requests: {memory: 128Mi}
            limits: {memory: 512Mi}
- script: |
    kubectl set resources --local -f manifest.yaml --requests=memory=128Mi -o yaml > worker.yaml
    kubectl replace --force --grace-period=0 -f worker.yaml
wrong:
- caughtBy: limit
  edit:
  - {from: "limits: {memory: 512Mi}", to: "limits: {}"}
- caughtBy: request
  edit:
  - from: "limits: {memory: 512Mi}"
    to: |-
      requests: {cpu: 100m}
            limits: {memory: 512Mi}
debrief:
  en: |
    The API server first copies each limit to its missing request. Only then does the LimitRange fill what is still empty.
    So `defaultRequest` applies to a resource only when the container states neither its request nor its limit, as with CPU here.
  ko: |
    API 서버는 request가 없으면 먼저 limit 값을 복사해 넣습니다. LimitRange는 그러고도 비어 있는 값만 채웁니다.
    따라서 `defaultRequest`는 이 Pod의 CPU처럼 request와 limit을 둘 다 적지 않은 리소스에만 적용됩니다.
