version: 1
kind: build
level: 3
cluster: small
vary:
- - {ns: depot, app: packer, file: packer.log}
  - {ns: bank, app: teller, file: audit.log}
  - {ns: harbor, app: crane, file: moves.log}
- - {side: tailer, cpu: "50m", total: "250m"}
  - {side: log-reader, cpu: "30m", total: "230m"}
  - {side: shipper, cpu: "80m", total: "280m"}
title:
  en: A sidecar that tails the log
  ko: 로그를 따라 읽는 사이드카
task:
  en: |
    The Deployment `__app__` in the namespace `__ns__` writes its log to `/var/log/app/__file__`, where `kubectl logs` cannot see it.
    Add a native sidecar `__side__`, with the image `busybox:1.36` and a CPU request of `__cpu__`, that follows that file and prints its lines.
    Share the folder through a volume. Do not change the command or the resources of `app`.
  ko: |
    `__ns__` 네임스페이스의 `__app__` Deployment는 로그를 `/var/log/app/__file__` 파일에 쓰기 때문에 `kubectl logs`로 볼 수 없습니다.
    이 파일을 따라 읽으며 출력하는 네이티브 사이드카 `__side__` 컨테이너를 추가하세요. 이미지는 `busybox:1.36`, CPU request는 `__cpu__`입니다.
    폴더는 볼륨으로 공유하세요. `app`의 command와 resources는 바꾸지 마세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __app__}
  spec:
    replicas: 1
    selector: {matchLabels: {app: __app__}}
    template:
      metadata: {labels: {app: __app__}}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, 'mkdir -p /var/log/app; while true; do echo job done >> /var/log/app/__file__; sleep 10; done']
          resources: {requests: {cpu: 200m}}
  EOF
  kubectl -n __ns__ rollout status deployment __app__ --timeout=120s
checks:
- id: native
  says:
    en: "`__side__` is a native sidecar with that image."
    ko: "`__side__` 컨테이너가 지정한 이미지를 쓰는 네이티브 사이드카입니다."
  run: |
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{range .spec.template.spec.initContainers[?(@.name=="__side__")]}{.restartPolicy} {.image}{end}' | sed 's|docker.io/||; s|library/||'
  expect: {equals: "Always busybox:1.36"}
- id: logs
  points: 2
  says:
    en: A line added to the file in `app` shows in the log of `__side__`.
    ko: "`app`에서 파일에 덧붙인 줄이 `__side__`의 로그에 나타납니다."
  run: |
    kubectl -n __ns__ exec deploy/__app__ -c app -- sh -c 'echo test-line >> /var/log/app/__file__'
    sleep 5
    kubectl -n __ns__ logs deploy/__app__ -c __side__ --tail=5
  expect: {contains: "test-line"}
- id: request
  says:
    en: The pod's effective CPU request includes the sidecar's.
    ko: Pod의 유효 CPU request에 사이드카 몫이 포함됩니다.
  run: kubectl -n __ns__ get deployment __app__ -o json
  effective: requests.cpu
  expect: {equals: "__total__"}
- id: app
  guard: true
  says:
    en: The command and resources of `app` are unchanged.
    ko: "`app`의 command와 resources가 그대로입니다."
  run: |
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{range .spec.template.spec.containers[?(@.name=="app")]}{.command} {.resources}{end}'
  expect: {unchanged: true}
hints:
- en: |
    A native sidecar is an init container with `restartPolicy: Always`. It starts before the file exists, so use `tail -F`.
  ko: "네이티브 사이드카는 `restartPolicy: Always`인 init 컨테이너입니다. 파일이 생기기 전에 시작하므로 `tail -F`를 쓰세요."
solutions:
- script: |
    kubectl -n __ns__ patch deployment __app__ -p '
    spec:
      template:
        spec:
          volumes: [{name: logs, emptyDir: {}}]
          containers:
          - name: app
            volumeMounts: [{name: logs, mountPath: /var/log/app}]
          initContainers:
          - name: __side__
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -F, /var/log/app/__file__]
            resources: {requests: {cpu: __cpu__}}
            volumeMounts: [{name: logs, mountPath: /var/log/app}]'
wrong:
- caughtBy: logs
  script: |
    kubectl -n __ns__ patch deployment __app__ -p 'spec: {template: {spec: {initContainers: [{name: __side__, image: "busybox:1.36", restartPolicy: Always, command: [tail, -F, /var/log/app/__file__]}]}}}'
- caughtBy: native
  script: |
    kubectl -n __ns__ patch deployment __app__ -p 'spec: {template: {spec: {containers: [{name: __side__, image: "busybox:1.36", command: [tail, -F, /var/log/app/__file__]}]}}}'
debrief:
  en: |
    Containers share files only through a volume that both mount. A native sidecar runs beside the app, so its request is added to the app's.
  ko: 컨테이너끼리는 둘 다 마운트한 볼륨으로만 파일을 공유합니다. 네이티브 사이드카는 앱과 함께 실행되므로 request가 앱의 request에 더해집니다.
