version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: billing, app: invoice}
  - {ns: travel, app: booking}
  - {ns: media, app: thumbnail}
- - {cpu: "400m", mem: "192Mi"}
  - {cpu: "600m", mem: "320Mi"}
  - {cpu: "350m", mem: "256Mi"}
title:
  en: Change limits with a patch
  ko: patch로 limits 바꾸기
task:
  en: |
    In the namespace `__ns__`, set the limits of the container `app` of the Deployment `__app__` to `__cpu__` of CPU and `__mem__` of memory. Leave its requests, and the other container, as they are.
    Do it with one `kubectl patch` command. Save that command in `/root/patch.sh`, so that `bash /root/patch.sh` makes the change with no other file, from any current namespace.
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment에서 `app` 컨테이너의 limits를 CPU `__cpu__`, 메모리 `__mem__`로 바꾸세요. 이 컨테이너의 requests와 다른 컨테이너는 그대로 둡니다.
    `kubectl patch` 명령 하나로 바꾸고, 그 명령을 `/root/patch.sh`에 저장하세요. 현재 네임스페이스가 어디든 다른 파일 없이 `bash /root/patch.sh`만으로 변경이 적용되어야 합니다.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __app__}
  spec:
    replicas: 2
    selector: {matchLabels: {app: __app__}}
    template:
      metadata: {labels: {app: __app__}}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: proxy
          image: busybox:1.36
          command: [sleep, "86400"]
          resources: {requests: {cpu: 50m, memory: 32Mi}, limits: {cpu: 100m, memory: 64Mi}}
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
          resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {cpu: 200m, memory: 128Mi}}
  EOF
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: limits
  points: 2
  says:
    en: "`app` has the new CPU and memory limits."
    ko: "`app`에 새 CPU와 메모리 limits가 적용되었습니다."
  run: |
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{range .spec.template.spec.containers[?(@.name=="app")]}{.resources.limits.cpu} {.resources.limits.memory}{end}'
  expect: {equals: "__cpu__ __mem__"}
- id: saved
  says:
    en: With the old limits put back, `/root/patch.sh` patches in the new ones.
    ko: limits를 되돌린 뒤 `/root/patch.sh`를 실행하면 patch로 새 값이 적용됩니다.
  run: |
    kubectl -n __ns__ set resources deployment __app__ -c app --limits=cpu=200m,memory=128Mi >/dev/null
    sed 's/#.*//' /root/patch.sh | grep -qw patch || echo no-patch-command
    bash /root/patch.sh >/dev/null
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{range .spec.template.spec.containers[?(@.name=="app")]}{.resources.limits.cpu} {.resources.limits.memory}{end}'
  expect: {equals: "__cpu__ __mem__"}
- id: rest
  guard: true
  says:
    en: The requests of `app` and the resources of `proxy` are unchanged.
    ko: "`app`의 requests와 `proxy`의 resources가 그대로입니다."
  run: |
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{.spec.template.spec.containers[?(@.name=="app")].resources.requests} {.spec.template.spec.containers[?(@.name=="proxy")].resources}'
  expect: {unchanged: true}
hints:
- en: The default, strategic patch finds a container by its `name`.
  ko: 기본값인 strategic patch는 `name`으로 컨테이너를 찾습니다.
solutions:
- script: |
    cat > /root/patch.sh <<'EOF'
    kubectl -n __ns__ patch deployment __app__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"limits":{"cpu":"__cpu__","memory":"__mem__"}}}]}}}}'
    EOF
    bash /root/patch.sh
wrong:
- caughtBy: saved
  script: |
    kubectl -n __ns__ set resources deployment __app__ -c app --limits=cpu=__cpu__,memory=__mem__
- caughtBy: saved
  script: |
    cat > /root/patch.sh <<'EOF'
    # patch the limits
    kubectl -n __ns__ set resources deployment __app__ -c app --limits=cpu=__cpu__,memory=__mem__
    EOF
    bash /root/patch.sh
- caughtBy: rest
  script: |
    kubectl -n __ns__ patch deployment __app__ --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/resources/limits","value":{"cpu":"__cpu__","memory":"__mem__"}}]'
debrief:
  en: |
    A strategic patch merges containers by name. A JSON patch goes by position, and `--type=merge` replaces the whole list.
  ko: strategic patch는 컨테이너를 이름으로 병합합니다. JSON patch는 위치로 찾고, `--type=merge`는 목록을 통째로 바꿉니다.
