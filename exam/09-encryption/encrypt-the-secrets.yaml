version: 1
kind: build
level: 3
cluster: kubeadm
vary:
- - {ns: vault, secret: master-key}
  - {ns: wallet, secret: card-token}
  - {ns: signing, secret: release-key}
- - {key: spring}
  - {key: primary}
  - {key: key-2}
title:
  en: Encrypt Secrets in etcd
  ko: etcd의 Secret 암호화하기
task:
  en: |
    Encrypt this cluster's Secrets at rest with the provider `aescbc` and a new key named `__key__`. Keep the configuration in `/etc/kubernetes/pki/encryption.yaml`.
    The existing Secret `__secret__` in the namespace `__ns__` must be encrypted in etcd too, and stay readable. This host is the control plane.
  ko: |
    이 클러스터의 Secret이 `aescbc` 프로바이더로 암호화되어 저장되게 하세요. 새로 만들 키의 이름은 `__key__`입니다. 설정 파일은 `/etc/kubernetes/pki/encryption.yaml`에 둡니다.
    `__ns__` 네임스페이스의 기존 `__secret__` Secret도 etcd에 암호화되어 있어야 하고 계속 읽을 수 있어야 합니다. 이 호스트가 컨트롤 플레인입니다.
setup: |
  kubectl create namespace __ns__
  sleep 2
  kubectl -n __ns__ create secret generic __secret__ --from-literal=value=open-sesame
checks:
- id: new
  points: 2
  says:
    en: A new Secret is stored encrypted with that key.
    ko: 새 Secret이 그 키로 암호화되어 저장됩니다.
  run: |
    kubectl -n __ns__ create secret generic probe --from-literal=a=b >/dev/null
    cd /etc/kubernetes/pki/etcd
    etcdctl --cacert=ca.crt --cert=server.crt --key=server.key get /registry/secrets/__ns__/probe |
      grep -ao 'k8s:enc:[a-z]*:v[12]:[^:]*' || echo not-encrypted
  expect: {equals: "k8s:enc:aescbc:v1:__key__"}
- id: old
  says:
    en: "`__secret__` is stored encrypted with that key."
    ko: "`__secret__` Secret이 그 키로 암호화되어 저장되어 있습니다."
  run: |
    cd /etc/kubernetes/pki/etcd
    etcdctl --cacert=ca.crt --cert=server.crt --key=server.key get /registry/secrets/__ns__/__secret__ |
      grep -ao 'k8s:enc:[a-z]*:v[12]:[^:]*' || echo not-encrypted
  expect: {equals: "k8s:enc:aescbc:v1:__key__"}
- id: readable
  guard: true
  says:
    en: The API server is up, and `__secret__` has its value.
    ko: API 서버가 동작하고 `__secret__`의 값이 그대로입니다.
  run: kubectl -n __ns__ get secret __secret__ -o jsonpath='{.data.value}'
  expect: {unchanged: true}
hints:
- en: |
    The API server's flag is `--encryption-provider-config`, and its pod mounts that folder already. Put `identity` last, then rewrite the Secrets.
  ko: API 서버 플래그는 `--encryption-provider-config`이고 그 폴더는 이미 마운트되어 있습니다. `identity`를 마지막에 두고 Secret을 다시 저장하세요.
solutions:
- script: |
    cat > /etc/kubernetes/pki/encryption.yaml <<EOF
    apiVersion: apiserver.config.k8s.io/v1
    kind: EncryptionConfiguration
    resources:
    - resources: [secrets]
      providers:
      - aescbc: {keys: [{name: __key__, secret: "$(head -c 32 /dev/urandom | base64)"}]}
      - identity: {}
    EOF
    sed -i 's|- kube-apiserver$|&\n    - --encryption-provider-config=/etc/kubernetes/pki/encryption.yaml|' /etc/kubernetes/manifests/kube-apiserver.yaml
    sleep 60
    kubectl get secrets -A -o json | kubectl replace -f -
wrong:
- caughtBy: old
  script: |
    cat > /etc/kubernetes/pki/encryption.yaml <<EOF
    apiVersion: apiserver.config.k8s.io/v1
    kind: EncryptionConfiguration
    resources:
    - resources: [secrets]
      providers:
      - aescbc: {keys: [{name: __key__, secret: "$(head -c 32 /dev/urandom | base64)"}]}
      - identity: {}
    EOF
    sed -i 's|- kube-apiserver$|&\n    - --encryption-provider-config=/etc/kubernetes/pki/encryption.yaml|' /etc/kubernetes/manifests/kube-apiserver.yaml
    sleep 60
- caughtBy: new
  script: |
    cat > /etc/kubernetes/pki/encryption.yaml <<EOF
    apiVersion: apiserver.config.k8s.io/v1
    kind: EncryptionConfiguration
    resources:
    - resources: [secrets]
      providers:
      - identity: {}
      - aescbc: {keys: [{name: __key__, secret: "$(head -c 32 /dev/urandom | base64)"}]}
    EOF
    sed -i 's|- kube-apiserver$|&\n    - --encryption-provider-config=/etc/kubernetes/pki/encryption.yaml|' /etc/kubernetes/manifests/kube-apiserver.yaml
    sleep 60
debrief:
  en: |
    The first provider writes, and all are tried for reading. An old Secret stays plain until it is written again.
  ko: 저장할 때는 첫 번째 프로바이더를 사용하고, 읽을 때는 모두 시도합니다. 기존 Secret은 다시 저장하기 전까지 평문으로 남습니다.
