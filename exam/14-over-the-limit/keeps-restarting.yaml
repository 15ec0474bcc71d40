version: 1
kind: troubleshoot
level: 2
cluster: small
vary:
- - {ns: print, app: spooler}
  - {ns: video, app: mixer}
  - {ns: data, app: importer}
- - {bad: worker, good: helper, use: "150M", limit: "100Mi", fix: "256Mi", most: "300Mi"}
  - {bad: engine, good: agent, use: "200M", limit: "128Mi", fix: "320Mi", most: "400Mi"}
  - {bad: loader, good: watcher, use: "100M", limit: "64Mi", fix: "192Mi", most: "200Mi"}
title:
  en: It keeps restarting
  ko: 계속 재시작하는 Pod
task:
  en: |
    The pod of the Deployment `__app__` in the namespace `__ns__` keeps restarting.
    Write the name of the failing container to `/root/container.txt`. Then make it run steadily, without changing any command.
    Every container must keep a memory limit, of at most `__most__`.
  ko: |
    `__ns__` 네임스페이스에 있는 `__app__` Deployment의 Pod가 계속 재시작합니다.
    실패하는 컨테이너의 이름을 `/root/container.txt`에 적으세요. 그런 다음 명령은 바꾸지 말고 안정적으로 실행되게 하세요.
    모든 컨테이너에는 `__most__` 이하의 메모리 limit이 있어야 합니다.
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
        - name: __good__
          image: busybox:1.36
          command: [sleep, "86400"]
          resources: {limits: {memory: 32Mi}}
        - name: __bad__
          image: polinux/stress:1.0.4
          command: [stress, --vm, "1", --vm-bytes, __use__, --vm-hang, "0"]
          resources: {requests: {memory: 50Mi}, limits: {memory: __limit__}}
  EOF
  sleep 60
checks:
- id: name
  says:
    en: The file names the failing container.
    ko: 파일에 실패하는 컨테이너의 이름이 적혀 있습니다.
  run: cat /root/container.txt
  expect: {equals: "__bad__"}
- id: steady
  points: 2
  says:
    en: Five minutes later, both containers are ready.
    ko: "5분 뒤에도 두 컨테이너가 Ready입니다."
  run: |
    sleep 300
    kubectl -n __ns__ get pods -l app=__app__ -o jsonpath='{.items[*].status.containerStatuses[*].ready}'
  expect: {each: "true"}
- id: limits
  guard: true
  says:
    en: Each container has a memory limit of at most `__most__`.
    ko: 컨테이너마다 `__most__` 이하의 메모리 limit이 있습니다.
  run: |
    kubectl -n __ns__ get deployment __app__ -o go-template='{{range .spec.template.spec.containers}}{{or .resources.limits.memory "none"}} {{end}}'
  expect: {atLeast: "1", atMost: "__most__"}
- id: commands
  guard: true
  says:
    en: The commands are unchanged.
    ko: 명령이 그대로입니다.
  run: |
    kubectl -n __ns__ get deployment __app__ -o jsonpath='{range .spec.template.spec.containers[*]}{.name} {.command} {.args}{"\n"}{end}' | sort
  expect: {unchanged: true}
hints:
- en: Describe the pod, and read each container's `Last State`.
  ko: Pod를 describe해서 각 컨테이너의 `Last State`를 읽으세요.
solutions:
- script: |
    echo __bad__ > /root/container.txt
    kubectl -n __ns__ set resources deployment __app__ -c __bad__ --limits=memory=__fix__
wrong:
- caughtBy: steady
  script: |
    kubectl -n __ns__ set resources deployment __app__ -c __bad__ --requests=memory=__limit__
- caughtBy: limits
  script: |
    kubectl -n __ns__ set resources deployment __app__ -c __bad__ --limits=memory=1Gi
debrief:
  en: |
    A container that needs more memory than its limit is `OOMKilled`, and restarted with a growing delay. Raising the request does not help: the limit is what binds.
  ko: limit보다 많은 메모리가 필요한 컨테이너는 `OOMKilled`로 종료되고 점점 긴 간격으로 재시작됩니다. 상한은 limit이므로 request를 올려도 소용없습니다.
