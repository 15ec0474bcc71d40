version: 1
kind: predict
level: 1
cluster: small
myth:
  en: "`envFrom` skips keys with a hyphen."
  ko: "`envFrom`은 하이픈이 들어간 키를 건너뜁니다."
title:
  en: Which value wins?
  ko: 어느 값이 이길까
task:
  en: The pod `app` gets variables from two ConfigMaps and from `env`. Predict what its container sees.
  ko: "`app` Pod는 ConfigMap 두 개와 `env`에서 환경변수를 받습니다. 컨테이너에 어떤 값이 보일지 예측해 보세요."
starter: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: base
  data:
    COLOR: red
    LEVEL: info
    max-conn: "50"
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
  data:
    COLOR: blue
    LEVEL: warn
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: app
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
      - name: LEVEL
        value: debug
      - name: URL
        value: http://$(HOST)
      - name: HOST
        value: shop
      envFrom:
      - configMapRef:
          name: base
      - configMapRef:
          name: extra
watch: |
  kubectl wait --for=condition=Ready pod/app --timeout=180s
  kubectl exec app -- env | grep -E '^(COLOR|LEVEL|URL|max)' | sort
checks:
- id: color
  says:
    en: What is `COLOR`?
    ko: "`COLOR`의 값은 무엇일까요?"
  options: [red, blue]
  run: kubectl exec app -- sh -c 'echo $COLOR'
- id: level
  says:
    en: What is `LEVEL`?
    ko: "`LEVEL`의 값은 무엇일까요?"
  options: [info, warn, debug]
  run: kubectl exec app -- sh -c 'echo $LEVEL'
- id: hyphen
  says:
    en: What becomes of the key `max-conn`?
    ko: "`max-conn` 키는 어떻게 될까요? 건너뛴다면 skipped를 고르세요."
  options: [max-conn=50, max_conn=50, skipped]
  run: kubectl exec app -- env | grep '^max' || echo skipped
- id: url
  says:
    en: What is `URL`?
    ko: "`URL`의 값은 무엇일까요?"
  options: ["http://shop", "http://$(HOST)", "http://"]
  run: kubectl exec app -- sh -c 'echo $URL'
hints:
- en: The kubelet goes through all of `envFrom` and then all of `env`, each from the top. A later value replaces an earlier one.
  ko: kubelet은 `envFrom`을 먼저, `env`를 나중에, 각각 위에서부터 처리합니다. 나중 값이 앞의 값을 덮어씁니다.
- en: When the kubelet reaches `URL`, which variables does it know?
  ko: kubelet이 `URL`을 처리하는 시점에 이미 정의된 변수는 무엇인가요?
solutions:
- answers: {color: blue, level: debug, hyphen: max-conn=50, url: "http://$(HOST)"}
wrong:
- caughtBy: hyphen
  answers: {hyphen: skipped}
  why:
    en: Many study notes say so, but the key is imported as it is. Only a shell cannot spell it as `$max-conn`.
    ko: 그렇게 설명하는 자료가 많지만 키는 그대로 주입됩니다. 셸에서 `$max-conn`으로 참조할 수 없을 뿐입니다.
- caughtBy: color
  answers: {color: red}
  why:
    en: Of two `envFrom` sources, the later one wins.
    ko: "`envFrom`끼리 겹치면 뒤에 있는 것이 우선합니다."
- caughtBy: level
  answers: {level: warn}
  why:
    en: "`env` beats `envFrom`, whichever is written first."
    ko: 어느 쪽을 먼저 적든 `env`가 `envFrom`보다 우선합니다.
- caughtBy: url
  answers: {url: "http://shop"}
  why:
    en: "`HOST` is defined after `URL`. A reference that is not yet known stays as text."
    ko: "`HOST`는 `URL`보다 뒤에 정의되어 있습니다. 아직 정의되지 않은 참조는 글자 그대로 남습니다."
debrief:
  en: |
    `env` beats `envFrom`, and a later source beats an earlier one. `$(NAME)` sees only what was defined before it.
    Keys with hyphens or dots are imported like any other.
  ko: |
    `env`가 `envFrom`보다, 뒤의 소스가 앞의 소스보다 우선합니다. `$(NAME)`은 앞에서 정의된 변수만 참조할 수 있습니다.
    하이픈이나 점이 들어간 키도 똑같이 주입됩니다.
