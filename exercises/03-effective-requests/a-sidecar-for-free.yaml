version: 1
kind: build
level: 3
cluster: small
title:
  en: A sidecar at no extra cost
  ko: 추가 비용 없이 사이드카 넣기
task:
  en: |
    The Deployment `ledger` in the namespace `books` writes its log to `/logs/app.log`, on the volume `logs`.
    Add a native sidecar named `shipper`, with the image `busybox:1.36`, so that `kubectl logs` on it shows that file's lines as they are written.
    It must request `200m` of CPU.

    The pod's effective CPU request must not grow. Keep `migrate` and `app` with their requests, and end with the one replica ready.
  ko: |
    `books` 네임스페이스의 Deployment `ledger`는 `logs` 볼륨의 `/logs/app.log`에 로그를 씁니다.
    `busybox:1.36` 이미지로 `shipper`라는 네이티브 사이드카를 추가해, 이 컨테이너의 `kubectl logs`에 파일에 기록되는 내용이 계속 나오게 하세요.
    CPU request는 `200m`이어야 합니다.

    Pod의 유효 CPU request가 늘어나면 안 됩니다. `migrate`와 `app` 컨테이너는 request를 바꾸지 말고 남겨 두세요. 작업을 마치면 레플리카 1개가 Ready여야 합니다.
setup: |
  kubectl create namespace books
  sleep 2
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ledger
    namespace: books
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ledger}
    template:
      metadata:
        labels: {app: ledger}
      spec:
        terminationGracePeriodSeconds: 0
        volumes:
        - {name: logs, emptyDir: {}}
        initContainers:
        - name: migrate
          image: busybox:1.36
          command: [echo, done]
          resources:
            requests: {cpu: 500m}
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, 'while true; do echo entry posted >> /logs/app.log; sleep 5; done']
          resources:
            requests: {cpu: 300m}
          volumeMounts:
          - {name: logs, mountPath: /logs}
  EOF
  kubectl rollout status deployment ledger -n books --timeout=120s
checks:
- id: sidecar
  says:
    en: "`shipper` is a native sidecar (shown: its restart policy, image and CPU request)."
    ko: "`shipper`가 네이티브 사이드카입니다(restartPolicy, 이미지, CPU request 순)."
  run: |
    kubectl get deployment ledger -n books -o jsonpath='{range .spec.template.spec.initContainers[?(@.name=="shipper")]}{.restartPolicy} {.image} {.resources.requests.cpu}{end}'
  expect: {equals: 'Always busybox:1.36 200m'}
- id: logs
  says:
    en: When `a new line` is added to the file, the log of `shipper` shows it.
    ko: 파일에 `a new line`이라는 줄을 추가하면 `shipper`의 로그에 나옵니다.
  run: |
    kubectl exec -n books deployment/ledger -c app -- sh -c 'echo a new line >> /logs/app.log' 2>/dev/null
    sleep 65
    for pod in $(kubectl get pods -n books -o name); do kubectl logs -n books $pod -c shipper 2>/dev/null; done > /tmp/shipper.log
    grep -q . /tmp/shipper.log || echo no log
    grep 'a new line' /tmp/shipper.log || tail -n 2 /tmp/shipper.log
  expect: {contains: a new line}
- id: effective
  guard: true
  says:
    en: The effective CPU request has not grown.
    ko: 유효 CPU request가 늘지 않았습니다.
  run: kubectl get deployment ledger -n books -o json
  effective: requests.cpu
  expect: {atMost: 500m}
- id: requests
  guard: true
  says:
    en: "`migrate` and `app` keep their CPU requests."
    ko: "`migrate`와 `app`의 CPU request가 그대로입니다."
  run: |
    kubectl get deployment ledger -n books -o jsonpath='{.spec.template.spec.initContainers[?(@.name=="migrate")].resources.requests.cpu} {.spec.template.spec.containers[?(@.name=="app")].resources.requests.cpu}'
  expect: {equals: 500m 300m}
- id: ready
  guard: true
  says:
    en: "`ledger` has 1 replica, up to date and ready (shown: total, updated, ready)."
    ko: "`ledger`의 레플리카 1개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment ledger -n books -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: 1 1 1}
hints:
- en: "A native sidecar is an init container with `restartPolicy: Always`. It needs the volume mounted too."
  ko: "네이티브 사이드카는 `restartPolicy: Always`인 init 컨테이너입니다. 볼륨 마운트도 필요합니다."
- en: It starts before the file exists, so use `tail -F`, which waits for the file.
  ko: 파일이 생기기 전에 시작하므로 파일을 기다려 주는 `tail -F`를 쓰세요.
- en: Its place in the list matters. Beside `migrate` it would make `700m`, and beside `app` only `500m`.
  ko: 목록에서의 위치가 중요합니다. `migrate`와 겹치면 `700m`, `app`하고만 겹치면 `500m`입니다.
