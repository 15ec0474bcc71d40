version: 1
kind: build
vary:
- [{count: "2"}, {count: "3"}]
title: {en: Scale up, ko: 늘리기}
task: {en: Scale `web` to __count__ replicas., ko: 레플리카를 __count__개로 늘리세요.}
setup: kubectl create deployment web --image=nginx --replicas=0
checks:
- id: count
  says: {en: The replicas are ready., ko: 레플리카가 준비되었습니다.}
  points: 3
  run: kubectl get deployment web -o jsonpath='{.status.readyReplicas}'
  expect: {equals: "__count__"}
- id: same
  guard: true
  says: {en: It is the same Deployment., ko: 같은 Deployment입니다.}
  run: kubectl get deployment web -o jsonpath='{.metadata.uid}'
  expect: {unchanged: true}
hints:
- {en: A hint, ko: 힌트}
solutions:
- script: kubectl scale deployment web --replicas=__count__
wrong:
- {caughtBy: count, script: kubectl scale deployment web --replicas=1}
- {caughtBy: same, script: kubectl delete deployment web; kubectl create deployment web --image=nginx --replicas=__count__}
debrief: {en: Scaling changes one field., ko: 스케일링은 필드 하나만 바꿉니다.}
