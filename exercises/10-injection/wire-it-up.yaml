version: 1
kind: build
level: 3
cluster: small
title:
  en: Wire up a Deployment
  ko: Deployment에 설정 주입하기
task:
  en: |
    Give the container of the Deployment `worker`, in the namespace `jobs`, these three things. Refer to the sources: do not
    copy their values.

    1. Every key of the ConfigMap `tuning` as a variable, with `APP_` before its name.
    2. The key `password` of the Secret `queue` as the variable `QUEUE_PASSWORD`.
    3. The key `signing-key` of that Secret as the file `/keys/sign.pem`, with mode `0400`. No other key may appear in `/keys`.
  ko: |
    `jobs` 네임스페이스에 있는 Deployment `worker`의 컨테이너에 다음 세 가지를 주입하세요. 값을 복사하지 말고 원본을 참조해야 합니다.

    1. ConfigMap `tuning`의 모든 키를 환경변수로 주입하되, 이름 앞에 `APP_`을 붙입니다.
    2. Secret `queue`의 `password` 키를 환경변수 `QUEUE_PASSWORD`로 주입합니다.
    3. 같은 Secret의 `signing-key` 키를 권한이 `0400`인 `/keys/sign.pem` 파일로 마운트합니다. `/keys`에 다른 키가 보이면 안 됩니다.
setup: |
  kubectl create namespace jobs
  sleep 2
  kubectl -n jobs create configmap tuning --from-literal=THREADS=4 --from-literal=BATCH=50
  kubectl -n jobs create secret generic queue --from-literal=password=s3cr3t --from-literal=signing-key=practice-key
  kubectl -n jobs apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: worker}
  spec:
    selector: {matchLabels: {app: worker}}
    template:
      metadata: {labels: {app: worker}}
      spec:
        terminationGracePeriodSeconds: 0
        containers:
        - {name: app, image: "busybox:1.36", command: [sleep, "86400"]}
  EOF
  kubectl -n jobs wait --for=condition=Available deployment/worker --timeout=180s
checks:
- id: tuning
  says:
    en: After `tuning` is changed to 8 threads and a batch of 20, a new pod has them as `APP_` variables.
    ko: "`tuning`의 THREADS를 8, BATCH를 20으로 바꾸면 새 Pod의 `APP_` 환경변수에 반영됩니다."
  run: |
    kubectl -n jobs patch configmap tuning -p '{"data":{"THREADS":"8","BATCH":"20"}}' > /dev/null
    kubectl -n jobs delete pods -l app=worker > /dev/null
    sleep 20
    kubectl -n jobs exec deploy/worker -- sh -c 'echo APP_THREADS=$APP_THREADS APP_BATCH=$APP_BATCH'
  expect: {equals: APP_THREADS=8 APP_BATCH=20}
- id: password
  says:
    en: After `password` is changed to `rotated`, a new pod has that in `QUEUE_PASSWORD`.
    ko: "`password`를 `rotated`로 바꾸면 새 Pod의 `QUEUE_PASSWORD`에 반영됩니다."
  run: |
    kubectl -n jobs patch secret queue -p '{"stringData":{"password":"rotated"}}' > /dev/null
    kubectl -n jobs delete pods -l app=worker > /dev/null
    sleep 20
    kubectl -n jobs exec deploy/worker -- sh -c 'echo ${QUEUE_PASSWORD:-unset}'
  expect: {equals: rotated}
- id: file
  says:
    en: After `signing-key` is changed to `rotated`, a new pod has that in `/keys/sign.pem`.
    ko: "`signing-key`를 `rotated`로 바꾸면 새 Pod의 `/keys/sign.pem`에 반영됩니다."
  run: |
    kubectl -n jobs patch secret queue -p '{"stringData":{"signing-key":"rotated"}}' > /dev/null
    kubectl -n jobs delete pods -l app=worker > /dev/null
    sleep 20
    kubectl -n jobs exec deploy/worker -- cat /keys/sign.pem
  expect: {equals: rotated}
- id: mode
  says:
    en: "`/keys` has only `sign.pem`, with mode 400."
    ko: "`/keys`에는 권한이 400인 `sign.pem`만 있습니다."
  run: kubectl -n jobs exec deploy/worker -- sh -c 'stat -L -c "%n %a" /keys/*'
  expect: {equals: /keys/sign.pem 400}
hints:
- en: "`kubectl set env` takes `--from`, `--prefix` and `--keys`. The volume needs `kubectl edit` or a patch."
  ko: "`kubectl set env`에는 `--from`, `--prefix`, `--keys` 플래그가 있습니다. 볼륨은 `kubectl edit`나 patch로 추가합니다."
- en: A Secret volume has `secretName`, and `items` with `key`, `path` and `mode`. JSON has no octal, so there `0400` is `256`.
  ko: Secret 볼륨에는 `secretName`과 `items`(`key`, `path`, `mode`)를 적습니다. JSON에는 8진수가 없으므로 `0400`은 `256`으로 씁니다.
solutions:
- why:
    en: "`set env --from` writes references, and turns the key `password` into upper case."
    ko: "`set env --from`은 값이 아닌 참조를 넣어 주고, 키 이름 `password`를 대문자로 바꿔 환경변수 이름에 씁니다."
  script: |
    kubectl -n jobs set env deployment/worker --from=configmap/tuning --prefix=APP_
    kubectl -n jobs set env deployment/worker --from=secret/queue --keys=password --prefix=QUEUE_
    kubectl -n jobs patch deployment worker -p '
    spec:
      template:
        spec:
          containers:
          - name: app
            volumeMounts: [{name: keys, mountPath: /keys}]
          volumes:
          - name: keys
            secret:
              secretName: queue
              items: [{key: signing-key, path: sign.pem, mode: 0400}]'
- manifest: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: worker, namespace: jobs}
    spec:
      selector: {matchLabels: {app: worker}}
      template:
        metadata: {labels: {app: worker}}
        spec:
          containers:
          - name: app
            image: busybox:1.36
            command: [sleep, "86400"]
            envFrom: [{prefix: APP_, configMapRef: {name: tuning}}]
            env: [{name: QUEUE_PASSWORD, valueFrom: {secretKeyRef: {name: queue, key: password}}}]
            volumeMounts: [{name: keys, mountPath: /keys/sign.pem, subPath: signing-key}]
          volumes: [{name: keys, secret: {secretName: queue, defaultMode: 256}}]
wrong:
- caughtBy: password
  script: kubectl -n jobs set env deployment/worker QUEUE_PASSWORD=s3cr3t
- caughtBy: tuning
  script: kubectl -n jobs set env deployment/worker --from=configmap/tuning
- caughtBy: mode
  script: |
    kubectl -n jobs patch deployment worker -p '{"spec":{"template":{"spec":{
      "containers":[{"name":"app","volumeMounts":[{"name":"keys","mountPath":"/keys"}]}],
      "volumes":[{"name":"keys","secret":{"secretName":"queue","items":[{"key":"signing-key","path":"sign.pem","mode":400}]}}]}}}}'
debrief:
  en: |
    `envFrom` brings every key, `valueFrom` brings one under a name of your choice, and a volume's `items` picks keys and names
    their files. A mode is octal only with its leading zero: `0400` is `256`, and `400` is another mode.
  ko: |
    `envFrom`은 모든 키를, `valueFrom`은 키 하나를 원하는 이름으로 가져옵니다. 볼륨의 `items`로는 키를 고르고 파일 이름을 정합니다.
    권한은 앞에 0을 붙여야 8진수입니다. `0400`은 `256`이고 `400`은 전혀 다른 권한입니다.
