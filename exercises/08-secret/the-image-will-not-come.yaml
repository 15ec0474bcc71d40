version: 1
kind: troubleshoot
level: 3
cluster: small
title:
  en: It works in staging
  ko: staging에서는 되는데
task:
  en: |
    The Deployment `api` runs well in the namespace `staging`. It was copied to `prod`, where its pod never starts.
    Get one replica ready in `prod`, with the same image and pull policy. Leave `staging` working.
  ko: |
    Deployment `api`는 `staging` 네임스페이스에서 잘 동작합니다. 그런데 `prod`에 복사했더니 Pod가 시작하지 못합니다.
    이미지와 imagePullPolicy는 그대로 두고 `prod`에서 레플리카 하나가 Ready 상태가 되게 하세요. `staging`도 계속 동작해야 합니다.
setup: |
  kubectl create namespace staging
  kubectl create namespace prod
  sleep 2
  kubectl -n staging create secret docker-registry regcred --docker-server=registry.example.com --docker-username=ci --docker-password=tulip-7
  kubectl -n staging patch serviceaccount default -p '{"imagePullSecrets":[{"name":"regcred"}]}'
  cat > /tmp/api.yaml <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api}
  spec:
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - {name: api, image: "registry.example.com/api:1.4", imagePullPolicy: Always}
  EOF
  kubectl -n staging apply -f /tmp/api.yaml
  kubectl -n prod apply -f /tmp/api.yaml
  rm /tmp/api.yaml
  kubectl -n staging wait --for=condition=Available deployment/api --timeout=180s
  sleep 20
settle: 330
checks:
- id: ready
  says:
    en: "`api` has a ready replica in `prod`."
    ko: "`prod`의 `api`에 Ready 상태인 레플리카가 있습니다."
  run: kubectl -n prod get deployment api -o go-template='{{or .status.readyReplicas 0}}'
  expect: {atLeast: "1"}
- id: image
  guard: true
  says:
    en: The image is the same.
    ko: 이미지가 그대로입니다.
  run: kubectl -n prod get deployment api -o jsonpath='{.spec.template.spec.containers[*].image}'
  expect: {unchanged: true}
- id: policy
  guard: true
  says:
    en: The image is still pulled at every start, and not borrowed from the node's cache.
    ko: 노드에 캐시된 이미지를 빌려 쓰지 않고 여전히 시작할 때마다 받아 옵니다.
  run: kubectl -n prod get deployment api -o jsonpath='{.spec.template.spec.containers[*].imagePullPolicy}'
  expect: {each: Always}
- id: staging
  guard: true
  says:
    en: A new pod still becomes ready in `staging`.
    ko: "`staging`에서 새 Pod가 여전히 Ready 상태가 됩니다."
  run: |
    kubectl -n staging delete pods -l app=api > /dev/null
    sleep 30
    kubectl -n staging get deployment api -o go-template='{{or .status.readyReplicas 0}}'
  expect: {atLeast: "1"}
hints:
- en: Read the events of the pod in `prod`. Then compare `-o yaml` of the pods, not the Deployments, in the two namespaces.
  ko: "`prod` Pod의 이벤트를 읽어 보세요. 그다음 두 네임스페이스에서 Deployment가 아닌 Pod의 `-o yaml`을 비교해 보세요."
- en: The pod in `staging` gets `imagePullSecrets` from its ServiceAccount. A pod can use only Secrets of its own namespace.
  ko: "`staging`의 Pod는 ServiceAccount에서 `imagePullSecrets`를 물려받습니다. Pod는 자기 네임스페이스의 Secret만 쓸 수 있습니다."
- en: Copy `regcred` to `prod`, and name it in the pod template. If you name it on the ServiceAccount instead, replace the pod.
  ko: "`regcred`를 `prod`에 복사하고 Pod 템플릿에 지정하세요. ServiceAccount에 지정했다면 Pod를 다시 만들어야 합니다."
solutions:
- why:
    en: A change to the template replaces the pod by itself.
    ko: 템플릿을 바꾸면 Pod는 자동으로 교체됩니다.
  script: |
    kubectl -n staging get secret regcred -o yaml | sed 's/namespace: staging/namespace: prod/' | kubectl create -f -
    kubectl -n prod patch deployment api -p '{"spec":{"template":{"spec":{"imagePullSecrets":[{"name":"regcred"}]}}}}'
- script: |
    kubectl -n prod create secret docker-registry pull --docker-server=registry.example.com --docker-username=ci --docker-password=tulip-7
    kubectl -n prod patch serviceaccount default -p '{"imagePullSecrets":[{"name":"pull"}]}'
    kubectl -n prod rollout restart deployment api
wrong:
- caughtBy: ready
  script: |
    kubectl -n prod patch deployment api -p '{"spec":{"template":{"spec":{"imagePullSecrets":[{"name":"regcred"}]}}}}'
- caughtBy: ready
  script: |
    kubectl -n staging get secret regcred -o yaml | sed 's/namespace: staging/namespace: prod/' | kubectl create -f -
    kubectl -n prod patch serviceaccount default -p '{"imagePullSecrets":[{"name":"regcred"}]}'
- caughtBy: image
  script: kubectl -n prod set image deployment/api api=nginx:1.27
debrief:
  en: |
    A private image needs a `kubernetes.io/dockerconfigjson` Secret in the **pod's own namespace**, named in
    `imagePullSecrets`. A ServiceAccount's list is copied into a pod only when the pod is created, and only if it has none of its own.
  ko: |
    프라이빗 이미지를 받으려면 **Pod와 같은 네임스페이스**에 `kubernetes.io/dockerconfigjson` Secret을 만들고
    `imagePullSecrets`에 지정해야 합니다. ServiceAccount의 목록은 Pod를 만들 때만, 그리고 Pod에 자체 목록이 없을 때만 복사됩니다.
