version: 1
kind: fix
level: 2
cluster: small
title:
  en: The password that looks right
  ko: 맞는 것처럼 보이는 비밀번호
task:
  en: |
    The database's password is `s3cr3t`. The pod `login` takes it from the Secret `db`, yet it logs `access denied`.
    Fix the Secret, so that the pod logs `access granted`. Keep the pod's `command` and `env`.
  ko: |
    데이터베이스의 비밀번호는 `s3cr3t`입니다. `login` Pod는 Secret `db`에서 비밀번호를 받는데도 `access denied`를 출력합니다.
    Pod가 `access granted`를 출력하도록 Secret을 고쳐 보세요. Pod의 `command`와 `env`는 그대로 둡니다.
starter: |
  apiVersion: v1
  kind: Secret
  metadata:
    name: db
  data:
    password: czNjcjN0Cg==
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: login
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command:
      - sh
      - -c
      - |
        if [ "$PASSWORD" = s3cr3t ]; then echo access granted; else echo access denied; fi
        sleep 3600
      env:
      - name: PASSWORD
        valueFrom:
          secretKeyRef:
            name: db
            key: password
checks:
- id: stored
  says:
    en: The Secret holds the password and nothing more (shown in base64).
    ko: Secret에 비밀번호만 정확히 들어 있습니다(base64로 표시).
  run: kubectl get secret db -o jsonpath='{.data.password}'
  expect: {equals: czNjcjN0}
- id: granted
  says:
    en: The pod logs `access granted`.
    ko: Pod가 `access granted`를 출력합니다.
  run: kubectl logs login
  expect: {equals: access granted}
- id: pod
  guard: true
  says:
    en: The pod's `command` and `env` are the same.
    ko: Pod의 `command`와 `env`가 그대로입니다.
  run: kubectl get pod login -o jsonpath='{range .spec.containers[?(@.name=="app")]}{.command[*]} {.env}{end}'
  expect: {unchanged: true}
hints:
- en: "`kubectl describe secret db` gives the value's length. How long should it be?"
  ko: "`kubectl describe secret db`로 값의 길이를 확인해 보세요. 몇 바이트여야 할까요?"
- en: "`echo s3cr3t | base64` encodes a newline too. Use `echo -n`, or write the plain value under `stringData`."
  ko: "`echo s3cr3t | base64`는 줄바꿈 문자까지 인코딩합니다. `echo -n`을 쓰거나 `stringData`에 평문을 적으세요."
- en: A running container keeps its variables. If you changed the Secret in the terminal, recreate the pod.
  ko: 실행 중인 컨테이너의 환경변수는 바뀌지 않습니다. 터미널에서 Secret을 고쳤다면 Pod를 다시 만드세요.
solutions:
- why:
    en: With `stringData` there is no encoding to get wrong.
    ko: "`stringData`를 쓰면 인코딩에서 실수할 일이 없습니다."
  edit:
  - {from: "data:\n  password: czNjcjN0Cg==", to: "stringData:\n  password: s3cr3t"}
- script: |
    sed -i "s/czNjcjN0Cg==/$(echo -n s3cr3t | base64)/" manifest.yaml
    kubectl replace --force --grace-period=0 -f manifest.yaml
wrong:
- caughtBy: stored
  edit:
  - {from: "data:\n  password: czNjcjN0Cg==", to: "stringData:\n  password: czNjcjN0"}
- caughtBy: granted
  script: |
    kubectl patch secret db -p '{"stringData":{"password":"s3cr3t"}}'
- caughtBy: pod
  edit:
  - {from: "echo access denied", to: "echo access granted"}
debrief:
  en: |
    A Secret holds exact bytes, and `echo` adds a newline. A value that ends in `Cg==` has one. Use `stringData`,
    `--from-literal` or `echo -n`, and check the length with `kubectl describe secret`.
  ko: |
    Secret은 바이트를 그대로 저장하는데, `echo`는 끝에 줄바꿈을 붙입니다. `Cg==`로 끝나는 값에는 줄바꿈이 들어 있습니다.
    `stringData`, `--from-literal`, `echo -n` 중 하나를 쓰고 `kubectl describe secret`으로 길이를 확인하세요.
