version: 1
kind: predict
level: 2
cluster: roomy
title:
  en: Percent of what?
  ko: 무엇에 대한 퍼센트일까
task:
  en: Each pod of `worker` keeps exactly one core busy, however many pods there are. The nodes have 8 CPUs each. Predict what the HorizontalPodAutoscaler sees, and what it does.
  ko: "`worker`의 Pod는 개수와 상관없이 각자 코어 1개를 꽉 채워 씁니다. 노드마다 CPU는 8개입니다. HorizontalPodAutoscaler가 어떤 값을 보고 어떻게 동작할지 예측해 보세요."
starter: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: worker
  spec:
    replicas: 1
    selector:
      matchLabels: {app: worker}
    template:
      metadata:
        labels: {app: worker}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: polinux/stress:1.0.4
          command: [stress, --cpu, "1"]
          resources:
            requests: {cpu: 500m}
            limits: {cpu: "2"}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: worker
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: worker}
    minReplicas: 1
    maxReplicas: 4
    metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
watch: |
  sleep 240
  kubectl top pods
  kubectl get hpa worker
checks:
- id: percent
  says:
    en: What CPU utilisation does it report, in percent?
    ko: 보고되는 CPU 사용률은 몇 퍼센트일까요?
  options: ["12", "50", "100", "200"]
  run: kubectl get hpa worker -o jsonpath='{.status.currentMetrics[0].resource.current.averageUtilization}'
- id: replicas
  says:
    en: How many replicas are there after four minutes?
    ko: "4분 뒤 레플리카는 몇 개일까요?"
  run: kubectl get deployment worker -o jsonpath='{.spec.replicas}'
hints:
- en: Utilisation is use divided by something. Is that the node, the limit or the request?
  ko: 사용률은 사용량을 무언가로 나눈 값입니다. 노드, limit, request 중 무엇일까요?
- en: It adds pods while the figure is above the target, up to `maxReplicas`.
  ko: 사용률이 목표보다 높은 동안에는 `maxReplicas`까지 Pod를 늘립니다.
solutions:
- answers: {percent: "200", replicas: "4"}
wrong:
- caughtBy: percent
  answers: {percent: "50"}
  why:
    en: That is use over the limit. The autoscaler divides by the request.
    ko: limit으로 나눈 값입니다. HPA는 request로 나눕니다.
- caughtBy: percent
  answers: {percent: "12"}
  why:
    en: That is the pod's share of its node. The autoscaler divides by the request.
    ko: 노드 전체에서 차지하는 비율입니다. HPA는 request로 나눕니다.
- caughtBy: percent
  answers: {percent: "100"}
  why:
    en: Utilisation is not capped. A pod may use more than it requests.
    ko: 사용률에는 상한이 없습니다. Pod는 request보다 많이 쓸 수 있습니다.
- caughtBy: replicas
  answers: {replicas: "3"}
  why:
    en: "3 is the first step. These pods stay just as busy, so it goes on to the maximum."
    ko: "3은 첫 단계입니다. Pod를 늘려도 사용률이 그대로이므로 최댓값까지 늘어납니다."
debrief:
  en: Utilisation is use ÷ **request**, and may pass 100%. The autoscaler wants replicas × utilisation ÷ target, rounded up. So changing a request also changes when the workload scales.
  ko: 사용률은 사용량 ÷ **request**이고 100%를 넘을 수 있습니다. HPA가 원하는 레플리카 수는 현재 레플리카 수 × 사용률 ÷ 목표를 올림한 값입니다. 따라서 request를 바꾸면 스케일링 시점도 바뀝니다.
