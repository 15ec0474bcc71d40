version: 1
kind: demo
title:
  en: How secret is a Secret?
  ko: Secret은 얼마나 비밀일까
about:
  en: Follow one password through the API and etcd, and see who can read it.
  ko: 비밀번호 하나를 API와 etcd까지 따라가며 누가 읽을 수 있는지 봅니다.
topics: [08-secret, 09-encryption]
cluster: kubeadm
steps:
- manifest: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: db
    data:
      password: czNjcjN0
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      containers:
      - name: app
        image: busybox:1.36
        command: [sleep, "3600"]
        volumeMounts:
        - {name: db, mountPath: /etc/db}
      volumes:
      - name: db
        secret: {secretName: db}
  ask:
    en: The password looks scrambled. What key do you need to read it?
    ko: 비밀번호가 암호문처럼 보입니다. 읽으려면 어떤 키가 필요할까요?
  quote: [data]
  show:
    command: |
      kubectl get secret db -o jsonpath='{.data.password}' |
        base64 -d
  says:
    en: None. base64 is only an encoding. Whoever can get the Secret can read it.
    ko: 키는 필요 없습니다. base64는 인코딩일 뿐입니다. Secret을 조회할 수 있으면 누구나 읽습니다.
  checks:
  - expect: {equals: s3cr3t}

- ask:
    en: The pod `web` mounts this Secret. May its ServiceAccount also get it from the API?
    ko: Pod `web`이 이 Secret을 마운트합니다. 이 Pod의 ServiceAccount는 API로도 조회할 수 있을까요?
  show:
    command: |
      kubectl auth can-i get secret/db \
        --as=system:serviceaccount:default:default
  says:
    en: No. RBAC allows nothing until a role grants it. The kubelet fetched the Secret for the pod.
    ko: 아니요. Role로 허용하기 전에는 RBAC이 막습니다. Secret은 kubelet이 대신 가져온 것입니다.
  checks:
  - run: |
      kubectl exec web -- cat /etc/db/password && echo &&
        ! kubectl auth can-i get secret/db --as=system:serviceaccount:default:default
    expect: {equals: s3cr3t no}

- ask:
    en: Someone steals a backup of etcd. Can they read the password?
    ko: 누군가 etcd 백업을 훔쳤습니다. 비밀번호를 읽을 수 있을까요?
  show: {picture: secret, choose: {"secret:shown": db/password, "secret:stop": etcd}}
  says:
    en: Yes. By default etcd holds it as plain text, and RBAC does not apply there.
    ko: 읽을 수 있습니다. etcd에는 기본적으로 평문이 저장되고, 여기에는 RBAC도 적용되지 않습니다.
  checks:
  - run: |
      tls=/etc/kubernetes/pki/etcd
      etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/db
    expect: {contains: s3cr3t}

- setup: |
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
    sed -i 's#- kube-apiserver$#&\n    - --encryption-provider-config=/etc/kubernetes/pki/enc.yaml#' \
      /etc/kubernetes/manifests/kube-apiserver.yaml
    sleep 60
  ask:
    en: We turn on encryption with `aescbc`, and restart the API server. Is the password safe now?
    ko: "`aescbc` 암호화를 켜고 API 서버를 재시작했습니다. 이제 비밀번호는 안전할까요?"
  show: {picture: secret, choose: {"secret:shown": db/password, "secret:stop": etcd}}
  says:
    en: Not yet. Encryption happens on writing, and `db` has not been written since.
    ko: 아직 아닙니다. 암호화는 저장할 때 이루어지는데 `db`는 그 뒤로 저장된 적이 없습니다.
  checks:
  - run: |
      tls=/etc/kubernetes/pki/etcd
      etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/db
    expect: {contains: s3cr3t}
  - run: kubectl get pod -n kube-system kube-apiserver-controlplane -o yaml
    expect: {contains: "encryption-provider-config"}

- ask:
    en: We write every Secret again, unchanged. What does etcd hold now?
    ko: 모든 Secret을 내용 그대로 다시 저장합니다. 이제 etcd에는 무엇이 있을까요?
  script: kubectl get secrets -A -o json | kubectl replace -f -
  show: {picture: secret, choose: {"secret:shown": db/password, "secret:stop": etcd}}
  says:
    en: Cipher text, marked `k8s:enc:aescbc`. kubectl and the pod still get the password.
    ko: "`k8s:enc:aescbc`로 시작하는 암호문입니다. kubectl과 Pod는 전처럼 비밀번호를 읽습니다."
  checks:
  - run: |
      tls=/etc/kubernetes/pki/etcd
      etcdctl --cacert=$tls/ca.crt --cert=$tls/server.crt --key=$tls/server.key get /registry/secrets/default/db
    expect: {contains: "k8s:enc:aescbc", lacks: s3cr3t}
  - run: |
      kubectl get secret db -o jsonpath='{.data.password}' | base64 -d; echo
      kubectl exec web -- cat /etc/db/password
    expect: {equals: s3cr3t s3cr3t}

debrief:
  en: |
    - base64 hides nothing. RBAC guards the API.
    - etcd holds plain text, unless you turn encryption on.
    - After that, write the old Secrets again.
  ko: |
    - base64는 아무것도 숨기지 못합니다. API는 RBAC이 지킵니다.
    - 암호화를 켜지 않으면 etcd에는 평문이 저장됩니다.
    - 암호화를 켠 뒤에는 기존 Secret을 다시 저장해야 합니다.
