version: 1
kind: build
level: 1
cluster: small
vary:
- - {ns: weather, app: forecast}
  - {ns: kitchen, app: recipes}
  - {ns: school, app: grades}
- - {key: server.ini, region: east, port: "8081"}
  - {key: web.ini, region: north, port: "9090"}
  - {key: site.ini, region: south, port: "7070"}
title:
  en: ConfigMaps from files
  ko: 파일로 ConfigMap 만들기
task:
  en: |
    In the namespace `__ns__`, create two ConfigMaps, with no other keys than these:

    - `__app__-files`: the content of `/root/config/draft.ini` under the key `__key__`, and the key `region` with the value `__region__`
    - `__app__-env`: one key for each variable in `/root/config/app.env`
  ko: |
    `__ns__` 네임스페이스에 ConfigMap 두 개를 만드세요. 아래에 없는 키는 넣지 않습니다.

    - `__app__-files`: `__key__` 키에 `/root/config/draft.ini`의 내용, `region` 키에 `__region__` 값
    - `__app__-env`: `/root/config/app.env`의 변수마다 키 하나
setup: |
  kubectl create namespace __ns__
  sleep 2
  mkdir -p /root/config
  printf '[server]\nport=__port__\n' > /root/config/draft.ini
  printf '# Read at start\nMODE=live\nPORT=__port__\n' > /root/config/app.env
checks:
- id: files
  says:
    en: "`__app__-files` has these keys and values."
    ko: "`__app__-files`의 키와 값이 맞습니다."
  run: |
    kubectl -n __ns__ get configmap __app__-files -o go-template='{{range $key, $value := .data}}{{$key}}: {{$value}} {{end}}'
  expect: {equals: "region: __region__ __key__: [server] port=__port__"}
- id: env
  says:
    en: "`__app__-env` has a key for each variable."
    ko: "`__app__-env`에 변수마다 키가 있습니다."
  run: |
    kubectl -n __ns__ get configmap __app__-env -o go-template='{{range $key, $value := .data}}{{$key}}: {{$value}} {{end}}'
  expect: {equals: "MODE: live PORT: __port__"}
hints:
- en: Compare `--from-file=KEY=PATH` with `--from-env-file=PATH`.
  ko: "`--from-file=KEY=PATH`와 `--from-env-file=PATH`를 비교해 보세요."
solutions:
- script: |
    kubectl -n __ns__ create configmap __app__-files --from-file=__key__=/root/config/draft.ini --from-literal=region=__region__
    kubectl -n __ns__ create configmap __app__-env --from-env-file=/root/config/app.env
wrong:
- caughtBy: files
  script: |
    kubectl -n __ns__ create configmap __app__-files --from-file=/root/config/draft.ini --from-literal=region=__region__
- caughtBy: env
  script: |
    kubectl -n __ns__ create configmap __app__-env --from-file=/root/config/app.env
debrief:
  en: |
    `--from-file` makes one key of a whole file, named after it unless you write `KEY=`. `--from-env-file` makes a key of each line.
  ko: "`--from-file`은 파일 전체를 키 하나로 만들고, `KEY=`를 쓰지 않으면 파일 이름이 키가 됩니다. `--from-env-file`은 줄마다 키를 만듭니다."
