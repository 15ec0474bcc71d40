version: 1
kind: predict
level: 1
cluster: small
title:
  en: One file, two ConfigMaps
  ko: 파일 하나로 만든 두 ConfigMap
task:
  en: |
    The file `app.env` has three lines:

    ```text
    # defaults
    LEVEL=debug
    GREETING="hello"
    ```

    Predict what these commands store.

    ```sh
    kubectl create configmap one --from-file=app.env
    kubectl create configmap two --from-env-file=app.env
    ```
  ko: |
    `app.env` 파일에는 다음 세 줄이 있습니다.

    ```text
    # defaults
    LEVEL=debug
    GREETING="hello"
    ```

    아래 명령이 무엇을 저장할지 예측해 보세요.

    ```sh
    kubectl create configmap one --from-file=app.env
    kubectl create configmap two --from-env-file=app.env
    ```
setup: |
  printf '# defaults\nLEVEL=debug\nGREETING="hello"\n' > app.env
watch: |
  kubectl create configmap one --from-file=app.env
  kubectl create configmap two --from-env-file=app.env
  kubectl describe configmap one two
checks:
- id: file
  says:
    en: Which keys does `one` have?
    ko: "`one`에는 어떤 키가 생길까요?"
  options: [app.env, GREETING LEVEL, one]
  run: kubectl get configmap one -o go-template='{{range $key, $value := .data}}{{$key}} {{end}}'
- id: env
  says:
    en: How many keys does `two` have?
    ko: "`two`에는 키가 몇 개 생길까요?"
  options: ["1", "2", "3"]
  run: kubectl get configmap two -o go-template='{{len .data}}'
- id: quotes
  says:
    en: What is the value of `GREETING`, character for character?
    ko: "`GREETING`의 값은 정확히 무엇일까요?"
  options: [hello, '"hello"']
  run: kubectl get configmap two -o jsonpath='{.data.GREETING}'
hints:
- en: Only one of the two flags looks inside the file.
  ko: 두 플래그 중 하나만 파일의 내용을 해석합니다.
- en: kubectl splits each line at the first `=`. It is not a shell.
  ko: kubectl은 각 줄을 첫 번째 `=`에서 나눌 뿐, 셸처럼 해석하지 않습니다.
solutions:
- answers: {file: app.env, env: "2", quotes: '"hello"'}
wrong:
- caughtBy: file
  answers: {file: GREETING LEVEL}
  why:
    en: "`--from-file` does not read the lines. The whole file is one value, under the file's name."
    ko: "`--from-file`은 줄을 해석하지 않습니다. 파일 이름이 키가 되고 내용 전체가 값 하나가 됩니다."
- caughtBy: env
  answers: {env: "3"}
  why:
    en: Comments and empty lines are skipped.
    ko: 주석과 빈 줄은 건너뜁니다.
- caughtBy: quotes
  answers: {quotes: hello}
  why:
    en: A shell would remove the quotes. kubectl keeps them as part of the value.
    ko: 셸이라면 따옴표를 벗겨 내지만, kubectl은 따옴표까지 값으로 저장합니다.
debrief:
  en: |
    `--from-file` makes one key for each **file**. `--from-env-file` makes one key for each **line**, and keeps
    everything after the `=`, quotes included. Use the first for files to mount, and the second for variables.
  ko: |
    `--from-file`은 **파일**마다, `--from-env-file`은 **줄**마다 키를 하나씩 만듭니다. `=` 뒤의 내용은 따옴표까지
    그대로 값이 됩니다. 마운트할 파일에는 앞의 것을, 환경변수에는 뒤의 것을 씁니다.
