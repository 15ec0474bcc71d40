version: 1
kind: build
level: 2
cluster: small
title:
  en: ConfigMaps from files
  ko: 파일로 ConfigMap 만들기
task:
  en: |
    Your home folder has `proxy-v2.conf`, `app.env` and the folder `pages`. Create three ConfigMaps in the namespace `web`,
    with these keys and no others:

    - `proxy`: the key `nginx.conf`, with the contents of `proxy-v2.conf`, and the key `owner`, with the value `platform`.
    - `pages`: a key for each file in `pages`, with that file's name and contents.
    - `settings`: a key for each variable in `app.env`, with that variable's value.
  ko: |
    홈 디렉터리에 `proxy-v2.conf`, `app.env`, `pages` 디렉터리가 있습니다. `web` 네임스페이스에 ConfigMap 세 개를
    만드세요. 아래에 없는 키는 넣지 않습니다.

    - `proxy`: `nginx.conf` 키에는 `proxy-v2.conf`의 내용을, `owner` 키에는 `platform`을 넣습니다.
    - `pages`: `pages` 안의 파일마다 파일 이름을 키로, 내용을 값으로 넣습니다.
    - `settings`: `app.env`의 변수마다 같은 이름의 키를 만들고 그 값을 넣습니다.
setup: |
  kubectl create namespace web
  sleep 2
  echo 'worker_processes 2;' > proxy-v2.conf
  printf 'LEVEL=info\nWORKERS=4\n' > app.env
  mkdir pages
  echo welcome > pages/index.html
  echo missing > pages/404.html
checks:
- id: proxy
  says:
    en: "`proxy` has these keys and values."
    ko: "`proxy`의 키와 값이 맞습니다."
  run: |
    kubectl -n web get configmap proxy -o go-template='{{range $key, $value := .data}}{{$key}}: {{$value}} {{end}}'
  expect: {equals: "nginx.conf: worker_processes 2; owner: platform"}
- id: pages
  says:
    en: "`pages` has a key for each file."
    ko: "`pages`에 파일마다 키가 하나씩 있습니다."
  run: |
    kubectl -n web get configmap pages -o go-template='{{range $key, $value := .data}}{{$key}}: {{$value}} {{end}}'
  expect: {equals: "404.html: missing index.html: welcome"}
- id: settings
  says:
    en: "`settings` has a key for each variable."
    ko: "`settings`에 변수마다 키가 하나씩 있습니다."
  run: |
    kubectl -n web get configmap settings -o go-template='{{range $key, $value := .data}}{{$key}}: {{$value}} {{end}}'
  expect: {equals: "LEVEL: info WORKERS: 4"}
hints:
- en: "`kubectl create configmap` has three flags that start with `--from-`. See its `--help`."
  ko: "`kubectl create configmap`에는 `--from-`으로 시작하는 플래그가 세 개 있습니다. `--help`로 확인해 보세요."
- en: "`--from-file` takes a file, a folder, or `KEY=FILE`. It can be combined with `--from-literal`."
  ko: "`--from-file`에는 파일, 디렉터리, `키=파일`을 줄 수 있고 `--from-literal`과 함께 쓸 수 있습니다."
solutions:
- why:
    en: "`KEY=FILE` renames a file, and a folder gives a key for each file in it."
    ko: "`키=파일`로 키 이름을 정하고, 디렉터리를 주면 그 안의 파일마다 키가 생깁니다."
  script: |
    kubectl -n web create configmap proxy --from-file=nginx.conf=proxy-v2.conf --from-literal=owner=platform
    kubectl -n web create configmap pages --from-file=pages
    kubectl -n web create configmap settings --from-env-file=app.env
- manifest: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: proxy, namespace: web}
    data:
      owner: platform
      nginx.conf: |
        worker_processes 2;
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: pages, namespace: web}
    data: {index.html: "welcome\n", 404.html: "missing\n"}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: web}
    data: {LEVEL: info, WORKERS: "4"}
wrong:
- caughtBy: proxy
  script: kubectl -n web create configmap proxy --from-file=proxy-v2.conf --from-literal=owner=platform
- caughtBy: settings
  script: kubectl -n web create configmap settings --from-file=app.env
- caughtBy: pages
  script: kubectl create configmap pages --from-file=pages
debrief:
  en: |
    There are five sources: a literal, a file, a file under another key, a folder and an env file. The contents are
    copied once, so editing the file later does not change the ConfigMap.
  ko: |
    ConfigMap을 만드는 방법은 리터럴, 파일, 키 이름을 지정한 파일, 디렉터리, env 파일 다섯 가지입니다. 내용은 만들 때
    한 번 복사되므로 나중에 파일을 고쳐도 ConfigMap은 바뀌지 않습니다.
