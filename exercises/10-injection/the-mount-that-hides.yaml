version: 1
kind: fix
level: 2
cluster: small
title:
  en: Where did the home page go?
  ko: 첫 페이지는 어디로 갔을까
task:
  en: |
    The pod `site` needs the key `status.txt` of the ConfigMap `site` as a file in `/usr/share/nginx/html`.
    It has that file, but the image's own `index.html` has vanished from the folder.
    Fix the pod so that the folder has both. The contents of `status.txt` must still come from the ConfigMap.
  ko: |
    `site` Pod의 `/usr/share/nginx/html`에는 ConfigMap `site`의 `status.txt` 키가 파일로 있어야 합니다.
    이 파일은 생겼는데, 이미지에 원래 있던 `index.html`이 사라졌습니다.
    두 파일이 모두 있도록 Pod를 고쳐 보세요. `status.txt`의 내용은 계속 ConfigMap에서 가져와야 합니다.
starter: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: site
  data:
    status.txt: open
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: site
  spec:
    containers:
    - name: app
      image: nginx:1.27
      volumeMounts:
      - name: config
        mountPath: /usr/share/nginx/html
    volumes:
    - name: config
      configMap:
        name: site
checks:
- id: index
  says:
    en: The image's `index.html` is there, with its welcome.
    ko: 이미지의 `index.html`이 환영 문구와 함께 그대로 있습니다.
  run: kubectl exec site -- cat /usr/share/nginx/html/index.html
  expect: {contains: Welcome to nginx}
- id: file
  guard: true
  says:
    en: After the key is changed to `closed`, a new copy of the pod reads that in `status.txt`.
    ko: 키의 값을 `closed`로 바꾸고 Pod를 다시 만들면 `status.txt`에서 그 값이 읽힙니다.
  run: |
    kubectl patch configmap site -p '{"data":{"status.txt":"closed"}}' > /dev/null
    kubectl get pod site -o yaml | kubectl replace --force --grace-period=0 -f - > /dev/null
    sleep 20
    kubectl exec site -- cat /usr/share/nginx/html/status.txt
  expect: {equals: closed}
hints:
- en: Run `kubectl exec site -- ls /usr/share/nginx/html`. What does a mount do to the folder beneath it?
  ko: "`kubectl exec site -- ls /usr/share/nginx/html`을 실행해 보세요. 마운트하면 원래 디렉터리는 어떻게 되나요?"
- en: "`subPath` mounts one file of a volume. `mountPath` is then the file's full path."
  ko: "`subPath`는 볼륨에서 파일 하나만 마운트합니다. 이때 `mountPath`에는 파일의 전체 경로를 적습니다."
solutions:
- why:
    en: "`subPath` names the key, and `mountPath` names the file."
    ko: "`subPath`에는 키를, `mountPath`에는 파일 경로를 적습니다."
  edit:
  - {from: "mountPath: /usr/share/nginx/html", to: "mountPath: /usr/share/nginx/html/status.txt\n      subPath: status.txt"}
- script: |
    sed -i 's#mountPath: /usr/share/nginx/html#&/status.txt\n      subPath: status.txt#' manifest.yaml
    kubectl replace --force --grace-period=0 -f manifest.yaml
wrong:
- caughtBy: file
  edit:
  - {from: "mountPath: /usr/share/nginx/html", to: "mountPath: /usr/share/nginx/html/status.txt"}
- caughtBy: index
  edit:
  - {from: "configMap:\n", to: "configMap:\n      items: [{key: status.txt, path: status.txt}]\n"}
debrief:
  en: |
    A volume covers the whole folder that it is mounted on, even with `items`. `subPath` adds one file and leaves its
    neighbours alone. The price is that the file is not refreshed, as the next topic shows.
  ko: |
    볼륨은 마운트한 디렉터리 전체를 가립니다. `items`를 써도 마찬가지입니다. `subPath`는 다른 파일은 그대로 두고 파일 하나만
    추가합니다. 대신 그 파일은 자동 갱신되지 않는데, 이는 다음 주제에서 다룹니다.
