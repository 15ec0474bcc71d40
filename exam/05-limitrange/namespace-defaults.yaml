version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: interns, app: sandbox, name: house-rules}
  - {ns: trials, app: demo, name: sane-sizes}
  - {ns: workshop, app: notebook, name: guardrails}
- - {rc: "100m", rm: "64Mi", lc: "300m", lm: "128Mi", max: "512", over: "513"}
  - {rc: "150m", rm: "96Mi", lc: "400m", lm: "256Mi", max: "768", over: "769"}
  - {rc: "50m", rm: "32Mi", lc: "200m", lm: "192Mi", max: "640", over: "641"}
title:
  en: Defaults and a ceiling
  ko: 기본값과 상한
task:
  en: |
    In the namespace `__ns__`, create the LimitRange `__name__`:

    - a container that states no resources requests `__rc__` of CPU and `__rm__` of memory, and is limited to `__lc__` and `__lm__`
    - no container may have a memory limit above `__max__Mi`

    The pods of the Deployment `__app__` must run with those defaults, without resources in its template.
  ko: |
    `__ns__` 네임스페이스에 `__name__` LimitRange를 만드세요.

    - resources를 지정하지 않은 컨테이너의 requests는 CPU `__rc__`, 메모리 `__rm__`이고 limits는 `__lc__`, `__lm__`입니다
    - 어떤 컨테이너도 메모리 limit이 `__max__Mi`를 넘을 수 없습니다

    `__app__` Deployment의 Pod가 템플릿에 resources를 지정하지 않고도 이 기본값으로 실행되어야 합니다.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create deployment __app__ --image=busybox:1.36 --replicas=1 -- sleep 86400
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: defaults
  points: 2
  says:
    en: "`__name__` exists, and a new pod gets these requests and limits."
    ko: "`__name__` LimitRange가 있고 새 Pod에 이 requests와 limits가 채워집니다."
  run: |
    kubectl -n __ns__ get limitrange __name__ >/dev/null &&
    kubectl -n __ns__ run probe --image=busybox:1.36 --dry-run=server -o jsonpath='{range .spec.containers[*].resources}{.requests.cpu} {.requests.memory} {.limits.cpu} {.limits.memory}{end}'
  expect: {equals: "__rc__ __rm__ __lc__ __lm__"}
- id: ceiling
  says:
    en: A memory limit of `__max__Mi` is accepted, and `__over__Mi` is refused.
    ko: 메모리 limit이 `__max__Mi`이면 허용되고 `__over__Mi`이면 거부됩니다.
  run: |
    for limit in __max__Mi __over__Mi; do
      kubectl -n __ns__ run probe --image=busybox:1.36 --dry-run=client -o yaml | kubectl set resources --local -f - --limits=memory=$limit -o yaml |
        kubectl -n __ns__ create --dry-run=server -f - >/dev/null 2>&1 && echo accepted || echo refused
    done
  expect: {equals: "accepted refused"}
- id: running
  says:
    en: The pod of `__app__` runs with the defaults.
    ko: "`__app__`의 Pod가 기본값으로 실행 중입니다."
  run: |
    kubectl -n __ns__ get pods -l app=__app__ --field-selector=status.phase=Running -o jsonpath='{range .items[*].spec.containers[*].resources}{.requests.cpu} {.requests.memory} {.limits.cpu} {.limits.memory}{"\n"}{end}' | sort -u
  expect: {equals: "__rc__ __rm__ __lc__ __lm__"}
- id: template
  guard: true
  says:
    en: The template of `__app__` states no resources.
    ko: "`__app__`의 템플릿에 resources가 없습니다."
  run: kubectl -n __ns__ get deployment __app__ -o jsonpath='{.spec.template.spec.containers[*].resources}'
  expect: {unchanged: true}
hints:
- en: "`default` is the limit and `defaultRequest` the request. Pods that exist already are not changed."
  ko: "`default`는 limit, `defaultRequest`는 request입니다. 이미 있는 Pod는 바뀌지 않습니다."
solutions:
- script: |
    kubectl -n __ns__ apply -f - <<'EOF'
    apiVersion: v1
    kind: LimitRange
    metadata: {name: __name__}
    spec:
      limits:
      - type: Container
        default: {cpu: __lc__, memory: __lm__}
        defaultRequest: {cpu: __rc__, memory: __rm__}
        max: {memory: __max__Mi}
    EOF
    kubectl -n __ns__ rollout restart deployment __app__
wrong:
- caughtBy: running
  script: |
    kubectl -n __ns__ apply -f - <<'EOF'
    apiVersion: v1
    kind: LimitRange
    metadata: {name: __name__}
    spec:
      limits:
      - type: Container
        default: {cpu: __lc__, memory: __lm__}
        defaultRequest: {cpu: __rc__, memory: __rm__}
    EOF
- caughtBy: defaults
  script: |
    kubectl -n __ns__ apply -f - <<'EOF'
    apiVersion: v1
    kind: LimitRange
    metadata: {name: __name__}
    spec:
      limits:
      - type: Container
        default: {cpu: __lc__, memory: __lm__}
    EOF
    kubectl -n __ns__ rollout restart deployment __app__
debrief:
  en: |
    A LimitRange acts when a pod is created, and never afterwards. Restart the workload to give its pods the defaults.
  ko: LimitRange는 Pod를 만들 때만 적용됩니다. 기존 워크로드에 기본값을 적용하려면 재시작해야 합니다.
