version: 1
kind: fix
level: 2
cluster: small
title:
  en: A heap sized at start
  ko: 시작할 때 정해지는 힙 크기
task:
  en: |
    Like a JVM, the program in the Deployment `jvm` reads its memory limit once, when it starts. After an in-place resize it goes on with the old figure.

    Change the Deployment so that resizing the **memory** of one of its pods restarts the container, and resizing the **CPU** does not. Keep its requests and limits.
  ko: |
    Deployment `jvm`의 프로그램은 JVM처럼 시작할 때 메모리 limit을 한 번만 읽습니다. 그래서 in-place 리사이즈 뒤에도 예전 값으로 동작합니다.

    Pod의 **메모리**를 리사이즈하면 컨테이너가 재시작하고, **CPU**를 리사이즈하면 재시작하지 않도록 Deployment를 고치세요. requests와 limits는 그대로 둡니다.
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: jvm
  spec:
    replicas: 1
    selector:
      matchLabels: {app: jvm}
    template:
      metadata:
        labels: {app: jvm}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, "echo heap sized for $(cat /sys/fs/cgroup/memory.max); sleep 3600"]
          resizePolicy:
          - {resourceName: cpu, restartPolicy: RestartContainer}
          resources:
            requests: {cpu: 200m, memory: 128Mi}
            limits: {cpu: 500m, memory: 256Mi}
checks:
- id: memory
  says:
    en: "A memory resize restarts the container (shown: restarts)."
    ko: 메모리를 리사이즈하면 컨테이너가 재시작합니다(재시작 횟수 표시).
  run: |
    pod=$(kubectl get pods -l app=jvm -o name | head -1)
    kubectl patch $pod --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"777Mi"}}}]}}' >/dev/null
    sleep 40
    kubectl get $pod -o jsonpath='{.status.containerStatuses[0].restartCount}'
  expect: {atLeast: "1"}
- id: cpu
  says:
    en: "A CPU resize does not restart it (shown: restarts)."
    ko: CPU를 리사이즈해도 재시작하지 않습니다(재시작 횟수 표시).
  run: |
    pod=$(kubectl get pods -l app=jvm -o name | head -1)
    kubectl patch $pod --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"limits":{"cpu":"777m"}}}]}}' >/dev/null
    sleep 40
    kubectl get $pod -o jsonpath='{.status.containerStatuses[0].restartCount}'
  expect: {equals: "0"}
- id: kept
  guard: true
  says:
    en: The requests and limits in the template are unchanged.
    ko: 템플릿의 requests와 limits가 그대로입니다.
  run: kubectl get deployment jvm -o jsonpath='{range .spec.template.spec.containers[*].resources}{.requests.cpu} {.requests.memory} {.limits.cpu} {.limits.memory} {end}'
  expect: {unchanged: true}
hints:
- en: Run `kubectl explain pod.spec.containers.resizePolicy`.
  ko: "`kubectl explain pod.spec.containers.resizePolicy`를 실행해 보세요."
- en: "`RestartContainer` is on the wrong resource."
  ko: "`RestartContainer`가 엉뚱한 리소스에 붙어 있습니다."
solutions:
- why:
    en: CPU needs no entry, because `NotRequired` is the default.
    ko: 기본값이 `NotRequired`이므로 CPU 항목은 없어도 됩니다.
  script: |
    sed -i 's/resourceName: cpu/resourceName: memory/' manifest.yaml
    kubectl apply -f manifest.yaml
- edit:
  - from: "restartPolicy: RestartContainer}"
    to: "restartPolicy: NotRequired}\n        - {resourceName: memory, restartPolicy: RestartContainer}"
wrong:
- caughtBy: cpu
  edit:
  - from: "restartPolicy: RestartContainer}"
    to: "restartPolicy: RestartContainer}\n        - {resourceName: memory, restartPolicy: RestartContainer}"
- caughtBy: memory
  edit:
  - from: "RestartContainer"
    to: "NotRequired"
debrief:
  en: The cgroup changes at once, but a program that sized itself at start does not notice. `RestartContainer` on memory makes it start again with the new limit, in the same pod on the same node.
  ko: cgroup은 바로 바뀌지만 시작할 때 크기를 정한 프로그램은 이를 알지 못합니다. 메모리에 `RestartContainer`를 지정하면 같은 노드, 같은 Pod에서 새 limit으로 다시 시작합니다.
