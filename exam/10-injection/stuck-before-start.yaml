version: 1
kind: troubleshoot
level: 2
cluster: small
vary:
- - {ns: events, app: signup}
  - {ns: rental, app: keys}
  - {ns: alerts, app: notifier}
- - {key: db_host, wrong: db-host, host: pg-main}
  - {key: database.host, wrong: database_host, host: pg-east}
  - {key: dbHost, wrong: dbhost, host: pg-blue}
title:
  en: Stuck before it starts
  ko: 시작도 못 하는 Pod
task:
  en: |
    The pod of the Deployment `__app__` in the namespace `__ns__` does not start.
    Get it running, with the database's address in `DB_HOST` and the app's licence in `/etc/licence/key`. Both values are in the namespace already.
    Change only the Deployment, and do not copy the values into it.
  ko: |
    `__ns__` 네임스페이스에 있는 `__app__` Deployment의 Pod가 시작되지 않습니다.
    `DB_HOST`에 데이터베이스 주소가, `/etc/licence/key`에 라이선스가 들어간 상태로 실행되게 하세요. 두 값은 이미 네임스페이스에 있습니다.
    Deployment만 수정하고, 값을 복사해 적지 마세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create configmap backend --from-literal=__key__=__host__ --from-literal=pool=8
  kubectl -n __ns__ create secret generic licence --from-literal=key=LIC-7730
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
          env: [{name: DB_HOST, valueFrom: {configMapKeyRef: {name: backend, key: __wrong__}}}]
          volumeMounts: [{name: licence, mountPath: /etc/licence}]
        volumes: [{name: licence, configMap: {name: licence}}]
  EOF
  sleep 10
checks:
- id: variable
  says:
    en: After a change and a restart, `DB_HOST` has the ConfigMap's new value.
    ko: ConfigMap을 바꾸고 재시작하면 `DB_HOST`가 새 값이 됩니다.
  run: |
    kubectl -n __ns__ patch configmap backend -p '{"data":{"__key__":"moved"}}' >/dev/null
    kubectl -n __ns__ rollout restart deployment __app__ >/dev/null
    sleep 60
    kubectl -n __ns__ exec deploy/__app__ -- sh -c 'echo ${DB_HOST:-unset}'
  expect: {equals: "moved"}
- id: file
  says:
    en: The pod reads its licence.
    ko: Pod가 라이선스를 읽을 수 있습니다.
  run: kubectl -n __ns__ exec deploy/__app__ -- cat /etc/licence/key
  expect: {equals: "LIC-7730"}
- id: sources
  guard: true
  says:
    en: The ConfigMaps and Secrets are unchanged.
    ko: ConfigMap과 Secret이 그대로입니다.
  run: |
    kubectl -n __ns__ get configmaps,secrets -o name
    kubectl -n __ns__ get configmap/backend secret/licence -o jsonpath='{.items[*].data}'
  expect: {unchanged: true}
hints:
- en: Read the pod's events. When the first fault is gone, read them again.
  ko: Pod의 이벤트를 읽으세요. 첫 번째 문제를 고친 뒤 다시 읽어 보세요.
solutions:
- script: |
    kubectl -n __ns__ patch deployment __app__ --type=json -p '[
      {"op":"replace","path":"/spec/template/spec/volumes/0","value":{"name":"licence","secret":{"secretName":"licence"}}},
      {"op":"replace","path":"/spec/template/spec/containers/0/env/0/valueFrom/configMapKeyRef/key","value":"__key__"}]'
wrong:
- caughtBy: variable
  script: |
    kubectl -n __ns__ patch deployment __app__ --type=json -p '[{"op":"replace","path":"/spec/template/spec/volumes/0","value":{"name":"licence","secret":{"secretName":"licence"}}}]'
- caughtBy: sources
  script: |
    kubectl -n __ns__ create configmap licence --from-literal=key=LIC-7730
debrief:
  en: |
    A volume whose source is missing gives `FailedMount` and `ContainerCreating`. Only once the volumes are mounted does a missing key give `CreateContainerConfigError`.
  ko: |
    볼륨의 원본이 없으면 `FailedMount`와 함께 `ContainerCreating`에 머뭅니다. 없는 키로 인한 `CreateContainerConfigError`는 볼륨이 마운트된 뒤에야 나타납니다.
