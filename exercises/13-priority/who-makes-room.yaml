version: 1
kind: predict
level: 1
cluster: small
title:
  en: Who makes room?
  ko: 누가 자리를 비울까
task:
  en: |
    The only worker node has 2 CPUs, and runs three pods:

    | pod | priority | CPU request | QoS class |
    |---|---|---|---|
    | `scratch` | 1 | none | BestEffort |
    | `batch` | 10 | 900m | Guaranteed |
    | `web` | 100 | 900m | Burstable |

    Now `urgent` is created, with priority 1000 and a request of 900m. Predict what happens.
  ko: |
    하나뿐인 워커 노드에는 CPU가 2개 있고, Pod 세 개가 실행 중입니다.

    | Pod | 우선순위 | CPU request | QoS 클래스 |
    |---|---|---|---|
    | `scratch` | 1 | 없음 | BestEffort |
    | `batch` | 10 | 900m | Guaranteed |
    | `web` | 100 | 900m | Burstable |

    여기에 우선순위가 1000이고 request가 900m인 `urgent`를 만듭니다. 어떻게 될지 예측해 보세요.
setup: |
  pod() {
    kubectl create priorityclass $1 --value=$2 > /dev/null
    cat <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: $1}
  spec:
    priorityClassName: $1
    terminationGracePeriodSeconds: 0
    containers: [{name: app, image: "busybox:1.36", command: [sleep, "86400"], resources: $3}]
  EOF
  }
  pod scratch 1 '{}' > scratch.yaml
  pod batch 10 '{limits: {cpu: 900m, memory: 64Mi}}' > batch.yaml
  pod web 100 '{requests: {cpu: 900m}}' > web.yaml
  pod urgent 1000 '{requests: {cpu: 900m}}' > urgent.yaml
  sleep 2
  kubectl apply -f scratch.yaml -f batch.yaml -f web.yaml
  kubectl wait --for=condition=Ready pods --all --timeout=180s
watch: |
  kubectl apply -f urgent.yaml
  sleep 30
  kubectl get pods
  kubectl get events --field-selector reason=Preempted
checks:
- id: urgent
  says:
    en: What is the phase of `urgent` after 30 seconds?
    ko: 30초 뒤 `urgent`의 phase는 무엇일까요?
  options: [Running, Pending]
  run: kubectl get pod urgent -o jsonpath='{.status.phase}'
- id: victim
  says:
    en: Which pods are removed?
    ko: 어느 Pod가 제거될까요? 없다면 none을 고르세요.
  options: [none, scratch, batch, web, scratch batch]
  run: |
    gone=$(for pod in scratch batch web; do kubectl get pod $pod > /dev/null 2>&1 || echo $pod; done)
    echo ${gone:-none}
hints:
- en: The scheduler looks at priorities and requests. It does not look at QoS classes.
  ko: 스케줄러는 우선순위와 requests를 봅니다. QoS 클래스는 보지 않습니다.
- en: How much CPU would removing `scratch` set free?
  ko: "`scratch`를 제거하면 CPU가 얼마나 확보되나요?"
solutions:
- answers: {urgent: Running, victim: batch}
wrong:
- caughtBy: victim
  answers: {victim: scratch}
  why:
    en: "`scratch` has the lowest priority, but it requests nothing, so removing it makes no room."
    ko: "`scratch`는 우선순위가 가장 낮지만 request가 없어서 제거해도 자리가 나지 않습니다."
- caughtBy: victim
  answers: {victim: scratch batch}
  why:
    en: The scheduler spares every pod that can stay. `urgent` fits with `scratch` still there.
    ko: 스케줄러는 남겨도 되는 Pod는 모두 남깁니다. `scratch`가 있어도 `urgent`는 들어갈 수 있습니다.
- caughtBy: victim
  answers: {victim: web}
  why:
    en: Guaranteed does not protect `batch` from preemption. Its priority is lower than that of `web`.
    ko: Guaranteed라고 해서 선점을 피하지는 못합니다. `batch`는 `web`보다 우선순위가 낮습니다.
- caughtBy: urgent
  answers: {urgent: Pending}
  why:
    en: It would wait only with `preemptionPolicy` set to `Never`. By default it takes the place of a lower pod.
    ko: "`preemptionPolicy`가 `Never`일 때만 기다립니다. 기본값에서는 우선순위가 낮은 Pod의 자리를 차지합니다."
debrief:
  en: |
    Preemption removes only as many lower-priority pods as it takes to fit, and keeps the higher ones where it can.
    It counts requests. The QoS class plays no part.
  ko: |
    선점은 자리를 만드는 데 꼭 필요한 만큼만 우선순위가 낮은 Pod를 제거하고, 가능하면 우선순위가 높은 쪽을 남깁니다.
    기준은 requests이며 QoS 클래스는 상관이 없습니다.
