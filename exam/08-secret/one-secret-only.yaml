version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: finance, account: auditor, secret: ledger-db}
  - {ns: people, account: payroll, secret: staff-db}
  - {ns: stock, account: counter, secret: depot-db}
- - {pass: t1de-pool-42}
  - {pass: "9reen-kettle"}
  - {pass: cold-f0rest}
title:
  en: Read one Secret, and no other
  ko: Secret 하나만 읽게 하기
task:
  en: |
    Write the decoded `password` of the Secret `__secret__` in the namespace `__ns__` to `/root/password.txt`.
    Then allow the ServiceAccount `__account__` there to `get` that Secret. It must not be able to change it, or to read any other Secret in any namespace.
  ko: |
    `__ns__` 네임스페이스에 있는 `__secret__` Secret의 `password`를 디코딩해서 `/root/password.txt`에 적으세요.
    그리고 같은 네임스페이스의 `__account__` ServiceAccount가 이 Secret을 `get`할 수 있게 하세요. 이 Secret을 바꿀 수 없어야 하고, 어느 네임스페이스에서도 다른 Secret을 읽을 수 없어야 합니다.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create serviceaccount __account__
  kubectl -n __ns__ create secret generic __secret__ --from-literal=user=app --from-literal=password=__pass__
  kubectl -n __ns__ create secret generic signing-key --from-literal=password=not-this-one
checks:
- id: file
  says:
    en: The file holds the password.
    ko: 파일에 비밀번호가 적혀 있습니다.
  run: cat /root/password.txt
  expect: {equals: "__pass__"}
- id: access
  points: 2
  says:
    en: "`__account__` may get that Secret, and may do nothing more with Secrets."
    ko: "`__account__` 계정은 그 Secret을 get할 수만 있고 Secret에 대한 다른 권한은 없습니다."
  run: |
    for request in 'get secret/__secret__' 'get secret/signing-key' 'list secrets' 'watch secrets' {update,patch,delete}' secret/__secret__'; do
      if kubectl -n __ns__ auth can-i $request --as=system:serviceaccount:__ns__:__account__ >/dev/null; then echo $request; fi
    done
    if kubectl -n default auth can-i get secret/__secret__ --as=system:serviceaccount:__ns__:__account__ >/dev/null; then echo 'and in other namespaces'; fi
  expect: {equals: "get secret/__secret__"}
hints:
- en: "`kubectl create role` has `--resource-name`. Test with `kubectl auth can-i --as`."
  ko: "`kubectl create role`에는 `--resource-name`이 있습니다. `kubectl auth can-i --as`로 확인하세요."
solutions:
- script: |
    kubectl -n __ns__ get secret __secret__ -o jsonpath='{.data.password}' | base64 -d > /root/password.txt
    kubectl -n __ns__ create role reader --verb=get --resource=secrets --resource-name=__secret__
    kubectl -n __ns__ create rolebinding reader --role=reader --serviceaccount=__ns__:__account__
wrong:
- caughtBy: file
  script: |
    kubectl -n __ns__ get secret __secret__ -o jsonpath='{.data.password}' > /root/password.txt
- caughtBy: access
  script: |
    kubectl -n __ns__ create role reader --verb=get --resource=secrets
    kubectl -n __ns__ create rolebinding reader --role=reader --serviceaccount=__ns__:__account__
- caughtBy: access
  script: |
    kubectl create clusterrole reader --verb=get --resource=secrets --resource-name=__secret__
    kubectl create clusterrolebinding reader --clusterrole=reader --serviceaccount=__ns__:__account__
debrief:
  en: |
    Anyone who can read a Secret can undo its base64. RBAC is the protection: use `resourceNames`, and remember that `list` shows the contents too.
  ko: Secret을 읽을 수 있으면 누구나 base64를 풀 수 있습니다. 보호 수단은 RBAC입니다. `resourceNames`를 쓰고, `list`로도 내용이 보인다는 점을 기억하세요.
