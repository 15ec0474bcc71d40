version: 1
kind: build
level: 1
cluster: small
vary:
- - {ns: arcade}
  - {ns: bakery}
  - {ns: campus}
- - {a: ash, b: elm, c: fir, d: oak, e: yew}
  - {a: mars, b: luna, c: vega, d: io, e: sol}
  - {a: kiwi, b: fig, c: plum, d: date, e: lime}
title:
  en: Pods by QoS class
  ko: QoS 클래스별 Pod
task:
  en: |
    In the namespace `__ns__`, write the names of the Guaranteed pods to `/root/guaranteed.txt`, one on each line, in any order.
    Then give every BestEffort pod there, and no other, the label `review=resources`.
  ko: |
    `__ns__` 네임스페이스에서 Guaranteed인 Pod의 이름을 `/root/guaranteed.txt`에 한 줄에 하나씩 적으세요. 순서는 상관없습니다.
    그리고 이 네임스페이스의 BestEffort Pod에만 빠짐없이 `review=resources` 레이블을 붙이세요.
setup: |
  kubectl create namespace __ns__
  sleep 2
  sized() {
    kubectl -n __ns__ run $1 --image=busybox:1.36 --dry-run=client -o yaml -- sleep 86400 |
      kubectl set resources --local -f - $2 -o yaml | kubectl -n __ns__ apply -f -
  }
  sized __a__ --limits=cpu=100m,memory=64Mi
  sized __b__ --limits=memory=64Mi
  sized __c__ '--requests=cpu=200m,memory=32Mi --limits=cpu=200m,memory=32Mi'
  sized __d__ --requests=ephemeral-storage=10Mi
  kubectl -n __ns__ run __e__ --image=busybox:1.36 -- sleep 86400
  kubectl -n __ns__ wait --for=condition=Ready pod --all --timeout=120s
checks:
- id: file
  says:
    en: The file names the Guaranteed pods.
    ko: 파일에 Guaranteed Pod의 이름이 적혀 있습니다.
  run: sort /root/guaranteed.txt
  expect: {equals: "__a__ __c__"}
- id: labels
  says:
    en: Exactly the BestEffort pods have the label.
    ko: BestEffort Pod에만 빠짐없이 레이블이 있습니다.
  run: kubectl -n __ns__ get pods -l review=resources --no-headers -o custom-columns=N:.metadata.name | sort
  expect: {equals: "__d__ __e__"}
hints:
- en: The class is in `.status.qosClass`. Print it with `-o custom-columns`.
  ko: 클래스는 `.status.qosClass`에 있습니다. `-o custom-columns`로 출력해 보세요.
solutions:
- script: |
    kubectl -n __ns__ get pods --no-headers -o custom-columns=N:.metadata.name,Q:.status.qosClass | awk '$2 == "Guaranteed" {print $1}' > /root/guaranteed.txt
    kubectl -n __ns__ label pod __d__ __e__ review=resources
wrong:
- caughtBy: file
  script: |
    printf '%s\n' __a__ __b__ __c__ > /root/guaranteed.txt
- caughtBy: labels
  script: |
    kubectl -n __ns__ label pod __e__ review=resources
debrief:
  en: |
    Read the class from the pod's status. Only CPU and memory decide it, so a pod that requests only storage is BestEffort.
  ko: 클래스는 Pod의 status에서 읽으면 됩니다. CPU와 메모리만으로 정해지므로 스토리지만 요청한 Pod는 BestEffort입니다.