solutions:
- why:
    en: "`/-` appends to the list, so the sidecar comes after `migrate`. `kubectl edit` does as well."
    ko: "`/-`는 목록 끝에 추가하므로 사이드카가 `migrate` 뒤에 옵니다. `kubectl edit`로 해도 됩니다."
  script: |
    kubectl patch deployment ledger -n books --type=json -p '[{"op":"add","path":"/spec/template/spec/initContainers/-","value":
      {"name":"shipper","image":"busybox:1.36","restartPolicy":"Always","command":["tail","-F","/logs/app.log"],
       "resources":{"requests":{"cpu":"200m"}},"volumeMounts":[{"name":"logs","mountPath":"/logs"}]}}]'
- manifest: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: ledger
      namespace: books
    spec:
      replicas: 1
      selector:
        matchLabels: {app: ledger}
      template:
        metadata:
          labels: {app: ledger}
        spec:
          terminationGracePeriodSeconds: 0
          volumes:
          - {name: logs, emptyDir: {}}
          initContainers:
          - name: migrate
            image: busybox:1.36
            command: [echo, done]
            resources:
              requests: {cpu: 500m}
          - name: shipper
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -F, /logs/app.log]
            resources:
              requests: {cpu: 0.2}
            volumeMounts:
            - {name: logs, mountPath: /logs}
          containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, 'while true; do echo entry posted >> /logs/app.log; sleep 5; done']
            resources:
              requests: {cpu: 300m}
            volumeMounts:
            - {name: logs, mountPath: /logs}
wrong:
- caughtBy: logs
  script: |
    kubectl patch deployment ledger -n books --type=json -p '[{"op":"add","path":"/spec/template/spec/initContainers/-","value":
      {"name":"shipper","image":"busybox:1.36","restartPolicy":"Always","command":["sh","-c","echo entry posted; sleep 3600"],
       "resources":{"requests":{"cpu":"200m"}}}}]'
- caughtBy: effective
  manifest: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: ledger
      namespace: books
    spec:
      replicas: 1
      selector:
        matchLabels: {app: ledger}
      template:
        metadata:
          labels: {app: ledger}
        spec:
          terminationGracePeriodSeconds: 0
          volumes:
          - {name: logs, emptyDir: {}}
          initContainers:
          - name: shipper
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -F, /logs/app.log]
            resources:
              requests: {cpu: 200m}
            volumeMounts:
            - {name: logs, mountPath: /logs}
          - name: migrate
            image: busybox:1.36
            command: [echo, done]
            resources:
              requests: {cpu: 500m}
          containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, 'while true; do echo entry posted >> /logs/app.log; sleep 5; done']
            resources:
              requests: {cpu: 300m}
            volumeMounts:
            - {name: logs, mountPath: /logs}
- caughtBy: sidecar
  manifest: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: ledger
      namespace: books
    spec:
      replicas: 1
      selector:
        matchLabels: {app: ledger}
      template:
        metadata:
          labels: {app: ledger}
        spec:
          terminationGracePeriodSeconds: 0
          volumes:
          - {name: logs, emptyDir: {}}
          initContainers:
          - name: migrate
            image: busybox:1.36
            command: [echo, done]
            resources:
              requests: {cpu: 500m}
          containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, 'while true; do echo entry posted >> /logs/app.log; sleep 5; done']
            resources:
              requests: {cpu: 300m}
            volumeMounts:
            - {name: logs, mountPath: /logs}
          - name: shipper
            image: busybox:1.36
            command: [tail, -F, /logs/app.log]
            resources:
              requests: {cpu: 200m}
            volumeMounts:
            - {name: logs, mountPath: /logs}
- caughtBy: logs
  manifest: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: ledger
      namespace: books
    spec:
      replicas: 1
      selector:
        matchLabels: {app: ledger}
      template:
        metadata:
          labels: {app: ledger}
        spec:
          terminationGracePeriodSeconds: 0
          volumes:
          - {name: logs, emptyDir: {}}
          initContainers:
          - name: migrate
            image: busybox:1.36
            command: [echo, done]
            resources:
              requests: {cpu: 500m}
          - name: shipper
            image: busybox:1.36
            restartPolicy: Always
            command: [tail, -F, /logs/app.log]
            resources:
              requests: {cpu: 200m}
          containers:
          - name: app
            image: busybox:1.36
            command: [sh, -c, 'while true; do echo entry posted >> /logs/app.log; sleep 5; done']
            resources:
              requests: {cpu: 300m}
            volumeMounts:
            - {name: logs, mountPath: /logs}
debrief:
  en: |
    The pod already reserved `500m` for `migrate`, while `app` needs only `300m`. A sidecar listed after `migrate` fits in the
    `200m` that was spare. Listed before it, the sidecar would be added to that step too.
  ko: |
    이 Pod는 `migrate` 때문에 이미 `500m`을 예약하고 있지만 `app`에는 `300m`만 필요합니다. 사이드카를 `migrate` 뒤에 두면 남는
    `200m`에 들어갑니다. 앞에 두면 `migrate` 단계에도 더해집니다.
