# Sizing.
sizing-from = Size from
sizing-from-recorded = A container's use
sizing-from-typed = Typed use
sizing-from-top = kubectl top output
sizing-from-node = A node's free room
sizing-needs = Sizing turns what a container has used into requests and limits. It needs a running pod. You can also type the use, paste `kubectl top`, or divide a node.
sizing-workload = Workload
sizing-container = Container
sizing-not-started = This container has not run, so there is nothing to measure.
sizing-watched = Measured over { $time } in { $pod }.
sizing-watch = Watch 10 more minutes
sizing-curbed = It was throttled or killed, so real metrics would show less than it needs. The figures here are what it wanted.
sizing-typed-cpu = CPU samples
sizing-typed-memory = Memory samples
sizing-typed-empty = Type samples of CPU, of memory or of both, taken at even intervals, with spaces between them.
sizing-bad-cpu = CPU sample { $place }, { $word }, is not clear. Write it as `250m` or `0.25`, from 0 to the limit of 1000 CPUs, with spaces between samples.
sizing-bad-memory = Memory sample { $place }, { $word }, is not clear. Write it with a unit, as `200Mi` or `1.5Gi`, up to the limit of 1Ti, with spaces between samples.
sizing-too-long = The text is past the limit of { $limit } MB.

sizing-top = Output of kubectl top pod
sizing-top-empty = Paste the output of `kubectl top pod`, best with `--containers`. Several runs, one below the other, make a curve.
sizing-top-no-rows = There is no line with a pod's use in it.
sizing-top-bad = Line { $line } was left out: { $text }. { $why }
sizing-top-more-bad =
    { $count ->
        [one] One more line was left out.
       *[other] { $count } more lines were left out.
    }
sizing-top-shape = A row is a name, CPU as `250m` and memory as `128Mi`.
sizing-top-node = It is a node's use. Sizing needs `kubectl top pod`.
sizing-top-columns = It has other columns than the header above it.
sizing-top-large = It is past the limit of 1000 CPUs or 1Ti.
sizing-top-guess-namespace = There is no header, so the two names are read as namespace and pod.
sizing-top-guess-container = There is no header, so the two names are read as pod and container.
sizing-top-as-namespace = Read as namespace and pod
sizing-top-as-container = Read as pod and container
sizing-top-measured = Measured
sizing-top-into = Apply to
sizing-top-samples =
    { $count ->
        [one] One row is one moment, and shows no peak. Paste more runs, from quiet and busy hours.
       *[other] From { $count } rows. Replicas of one workload count together.
    }
sizing-top-whole-pod = These rows add up all containers of a pod, and this pod has several. Measure with `--containers` to size one of them.

sizing-suggested = Suggested requests: { $requests }. Limits: { $limits }.
sizing-request-factor = Request ÷ usual use
sizing-limit-factor = Limit ÷ peak
sizing-chart = Use, with the suggested requests and limits
sizing-chart-text = Use of { $resource }: usually { $usual }, at most { $peak }. Suggested: request { $request }, limit { $limit }.
sizing-legend-use = usual { $usual }, peak { $peak }
sizing-legend-now = request now { $amount }
sizing-head-sum = Arithmetic
sizing-head-now = Now
sizing-unset = not set
sizing-usual = usual { $amount }
sizing-peak = peak { $amount }
sizing-least = raised to the least that podlab suggests
sizing-rule = Usual use is the median, and results are rounded up. The factors are a rule of thumb, and no rule of Kubernetes. A CPU limit can often be left out, so that the container may use idle CPU.
sizing-snippet = To copy into a container

sizing-node = Node
sizing-replicas = Replicas
sizing-headroom = Headroom (%)
sizing-bad-replicas = Replicas must be a whole number from 1 to the limit of { $limit }.
sizing-bad-headroom = Headroom must be a whole percentage from 0 to 99.
sizing-no-nodes = The cluster has no node to divide.
sizing-no-room = Nothing fits: { $node } has too little { $resource } left for that many pods.
sizing-no-slots = { $node } takes { $allowed } pods and has { $others } others, so { $replicas } more do not fit, however small.
sizing-ruled-out = A taint, a cordon or the pod's own selector keeps these pods off { $node }, whatever they request.
sizing-answer = Each pod may request up to { $cpu } of CPU and { $memory } of memory.
sizing-node-chart = How { $node } is divided
sizing-node-text = Of { $allocatable } of { $resource }, other pods request { $taken }, the replicas { $replicas } × { $each }, and { $left } stays free.
sizing-allocatable = Allocatable
sizing-daemons = DaemonSet pods
sizing-others = Other pods
sizing-free = Left for this workload
sizing-kept = Headroom
sizing-after-headroom = Less { $percent }% headroom
sizing-each = For each of { $replicas }, rounded down
sizing-replica = Replica
sizing-overhead = RuntimeClass overhead
sizing-containers-rule = App containers and sidecars run together, so they share the amount in the proportion of their present requests. An init container runs before the app, so it may ask for all that the sidecars above it leave.
sizing-limits-follow = A limit that equals its request, or would fall below it, is set to the new request.
sizing-not-pinned = Requests only make the pods fit. The scheduler may still place them on other nodes.

sizing-apply = Apply to { $name }
sizing-apply-fresh = Write it and start fresh
sizing-applied = { $name } has these values.
sizing-how-text = The button writes them into the manifest.
sizing-how-update = The button writes them into the manifest, and applies it as an update.
sizing-how-patch = It is not in the manifest, so the button runs `kubectl patch`.
sizing-how-resize = The pod is resized in place.
sizing-how-zero = It is scaled to zero first, as a full node has no room for a rolling update's extra pod.
sizing-unconsulted = These amounts take no account of { $policies }, which may refuse the pods. The results say so once they are applied.
sizing-refused = The API server would refuse this change to { $name }.
