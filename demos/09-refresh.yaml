version: 1
kind: demo
title:
  en: I changed the ConfigMap
  ko: ConfigMap을 바꿨는데
about:
  en: One value reaches a container in three ways. Only one of them follows an edit.
  ko: 같은 값을 세 가지 방법으로 주입합니다. 수정을 따라가는 것은 하나뿐입니다.
topics: [11-refresh]
cluster: roomy
steps:
- manifest: |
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
        command: [sh, -c, 'cat /etc/app/LEVEL; trap exit TERM; while true; do sleep 1; done']
        envFrom:
        - configMapRef: {name: app}
        volumeMounts:
        - {name: app, mountPath: /etc/app}
        - {name: app, mountPath: /etc/level, subPath: LEVEL}
      volumes:
      - name: app
        configMap: {name: app}
  setup: sleep 20
  ask:
    en: "`LEVEL` arrives as a variable, in a folder, and by `subPath`. We edit it. Which of them changes at once?"
    ko: "`LEVEL`을 환경변수, 디렉터리, `subPath`로 주입했습니다. 값을 바꾸면 어느 것이 바로 바뀔까요?"
  quote: [envFrom, volumeMounts]
  script: "kubectl patch cm app -p 'data: {LEVEL: info}'"
  wait: 10
  show: {picture: refresh}
  says:
    en: None. All three still say `debug`.
    ko: 하나도 바뀌지 않습니다. 셋 다 아직 `debug`입니다.
  checks:
  - run: kubectl exec web -- sh -c 'echo $LEVEL $(cat /etc/app/LEVEL) $(cat /etc/level)'
    expect: {equals: debug debug debug}
  - run: kubectl get cm app -o jsonpath='{.data.LEVEL}'
    expect: {equals: info}

- ask:
    en: We wait a minute and a half. Which of the three has changed?
    ko: "1분 30초를 기다립니다. 셋 중 어느 것이 바뀌었을까요?"
  wait: 90
  show: {picture: refresh}
  says:
    en: Only the folder, at the kubelet's next sync.
    ko: 디렉터리만 kubelet의 다음 동기화 때 바뀌었습니다.
  checks:
  - run: kubectl exec web -- sh -c 'echo $LEVEL $(cat /etc/app/LEVEL) $(cat /etc/level)'
    expect: {equals: debug info debug}

- ask:
    en: The container restarts, in the same pod. Is that enough for the other two?
    ko: Pod는 그대로 두고 컨테이너만 재시작합니다. 나머지 둘도 바뀔까요?
  script: ssh node01 'crictl stop $(crictl ps -q --name app)'
  wait: 40
  show: {picture: refresh}
  says:
    en: Yes. A new container gets them all afresh.
    ko: 바뀝니다. 새 컨테이너는 모든 값을 새로 받습니다.
  checks:
  - run: kubectl exec web -- sh -c 'echo $LEVEL $(cat /etc/app/LEVEL) $(cat /etc/level)'
    expect: {equals: info info info}
  - run: kubectl get pod web -o jsonpath='{.metadata.uid}'
    expect: {unchanged: true}

debrief:
  en: |
    - A mounted folder follows in about a minute.
    - A variable and a `subPath` file need a new container.
    - The app must still read the file again.
    - For a Deployment, use `kubectl rollout restart`.
  ko: |
    - 마운트한 디렉터리는 1분쯤 뒤에 자동 갱신됩니다.
    - 환경변수와 `subPath` 파일은 컨테이너가 새로 떠야 바뀝니다.
    - 파일이 바뀌어도 앱이 다시 읽어야 합니다.
    - Deployment라면 `kubectl rollout restart`를 씁니다.
