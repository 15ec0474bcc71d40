version: 1
kind: troubleshoot
level: 2
cluster: small
vary:
- - {ns: games, app: lobby}
  - {ns: news, app: ticker}
  - {ns: taxi, app: dispatch}
- - {dir: "/etc/flags", file: flags.txt}
  - {dir: "/opt/live", file: switches.conf}
  - {dir: "/srv/toggles", file: features.ini}
title:
  en: Settings that never arrive
  ko: 반영되지 않는 설정
task:
  en: |
    The ConfigMap `toggles` in the namespace `__ns__` was changed some minutes ago, and the Deployment `__app__` still sees the old content in `__dir__/__file__`.
    Make it see the current content at that path. Later changes must arrive there too, with no restart. Do not change the ConfigMap.
  ko: |
    `__ns__` 네임스페이스의 `toggles` ConfigMap을 몇 분 전에 바꿨는데 `__app__` Deployment의 `__dir__/__file__`에는 아직 예전 내용이 보입니다.
    같은 경로에서 현재 내용이 보이게 하세요. 앞으로의 변경도 재시작 없이 반영되어야 합니다. ConfigMap은 바꾸지 마세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create configmap toggles --from-literal=current=beta=off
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
          volumeMounts: [{name: toggles, mountPath: __dir__/__file__, subPath: current}]
        volumes: [{name: toggles, configMap: {name: toggles}}]
  EOF
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
  kubectl -n __ns__ patch configmap toggles -p '{"data":{"current":"beta=on"}}'
  sleep 180
checks:
- id: now
  says:
    en: The file has the current content.
    ko: 파일에 현재 내용이 들어 있습니다.
  run: kubectl -n __ns__ exec deploy/__app__ -- cat __dir__/__file__
  expect: {equals: "beta=on"}
- id: follows
  points: 2
  says:
    en: Two minutes after another change, the file has followed.
    ko: 다시 바꾸고 2분이 지나면 파일에 반영되어 있습니다.
  run: |
    kubectl -n __ns__ patch configmap toggles -p '{"data":{"current":"beta=later"}}' >/dev/null
    sleep 120
    kubectl -n __ns__ exec deploy/__app__ -- cat __dir__/__file__
  expect: {equals: "beta=later"}
- id: source
  guard: true
  says:
    en: The ConfigMap is unchanged.
    ko: ConfigMap이 그대로입니다.
  run: kubectl -n __ns__ get configmap toggles -o jsonpath='{.data}'
  expect: {unchanged: true}
hints:
- en: Look at how the file is mounted. `items` can give a key another file name.
  ko: 파일이 어떻게 마운트되어 있는지 보세요. `items`로 키와 다른 파일 이름을 붙일 수 있습니다.
solutions:
- script: |
    kubectl -n __ns__ patch deployment __app__ --type=json -p '[
      {"op":"replace","path":"/spec/template/spec/containers/0/volumeMounts/0","value":{"name":"toggles","mountPath":"__dir__"}},
      {"op":"add","path":"/spec/template/spec/volumes/0/configMap/items","value":[{"key":"current","path":"__file__"}]}]'
wrong:
- caughtBy: follows
  script: |
    kubectl -n __ns__ rollout restart deployment __app__
- caughtBy: now
  script: |
    kubectl -n __ns__ patch deployment __app__ --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/volumeMounts/0/subPath"}]'
debrief:
  en: |
    A `subPath` mount keeps the file that the container started with. Mount the whole volume, and the kubelet refreshes it in about a minute.
  ko: "`subPath` 마운트는 컨테이너가 시작할 때의 파일을 계속 보여 줍니다. 볼륨 전체를 마운트하면 kubelet이 1분쯤 뒤에 자동 갱신합니다."
