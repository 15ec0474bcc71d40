load-view = 보기
load-view-cpu = CPU
load-view-memory = 메모리
load-view-eviction = 축출 순서
load-view-compare-cpu = 네 가지 조합: CPU
load-view-compare-memory = 네 가지 조합: 메모리
load-show = 대상
load-show-all = 내 Pod 전체
load-show-node = { $node } 노드
load-needs = 컨테이너의 요구량과 사용량을 그리려면 시작된 Pod가 있어야 합니다.
load-left-out = Pod { $count }개는 그리지 않았습니다. 대상에서 노드나 Pod를 고르세요.

## The verdict

load-cpu-content = 모든 컨테이너가 원하는 만큼 CPU를 받고 있습니다. 슬라이더를 limit 너머로 옮기거나, 요구량의 합이 노드의 CPU를 넘게 해 보세요.
load-cpu-limit = { $name } 컨테이너는 CPU를 { $demand }만큼 쓰려 하지만 limit이 { $limit }입니다. 스로틀링되어 느려질 뿐 종료되지는 않습니다.
load-cpu-pod-limit = { $name } 컨테이너는 CPU를 { $demand }만큼 쓰려 하지만 Pod 전체의 limit에 걸려 { $used }만 받습니다.
load-cpu-idle = 노드의 CPU가 { $spare }만큼 남아 있어도 limit은 넘을 수 없습니다.
load-cpu-busy = { $node } 노드의 CPU가 모두 사용 중이라 가중치대로 나눕니다. 가중치는 request에 비례합니다.
load-cpu-share = { $name } 컨테이너는 Pod의 request가 { $request }이므로 요구량 { $demand } 중 { $used }만 받습니다.
load-cpu-no-request = { $name } 컨테이너는 request가 없어 가중치가 가장 낮으므로 요구량 { $demand } 중 { $used }만 받습니다.
load-memory-content = 모든 컨테이너가 원하는 만큼 메모리를 쓰고 있습니다. 슬라이더를 limit 너머로 옮겨 보세요. 메모리는 스로틀링할 수 없어 컨테이너가 강제 종료됩니다.
load-eviction-content = 메모리가 부족한 노드가 없습니다. 슬라이더로 순서를 바꾸거나, “노드 가득”까지 옮겨 Pod가 축출되는 것을 확인해 보세요.
load-low = { $node } 노드의 남은 메모리({ $spare })가 축출 기준({ $threshold })보다 적습니다.
load-next = kubelet이 다음에 확인할 때 1순위인 { $name } Pod가 축출됩니다.
load-wait = { $time } 기다리기
load-skip = 재시작까지 건너뛰기

## Sliders

load-slider-cpu = { $name }의 CPU 요구량
load-slider-memory = { $name }의 메모리 요구량
load-stop-own = 프로그램 그대로
load-stop-request = { $amount } · request
load-stop-limit = { $amount } · limit
load-stop-fills = { $amount } · 노드 가득

## Charts

load-chart = 시간에 따른 { $name }의 { $resource }
load-now = 지금
load-wants = 요구량 { $amount }
load-gets = 사용량 { $amount }
load-uses = 사용량 { $amount }
load-request = request { $amount }
load-limit = limit { $amount }
load-gap-throttled = limit에 막혀 받지 못한 양
load-gap-shared = 경쟁에 밀려 받지 못한 양
load-kill = { $time }에 OOMKilled, 요구량 { $demand }
load-back-off = { $delay } 대기
load-state-running = 실행 중
load-state-above = request 초과
load-state-throttled = 스로틀링
load-state-pod-limit = Pod limit으로 스로틀링
load-state-shared = 가중치로 배분
load-state-stopped = 종료됨
load-head-from = 시각
load-head-wants = 요구량
load-head-limit = Limit
load-quota = limit: { $period }ms마다 CPU 시간 { $quota }ms
load-no-quota = 컨테이너의 CPU limit 없음
load-paused = 멈춤
load-periods = 주기 { $periods }회 중 { $throttled }회 스로틀링
load-restarts-in = { $wait } 뒤 재시작
load-restarts = 지금까지 재시작 { $count }회

## The node

load-node = { $node } 노드의 { $resource }
load-node-cpu = CPU { $capacity } 중 { $spare } 유휴
load-node-memory = { $spare } 남음, { $threshold } 미만이면 축출
load-bar-requests = requests
load-bar-use = 사용량
load-others = 그 밖의 Pod
load-threshold = 축출 기준: 마지막 { $threshold }
load-ranking-now = 지금의 축출 순서
load-ranking-then = { $time }에 축출할 때의 순서
load-rank-above = request보다 { $amount } 초과
load-rank-within = request 이내
load-rank-critical = 중요 Pod: 축출하지 않음
load-rank-class = { $qos } · 우선순위 { $priority }
load-rank-figures = 사용량 { $used }, request { $request }
load-legend-request = request
load-legend-within = request 이내 사용량
load-legend-above = 초과 사용량

## The four combinations

load-trial-cpu = CPU가 { $capacity }인 별도의 노드에서 같은 앱을 네 번 실행합니다. 30초 뒤 이웃 Pod가 CPU를 모두 쓰려 합니다.
load-trial-memory = 별도의 노드에서 같은 앱을 네 번 실행합니다. 30초 뒤 request가 { $request }인 이웃 Pod가 남은 메모리를 거의 다 차지합니다.
load-trial-demand = 앱의 요구량
load-trial-request = 앱의 request
load-trial-limit = 앱의 limit
load-trial-busy = 이웃이 바빠짐
load-trial-grows = 이웃이 커짐
load-neighbour = 이웃 Pod
load-neighbour-own = CPU request { $request }
load-neighbour-twin = 앱과 같은 설정
load-neither = request와 limit 없음
load-limit-only = limit만
load-both = request와 limit 모두
load-request-only = request만
load-copied = { $qos } · request = limit
load-result-first = 이전: { $outcome }
load-result-second = 이후: { $outcome }
load-result-neighbour = 이웃: { $outcome }
load-head-states = 앱의 설정
load-head-first = 전반
load-head-second = 후반
