version: 1
kind: build
level: 3
cluster: small
title:
  en: One Secret, one reader
  ko: Secret 하나만 읽게 하기
task:
  en: |
    Work in the namespace `billing`.

    1. Create the Secret `pay-tls`, of type `kubernetes.io/tls`, from `pay.crt` and `pay.key` in your home folder.
    2. Write the decoded value of the key `token` of the Secret `bank` to `/tmp/token.txt`.
    3. Let the ServiceAccount `pay` `get` the Secret `pay-tls`. It must not be able to read `bank`, or to change or delete `pay-tls`.
  ko: |
    `billing` 네임스페이스에서 작업합니다.

    1. 홈 디렉터리의 `pay.crt`와 `pay.key`로 `kubernetes.io/tls` 타입의 Secret `pay-tls`를 만드세요.
    2. Secret `bank`의 `token` 키 값을 디코딩해 `/tmp/token.txt`에 저장하세요.
    3. ServiceAccount `pay`가 Secret `pay-tls`를 `get`할 수 있게 하세요. `bank`를 읽거나 `pay-tls`를 수정 또는 삭제할 수는 없어야 합니다.
setup: |
  kubectl create namespace billing
  sleep 2
  kubectl -n billing create serviceaccount pay
  kubectl -n billing create secret generic bank --from-literal=token=amber-otter-42
  openssl req -x509 -newkey rsa:2048 -nodes -keyout pay.key -out pay.crt -subj /CN=pay.example.com 2> /dev/null
settle: 5
checks:
- id: tls
  says:
    en: "`pay-tls` has the TLS type, and holds the two files."
    ko: "`pay-tls`가 TLS 타입이고 두 파일의 내용을 담고 있습니다."
  run: |
    kubectl -n billing get secret pay-tls -o jsonpath='{.type} ' || exit
    for part in crt key; do
      stored=$(kubectl -n billing get secret pay-tls -o jsonpath="{.data.tls\.$part}" | base64 -d)
      if [ "$stored" = "$(cat ~/pay.$part)" ]; then echo pay.$part; else echo not-pay.$part; fi
    done
  expect: {equals: kubernetes.io/tls pay.crt pay.key}
- id: token
  says:
    en: "`/tmp/token.txt` has the decoded token."
    ko: "`/tmp/token.txt`에 디코딩한 토큰이 들어 있습니다."
  run: cat /tmp/token.txt
  expect: {equals: amber-otter-42}
- id: reads
  says:
    en: "`pay` may get `pay-tls`."
    ko: "`pay`가 `pay-tls`를 읽을 수 있습니다."
  points: 2
  run: kubectl -n billing auth can-i get secret/pay-tls --as=system:serviceaccount:billing:pay || true
  expect: {equals: "yes"}
- id: narrow
  guard: true
  says:
    en: "`pay` may not get, list or watch `bank`, nor change or delete `pay-tls`."
    ko: "`pay`는 `bank`를 get, list, watch할 수 없고 `pay-tls`를 수정하거나 삭제할 수도 없습니다."
  run: |
    allowed=
    for action in get:bank list:bank watch:bank update:pay-tls patch:pay-tls delete:pay-tls deletecollection:pay-tls; do
      if kubectl -n billing auth can-i ${action%:*} secret/${action#*:} --as=system:serviceaccount:billing:pay > /dev/null; then
        allowed="$allowed $action"
      fi
    done
    echo ${allowed:-denied}
  expect: {equals: denied}
hints:
- en: You need `kubectl create secret tls`, `base64 -d`, a Role and a RoleBinding.
  ko: "`kubectl create secret tls`, `base64 -d`, Role, RoleBinding이 필요합니다."
- en: "`kubectl create role` takes `--resource-name`. `--serviceaccount` is written `NAMESPACE:NAME`."
  ko: "`kubectl create role`에는 `--resource-name` 플래그가 있습니다. `--serviceaccount`는 `네임스페이스:이름` 형식으로 씁니다."
- en: Test it with `kubectl -n billing auth can-i get secret/bank --as=system:serviceaccount:billing:pay`.
  ko: "`kubectl -n billing auth can-i get secret/bank --as=system:serviceaccount:billing:pay`로 확인해 보세요."
solutions:
- why:
    en: "`--resource-name` narrows the Role to one Secret."
    ko: "`--resource-name`으로 Role의 범위를 Secret 하나로 좁힙니다."
  script: |
    kubectl -n billing create secret tls pay-tls --cert=pay.crt --key=pay.key
    kubectl -n billing get secret bank -o jsonpath='{.data.token}' | base64 -d > /tmp/token.txt
    kubectl -n billing create role pay-tls --verb=get --resource=secrets --resource-name=pay-tls
    kubectl -n billing create rolebinding pay-tls --role=pay-tls --serviceaccount=billing:pay
- script: |
    kubectl -n billing create secret generic pay-tls --type=kubernetes.io/tls --from-file=tls.crt=pay.crt --from-file=tls.key=pay.key
    kubectl -n billing get secret bank -o go-template='{{.data.token | base64decode}}' > /tmp/token.txt
    kubectl create clusterrole tls-reader --verb=get --resource=secrets --resource-name=pay-tls
    kubectl -n billing create rolebinding reader --clusterrole=tls-reader --serviceaccount=billing:pay
wrong:
- caughtBy: narrow
  script: |
    kubectl -n billing create role pay-tls --verb=get --resource=secrets
    kubectl -n billing create rolebinding pay-tls --role=pay-tls --serviceaccount=billing:pay
- caughtBy: tls
  script: kubectl -n billing create secret generic pay-tls --from-file=tls.crt=pay.crt --from-file=tls.key=pay.key
- caughtBy: token
  script: kubectl -n billing get secret bank -o jsonpath='{.data.token}' > /tmp/token.txt
debrief:
  en: |
    Whoever can fetch a Secret can decode it, as you just did. RBAC is the protection. Grant `get` on named Secrets only:
    `list` and `watch` return the values too. Whoever may create a pod in the namespace can read them as well,
    since a pod can mount any Secret there.
  ko: |
    방금 해 본 것처럼 Secret을 조회할 수 있으면 누구나 디코딩할 수 있습니다. Secret을 보호하는 것은 RBAC입니다. `list`와
    `watch`도 값을 돌려주므로, 이름을 지정한 Secret에 `get`만 허용하세요. Pod는 같은 네임스페이스의 어떤 Secret이든
    마운트할 수 있어서 Pod 생성 권한으로도 값을 읽을 수 있습니다.
