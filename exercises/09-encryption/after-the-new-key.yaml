version: 1
kind: troubleshoot
level: 3
cluster: kubeadm
title:
  en: A Secret that nobody can read
  ko: 아무도 읽을 수 없는 Secret
task:
  en: |
    Since last night's maintenance, `kubectl get secret db` fails, while the Secret `mail` can be read. Both are in `default`.
    You are on the control plane node, and files from before the maintenance are in `/var/backups/kubernetes`.

    Make both Secrets readable, with their values. Both must end up encrypted with the key that new Secrets get now.
  ko: |
    어젯밤 점검 이후 `kubectl get secret db`가 실패합니다. Secret `mail`은 잘 읽힙니다. 둘 다 `default`에 있습니다.
    지금 컨트롤 플레인 노드에 접속해 있고, 점검 전의 파일은 `/var/backups/kubernetes`에 있습니다.

    두 Secret을 원래 값 그대로 읽을 수 있게 하세요. 작업이 끝나면 둘 다 현재 키, 즉 새 Secret을 암호화하는 키로 저장되어 있어야 합니다.
setup: |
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
  kubectl create secret generic db --from-literal=password=s3cr3t
  mkdir -p /var/backups/kubernetes
  cp /etc/kubernetes/pki/enc.yaml /etc/kubernetes/manifests/kube-apiserver.yaml /var/backups/kubernetes/
  sed -i "s/name: key1/name: key2/; s#secret: .*#secret: $(head -c 32 /dev/urandom | base64)#" /etc/kubernetes/pki/enc.yaml
  mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
  sleep 30
  mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests/
  sleep 60
  kubectl create secret generic mail --from-literal=password=pigeon-9
checks:
- id: readable
  says:
    en: "`db` can be read, and has its password."
    ko: "`db`를 읽을 수 있고 비밀번호가 그대로입니다."
  points: 2
  run: kubectl get secret db -o go-template='{{.data.password | base64decode}}'
  expect: {equals: s3cr3t}
- id: rewritten
  says:
    en: "`db` and `mail` are both stored with the current key."
    ko: "`db`와 `mail`이 모두 현재 키로 암호화되어 있습니다."
  run: |
    tls=/etc/kubernetes/pki/etcd
    for name in db mail; do
      etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/$name |
        grep -aoE 'k8s:enc:[a-z]+:v1:[^:]+' || echo plaintext
    done
  expect: {each: "k8s:enc:aescbc:v1:key2"}
- id: mail
  guard: true
  says:
    en: "`mail` can still be read."
    ko: "`mail`을 여전히 읽을 수 있습니다."
  run: kubectl get secret mail -o go-template='{{.data.password | base64decode}}'
  expect: {equals: pigeon-9}
hints:
- en: Compare `/etc/kubernetes/pki/enc.yaml` with its backup. In etcd, each value starts with the name of its key.
  ko: "`/etc/kubernetes/pki/enc.yaml`을 백업과 비교해 보세요. etcd에 저장된 값의 앞부분에는 암호화한 키의 이름이 있습니다."
- en: Restoring the backup would lose the key of `mail`. A provider can list several keys, and the first one writes.
  ko: 백업으로 덮어쓰면 `mail`의 키를 잃습니다. provider에는 키를 여러 개 둘 수 있고, 쓸 때는 첫 번째 키를 사용합니다.
- en: Put `key1` after `key2`. Restart the API server by moving its manifest away and back, then rewrite the Secrets.
  ko: "`key2` 뒤에 `key1`을 넣으세요. 매니페스트를 옮겼다가 되돌려서 API 서버를 재시작한 다음 Secret을 다시 저장하세요."
solutions:
- why:
    en: The new key stays first and writes. The old key is there only to read.
    ko: 맨 앞의 새 키로 암호화하고, 예전 키는 복호화에만 사용합니다.
  script: |
    sed -i '/identity/d' /etc/kubernetes/pki/enc.yaml
    grep -A2 'name: key1' /var/backups/kubernetes/enc.yaml >> /etc/kubernetes/pki/enc.yaml
    mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
    sleep 30
    mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests/
    sleep 60
    kubectl get secrets -A -o json | kubectl replace -f -
- script: |
    grep -A3 aescbc /var/backups/kubernetes/enc.yaml >> /etc/kubernetes/pki/enc.yaml
    crictl stop $(crictl ps --name kube-apiserver -q)
    sleep 60
    kubectl get secret db -o yaml | kubectl replace -f -
wrong:
- caughtBy: mail
  script: |
    cp /var/backups/kubernetes/enc.yaml /etc/kubernetes/pki/enc.yaml
    mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
    sleep 30
    mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests/
    sleep 60
- caughtBy: rewritten
  script: |
    sed -i '/identity/d' /etc/kubernetes/pki/enc.yaml
    grep -A2 'name: key1' /var/backups/kubernetes/enc.yaml >> /etc/kubernetes/pki/enc.yaml
    mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
    sleep 30
    mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests/
    sleep 60
debrief:
  en: |
    Data can be read only while its key is in the configuration. To rotate a key, put the new one first and **keep the old one**,
    restart, and rewrite every Secret. Only then remove the old key.
  ko: |
    암호화한 키가 설정에 남아 있어야 데이터를 읽을 수 있습니다. 키를 교체할 때는 **예전 키를 남겨 둔 채** 새 키를 맨 앞에 넣고,
    재시작한 뒤 모든 Secret을 다시 저장합니다. 예전 키는 그다음에 지웁니다.
