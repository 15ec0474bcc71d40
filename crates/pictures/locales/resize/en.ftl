resize-needs = Resizing needs a running pod. One of a Deployment also shows what a rolling update would do.
resize-no-workload = No Deployment, StatefulSet or DaemonSet owns this pod, so there is no rolling update: the other way is to delete it and make it again.
resize-prompt = Type new amounts or take a suggestion, to see the change made in place beside a rolling update.
resize-not-an-amount = { $typed } is not an amount. Try 500m or 256Mi.
resize-too-many = The two ways are tried out only up to a limit of { $limit } pods in the cluster.

resize-try-double = Twice the CPU: { $amount }
resize-try-crowded = More than is free: { $amount }
resize-try-huge = More than the node has: { $amount }
resize-try-memory = Twice the memory: { $amount }

resize-drawing = Desired, allocated and actual resources
resize-now = Now
resize-stage = Stage
resize-desired = Desired
resize-desired-is = in the pod's spec
resize-allocated = Allocated
resize-allocated-is = by the kubelet
resize-actual = Actual
resize-actual-is = in the cgroup
resize-no-request = no request
resize-room-now = { $room } fits now
resize-room-ever = { $room } at most

resize-in-place = If the pod is resized in place
resize-rolling = If the template changes: a rolling update
resize-do-in-place = Resize in place
resize-do-rolling = Roll it out
resize-refused = The API server refuses it
resize-patch = patch
resize-after = +{ $second }s
resize-course = What happens
resize-gone = gone
resize-key-old = old amounts
resize-key-new = new amounts
resize-key-unready = not ready
resize-key-restart = restart

resize-runs-on = The cgroup changes under the running process, with no restart.
resize-restarts = The container restarts, as its `resizePolicy` asks.
resize-same-pod = It stays the same pod, with its name, IP and node.
resize-pod-has-it = The pod has these amounts already.
resize-pod-ends = The pod ends meanwhile.
resize-deferred = The pod runs on with its old amounts, and is resized once the node has room.
resize-infeasible = The pod runs on with its old amounts. It is never moved to a larger node.
resize-template-stays = The template of { $kind } { $name } is unchanged, so its next pod has the old amounts.
resize-template-has-it = The template has these amounts already.
resize-rolled =
    { $count ->
        [one] The pod is replaced in { $seconds } s.
       *[other] { $count } pods are replaced in { $seconds } s, with at most { $most } at once that are not Terminating.
    } A new pod has a new IP and a new process, and may get another node. The template keeps the change.
resize-not-rolled = After { $seconds } s the rollout is not over. Old pods gone: { $count }.
