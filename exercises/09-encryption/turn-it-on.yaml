version: 1
kind: build
level: 3
cluster: kubeadm
title:
  en: Encrypt Secrets at rest
  ko: Secret 암호화 켜기
task:
  en: |
    You are on the control plane node. Have the API server encrypt Secrets in etcd with the provider `aescbc` and a new
    key named `key1`. Keep the configuration wherever you like.

    The Secrets that exist, `db` in `default` and `bank` in `billing`, must end up encrypted too, with their values intact.
  ko: |
    지금 컨트롤 플레인 노드에 접속해 있습니다. API 서버가 `aescbc` provider와 `key1`이라는 이름의 새 키로 Secret을
    암호화해서 etcd에 저장하게 하세요. 설정 파일은 어디에 두어도 됩니다.

    이미 있는 `default`의 `db`와 `billing`의 `bank` Secret도 값을 유지한 채 암호화되어야 합니다.
setup: |
  kubectl create namespace billing
  sleep 2
  kubectl create secret generic db --from-literal=password=s3cr3t
  kubectl -n billing create secret generic bank --from-literal=token=amber-otter-42
checks:
- id: new
  says:
    en: A new Secret is stored with `aescbc` and `key1`.
    ko: 새 Secret이 `aescbc`와 `key1`로 암호화되어 저장됩니다.
  points: 2
  run: |
    kubectl create secret generic audit-probe --from-literal=a=b > /dev/null || exit
    tls=/etc/kubernetes/pki/etcd
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/audit-probe |
      grep -aoE 'k8s:enc:[a-z]+:v1:[^:]+' || echo plaintext
  expect: {equals: "k8s:enc:aescbc:v1:key1"}
- id: db
  says:
    en: "`db` is stored with `aescbc` and `key1`."
    ko: "`db`가 `aescbc`와 `key1`로 암호화되어 있습니다."
  run: |
    tls=/etc/kubernetes/pki/etcd
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/db |
      grep -aoE 'k8s:enc:[a-z]+:v1:[^:]+' || echo plaintext
  expect: {equals: "k8s:enc:aescbc:v1:key1"}
- id: bank
  says:
    en: "`bank` is stored with `aescbc` and `key1`."
    ko: "`bank`가 `aescbc`와 `key1`로 암호화되어 있습니다."
  run: |
    tls=/etc/kubernetes/pki/etcd
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/billing/bank |
      grep -aoE 'k8s:enc:[a-z]+:v1:[^:]+' || echo plaintext
  expect: {equals: "k8s:enc:aescbc:v1:key1"}
- id: values
  guard: true
  says:
    en: The API server is up, and returns the values of both Secrets.
    ko: API 서버가 동작하고 두 Secret의 값을 그대로 돌려줍니다.
  run: |
    kubectl get secret db -o go-template='{{.data.password | base64decode}} ' &&
      kubectl -n billing get secret bank -o go-template='{{.data.token | base64decode}}'
  expect: {equals: s3cr3t amber-otter-42}
hints:
- en: Write an EncryptionConfiguration, as in the lesson. `head -c 32 /dev/urandom | base64` makes a key.
  ko: 강의에서처럼 EncryptionConfiguration을 작성하세요. 키는 `head -c 32 /dev/urandom | base64`로 만듭니다.
- en: |
    Add `--encryption-provider-config` to `/etc/kubernetes/manifests/kube-apiserver.yaml`. The API server runs in a container,
    so the file must be in a folder that it mounts. If it does not come back, use `crictl ps -a` and `crictl logs`.
  ko: |
    `/etc/kubernetes/manifests/kube-apiserver.yaml`에 `--encryption-provider-config`를 추가하세요. API 서버는 컨테이너에서
    실행되므로 설정 파일은 마운트된 디렉터리에 있어야 합니다. 서버가 다시 뜨지 않으면 `crictl ps -a`와 `crictl logs`로 확인하세요.
- en: Finish with `kubectl get secrets -A -o json | kubectl replace -f -`.
  ko: 마지막으로 `kubectl get secrets -A -o json | kubectl replace -f -`를 실행하세요.
