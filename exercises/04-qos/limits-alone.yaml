version: 1
kind: predict
level: 1
cluster: small
title:
  en: Limits, and nothing else
  ko: limits만 쓴 Pod
task:
  en: The pod `cache` states limits and no requests. Read it, then predict what the cluster makes of it.
  ko: "`cache` Pod에는 limits만 있고 requests는 없습니다. 매니페스트를 읽고 클러스터가 어떻게 처리할지 예측해 보세요."
starter: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: cache
  spec:
    containers:
    - name: app
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        limits:
          cpu: 400m
          memory: 200Mi
watch: |
  kubectl get pod cache -o custom-columns=QOS:.status.qosClass,REQUESTS:.spec.containers[0].resources.requests
checks:
- id: class
  says:
    en: What is its QoS class?
    ko: QoS 클래스는 무엇일까요?
  options: [Guaranteed, Burstable, BestEffort]
  run: kubectl get pod cache -o jsonpath='{.status.qosClass}'
- id: cpu
  says:
    en: How much CPU does the scheduler set aside for it?
    ko: 스케줄러는 이 Pod 몫으로 CPU를 얼마나 잡아 둘까요?
  run: kubectl get pod cache -o json
  effective: requests.cpu
hints:
- en: What does the API server do with a limit that has no request beside it?
  ko: request 없이 limit만 있으면 API 서버는 어떻게 할까요?
solutions:
- answers: {class: Guaranteed, cpu: 400m}
- answers: {class: Guaranteed, cpu: "0.4"}
wrong:
- caughtBy: class
  answers: {class: Burstable}
  why:
    en: That would be so if the requests stayed empty. They do not, for each limit is copied to its missing request.
    ko: requests가 빈 채로 남는다면 Burstable이 맞습니다. 하지만 request를 생략하면 limit 값이 복사됩니다.
- caughtBy: cpu
  answers: {cpu: "0"}
  why:
    en: A missing request is zero only when there is no limit either.
    ko: request를 생략했을 때 0이 되는 것은 limit도 없을 때뿐입니다.
debrief:
  en: |
    A limit with no request becomes the request too. So CPU and memory limits alone make a pod Guaranteed,
    and reserve the whole limit on its node.
  ko: |
    request 없이 limit만 쓰면 그 값이 request가 됩니다. 그래서 CPU와 메모리 limits만 써도 Guaranteed가 되고,
    노드에서 limit만큼을 통째로 차지합니다.
