version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: chat, app: rooms}
  - {ns: photo, app: albums}
  - {ns: mail, app: sorter}
- - {prefix: APP_, dir: "/etc/keys", pass: s1lver-fox}
  - {prefix: CFG_, dir: "/opt/auth", pass: bl4ck-tea}
  - {prefix: SVC_, dir: "/srv/login", pass: "0ld-bridge"}
title:
  en: Variables and a key file
  ko: 환경변수와 키 파일
task:
  en: |
    Change the Deployment `__app__` in the namespace `__ns__` so that its container gets, by reference and not as copied values:

    - every key of the ConfigMap `settings`, present or future, as a variable with the prefix `__prefix__`
    - the key `password` of the Secret `database` as the variable `DB_PASSWORD`
    - the key `token` of that Secret as the file `__dir__/api-token`, with no other key in that folder
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment를 수정해 컨테이너에 다음을 주입하세요. 값을 복사해 적지 말고 참조해야 합니다.

    - `settings` ConfigMap의 모든 키(나중에 추가될 키 포함): `__prefix__` 접두사가 붙은 환경변수
    - `database` Secret의 `password` 키: `DB_PASSWORD` 환경변수
    - 같은 Secret의 `token` 키: `__dir__/api-token` 파일. 이 폴더에 다른 키는 없어야 합니다
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create configmap settings --from-literal=MODE=live --from-literal=WORKERS=4
  kubectl -n __ns__ create secret generic database --from-literal=password=__pass__ --from-literal=token=tk-5521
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
  EOF
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: prefix
  says:
    en: After a restart, old and new keys of `settings` are prefixed variables.
    ko: 재시작하면 `settings`의 기존 키와 새 키가 접두사 붙은 환경변수가 됩니다.
  run: |
    kubectl -n __ns__ patch configmap settings -p '{"data":{"EXTRA":"added"}}' >/dev/null
    kubectl -n __ns__ rollout restart deployment __app__ >/dev/null
    sleep 60
    kubectl -n __ns__ exec deploy/__app__ -- sh -c 'echo ${__prefix__MODE:-unset} ${__prefix__EXTRA:-unset}'
  expect: {equals: "live added"}
- id: password
  says:
    en: After a change and a restart, `DB_PASSWORD` has the Secret's new value.
    ko: Secret을 바꾸고 재시작하면 `DB_PASSWORD`가 새 값이 됩니다.
  run: |
    kubectl -n __ns__ patch secret database -p '{"stringData":{"password":"rotated"}}' >/dev/null
    kubectl -n __ns__ rollout restart deployment __app__ >/dev/null
    sleep 60
    kubectl -n __ns__ exec deploy/__app__ -- sh -c 'echo ${DB_PASSWORD:-unset}'
  expect: {equals: "rotated"}
- id: file
  says:
    en: "`__dir__` holds only `api-token`, with the token."
    ko: "`__dir__`에는 토큰이 담긴 `api-token`만 있습니다."
  run: kubectl -n __ns__ exec deploy/__app__ -- sh -c 'ls __dir__ && cat __dir__/api-token'
  expect: {equals: "api-token tk-5521"}
hints:
- en: You need `envFrom` with `prefix`, a `secretKeyRef`, and a Secret volume with `items`.
  ko: "`prefix`를 쓴 `envFrom`, `secretKeyRef`, `items`를 쓴 Secret 볼륨이 필요합니다."
solutions:
- script: |
    kubectl -n __ns__ patch deployment __app__ -p '
    spec:
      template:
        spec:
          volumes:
          - name: token
            secret: {secretName: database, items: [{key: token, path: api-token}]}
          containers:
          - name: app
            envFrom: [{prefix: __prefix__, configMapRef: {name: settings}}]
            env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: database, key: password}}}]
            volumeMounts: [{name: token, mountPath: __dir__}]'
wrong:
- caughtBy: prefix
  script: |
    kubectl -n __ns__ set env deployment __app__ --from=configmap/settings --prefix=__prefix__
- caughtBy: password
  script: |
    kubectl -n __ns__ set env deployment __app__ DB_PASSWORD=__pass__
debrief:
  en: |
    `envFrom` imports whatever keys exist when the container starts, while `kubectl set env --from` lists only today's. `items` picks and renames a volume's files.
  ko: |
    `envFrom`은 컨테이너가 시작할 때 있는 키를 모두 가져오지만 `kubectl set env --from`은 현재의 키만 나열합니다. `items`로는 볼륨에 넣을 파일을 고르고 이름을 바꿉니다.
