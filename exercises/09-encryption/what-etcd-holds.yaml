version: 1
kind: predict
level: 1
cluster: kubeadm
title:
  en: What etcd holds
  ko: etcd에는 무엇이 저장될까
task:
  en: |
    The Secrets `old` and `touched` were created with no encryption. Then the API server was restarted with these
    providers for `secrets`, in this order: `aescbc`, `secretbox`, `identity`. Now someone runs:

    ```sh
    kubectl create secret generic new --from-literal=password=s3cr3t
    kubectl label secret touched team=pay
    ```

    Predict how each Secret is stored in etcd.
  ko: |
    Secret `old`와 `touched`는 암호화를 켜기 전에 만들었습니다. 그 뒤 `secrets`의 provider를 `aescbc`, `secretbox`,
    `identity` 순서로 설정하고 API 서버를 재시작했습니다. 이제 다음 명령을 실행합니다.

    ```sh
    kubectl create secret generic new --from-literal=password=s3cr3t
    kubectl label secret touched team=pay
    ```

    각 Secret이 etcd에 어떻게 저장되어 있을지 예측해 보세요.
setup: |
  kubectl create secret generic old --from-literal=password=s3cr3t
  kubectl create secret generic touched --from-literal=password=s3cr3t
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
    - secretbox:
        keys:
        - name: key2
          secret: $(head -c 32 /dev/urandom | base64)
    - identity: {}
  EOF
  sed -i 's#- kube-apiserver$#&\n    - --encryption-provider-config=/etc/kubernetes/pki/enc.yaml#' /etc/kubernetes/manifests/kube-apiserver.yaml
  sleep 60
watch: |
  kubectl create secret generic new --from-literal=password=s3cr3t
  kubectl label secret touched team=pay
  tls=/etc/kubernetes/pki/etcd
  for name in new old touched; do
    echo "== $name"
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/$name --print-value-only | hexdump -C
  done
checks:
- id: new
  says:
    en: How is `new` stored?
    ko: "`new`는 어떻게 저장되어 있을까요?"
  options: [aescbc, secretbox, plaintext]
  run: |
    tls=/etc/kubernetes/pki/etcd
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/new |
      grep -aoE 'aescbc|secretbox' || echo plaintext
- id: old
  says:
    en: How is `old` stored?
    ko: "`old`는 어떻게 저장되어 있을까요?"
  options: [aescbc, secretbox, plaintext]
  run: |
    tls=/etc/kubernetes/pki/etcd
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/old |
      grep -aoE 'aescbc|secretbox' || echo plaintext
- id: touched
  says:
    en: How is `touched` stored?
    ko: "`touched`는 어떻게 저장되어 있을까요?"
  options: [aescbc, secretbox, plaintext]
  run: |
    tls=/etc/kubernetes/pki/etcd
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/touched |
      grep -aoE 'aescbc|secretbox' || echo plaintext
hints:
- en: Only one provider is used for writing. Which?
  ko: 저장할 때 사용하는 provider는 하나뿐입니다. 어느 것일까요?
- en: Which of the three Secrets have been written since the restart?
  ko: 세 Secret 중 재시작 이후에 새로 저장된 것은 무엇인가요?
solutions:
- answers: {new: aescbc, old: plaintext, touched: aescbc}
wrong:
- caughtBy: new
  answers: {new: plaintext}
  why:
    en: "`identity` writes plain text only when it is first. In last place it only reads."
    ko: "`identity`는 맨 앞에 있을 때만 평문으로 저장합니다. 맨 뒤에 있으면 읽을 때만 사용됩니다."
- caughtBy: old
  answers: {old: aescbc}
  why:
    en: Turning encryption on rewrites nothing. `old` stays plain until it is next written.
    ko: 암호화를 켜도 기존 데이터는 그대로입니다. `old`는 다시 저장될 때까지 평문으로 남습니다.
- caughtBy: touched
  answers: {touched: plaintext}
  why:
    en: The whole object is stored as one value. Any write, even of a label, encrypts all of it.
    ko: 오브젝트 전체가 값 하나로 저장됩니다. 레이블만 바꿔도 전체를 암호화해서 다시 저장합니다.
debrief:
  en: |
    Encryption happens on **writing**, with the first provider. All providers are tried for reading, which is why
    `identity` in last place keeps `old` readable.
  ko: |
    암호화는 **저장할 때** 첫 번째 provider로 이루어집니다. 읽을 때는 모든 provider를 시도하므로, 맨 뒤의 `identity` 덕분에
    `old`도 계속 읽을 수 있습니다.
