version: 1
kind: demo
title:
  en: Measure, then size
  ko: 측정하고 나서 정하기
about:
  en: A guessed request wastes a node, or misleads the autoscaler.
  ko: 짐작으로 정한 request는 노드를 낭비하거나 오토스케일러의 판단을 흐립니다.
topics: [17-right-sizing]
cluster: roomy
steps:
- manifest: |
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
              requests: {cpu: "4", memory: 64Mi}
  ask:
    en: Someone guessed this request. How do you find out what the pod needs?
    ko: 누군가 짐작으로 정한 request입니다. 실제로 얼마가 필요한지 어떻게 알까요?
  quote: [resources]
  wait: 120
  show:
    command: kubectl top pods
  says:
    en: Measure it. It uses 1 CPU, and reserves 4.
    ko: 측정해 보면 됩니다. CPU를 1개 쓰면서 4개를 예약하고 있습니다.
  checks:
  - expect: {matches: 'worker\S+ +1000m'}

- ask:
    en: It uses 1 CPU all the time. What should it request?
    ko: CPU를 늘 1개씩 씁니다. request는 얼마가 좋을까요?
  show: {picture: sizing, parts: [table], rows: 1}
  says:
    en: "A little more than it uses: 1.2 to 1.5 times. That is a rule of thumb, not a rule of Kubernetes."
    ko: 사용량보다 조금 많은 1.2~1.5배입니다. Kubernetes의 규칙이 아니라 경험칙입니다.
  checks:
  - run: kubectl top pods --no-headers | awk '{print $2}'
    expect: {equals: "1000m"}

- ask:
    en: The pod uses 1 of the node's 8 CPUs, and now requests `1250m`. What percentage does an HPA see?
    ko: Pod는 노드의 CPU 8개 중 1개를 쓰고, request는 이제 `1250m`입니다. HPA가 보는 사용률은 몇 %일까요?
  script: |
    kubectl set resources deploy worker --requests=cpu=1250m
    kubectl autoscale deploy worker --max=3 --cpu=90%
  wait: 120
  show:
    command: |
      kubectl describe hpa worker |
        grep -oE '.as a percentage.*%|[0-9]+ current.*'
  says:
    en: "80%: `1000m` of the `1250m` requested. The size of the node plays no part."
    ko: "80%입니다. request `1250m` 중 `1000m`을 씁니다. 노드의 크기와는 상관없습니다."
  checks:
  - expect: {matches: '80% \(1\) / 90%\s+.*1 current'}

- ask:
    en: The load stays the same. We only lower the request. Does the HPA act?
    ko: 부하는 그대로 두고 request만 낮춥니다. HPA가 반응할까요?
  script: kubectl set resources deploy worker --requests=cpu=500m
  wait: 180
  show:
    command: |
      kubectl describe hpa worker |
        grep -oE '.as a percentage.*%|[0-9]+ current.*'
  says:
    en: Yes. The same use is now 200%, so it goes up to three pods.
    ko: 반응합니다. 같은 사용량이 이제 200%이므로 Pod를 3개까지 늘립니다.
  checks:
  - expect: {matches: '200% \(1\) / 90%\s+.*3 current'}

debrief:
  en: |
    - Measure first, through busy and quiet hours.
    - A rule of thumb: request 1.2 to 1.5 times the usual use.
    - An HPA's percentage is use divided by the request.
  ko: |
    - 바쁠 때와 한가할 때를 모두 측정합니다.
    - 경험칙으로 request는 평소 사용량의 1.2~1.5배로 잡습니다.
    - HPA의 사용률은 사용량을 request로 나눈 값입니다.
