version: 1
kind: predict
level: 2
cluster: small
myth:
  en: Variables and `subPath` files change only in a new pod.
  ko: 환경변수와 `subPath` 파일은 Pod를 새로 만들어야만 바뀝니다.
title:
  en: Same pod, new container
  ko: 같은 Pod, 새 컨테이너
task:
  en: |
    While the pod `web` runs, `LEVEL` in the ConfigMap is changed from `debug` to `info`. Two minutes later the container's
    process exits, and the kubelet restarts the container. It is still the same pod. Predict what the container sees now.
  ko: |
    `web` Pod가 실행 중일 때 ConfigMap의 `LEVEL`을 `debug`에서 `info`로 바꿉니다. 2분 뒤 프로세스가 종료되어 kubelet이 컨테이너를
    재시작합니다. Pod는 그대로입니다. 이제 컨테이너에 어떤 값이 보일지 예측해 보세요.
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
      command: [sh, -c, 'until [ -f /tmp/stop ]; do sleep 1; done']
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
  kubectl exec web -- sh -c 'echo before: env=$LEVEL subPath=$(cat /etc/level); touch /tmp/stop'
  sleep 40
  kubectl get pod web
  kubectl exec web -- sh -c 'echo after: env=$LEVEL subPath=$(cat /etc/level)'
checks:
- id: env
  says:
    en: What is the variable `LEVEL`?
    ko: 환경변수 `LEVEL`의 값은 무엇일까요?
  options: [debug, info]
  run: kubectl exec web -- sh -c 'echo $LEVEL'
- id: subpath
  says:
    en: What is in `/etc/level`, the `subPath` file?
    ko: "`subPath` 파일인 `/etc/level`의 내용은 무엇일까요?"
  options: [debug, info]
  run: kubectl exec web -- cat /etc/level
hints:
- en: Does the pod's spec hold the value `debug`, or only a reference to the ConfigMap?
  ko: Pod의 spec에 들어 있는 것은 `debug`라는 값인가요, ConfigMap에 대한 참조인가요?
- en: A restart makes a new container from that spec.
  ko: 재시작은 그 spec으로 컨테이너를 새로 만드는 일입니다.
solutions:
- answers: {env: info, subpath: info}
wrong:
- caughtBy: env
  answers: {env: debug}
  why:
    en: Variables are not fixed when the pod is made. The kubelet looks them up each time it starts a container.
    ko: 환경변수는 Pod를 만들 때 고정되는 것이 아닙니다. kubelet은 컨테이너를 시작할 때마다 값을 다시 읽습니다.
- caughtBy: subpath
  answers: {subpath: debug}
  why:
    en: A `subPath` is mounted afresh for each container, from the volume as it is by then.
    ko: "`subPath`는 컨테이너가 시작할 때마다 그 시점의 볼륨에서 새로 마운트됩니다."
debrief:
  en: |
    Variables and `subPath` files are read when a **container** starts, so a restart is enough. After an edit, one replica
    that crashes can run with other settings than the rest. `kubectl rollout restart` brings them all into line.
  ko: |
    환경변수와 `subPath` 파일은 **컨테이너**가 시작할 때 읽으므로 재시작만으로도 바뀝니다. 그래서 설정을 고친 뒤 레플리카 하나가
    비정상 종료 후 재시작되면 그 레플리카만 다른 설정으로 동작할 수 있습니다. `kubectl rollout restart`로 모두 같은 값으로 맞추세요.
