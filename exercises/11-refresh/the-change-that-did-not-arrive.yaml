version: 1
kind: troubleshoot
level: 3
cluster: small
title:
  en: The change that did not arrive
  ko: 반영되지 않은 변경
task:
  en: |
    Some minutes ago, the ConfigMap `rates` in the namespace `pay` was changed to `FEE=3` and `CURRENCY=KRW`.
    The pods of the Deployment `checkout` still log `fee=5 currency=USD`.

    Make both replicas log the ConfigMap's values. After any later edit of `rates`, new pods must log the edited values.
    Keep the container's command.
  ko: |
    몇 분 전에 `pay` 네임스페이스의 ConfigMap `rates`를 `FEE=3`, `CURRENCY=KRW`로 바꿨습니다.
    그런데 Deployment `checkout`의 Pod는 아직도 `fee=5 currency=USD`를 출력합니다.

    레플리카 두 개가 모두 ConfigMap의 값을 출력하게 하세요. 나중에 `rates`를 다시 고쳐도 새 Pod는 고친 값을 출력해야 합니다.
    컨테이너의 command는 그대로 둡니다.
setup: |
  kubectl create namespace pay
  sleep 2
  kubectl -n pay create configmap rates --from-literal=FEE=5 --from-literal=CURRENCY=USD
  kubectl -n pay apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: checkout}
  spec:
    replicas: 2
    selector: {matchLabels: {app: checkout}}
    template:
      metadata: {labels: {app: checkout}}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, 'fee=$(cat /etc/rates/FEE); while true; do echo fee=$fee currency=$CURRENCY; sleep 30; done']
          envFrom: [{configMapRef: {name: rates}}]
          env: [{name: CURRENCY, value: USD}]
          volumeMounts: [{name: rates, mountPath: /etc/rates}]
        volumes: [{name: rates, configMap: {name: rates}}]
  EOF
  kubectl -n pay wait --for=condition=Available deployment/checkout --timeout=180s
  kubectl -n pay patch configmap rates -p '{"data":{"FEE":"3","CURRENCY":"KRW"}}'
  sleep 120
checks:
- id: fee
  says:
    en: Each pod's last line has the new fee.
    ko: 각 Pod의 마지막 로그에 새 fee가 나옵니다.
  run: kubectl -n pay logs -l app=checkout --tail=1 | cut -d' ' -f1
  expect: {each: fee=3}
- id: currency
  says:
    en: Each pod's last line has the new currency.
    ko: 각 Pod의 마지막 로그에 새 currency가 나옵니다.
  run: kubectl -n pay logs -l app=checkout --tail=1 | cut -d' ' -f2
  expect: {each: currency=KRW}
- id: later
  says:
    en: After `rates` is changed to 7 and EUR, new pods log those.
    ko: "`rates`를 7과 EUR로 바꾸면 새 Pod가 그 값을 출력합니다."
  run: |
    kubectl -n pay patch configmap rates -p '{"data":{"FEE":"7","CURRENCY":"EUR"}}' > /dev/null
    kubectl -n pay delete pods -l app=checkout > /dev/null
    sleep 20
    kubectl -n pay logs -l app=checkout --tail=1 | sort -u
  expect: {equals: fee=7 currency=EUR}
- id: ready
  guard: true
  says:
    en: Two replicas are ready.
    ko: 레플리카 두 개가 Ready 상태입니다.
  run: kubectl -n pay get deployment checkout -o go-template='{{or .status.readyReplicas 0}}'
  expect: {equals: "2"}
- id: command
  guard: true
  says:
    en: The container's command is the same.
    ko: 컨테이너의 command가 그대로입니다.
  run: kubectl -n pay get deployment checkout -o jsonpath='{.spec.template.spec.containers[?(@.name=="app")].command[*]}'
  expect: {unchanged: true}
hints:
- en: The two values are stale for different reasons. Look at `/etc/rates/FEE` in a pod, and at when the command reads it.
  ko: 두 값이 그대로인 이유는 서로 다릅니다. Pod 안의 `/etc/rates/FEE`를 확인하고, command가 이 파일을 언제 읽는지 보세요.
- en: A restart mends only the fee. In how many places does the template set `CURRENCY`?
  ko: 재시작하면 fee만 고쳐집니다. 템플릿에서 `CURRENCY`를 설정하는 곳은 몇 군데인가요?
- en: "`kubectl set env` removes a variable when its name is followed by `-`."
  ko: "`kubectl set env`에서 이름 뒤에 `-`를 붙이면 그 환경변수가 삭제됩니다."
solutions:
- why:
    en: This removes the literal that hid `envFrom`. It changes the template, so new pods start and read the fee again.
    ko: "`envFrom`을 덮어쓰던 값을 지웁니다. 템플릿이 바뀌므로 새 Pod가 뜨면서 fee도 다시 읽습니다."
  script: kubectl -n pay set env deployment/checkout CURRENCY-
- script: kubectl -n pay set env deployment/checkout --from=configmap/rates --keys=CURRENCY
wrong:
- caughtBy: currency
  script: kubectl -n pay rollout restart deployment checkout
- caughtBy: later
  script: kubectl -n pay set env deployment/checkout CURRENCY=KRW
- caughtBy: fee
  script: sleep 120
debrief:
  en: |
    A refreshed file helps only if the app reads it again, and editing a ConfigMap never starts a rollout. If a value is
    still wrong in a new pod, it is not stale: something overrides it, as `env` does `envFrom`.
  ko: |
    파일이 갱신되어도 앱이 다시 읽지 않으면 소용이 없고, ConfigMap을 고쳐도 롤아웃은 일어나지 않습니다. 새 Pod에서도 값이
    틀리다면 갱신 문제가 아닙니다. `env`가 `envFrom`을 덮어쓰듯 다른 설정이 그 값을 가리고 있는 것입니다.