solutions:
- why:
    en: "`/etc/kubernetes/pki` is mounted already. Any other folder needs a `hostPath` volume and a mount as well."
    ko: "`/etc/kubernetes/pki`는 이미 마운트되어 있습니다. 다른 디렉터리를 쓰려면 `hostPath` 볼륨과 볼륨 마운트도 추가해야 합니다."
  script: |
    cat > /etc/kubernetes/pki/enc.yaml <<EOF
    apiVersion: apiserver.config.k8s.io/v1
    kind: EncryptionConfiguration
    resources:
    - resources: [secrets]
      providers:
      - aescbc:
          keys:
          - name: key1
            secret: $(head -c 32 /dev/urandom | base64)
      - identity: {}
    EOF
    sed -i 's#- kube-apiserver$#&\n    - --encryption-provider-config=/etc/kubernetes/pki/enc.yaml#' /etc/kubernetes/manifests/kube-apiserver.yaml
    sleep 60
    kubectl get secrets -A -o json | kubectl replace -f -
- script: |
    mkdir /etc/kubernetes/enc
    cat > /etc/kubernetes/enc/enc.yaml <<EOF
    apiVersion: apiserver.config.k8s.io/v1
    kind: EncryptionConfiguration
    resources:
    - resources: [secrets]
      providers:
      - aescbc:
          keys:
          - name: key1
            secret: $(head -c 32 /dev/urandom | base64)
      - identity: {}
    EOF
    sed -i -e 's#- kube-apiserver$#&\n    - --encryption-provider-config=/etc/kubernetes/enc/enc.yaml#' \
      -e 's#^    volumeMounts:#&\n    - {name: enc, mountPath: /etc/kubernetes/enc, readOnly: true}#' \
      -e 's#^  volumes:#&\n  - {name: enc, hostPath: {path: /etc/kubernetes/enc}}#' /etc/kubernetes/manifests/kube-apiserver.yaml
    sleep 60
    kubectl get secrets -A -o yaml | kubectl replace -f -
wrong:
- caughtBy: values
  script: |
    cat > /etc/kubernetes/enc.yaml <<EOF
    apiVersion: apiserver.config.k8s.io/v1
    kind: EncryptionConfiguration
    resources:
    - resources: [secrets]
      providers:
      - aescbc:
          keys:
          - name: key1
            secret: $(head -c 32 /dev/urandom | base64)
      - identity: {}
    EOF
    sed -i 's#- kube-apiserver$#&\n    - --encryption-provider-config=/etc/kubernetes/enc.yaml#' /etc/kubernetes/manifests/kube-apiserver.yaml
- caughtBy: bank
  script: |
    cat > /etc/kubernetes/pki/enc.yaml <<EOF
    apiVersion: apiserver.config.k8s.io/v1
    kind: EncryptionConfiguration
    resources:
    - resources: [secrets]
      providers:
      - aescbc:
          keys:
          - name: key1
            secret: $(head -c 32 /dev/urandom | base64)
      - identity: {}
    EOF
    sed -i 's#- kube-apiserver$#&\n    - --encryption-provider-config=/etc/kubernetes/pki/enc.yaml#' /etc/kubernetes/manifests/kube-apiserver.yaml
    sleep 60
    kubectl get secrets -o json | kubectl replace -f -
debrief:
  en: |
    There are four steps: write the file with `identity` last, make it visible in the API server's container, add the flag,
    and rewrite the Secrets of **all** namespaces. Then prove it with `etcdctl get`: the value starts with `k8s:enc:`.
  ko: |
    모두 네 단계입니다. `identity`를 맨 뒤에 둔 설정 파일을 작성하고, API 서버 컨테이너에서 그 파일이 보이게 하고, 플래그를 추가하고,
    **모든** 네임스페이스의 Secret을 다시 저장합니다. 끝나면 `etcdctl get`으로 값이 `k8s:enc:`로 시작하는지 확인하세요.
