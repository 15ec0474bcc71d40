version: 1
kind: build
level: 2
cluster: small
vary:
- - {ns: team-red, name: red-budget}
  - {ns: team-blue, name: blue-cap}
  - {ns: team-gold, name: gold-share}
- - {cpu: "1500m", mem: "2Gi", pods: "8", claims: "3", disk: "20Gi"}
  - {cpu: "2", mem: "3Gi", pods: "12", claims: "4", disk: "50Gi"}
  - {cpu: "800m", mem: "1Gi", pods: "5", claims: "2", disk: "10Gi"}
title:
  en: A budget for a team
  ko: 팀의 예산
task:
  en: |
    Create the namespace `__ns__`, and in it the ResourceQuota `__name__`, which allows in total:

    - `__cpu__` of CPU requests and `__mem__` of memory limits
    - __pods__ pods
    - __claims__ PersistentVolumeClaims, which may request `__disk__` together

    Then run a pod `first` there, with the image `busybox:1.36` and the command `sleep 86400`.
  ko: |
    `__ns__` 네임스페이스를 만들고, 그 안에 다음 총량을 허용하는 `__name__` ResourceQuota를 만드세요.

    - CPU requests `__cpu__`, 메모리 limits `__mem__`
    - Pod __pods__개
    - PersistentVolumeClaim __claims__개, 요청 용량 합계 `__disk__`

    그런 다음 이 네임스페이스에서 `busybox:1.36` 이미지와 `sleep 86400` 명령으로 `first` Pod를 실행하세요.
checks:
- id: compute
  says:
    en: The quota caps CPU requests, memory limits and pods.
    ko: 쿼터가 CPU requests, 메모리 limits, Pod 수를 제한합니다.
  run: |
    kubectl -n __ns__ get quota __name__ -o go-template='{{with .spec.hard}}{{or (index . "requests.cpu") .cpu "none"}} {{or (index . "limits.memory") "none"}} {{or .pods (index . "count/pods") "none"}}{{end}}'
  expect: {equals: "__cpu__ __mem__ __pods__"}
- id: storage
  says:
    en: The quota caps the number and total size of claims.
    ko: 쿼터가 클레임의 개수와 총용량을 제한합니다.
  run: |
    kubectl -n __ns__ get quota __name__ -o go-template='{{with .spec.hard}}{{or .persistentvolumeclaims (index . "count/persistentvolumeclaims") "none"}} {{or (index . "requests.storage") "none"}}{{end}}'
  expect: {equals: "__claims__ __disk__"}
- id: pod
  says:
    en: "`first` is running, with that image."
    ko: "`first` Pod가 지정한 이미지로 실행 중입니다."
  run: |
    kubectl -n __ns__ get pod first -o jsonpath='{.status.phase} {.status.containerStatuses[*].ready} {.spec.containers[*].image}' | sed 's|docker.io/||; s|library/||'
  expect: {equals: "Running true busybox:1.36"}
hints:
- en: |
    `kubectl create quota --hard=` takes a list. The pod must state each CPU or memory amount that the quota names.
  ko: "`kubectl create quota --hard=`에 목록을 넘길 수 있습니다. Pod는 쿼터에 나오는 CPU와 메모리 항목을 모두 지정해야 합니다."
solutions:
- script: |
    kubectl create namespace __ns__
    sleep 2
    kubectl -n __ns__ create quota __name__ --hard=requests.cpu=__cpu__,limits.memory=__mem__,pods=__pods__,persistentvolumeclaims=__claims__,requests.storage=__disk__
    sleep 2
    kubectl -n __ns__ run first --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 |
      kubectl set resources --local -f - --requests=cpu=100m --limits=memory=64Mi -o yaml | kubectl -n __ns__ apply -f -
wrong:
- caughtBy: compute
  script: |
    kubectl create namespace __ns__
    sleep 2
    kubectl -n __ns__ create quota __name__ --hard=cpu=__cpu__,memory=__mem__,pods=__pods__
- caughtBy: pod
  script: |
    kubectl create namespace __ns__
    sleep 2
    kubectl -n __ns__ create quota __name__ --hard=requests.cpu=__cpu__,limits.memory=__mem__,pods=__pods__
    sleep 2
    kubectl -n __ns__ run first --image=busybox:1.36 -- sleep 86400
debrief:
  en: |
    In a quota, bare `cpu` and `memory` mean requests. Each CPU or memory key that it names must be stated by every new pod, or filled in by a LimitRange.
  ko: 쿼터에서 `cpu`, `memory`라고만 쓰면 requests를 뜻합니다. 쿼터에 있는 CPU와 메모리 항목은 새 Pod마다 직접 지정하거나 LimitRange로 채워야 합니다.
