version: 1
kind: predict
level: 1
cluster: small
title:
  en: One edit, three readers
  ko: 한 번 고치고 세 곳에서 읽기
task:
  en: |
    The pod `web` gets the key `LEVEL` in three ways. While it runs, that key of the ConfigMap is changed from `debug` to `info`.
    Predict what the same container sees two minutes later.
  ko: |
    `web` Pod는 `LEVEL` 키를 세 가지 방법으로 받습니다. Pod가 실행 중일 때 ConfigMap의 `LEVEL`을 `debug`에서 `info`로 바꿉니다.
    2분 뒤 같은 컨테이너에 어떤 값이 보일지 예측해 보세요.
starter: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: app
  data:
    LEVEL: debug
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
      - configMapRef:
          name: app
      volumeMounts:
      - name: config
        mountPath: /etc/app
      - name: config
        mountPath: /etc/level
        subPath: LEVEL
    volumes:
    - name: config
      configMap:
        name: app
watch: |
  kubectl wait --for=condition=Ready pod/web --timeout=180s
  kubectl patch configmap app -p '{"data":{"LEVEL":"info"}}'
  sleep 120
  kubectl exec web -- sh -c 'echo env=$LEVEL volume=$(cat /etc/app/LEVEL) subPath=$(cat /etc/level)'
checks:
- id: env
  says:
    en: What is the variable `LEVEL`?
    ko: 환경변수 `LEVEL`의 값은 무엇일까요?
  options: [debug, info]
  run: kubectl exec web -- sh -c 'echo $LEVEL'
- id: volume
  says:
    en: What is in `/etc/app/LEVEL`?
    ko: "`/etc/app/LEVEL`의 내용은 무엇일까요?"
  options: [debug, info]
  run: kubectl exec web -- cat /etc/app/LEVEL
- id: subpath
  says:
    en: What is in `/etc/level`?
    ko: "`/etc/level`의 내용은 무엇일까요?"
  options: [debug, info]
  run: kubectl exec web -- cat /etc/level
hints:
- en: The kubelet can swap the files in a folder. Can it reach into a running process?
  ko: kubelet은 디렉터리 안의 파일을 바꿔 넣을 수 있습니다. 실행 중인 프로세스의 내부도 바꿀 수 있을까요?
- en: The two mounts use the same volume, but one of them is tied to a single file.
  ko: 두 마운트는 같은 볼륨을 쓰지만, 하나는 특정 파일에 묶여 있습니다.
solutions:
- answers: {env: debug, volume: info, subpath: debug}
wrong:
- caughtBy: env
  answers: {env: info}
  why:
    en: Variables are handed to a process when it starts, and nothing outside it can change them.
    ko: 환경변수는 프로세스가 시작할 때 전달되고, 그 뒤에는 밖에서 바꿀 수 없습니다.
- caughtBy: volume
  answers: {volume: debug}
  why:
    en: That is so for a moment. The kubelet rewrites the folder at its next sync, in about a minute.
    ko: 바꾼 직후에는 그렇습니다. 하지만 약 1분 뒤 kubelet이 동기화하면서 디렉터리를 갱신합니다.
- caughtBy: subpath
  answers: {subpath: info}
  why:
    en: The kubelet writes a new file, and a `subPath` mount stays on the old one.
    ko: kubelet은 새 파일을 만드는데, `subPath` 마운트는 계속 예전 파일을 가리킵니다.
debrief:
  en: |
    In a running container, only a mounted **folder** follows its ConfigMap or Secret, about a minute late.
    Variables and `subPath` files keep the values that the container started with.
  ko: |
    실행 중인 컨테이너에서는 **디렉터리째** 마운트한 볼륨만 약 1분 뒤에 자동 갱신됩니다.
    환경변수와 `subPath` 파일은 컨테이너가 시작할 때의 값을 유지합니다.
