version: 1
kind: demo
title:
  en: From a ConfigMap into a pod
  ko: ConfigMap에서 Pod까지
about:
  en: Settings stay out of the image. See how they reach a container, and how that fails.
  ko: 설정은 이미지 밖에 둡니다. 설정이 컨테이너에 들어가는 과정과 실패하는 경우를 봅니다.
topics: [07-configmap, 10-injection]
cluster: roomy
steps:
- manifest: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: shop
    data:
      LEVEL: debug
      MAX_CONN: 100
  setup: ls manifest.yaml
  ask:
    en: Is this ConfigMap accepted?
    ko: 이 ConfigMap은 만들어질까요?
  quote: [data]
  show: {card: ConfigMap shop}
  says:
    en: No. `100` is a number, and every value must be a string. Write `"100"`.
    ko: 아니요. `100`은 숫자인데 값은 모두 문자열이어야 합니다. `"100"`으로 씁니다.
  checks:
  - run: kubectl apply -f manifest.yaml
    expect: {refused: cannot unmarshal number}

- ask:
    en: One file of two lines, and two flags. How many keys does each ConfigMap have?
    ko: 두 줄짜리 파일 하나를 서로 다른 플래그로 넣습니다. ConfigMap마다 키는 몇 개일까요?
  script: |
    printf 'LEVEL=debug\nWORKERS=4\n' > app.env
    kubectl create cm whole --from-file=app.env
    kubectl create cm lines --from-env-file=app.env
  show:
    command: kubectl get cm whole lines
  says:
    en: "`--from-file` makes one key for the whole file. `--from-env-file` makes one for each line."
    ko: "`--from-file`은 파일 전체를 키 하나에 담습니다. `--from-env-file`은 줄마다 키를 만듭니다."
  checks:
  - expect: {matches: 'whole +1 .*\slines +2 '}

- manifest: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: shop
    data:
      LEVEL: debug
      max-conn: "100"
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
        env:
        - {name: LEVEL, value: warn}
        envFrom:
        - configMapRef: {name: shop}
  ask:
    en: "`LEVEL` is set twice. Which value wins? And does `max-conn` arrive, with its hyphen?"
    ko: "`LEVEL`이 두 번 나옵니다. 어느 값이 이길까요? 하이픈이 있는 `max-conn`도 들어올까요?"
  quote: [data, env, envFrom]
  show:
    command: kubectl exec shop -- env | grep -E 'LEVEL|max-conn'
  says:
    en: "`env` wins, wherever it is written. The key with a hyphen arrives too."
    ko: 적은 순서와 상관없이 `env`가 이깁니다. 하이픈이 있는 키도 들어옵니다.
  checks:
  - expect: {contains: "LEVEL=warn", matches: "max-conn=100"}

- manifest: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: by-env
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        envFrom:
        - configMapRef: {name: db}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: by-volume
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        volumeMounts:
        - {name: db, mountPath: /etc/db}
      volumes:
      - name: db
        configMap: {name: db}
  ask:
    en: Both pods need the ConfigMap `db`, which does not exist. What is each one's status?
    ko: 두 Pod 모두 ConfigMap `db`가 필요한데 아직 없습니다. 각각 어떤 상태가 될까요?
  quote: [envFrom, volumes]
  wait: 10
  show:
    command: kubectl get pods
  says:
    en: "A missing variable is a config error. A missing volume only looks slow: its event says `FailedMount`."
    ko: 환경변수 쪽은 설정 오류가 납니다. 볼륨 쪽은 그저 느려 보이고, 이벤트에 `FailedMount`가 남습니다.
  checks:
  - expect: {matches: 'by-env +0/1 +CreateContainerConfigError.*\sby-volume +0/1 +ContainerCreating'}
  - run: kubectl get events
    expect: {contains: FailedMount}

- ask:
    en: We create the ConfigMap. Must we recreate the pods?
    ko: 이제 ConfigMap을 만듭니다. Pod도 다시 만들어야 할까요?
  script: kubectl create cm db --from-literal=HOST=postgres
  wait: 60
  show:
    command: kubectl get pods
  says:
    en: No. The kubelet keeps trying, and both start by themselves.
    ko: 아니요. kubelet이 계속 재시도하므로 둘 다 알아서 시작합니다.
  checks:
  - expect: {matches: 'by-env +1/1 +Running.*\sby-volume +1/1 +Running'}

debrief:
  en: |
    - Every value in a ConfigMap is a string.
    - `env` beats `envFrom`.
    - A pod with a missing source is accepted, and waits.
  ko: |
    - ConfigMap의 값은 모두 문자열입니다.
    - `env`가 `envFrom`보다 우선합니다.
    - 참조 대상이 없는 Pod는 만들어진 뒤 기다립니다.
