version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: edge, app: gateway}
  - {ns: portal, app: frontdoor}
  - {ns: relay, app: broker}
- - {old: "30", new: "75"}
  - {old: "15", new: "40"}
  - {old: "60", new: "120"}
title:
  en: Change a setting, then freeze it
  ko: 설정을 바꾼 뒤 고정하기
task:
  en: |
    The Deployment `__app__` in the namespace `__ns__` mounts `app.conf` from a ConfigMap.
    Change `timeout` in that file to `__new__` and keep its other line. The running pod must see the new file. Then make that ConfigMap immutable.
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment는 ConfigMap의 `app.conf`를 마운트합니다.
    이 파일의 `timeout` 줄을 `timeout=__new__` 형태로 바꾸고 다른 줄은 그대로 두세요. 실행 중인 Pod에 새 파일이 보여야 합니다. 그런 다음 그 ConfigMap을 immutable로 만드세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  printf 'timeout=__old__\nretries=3\n' > /tmp/app.conf
  kubectl -n __ns__ create configmap __app__-config --from-file=/tmp/app.conf
  kubectl -n __ns__ create configmap __app__-live --from-file=/tmp/app.conf
  rm /tmp/app.conf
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
        containers:
        - name: app
          image: busybox:1.36
          command: [sleep, "86400"]
          volumeMounts: [{name: config, mountPath: /etc/app/app.conf, subPath: app.conf}]
        volumes: [{name: config, configMap: {name: __app__-live}}]
  EOF
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: data
  says:
    en: The mounted ConfigMap holds the new file.
    ko: 마운트된 ConfigMap에 새 내용이 들어 있습니다.
  run: kubectl -n __ns__ get configmap __app__-live -o jsonpath='{.data.app\.conf}' | sort
  expect: {equals: "retries=3 timeout=__new__"}
- id: seen
  says:
    en: The pod sees the new file.
    ko: Pod에 새 파일이 보입니다.
  run: kubectl -n __ns__ exec deploy/__app__ -- cat /etc/app/app.conf | sort
  expect: {equals: "retries=3 timeout=__new__"}
- id: immutable
  says:
    en: That ConfigMap is immutable.
    ko: 그 ConfigMap이 immutable입니다.
  run: kubectl -n __ns__ get configmap __app__-live --no-headers -o custom-columns=I:.immutable
  expect: {equals: "true"}
hints:
- en: "Read the Deployment's volume and its mount: which ConfigMap is it, and does such a mount refresh?"
  ko: Deployment의 볼륨과 마운트를 보세요. 어느 ConfigMap이며, 이런 마운트는 자동 갱신될까요?
solutions:
- script: |
    kubectl -n __ns__ get configmap __app__-live -o yaml | sed 's/timeout=__old__/timeout=__new__/' | kubectl replace -f -
    kubectl -n __ns__ patch configmap __app__-live -p '{"immutable":true}'
    kubectl -n __ns__ rollout restart deployment __app__
wrong:
- caughtBy: seen
  script: |
    kubectl -n __ns__ patch configmap __app__-live -p '{"immutable":true,"data":{"app.conf":"timeout=__new__\nretries=3\n"}}'
- caughtBy: data
  script: |
    kubectl -n __ns__ patch configmap __app__-live -p '{"immutable":true,"data":{"app.conf":"timeout=__new__\n"}}'
    kubectl -n __ns__ rollout restart deployment __app__
debrief:
  en: |
    Edit first: once a ConfigMap is immutable, its data changes only if you delete it and make it again. A `subPath` mount shows the change only after a restart.
  ko: immutable ConfigMap은 지우고 다시 만들어야만 바꿀 수 있으므로 수정부터 합니다. `subPath` 마운트에는 재시작해야 변경이 보입니다.
