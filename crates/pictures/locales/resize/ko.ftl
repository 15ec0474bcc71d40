resize-needs = 리사이즈하려면 실행 중인 Pod가 필요합니다. Deployment의 Pod라면 롤링 업데이트와 비교할 수도 있습니다.
resize-no-workload = 이 Pod는 Deployment, StatefulSet, DaemonSet에 속하지 않아 롤링 업데이트가 없습니다. 다른 방법은 삭제하고 다시 만드는 것입니다.
resize-prompt = 새 값을 입력하거나 추천 값을 고르면 in-place 리사이즈와 롤링 업데이트를 나란히 비교합니다.
resize-not-an-amount = 올바른 수량이 아닙니다: { $typed }. 500m이나 256Mi처럼 입력합니다.
resize-too-many = 두 방법의 미리 보기는 클러스터의 Pod가 한도(limit)인 { $limit }개 이하일 때만 제공합니다.

resize-try-double = CPU 두 배: { $amount }
resize-try-crowded = 남은 양보다 크게: { $amount }
resize-try-huge = 노드 전체보다 크게: { $amount }
resize-try-memory = 메모리 두 배: { $amount }

resize-drawing = 원하는 값, 할당된 값, 실제 값
resize-stage = 단계
resize-desired = 원하는 값
resize-desired-is = Pod의 spec
resize-allocated = 할당된 값
resize-allocated-is = kubelet이 할당
resize-actual = 실제 값
resize-actual-is = cgroup에 적용
resize-no-request = request 없음
resize-room-now = 지금은 { $room }까지
resize-room-ever = 최대 { $room }

resize-in-place = Pod를 in-place로 리사이즈하면
resize-rolling = 템플릿을 바꾸면: 롤링 업데이트
resize-do-in-place = in-place 리사이즈
resize-do-rolling = 롤아웃
resize-refused = API 서버가 거부합니다
resize-patch = patch
resize-after = +{ $second }초
resize-course = 경과
resize-gone = 사라짐
resize-key-old = 이전 값
resize-key-new = 새 값
resize-key-unready = 준비되지 않음
resize-key-restart = 재시작

resize-same-pod = 이름, IP, 노드가 그대로인 같은 Pod입니다.
resize-pod-has-it = Pod에 이미 이 값이 적용되어 있습니다.
resize-pod-ends = 그사이에 Pod가 종료됩니다.
resize-deferred = Pod는 이전 값으로 계속 실행되며, 노드에 자리가 나면 리사이즈됩니다.
resize-infeasible = Pod는 이전 값으로 계속 실행되며, 더 큰 노드로 옮겨지지 않습니다.
resize-template-stays = { $kind } { $name }의 템플릿은 그대로이므로 다음에 만들어지는 Pod는 이전 값을 받습니다.
resize-template-has-it = 템플릿에 이미 이 값이 있습니다.
resize-rolled = Pod { $count }개가 { $seconds }초 만에 교체되며, 동시에 최대 { $most }개가 존재합니다. 새 Pod는 IP와 프로세스가 새것이고 다른 노드에 배치될 수도 있습니다. 변경은 템플릿에 남습니다.
resize-not-rolled = { $seconds }초가 지나도 롤아웃이 끝나지 않습니다. 사라진 이전 Pod는 { $count }개입니다.
