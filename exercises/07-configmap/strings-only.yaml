version: 1
kind: fix
level: 1
cluster: small
title:
  en: The ConfigMap is refused
  ko: 거부되는 ConfigMap
task:
  en: |
    The API server refuses the ConfigMap `shop`, so the pod `shop` cannot start.
    Fix the ConfigMap. The container must see `MODE=live`, `MAX_CONN=100` and `DEBUG=false`, all taken from it.
  ko: |
    API 서버가 ConfigMap `shop`을 거부해서 `shop` Pod가 시작하지 못합니다.
    ConfigMap을 고쳐 보세요. 컨테이너는 이 ConfigMap에서 `MODE=live`, `MAX_CONN=100`, `DEBUG=false`를 받아야 합니다.
starter: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: shop
  data:
    MODE: live
    MAX_CONN: 100
    DEBUG: false
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: shop
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
      - configMapRef:
          name: shop
checks:
- id: stored
  says:
    en: The ConfigMap `shop` holds the three settings.
    ko: ConfigMap `shop`에 세 가지 설정이 들어 있습니다.
  run: kubectl get configmap shop -o jsonpath='MODE={.data.MODE} MAX_CONN={.data.MAX_CONN} DEBUG={.data.DEBUG}'
  expect: {equals: MODE=live MAX_CONN=100 DEBUG=false}
- id: seen
  says:
    en: The container sees the three variables.
    ko: 컨테이너에 세 환경변수가 보입니다.
  run: kubectl exec shop -- sh -c 'echo MODE=$MODE MAX_CONN=$MAX_CONN DEBUG=$DEBUG'
  expect: {equals: MODE=live MAX_CONN=100 DEBUG=false}
hints:
- en: Read the error. Which type does the server want, and which did it get?
  ko: 오류를 읽어 보세요. 서버가 기대한 타입과 실제로 받은 타입은 무엇인가요?
- en: YAML reads `100` as a number and `false` as a boolean. Quotes make them strings.
  ko: YAML은 `100`을 숫자로, `false`를 불리언으로 읽습니다. 따옴표로 감싸면 문자열이 됩니다.
solutions:
- why:
    en: The server reports one bad value at a time, so quote both.
    ko: 서버는 잘못된 값을 한 번에 하나만 알려 주므로 둘 다 따옴표로 감쌉니다.
  edit:
  - {from: "MAX_CONN: 100", to: 'MAX_CONN: "100"'}
  - {from: "DEBUG: false", to: 'DEBUG: "false"'}
- script: |
    kubectl create configmap shop --from-literal=MODE=live --from-literal=MAX_CONN=100 --from-literal=DEBUG=false
wrong:
- caughtBy: stored
  edit:
  - {from: "MAX_CONN: 100", to: 'MAX_CONN: "100"'}
- caughtBy: seen
  edit:
  - {from: "configMapRef:\n", to: "configMapRef:\n        optional: true\n"}
debrief:
  en: |
    Every value under `data` is a string. Quote whatever YAML would read as a number or a boolean, `yes`, `no`, `on`
    and `off` included. `kubectl create configmap` does the quoting for you.
  ko: |
    `data`의 값은 모두 문자열입니다. YAML이 숫자나 불리언으로 읽을 값은 따옴표로 감싸야 하며 `yes`, `no`, `on`, `off`도
    마찬가지입니다. `kubectl create configmap`을 쓰면 알아서 문자열로 만들어 줍니다.
