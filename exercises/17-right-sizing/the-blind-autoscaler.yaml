version: 1
kind: troubleshoot
level: 2
cluster: roomy
title:
  en: The blind autoscaler
  ko: 움직이지 않는 오토스케일러
task:
  en: |
    The Deployment `checkout` is overloaded, yet its HorizontalPodAutoscaler never adds a pod. Make the autoscaler work, so that it scales `checkout` to 3 ready replicas.

    Do not change the autoscaler. Keep both containers, and keep the CPU request of the whole pod at `1` or less.
  ko: |
    Deployment `checkout`에 부하가 몰리는데도 HorizontalPodAutoscaler가 Pod를 늘리지 않습니다. HPA가 동작해서 `checkout`을 Ready 레플리카 3개로 늘리게 하세요.

    HPA는 바꾸지 않습니다. 두 컨테이너는 모두 남겨 두고, Pod 전체의 CPU request는 `1` 이하로 합니다.
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: checkout
  spec:
    replicas: 1
    selector:
      matchLabels: {app: checkout}
    template:
      metadata:
        labels: {app: checkout}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - name: app
          image: polinux/stress:1.0.4
          command: [stress, --cpu, "1"]
          resources:
            requests: {cpu: 500m}
        - name: logs
          image: busybox:1.36
          command: [sleep, "3600"]
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: checkout
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: checkout}
    minReplicas: 1
    maxReplicas: 3
    metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
  EOF
  sleep 90
settle: 240
checks:
- id: active
  says:
    en: "The autoscaler can compute a replica count (shown: its `ScalingActive` condition)."
    ko: HPA가 레플리카 수를 계산할 수 있습니다(`ScalingActive` 컨디션 표시).
  points: 2
  run: kubectl get hpa checkout -o jsonpath='{.status.conditions[?(@.type=="ScalingActive")].status}'
  expect: {equals: "True"}
- id: ready
  says:
    en: "`checkout` has 3 replicas, up to date and ready (shown: total, updated, ready)."
    ko: "`checkout`의 레플리카 3개가 최신 템플릿으로 Ready 상태입니다(전체, 최신, Ready 순)."
  run: kubectl get deployment checkout -o custom-columns=TOTAL:.status.replicas,UPDATED:.status.updatedReplicas,READY:.status.readyReplicas --no-headers
  expect: {equals: "3 3 3"}
- id: autoscaler
  guard: true
  says:
    en: The autoscaler is unchanged.
    ko: HPA가 그대로입니다.
  run: kubectl get hpa checkout -o jsonpath='{.spec}'
  expect: {unchanged: true}
- id: containers
  guard: true
  says:
    en: Both containers are there.
    ko: 두 컨테이너가 모두 있습니다.
  run: kubectl get deployment checkout -o jsonpath='{.spec.template.spec.containers[*].name}' | tr ' ' '\n' | sort
  expect: {equals: app logs}
- id: request
  guard: true
  says:
    en: The pod requests 1 CPU at most.
    ko: Pod의 CPU request가 1 이하입니다.
  run: kubectl get deployment checkout -o json
  effective: requests.cpu
  expect: {atMost: "1"}
hints:
- en: Read the conditions in `kubectl describe hpa checkout`.
  ko: "`kubectl describe hpa checkout`의 컨디션을 읽어 보세요."
- en: A percentage needs something to divide by, in **every** container.
  ko: 퍼센트를 구하려면 **모든** 컨테이너에 분모가 될 값이 있어야 합니다.
solutions:
- why:
    en: "`logs` had no CPU request. A small one is enough."
    ko: "`logs`에 CPU request가 없었습니다. 작은 값이면 충분합니다."
  script: |
    kubectl set resources deployment checkout -c logs --requests=cpu=50m
- script: |
    kubectl set resources deployment checkout -c logs --limits=cpu=100m
wrong:
- caughtBy: active
  script: |
    kubectl scale deployment checkout --replicas=3
- caughtBy: active
  script: |
    kubectl set resources deployment checkout -c app --requests=cpu=200m
debrief:
  en: Utilisation is measured against the sum of the pod's requests. If one container has no request for that resource, the target shows `<unknown>` and nothing scales. A newly added sidecar is a common cause.
  ko: 사용률은 Pod의 requests 합계를 기준으로 계산합니다. 컨테이너 하나라도 해당 리소스의 request가 없으면 `<unknown>`으로 표시되고 스케일링이 멈춥니다. 새로 붙인 사이드카가 흔한 원인입니다.
