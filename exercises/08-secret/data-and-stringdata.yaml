version: 1
kind: predict
level: 1
cluster: small
title:
  en: What does the container read?
  ko: 컨테이너는 무엇을 읽을까
task:
  en: |
    The Secret `db` uses both `data` and `stringData`. In base64, `cm9vdA==` is `root`, `YWRtaW4=` is `admin` and
    `czNjcjN0` is `s3cr3t`. Predict what is stored, and what the pod reads.
  ko: |
    Secret `db`는 `data`와 `stringData`를 함께 씁니다. base64로 `cm9vdA==`는 `root`, `YWRtaW4=`는 `admin`,
    `czNjcjN0`은 `s3cr3t`입니다. 무엇이 저장되고 Pod는 무엇을 읽을지 예측해 보세요.
starter: |
  apiVersion: v1
  kind: Secret
  metadata:
    name: db
  data:
    username: cm9vdA==
    password: czNjcjN0
  stringData:
    username: admin
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: client
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
      - name: db
        mountPath: /secret
    volumes:
    - name: db
      secret:
        secretName: db
watch: |
  kubectl wait --for=condition=Ready pod/client --timeout=180s
  kubectl get secret db -o jsonpath='{.data}{"\n"}'
  kubectl exec client -- sh -c 'cat /secret/password; echo; mount | grep " /secret "'
checks:
- id: stored
  says:
    en: What does `kubectl get secret db -o yaml` show as `data.username`?
    ko: "`kubectl get secret db -o yaml`에서 `data.username`은 무엇으로 나올까요?"
  options: [cm9vdA==, YWRtaW4=, admin]
  run: kubectl get secret db -o jsonpath='{.data.username}'
- id: file
  says:
    en: What is in the file `/secret/password`?
    ko: "`/secret/password` 파일에는 무엇이 들어 있을까요?"
  options: [czNjcjN0, s3cr3t]
  run: kubectl exec client -- cat /secret/password
- id: medium
  says:
    en: Is `/secret` in memory (`tmpfs`) or on the node's disk (`ext4`)?
    ko: "`/secret`은 메모리(`tmpfs`)에 있을까요, 노드의 디스크(`ext4`)에 있을까요?"
  options: [tmpfs, ext4]
  run: kubectl exec client -- mount | grep ' /secret ' | cut -d' ' -f5
hints:
- en: "`stringData` is never stored. Where does its value go?"
  ko: "`stringData`는 그대로 저장되지 않습니다. 그 값은 어디로 갈까요?"
- en: base64 only carries bytes through YAML and JSON. An app should not have to know about it.
  ko: base64는 바이트를 YAML이나 JSON에 담기 위한 표기일 뿐입니다. 앱이 이를 알아야 할 이유는 없습니다.
solutions:
- answers: {stored: YWRtaW4=, file: s3cr3t, medium: tmpfs}
wrong:
- caughtBy: stored
  answers: {stored: cm9vdA==}
  why:
    en: When a key is in both, `stringData` wins.
    ko: 같은 키가 양쪽에 있으면 `stringData`가 우선합니다.
- caughtBy: stored
  answers: {stored: admin}
  why:
    en: The value is `admin`, but it is moved into `data`, which is always shown in base64.
    ko: 값은 `admin`이 맞습니다. 다만 `data`로 옮겨지고, `data`는 항상 base64로 표시됩니다.
- caughtBy: file
  answers: {file: czNjcjN0}
  why:
    en: Containers get the decoded bytes, in files and in variables alike.
    ko: 파일이든 환경변수든 컨테이너는 디코딩된 값을 받습니다.
- caughtBy: medium
  answers: {medium: ext4}
  why:
    en: A ConfigMap volume is on disk. A Secret volume is kept in memory.
    ko: ConfigMap 볼륨은 디스크에 있지만 Secret 볼륨은 메모리에 있습니다.
debrief:
  en: |
    `stringData` is merged into `data` when the Secret is written, and wins a clash. base64 is a notation and protects
    nothing. The container gets the plain value, on a tmpfs.
  ko: |
    `stringData`는 저장할 때 `data`에 합쳐지고, 키가 겹치면 `stringData`가 우선합니다. base64는 표기법일 뿐 아무것도
    보호하지 않습니다. 컨테이너는 tmpfs에 놓인 평문 파일을 읽습니다.
