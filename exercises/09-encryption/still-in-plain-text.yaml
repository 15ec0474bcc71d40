version: 1
kind: troubleshoot
level: 2
cluster: kubeadm
title:
  en: The audit found a password
  ko: 보안 감사에서 드러난 비밀번호
task:
  en: |
    Encryption at rest was set up on this cluster last week. Yet an audit read the password of the Secret `db`, created
    yesterday in `default`, straight out of etcd. You are on the control plane node.

    Make sure that `db` and every new Secret are encrypted in etcd. `db` must keep its value.
  ko: |
    이 클러스터에는 지난주에 저장 데이터 암호화를 설정했습니다. 그런데 보안 감사를 해 보니 어제 `default`에 만든 Secret `db`의
    비밀번호가 etcd에서 그대로 읽혔습니다. 지금 컨트롤 플레인 노드에 접속해 있습니다.

    `db`와 앞으로 만들 모든 Secret이 etcd에 암호화되어 저장되게 하세요. `db`의 값은 그대로여야 합니다.
setup: |
  cat > /etc/kubernetes/pki/enc.yaml <<EOF
  apiVersion: apiserver.config.k8s.io/v1
  kind: EncryptionConfiguration
  resources:
  - resources: [secrets]
    providers:
    - identity: {}
    - aescbc:
        keys:
        - name: key1
          secret: $(head -c 32 /dev/urandom | base64)
  EOF
  sed -i 's#- kube-apiserver$#&\n    - --encryption-provider-config=/etc/kubernetes/pki/enc.yaml#' /etc/kubernetes/manifests/kube-apiserver.yaml
  sleep 60
  kubectl create secret generic db --from-literal=password=s3cr3t
checks:
- id: new
  says:
    en: A new Secret is encrypted in etcd.
    ko: 새 Secret이 etcd에 암호화되어 저장됩니다.
  run: |
    kubectl create secret generic audit-probe --from-literal=a=b > /dev/null || exit
    tls=/etc/kubernetes/pki/etcd
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/audit-probe |
      grep -aq k8s:enc: && echo encrypted || echo plaintext
  expect: {equals: encrypted}
- id: old
  says:
    en: "`db` is encrypted in etcd."
    ko: "`db`가 etcd에 암호화되어 있습니다."
  run: |
    tls=/etc/kubernetes/pki/etcd
    etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/db |
      grep -aq k8s:enc: && echo encrypted || echo plaintext
  expect: {equals: encrypted}
- id: value
  guard: true
  says:
    en: "`db` can be read, and has its password."
    ko: "`db`를 읽을 수 있고 비밀번호가 그대로입니다."
  run: kubectl get secret db -o go-template='{{.data.password | base64decode}}'
  expect: {equals: s3cr3t}
hints:
- en: "`grep encryption /etc/kubernetes/manifests/kube-apiserver.yaml` names the file. Which of its providers writes?"
  ko: "`grep encryption /etc/kubernetes/manifests/kube-apiserver.yaml`로 설정 파일을 찾으세요. 쓰기에 사용되는 provider는 무엇인가요?"
- en: The API server reads that file when it starts. To restart it, move its manifest out of the folder, wait, and move it back.
  ko: API 서버는 시작할 때 그 파일을 읽습니다. 재시작하려면 매니페스트를 디렉터리 밖으로 옮겼다가 잠시 뒤 되돌려 놓으세요.
- en: Move `identity` to the end, restart, then run `kubectl get secrets -A -o json | kubectl replace -f -`.
  ko: "`identity`를 맨 뒤로 옮기고 재시작한 다음 `kubectl get secrets -A -o json | kubectl replace -f -`를 실행하세요."
solutions:
- why:
    en: Reorder, restart, rewrite. `identity` has to stay, in last place, or `db` could not be read for rewriting.
    ko: 순서를 바꾸고, 재시작하고, 다시 저장합니다. `db`를 읽어서 다시 저장하려면 `identity`가 맨 뒤에 남아 있어야 합니다.
  script: |
    sed -i '/identity/d' /etc/kubernetes/pki/enc.yaml
    echo '  - identity: {}' >> /etc/kubernetes/pki/enc.yaml
    mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
    sleep 30
    mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests/
    sleep 60
    kubectl get secrets -A -o json | kubectl replace -f -
- script: |
    sed -i '/identity/d' /etc/kubernetes/pki/enc.yaml
    echo '  - identity: {}' >> /etc/kubernetes/pki/enc.yaml
    crictl stop $(crictl ps --name kube-apiserver -q)
    sleep 60
    kubectl annotate secret db rewritten=true
wrong:
- caughtBy: new
  script: |
    sed -i '/identity/d' /etc/kubernetes/pki/enc.yaml
    echo '  - identity: {}' >> /etc/kubernetes/pki/enc.yaml
    kubectl get secrets -A -o json | kubectl replace -f -
- caughtBy: old
  script: |
    sed -i '/identity/d' /etc/kubernetes/pki/enc.yaml
    echo '  - identity: {}' >> /etc/kubernetes/pki/enc.yaml
    mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
    sleep 30
    mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests/
    sleep 60
- caughtBy: value
  script: |
    sed -i '/identity/d' /etc/kubernetes/pki/enc.yaml
    mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
    sleep 30
    mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests/
    sleep 60
debrief:
  en: |
    With `identity` first, everything is written as plain text, whatever follows it. A change to the file needs a restart
    of the API server, and what is already stored needs writing again.
  ko: |
    `identity`가 맨 앞에 있으면 뒤에 무엇이 오든 모두 평문으로 저장됩니다. 설정 파일을 고친 뒤에는 API 서버를 재시작해야 하고,
    이미 저장된 데이터는 다시 저장해야 암호화됩니다.
