version: 1
kind: demo
title: {en: A <b>fixture</b>, ko: 고정 파일}
about: {en: Every field of version 1. <img src=x>, ko: 버전 1의 모든 필드입니다.}
topics: [04-qos]
cluster: roomy
steps:
- manifest: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
      - name: app
        image: nginx
        resources:
          requests: {cpu: 100m}
  ask: {en: "Which class?", ko: "어떤 클래스일까요?"}
  quote: [resources]
  show: {card: Pod web, view: qos, rows: 1}
  says: {en: Burstable., ko: Burstable입니다.}
  checks:
  - run: kubectl get pod web -o jsonpath='{.status.qosClass}'
    expect: {equals: Burstable}
- edit: [{from: 100m, to: 200m}]
  setup: kubectl create namespace unseen
  ask: {en: "Does it start?", ko: "시작할까요?"}
  apply: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: app}
  script: kubectl run late --image=nginx
  wait: 20
  show: {command: kubectl get pod late}
  says: {en: It does., ko: 시작합니다.}
  checks:
  - expect: {contains: Running}
  - {run: kubectl get pod web -o json, effective: requests.cpu, expect: {equals: 200m}}
- ask: {en: "What is it charged?", ko: "얼마가 잡힐까요?"}
  show: {picture: load, choose: {"load:view": memory}, parts: [containers]}
  says: {en: The same pod., ko: 같은 Pod입니다.}
  checks:
  - {run: "kubectl get pod web -o jsonpath='{.metadata.uid}'", expect: {unchanged: true}}
debrief: {en: That is all., ko: 여기까지입니다.}
