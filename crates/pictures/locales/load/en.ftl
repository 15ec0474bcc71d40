load-view = View
load-view-cpu = CPU
load-view-memory = Memory
load-view-eviction = Eviction order
load-view-compare-cpu = Four combinations: CPU
load-view-compare-memory = Four combinations: memory
load-show = Show
load-show-all = All your pods
load-show-node = Node { $node }
load-needs = This picture charts what containers want and get, so it needs a pod that has started.
load-left-out =
    { $count ->
        [one] One more pod is
       *[other] { $count } more pods are
    } not drawn. Choose a node or a pod under Show.

## The verdict

load-cpu-content = Every container gets the CPU that it wants. Drag a slider past a limit, or make pods want more than their node has.
load-cpu-limit = { $name } wants { $demand } of CPU, and its limit is { $limit }. It is throttled: slowed down, not killed.
load-cpu-pod-limit = { $name } wants { $demand } of CPU, and the limit of the whole pod throttles it to { $used }.
load-cpu-idle = The node has { $spare } idle, but a limit holds all the same.
load-cpu-busy = Every CPU of { $node } is busy, so they are shared by weight, and a weight follows the request.
load-cpu-share = With its pod's request of { $request }, { $name } gets { $used } of the { $demand } that it wants.
load-cpu-no-request = With no request, { $name } has the least weight, and gets { $used } of the { $demand } that it wants.
load-memory-content = Every container has the memory that it wants. Drag a slider past a limit: memory cannot be throttled, so the container is killed.
load-eviction-content = No node is low on memory. Drag a slider to change the order, or up to “fills the node” to see a pod go.
load-low = { $node } has { $spare } of memory left, below the eviction threshold of { $threshold }.
load-next = { $name } ranks first, and goes when the kubelet next looks.
load-wait = Let { $time } pass
load-skip = Skip to the restart

## Sliders

load-slider-cpu = CPU that { $name } wants
load-slider-memory = Memory that { $name } wants
load-stop-own = as its program does
load-stop-request = { $amount } · request
load-stop-limit = { $amount } · limit
load-stop-fills = { $amount } · fills the node

## Charts

load-chart = { $resource } of { $name } over time
load-now = now
load-wants = wants { $amount }
load-gets = gets { $amount }
load-uses = uses { $amount }
load-request = request { $amount }
load-limit = limit { $amount }
load-gap-throttled = wanted, and withheld by the limit
load-gap-shared = wanted, and taken by others
load-kill = OOMKilled at { $time }, wanting { $demand }
load-back-off = waits { $delay }
load-state-running = running
load-state-above = above its request
load-state-throttled = throttled
load-state-pod-limit = throttled by the pod's limit
load-state-shared = by weight
load-state-stopped = stopped
load-head-from = From
load-head-wants = Wants
load-head-limit = Limit
load-quota = Limit: { $quota } ms of CPU in every { $period } ms
load-no-quota = No CPU limit of its own
load-paused = paused
load-periods = Throttled in { $throttled } of { $periods } periods
load-restarts-in = Restarts in { $wait }
load-restarts = Restarts so far: { $count }

## The node

load-node = { $resource } of the node { $node }
load-node-cpu = { $spare } of { $capacity } idle
load-node-memory = { $spare } left, evicts below { $threshold }
load-bar-requests = requests
load-bar-use = use
load-others = other pods
load-threshold = Eviction threshold: the last { $threshold }
load-ranking-now = Who would be evicted first now
load-ranking-then = The order at the eviction at { $time }
load-rank-above = { $amount } above its request
load-rank-within = within its request
load-rank-critical = critical: never evicted
load-rank-class = { $qos } · priority { $priority }
load-rank-figures = uses { $used }, requests { $request }
load-legend-request = request
load-legend-within = use within it
load-legend-above = use above it

## The four combinations

load-trial-cpu = The same app runs four times, on a separate node with { $capacity } of CPU. After 30 seconds its neighbour wants all of it.
load-trial-memory = The same app runs four times, on a separate node. After 30 seconds its neighbour, which requests { $request }, takes nearly all the memory that is left.
load-trial-demand = The app wants
load-trial-request = Its request
load-trial-limit = Its limit
load-trial-busy = neighbour is busy
load-trial-grows = neighbour grows
load-neighbour = Neighbour
load-neighbour-own = requests { $request }
load-neighbour-twin = states the same as the app
load-neither = No request, no limit
load-limit-only = Limit only
load-both = Request and limit
load-request-only = Request only
load-copied = { $qos } · request = limit
load-result-first = Before: { $outcome }
load-result-second = After: { $outcome }
load-result-neighbour = Neighbour: { $outcome }
load-head-states = The app states
load-head-first = First half
load-head-second = Second half
