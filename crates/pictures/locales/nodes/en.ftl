nodes-needs = The nodes are empty. A pod with `resources.requests` takes a block of one.
nodes-drawing = Each node's room, and the pods that request it
nodes-overview = All nodes
nodes-show = Show
nodes-both = cpu and memory
nodes-page = Nodes shown

nodes-answer = { $pod } is Pending. { $why }
nodes-unseen = The scheduler has not looked at it yet.
nodes-too-large = It requests { $asked } of { $resource }, and the most that one node has free is { $most }.
nodes-too-large-for-rest = It requests { $asked } of { $resource }, and the most that is free on a node that it may use is { $most }.
nodes-scattered = Together they have { $total } free, but a pod cannot be split between nodes.
nodes-never = It would not fit even on an empty one.
nodes-requests-count = Free means not requested: what the pods really use does not count.
nodes-all-ruled-out =
    { $count ->
        [one] The only node is ruled out, for the reason beside its name.
       *[other] Each of the { $count } nodes is ruled out, for the reason beside its name.
    }
nodes-lacks = needs { $resource } { $requested }, has { $free } free
nodes-no-place = has its { $allocatable } pods
nodes-not-tried = joined after the scheduler's last try
nodes-promised = room is being made here
nodes-stranded = These pods are bound to a node that does not exist, and are deleted after about a minute: { $pods }.

nodes-hold = Hold { $name } against the nodes
nodes-choose = Choose { $name }
nodes-held = { $name } would need { $resource } { $request }
nodes-short-by = { $amount } short
nodes-room = { $resource }: capacity { $capacity } − reserved { $reserved } = allocatable { $allocatable }
nodes-block = { $name } · { $status } · { $resource } request { $request }, limit { $limit }, using { $used }
nodes-block-unlimited = { $name } · { $status } · { $resource } request { $request }, no limit, using { $used }
nodes-requested = { $requested } requested of { $allocatable } allocatable
nodes-used = { $used } used
nodes-limits = limits { $limits }
nodes-overcommitted = limits { $limits }: overcommitted
nodes-reserved = { $reserved } of { $capacity } reserved
nodes-no-request =
    { $count ->
        [one] 1 pod requests none
       *[other] { $count } pods request none
    }
nodes-pod-count =
    { $count ->
        [one] 1 pod
       *[other] { $count } pods
    }
nodes-mark-taint = taint { $taint }
nodes-tile = { $name } · { $status } · requested: cpu { $cpu }%, memory { $memory }%
nodes-census = Nodes: { $nodes }. With at least { $percent }% of their CPU or memory requested: { $full }. Not ready, cordoned or under pressure: { $unwell }.

nodes-key-reserved = reserved
nodes-key-free = allocatable and free
nodes-key-request = a pod's request
nodes-key-daemon = a DaemonSet pod's request
nodes-key-leaving = Terminating
nodes-key-use = real use
nodes-key-excess = use above the request
nodes-key-limit = limits, end to end
nodes-key-held = the Pending pod
nodes-key-missing = what does not fit
nodes-key-level = requested, of the fuller resource
nodes-key-shown = shown below
nodes-key-unwell = not ready, cordoned or under pressure
nodes-key-barred = ruled out, and not for lack of room

nodes-head-status = Status
nodes-head-resource = Resource
nodes-head-capacity = Capacity
nodes-head-reserved = Reserved
nodes-head-allocatable = Allocatable
nodes-head-requests = Requests
nodes-head-free = Free
nodes-head-limits = Limits
nodes-head-move = What happened

nodes-moves = Who came and who left
nodes-came = placed
nodes-left-preempted = preempted
nodes-left-evicted = evicted
nodes-left-rejected = rejected
nodes-left-deleted = deleted
nodes-why-drained = It was evicted through the Eviction API, as `kubectl drain` does. A pod never moves: its controller, if it has one, makes a new one.
nodes-why-deleted = Its deletion was asked for.
nodes-why-daemon = The DaemonSet { $name } keeps one pod on each eligible node.

nodes-cordon = Cordon
nodes-uncordon = Uncordon
nodes-drain = Drain
nodes-drain-forced = Drain by force
nodes-remove = Remove
nodes-add = Add a node
nodes-more = Labels, taints and other sizes
nodes-label = Label { $name }
nodes-label-submit = Label
nodes-taint = Taint { $name }
nodes-taint-submit = Taint
nodes-take-off = Remove { $what }
nodes-add-sized = Add a node of { $cpu } CPUs and { $memory }
nodes-add-note = Here, a new Node object gets a machine within seconds. On a real cluster the machine comes first, and registers itself after `kubeadm join`.
nodes-delete-pod = Delete { $name }
