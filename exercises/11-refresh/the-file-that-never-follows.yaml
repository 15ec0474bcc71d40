version: 1
kind: fix
level: 1
cluster: small
title:
  en: The file that never follows
  ko: 갱신되지 않는 파일
task:
  en: |
    The pod `banner` reads `/etc/site/message` every ten seconds. When someone edits the key `message` of the
    ConfigMap `site`, that file never changes.
    Fix the pod so that later edits reach the file with no restart of the container. You may recreate the pod to fix it.
    Keep the file's path and the container's command.
  ko: |
    `banner` Pod는 10초마다 `/etc/site/message`를 읽습니다. 그런데 ConfigMap `site`의 `message` 키를 고쳐도
    이 파일은 바뀌지 않습니다.
    앞으로는 컨테이너를 재시작하지 않아도 파일이 자동 갱신되도록 Pod를 고쳐 보세요. 고칠 때 Pod를 다시 만들어도 됩니다.
    파일 경로와 컨테이너의 command는 그대로 둡니다.
starter: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: site
  data:
    message: open
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: banner
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sh, -c, 'while true; do cat /etc/site/message; echo; sleep 10; done']
      volumeMounts:
      - name: config
        mountPath: /etc/site/message
        subPath: message
    volumes:
    - name: config
      configMap:
        name: site
checks:
- id: follows
  says:
    en: After `message` is changed to `closed`, `/etc/site/message` says so within two minutes, with no restart.
    ko: "`message`를 `closed`로 바꾸면 재시작 없이 2분 안에 `/etc/site/message`에도 반영됩니다."
  points: 2
  run: |
    restarts() { kubectl get pod banner -o jsonpath='{.status.containerStatuses[?(@.name=="app")].restartCount}'; }
    before=$(restarts)
    kubectl patch configmap site -p '{"data":{"message":"closed"}}' > /dev/null
    sleep 100
    [ "$(restarts)" = "$before" ] || echo restarted
    kubectl exec banner -- cat /etc/site/message
  expect: {equals: closed}
- id: command
  guard: true
  says:
    en: The container's command is the same.
    ko: 컨테이너의 command가 그대로입니다.
  run: kubectl get pod banner -o jsonpath='{.spec.containers[?(@.name=="app")].command[*]}'
  expect: {unchanged: true}
hints:
- en: Open the **Config** view. What does it say about how this file is refreshed?
  ko: "**설정 값** 화면을 열어 보세요. 이 파일이 언제 갱신된다고 나오나요?"
- en: A file mounted with `subPath` is fixed when the container starts. A mounted folder is kept up to date.
  ko: "`subPath`로 마운트한 파일은 컨테이너가 시작할 때의 내용으로 고정됩니다. 디렉터리째 마운트하면 자동 갱신됩니다."
- en: Remove `subPath`, and mount the volume at `/etc/site`. Each key becomes a file in that folder.
  ko: "`subPath`를 지우고 볼륨을 `/etc/site`에 마운트하세요. 키마다 그 디렉터리 안의 파일이 됩니다."
solutions:
- why:
    en: Without `subPath`, `mountPath` names a folder, so it loses its last part too.
    ko: "`subPath`가 없으면 `mountPath`는 디렉터리를 가리키므로 경로 끝의 파일 이름도 함께 뺍니다."
  edit:
  - {from: "mountPath: /etc/site/message\n      subPath: message", to: "mountPath: /etc/site"}
- script: |
    sed -i '/subPath/d; s#mountPath: .*#mountPath: /etc/site#' manifest.yaml
    kubectl replace --force --grace-period=0 -f manifest.yaml
wrong:
- caughtBy: follows
  edit:
  - {from: "\n      subPath: message", to: ""}
- caughtBy: follows
  script: |
    kubectl replace --force --grace-period=0 -f manifest.yaml
- caughtBy: command
  edit:
  - {from: "while true; do cat /etc/site/message; echo; sleep 10; done", to: "cat /etc/site/message; sleep 10"}
debrief:
  en: |
    The kubelet refreshes a ConfigMap volume by writing a new folder and switching a link to it, about once a minute.
    A `subPath` mount is tied to the old file, so it does not change while the container runs.
    To get updates, mount the whole folder.
  ko: |
    kubelet은 약 1분마다 ConfigMap 볼륨을 확인하고, 내용이 바뀌었으면 새 디렉터리를 만든 뒤 링크를 그쪽으로 돌립니다.
    `subPath` 마운트는 예전 파일에 묶여 있어서 컨테이너가 실행되는 동안에는 바뀌지 않습니다.
    자동 갱신이 필요하면 디렉터리째 마운트합니다.
