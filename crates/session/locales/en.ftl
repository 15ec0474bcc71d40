### Text between backticks is drawn as code.

## Verdicts

badge-accepted = Accepted
badge-rejected = Rejected
badge-update-rejected = Update rejected
badge-pods-refused = Pods refused
badge-not-simulated = Not simulated
badge-unreadable = Cannot be read
badge-gone = Gone
badge-stale = stale
verdict-gone = It is no longer in the cluster.
verdict-no-pods = It is accepted, but every pod that it makes is refused.
verdict-pod-refused = It is accepted, but pod { $replica } of { $wanted } is refused.
verdict-child-refused = It is accepted, but its { $kind } { $name } is refused.
verdict-doomed = It is accepted, but its pods will be refused when it runs.
verdict-runs = It runs on { $node }.
verdict-starting = It is placed on { $node }, and is not ready yet.
verdict-unscheduled = It waits for the scheduler.
verdict-completed = It ran to completion on { $node }.
verdict-failed = It failed on { $node }.
verdict-all-ready =
    { $count ->
        [one] Its pod is running.
       *[other] All { $count } pods are running.
    }
verdict-some-ready = Pods ready: { $ready } of { $wanted }.
verdict-rolling = It is rolling out: { $count } of { $wanted } pods come from the new template.
verdict-zero = It asks for no pods.
verdict-each-node =
    { $count ->
        [one] One node is eligible, and runs its pod.
       *[other] It runs a pod on each of { $count } nodes.
    }
verdict-no-nodes = No node is eligible, so it has no pods.
verdict-suspended = It is suspended, and makes no pods.
verdict-scheduled = It starts a Job on the schedule { $schedule }.
verdict-job-complete =
    { $count ->
        [one] It is complete: its pod succeeded.
       *[other] It is complete: { $count } pods succeeded.
    }
verdict-job-running = It is under way. Pods running: { $count }; succeeded: { $succeeded }.
unknown-custom = { $kind } is a custom resource, which podlab does not simulate. It stops nothing else.
unknown-meant = Kubernetes v1.34 has no { $kind } in { $version }.
unknown-kind = Kubernetes v1.34 has no kind { $kind } in { $version } or any other version.
unknown-untyped = Every object needs an `apiVersion` and a `kind`.
unknown-write = The kind is { $meant }, and its `apiVersion` is { $served }.
unknown-correct = Correct it
purpose-stored = It is valid, and stored.
purpose-schema-only = Its fields fit the schema, and it is stored. podlab does not check or simulate more of this kind.
purpose-no-keys = It is stored, and holds no keys.
purpose-config-map = It holds { $keys }.
purpose-secret = It holds { $keys }, in base64, which is not encryption.
purpose-limit-range = It applies to what is created in the namespace { $namespace } from now on.
purpose-quota = It caps the total of the namespace { $namespace }, and refuses whatever would pass it.
purpose-priority = Pods that name it get the priority { $value }.
purpose-default-priority = New pods that name it, or name no class, get the priority { $value }.
purpose-node = It joins the cluster, with { $amounts } to allocate.
purpose-service =
    { $count ->
        [one] Its selector matches one pod.
       *[other] Its selector matches { $count } pods.
    }
purpose-service-alone = It is stored. Its selector matches no pod here.

## The trail

stage-read = Read
stage-stored = Stored
stage-filled = Filled in
stage-valid = Valid
stage-range = In range
stage-quota = Quota
stage-scheduled = Scheduled
stage-running = Running

## Advice

missing-references =
    { $count ->
        [one] It needs { $names }, which is not in the text.
       *[other] It needs these, which are not in the text: { $names }.
    }
missing-add =
    { $count ->
        [one] Add a stub
       *[other] Add { $count } stubs
    }
order-defined-below = { $kind } { $name } is defined further down, and documents apply in order.
order-late-limit-range = LimitRange { $policy } is written below { $kind } { $name }, so it does not touch those pods. A LimitRange never reaches back.
order-late-quota = ResourceQuota { $policy } is written below { $kind } { $name }, so it counts those pods but could not refuse them.
order-move-up = Move it up

## Quota

quota-title = Quota
quota-used = { $used } of { $hard }
quota-asked = { $used } used + { $asked } asked, of { $hard }
quota-asked-each = { $used } used + { $count } × { $asked } asked, of { $hard }
quota-asked-for = asked for
quota-others = others
quota-users = Who uses { $quota }
quota-rule = A quota adds up what objects state, not what they really use. It refuses new ones, and never removes one that is there.
quota-to-fit = To fit: { $options }.
quota-or = · or
quota-setting = { $field } to { $amount }
quota-lower = lower { $changes }
quota-lower-each = lower each pod's { $changes }
quota-lower-it = Lower it
quota-scale =
    { $count ->
        [one] run one replica
       *[other] run { $count } replicas
    }
quota-scale-it = Set replicas to { $count }
quota-raise = in { $quota }, raise { $changes }
quota-raise-it = Raise the quota { $quota }

## The summary

summary-empty = There are no objects yet. Paste a manifest to see what Kubernetes does with it.
summary-objects = { $count } objects: { $groups }
summary-all-fine = { $count } objects, all fine.
summary-refused = { $count } refused
summary-troubled = { $count } in trouble
summary-fine = { $count } fine
summary-other = { $count } not simulated or gone
summary-rest = { $count } without pods or problems: { $counts }
summary-show = Show them
summary-hide = Hide them
message-server = The API server says
message-pod = Kubernetes says of the pod
message-log = The end of its log
message-warning = The API server warns

## Assumptions

assumed-title = Assumed
assumed-lead = Assumed: { $what }
assumed-count = { $count } things that the text leaves open
assumed-fence = The Markdown fence is not part of the manifest.
assumed-shell = The shell command around the here-document is not part of the manifest.
assumed-prompt = The line with a shell prompt is not part of the manifest.
assumed-indented = The indentation of the whole block means nothing.
assumed-spaces = Non-breaking spaces are meant as plain ones. kubectl would not take them.
assumed-list = Each item of the List is an object of its own.
assumed-fragment = The fragment is part of a { $kind }, and the rest of that is made up.
assumed-exported = The text came from `kubectl get`, so its status, UID and owners are left out.
assumed-namespaces =
    { $count ->
        [one] The namespace { $names } exists.
       *[other] The namespaces { $names } exist.
    }
assumed-accounts =
    { $count ->
        [one] The ServiceAccount { $names } exists.
       *[other] The ServiceAccounts { $names } exist.
    }
assumed-nodes = Any node will do for { $names }, which this cluster does not have. A real cluster would not run a pod whose `nodeName` is unknown.
assumed-created = { $names } goes in by `kubectl create`, as `apply` takes no `generateName`.
assumed-images =
    { $count ->
        [one] The image { $names }, which podlab does not know, idles and passes its probes.
       *[other] The images { $names }, which podlab does not know, idle and pass their probes.
    }
assumed-programs = What podlab cannot run ({ $names }) idles and passes its probes, or succeeds in an init container or a Job.
assumed-endless-work = Its script ran to the limit of { $steps } steps without a pause. podlab takes it for an endless loop, which keeps one CPU busy and never ends.
assumed-disk-limit = Eviction for passing the `ephemeral-storage` limit is not simulated.
assumed-empty-volume = The { $kind } volume { $volume } is not simulated, and is an empty folder here.

## Text that cannot be read

read-document = Document { $number }
read-at-line = On line { $line }: { $cause }
read-tab = a tab is used for indentation. YAML takes no tabs for indentation, only spaces.
read-curly-quotes = there are curly quotes, as word processors write them. YAML needs straight ones.
read-template = this is a Helm template ({ $example }), and not yet YAML. Render it with `helm template` first.
read-indentation = the indentation does not line up with the lines around it.
read-missing-colon = a key needs a colon after it.
read-missing-space = a space is missing after { $after }.
read-colon-in-value = a value with `: ` in it needs quotes.
read-needs-quotes = YAML reserves { $reserved }, so this value needs quotes.
read-unclosed-quote = a quote is never closed.
read-text-after-quote = the value goes on after its closing quote.
read-bad-escape = in double quotes, this backslash starts no escape. Use single quotes, or two backslashes.
read-brackets = a bracket has no partner, or a comma is missing or extra.
read-unknown-anchor = the alias { $name } has no anchor above it.
read-bad-merge = `<<` can merge only maps.
read-bad-key = a key must be plain text.
read-bad-tag = the value does not fit its `!!` tag.
read-bad-number = Kubernetes takes no `.inf` or `.nan`.
read-control-character = there is an invisible control character.
read-separator = `---` must stand alone on its line.
read-json = this is not valid JSON.
read-syntax = this is not valid YAML.
read-not-an-object = this is not a Kubernetes object, which has `apiVersion`, `kind` and `metadata`.
read-limit-size = the text is past the limit of { $value } MB.
read-limit-depth = the nesting is past the limit of { $value } levels.
read-limit-aliases = the aliases expand past the limit of { $value } MB.

## Common mistakes

hint-fix = Fix it
hint-write = Write { $meant }
hint-misspelt = { $found } is not known here. Did you mean { $meant }?
hint-wrong-case = Capitals matter: { $found } must be { $meant }.
hint-wrong-unit = { $found } has a unit that Kubernetes does not know. Write { $meant }.
hint-milli-bytes = In { $found }, `m` means thousandths of a byte. You probably mean { $meant }.
hint-tiny-memory = Without a unit, { $found } is a number of bytes. You probably mean { $meant }.
hint-huge-cpu = { $found } counts whole CPUs. You probably mean { $meant }.
hint-old-version = Kubernetes v1.34 does not serve this kind in { $found }. It is in { $meant }.
hint-unknown-field = { $found } is not a field that Kubernetes knows here.
hint-needs-quotes = YAML reads { $found } as a number or a boolean, and this field takes a string. Put it in quotes.
hint-needs-no-quotes = In quotes, { $found } is a string, and this field takes a number or a boolean.
hint-missing-dash = { $found } is a list, so each of its items starts with `- `.
hint-extra-dash = { $found } is not a list, so what is under it takes no `- `.
hint-needs-list = { $found } takes a list, even for one value.
hint-plain-secret = A Secret's `data` takes base64, and { $found } holds plain text. Plain text belongs in `stringData`.
hint-duplicate-key = { $found } is written twice, and kubectl silently keeps only the later one.
hint-selector = The selector's label { $found } does not match the template's, so the workload would not find its own pods.
hint-misplaced = { $field } is in the wrong place. It belongs under { $to }.
hint-misplaced-top = { $found } is in the wrong place. It belongs at the top level.
editor-required = { $what }, required
editor-choices = One of: { $choices }

## The session

offer-live = The cluster is live, so your edit has not been applied yet.
offer-apply = Apply as update
offer-fresh = Start fresh
offer-new-cluster = This is your edit on a new cluster, with new pods. Pods that were already running would take it differently.
offer-try = Try it on the running pods
offer-diverged-text = This version of podlab answers this manifest differently from the one that saved it.
offer-diverged-step = From step { $step } on, this version of podlab answers differently from the one that saved the workspace.
failed-server = The API server refused it: { $message }
failed-quantity = “{ $typed }” is not an amount from 0 to the limit of 1Ti. Try 500m or 256Mi.
failed-not-running = That container is not running.
failed-preset = There is no cluster preset called { $name }.
failed-steps = The history is at its limit of { $limit } steps. Reset the cluster to go on.
failed-time = The clock stops at its limit of { $limit } days. Reset the cluster to go on.
failed-branches = The workspace is past the limit of { $limit } branches.
failed-large = The workspace is past the limit of { $limit } MB.
failed-newer = The workspace has format { $version }, from a newer podlab. Reload the page to update.
failed-damaged = The workspace is damaged or cut off, at line { $line }, column { $column }.

## Panels and the terminal

head-age = Age
head-message = Message
head-object = Object
head-reason = Reason
events-none = Nothing has happened yet.
why-hide = Hide

## Why the API server refuses

why-title = Why?
why-subject = { $kind } { $name }
why-admitted = It passed admission.
refused-type = { $field } has a value of the wrong type or form.
refused-unknown = { $field } is not a field that Kubernetes knows here.
refused-ignored = The views below show the pod without the unknown field, so they may change once it is fixed.
refused-terminating = The namespace { $name } is being deleted, and takes nothing new.
refused-missing = The pod names { $kind } { $name }, which must exist before the pod is made.
refused-must-specify = ResourceQuota { $quota } counts { $resources }, so every container must state that, and { $containers } does not.
refused-must-specify-cure = State the amounts, or put a LimitRange with defaults in the namespace: it fills them in before the quota looks.
refused-exists = { $kind } { $name } already exists. `create` makes only new objects; `apply` also updates.
refused-rbac = No Role or ClusterRole that is bound to { $user } allows { $verb } on { $resource }. RBAC denies whatever it does not allow.
refused-pod-security =
    { $count ->
        [one] The namespace enforces the Pod Security level { $level }, and the pod breaks one of its rules.
       *[other] The namespace enforces the Pod Security level { $level }, and the pod breaks { $count } of its rules.
    }
refused-limit = podlab stops at its own limit of { $limit }. A real cluster may go further.
refused-not-simulated = podlab does not simulate { $what }.
refused-conflict = The object has changed since this copy of it was read.
refused-unreachable = The API server is not running.
refused-other = The API server refused it, for the reason in its message.
refused-credited = { $amount } ({ $credit })
refused-quota = It needs { $asked } of { $resource }, and ResourceQuota { $quota } has only { $left } left of { $hard }.
refused-quota-full = It needs { $asked } of { $resource }, and ResourceQuota { $quota } has none left: { $used } of { $hard } is used.
invalid-above-limit = The { $resource } request { $request } is above its limit { $limit }.
invalid-selector = The selector does not match the template's labels, so the workload would not find its own pods.
invalid-pod-update = Most of a pod cannot change once it exists. Delete it and make it again, or change its Deployment. Resources change through the `resize` subresource.
invalid-immutable-data = It is marked `immutable`, so it can only be deleted and made again.
invalid-value-from = { $field } names no source that Kubernetes v1.34 has switched on.
invalid-immutable = { $field } cannot change once the object exists.
invalid-resize-qos = A resize may not change the pod's QoS class.
invalid-name = { $value } is not a valid name for { $field }: use lower-case letters, digits and `-`.
invalid-negative = { $field } cannot be negative.
invalid-extended = GPUs and other extended resources need a limit, equal to the request.
invalid-no-volume = A container mounts the volume { $value }, and `volumes` has no valid entry of that name.
invalid-not-found = { $field } names { $value }, which is not defined.
invalid-required = { $field } is required, and is missing.
invalid-unsupported = { $value } is not one of the values that { $field } takes.
invalid-duplicate = { $field } repeats { $value }, which must be unique.
invalid-too-large = { $field } is larger than Kubernetes allows.
invalid-forbidden = { $field } is not allowed here.
invalid-value = The value of { $field } is not valid.
bounds-container = The container { $container }
bounds-pod = The pod as a whole
bounds-claim = The claim
bounds-min = { $owner } has { $field } { $amount }, below the minimum of { $allowed } in LimitRange { $range }.
bounds-max = { $owner } has { $field } { $amount }, above the maximum of { $allowed } in LimitRange { $range }.
bounds-ratio = { $owner } has a { $resource } limit of { $limit } and a request of { $request }. LimitRange { $range } allows a limit of at most { $allowed } times the request.
bounds-missing = { $owner } has no { $field }, and LimitRange { $range } needs one to check its { $bound } of { $allowed }.

## Submitted and stored

head-field = Field
head-submitted = Submitted
head-stored = Stored
head-author = By
author-default = API default
author-copied = copied from the limit
author-object = from { $kind } { $name }
author-no-priority = no PriorityClass applies
author-tolerations = default tolerations
author-server = the API server
stored-title = Submitted and stored
stored-count =
    { $count ->
        [one] one field added or changed
       *[other] { $count } fields added or changed
    }
stored-by = { $author }: { $count }
stored-own = The { $kind } itself
stored-pod = Each of its pods (the template stays as written)
stored-also = The server also adds a UID, a creation time, a version and a status.
stored-nothing = Nothing was stored. This is how the object looked when it was refused.

## Table heads

head-container = Container
head-name = Name
head-node = Node
head-now = Holds now
head-pod = Pod
head-priority = Priority
head-qos = QoS
head-request = Request
head-restarts = Restarts
head-ruled-out = What rules it out
head-source = Source
head-used = Used
head-value = Value
head-volume = Volume
list-more = and { $count } more
role-app = app container
role-init = init container
role-sidecar = native sidecar

## QoS

qos-title = QoS
qos-summary = { $class }: { $why }
qos-nothing-set = no container states any CPU or memory.
qos-all-equal = CPU and memory both have limits, and every request equals its limit.
qos-unset = { $container } has no { $resource } request or limit.
qos-request-only = { $container } requests { $request } of { $resource } and has no limit.
qos-unequal = in { $container }, { $resource } request { $request } ≠ limit { $limit }.
qos-column = { $resource }: request / limit
qos-decides = this decides it
qos-pod-level = The pod states `spec.resources`, so only that counts, and its containers do not.
qos-change-guaranteed = One request below its limit, or one container without limits (even an init container), would make it Burstable.
qos-change-burstable =
    { $count ->
        [one] It becomes Guaranteed if this one cell has a limit and an equal request.
       *[other] It becomes Guaranteed if these { $count } cells each have a limit and an equal request.
    }
qos-change-best-effort = Any one request or limit for CPU or memory would make it Burstable. Both limits on every container would make it Guaranteed.
qos-change-choose = A limit alone is enough, as it is copied to the request.
qos-make-guaranteed = Make it Guaranteed
qos-means-guaranteed = If the node runs out of memory, the kernel kills Guaranteed containers last.
qos-means-burstable = If the node runs out of memory, a larger memory request makes the kernel less likely to kill a Burstable container.
qos-means-best-effort = If the node runs out of memory, the kernel kills BestEffort containers first.
qos-eviction = The kubelet's eviction does not look at the class: it ranks by use above the request, then by priority.

## Effective requests

requests-title = Effective requests
requests-none = none, so the scheduler reserves nothing for it
requests-equation = { $resource }: { $terms } = { $total }.
requests-single = { $resource }: { $total }, from { $name }.
requests-peak-at = The peak comes while { $container } starts. Once the pod runs, it needs only { $running }.
requests-pod-level = the pod itself
requests-pod-level-wins = The pod-level request takes the place of the containers' { $peak }.
requests-overhead = overhead
requests-peak = peak
requests-running = running
requests-effective = Whole pod
requests-rule = The scheduler and quotas count these requests, whatever the pod really uses. App containers add up.
requests-rule-init = Init containers run one at a time, so only the largest step counts, and only if it is above that sum.
requests-rule-sidecar = A native sidecar counts from the step where it starts.
requests-unbound = The pod can use more { $resource } than the sum of its limits: there is no limit on { $containers }.

## Config

config-title = Config
config-fresh = fresh
config-syncs-in = stale, fresh in { $time }
config-until-restart = stale until a restart
config-never = stale: an immutable source is not watched
config-ended = as the containers last saw it
config-absent = (absent)
config-binary = ({ $count } bytes of binary data)
config-literal = written in the pod
config-key = { $kind } { $name }, key { $key }
config-downward = downward API: { $field }
config-token = ServiceAccount token
config-overrides = overrides { $entry }
config-container = What { $container } sees in { $pod }
config-links = Each container also gets { $count } variables that point to Services.
config-new-value = new value
config-change = Change
config-wait = Wait 1 minute
config-restart = Restart { $container }
config-rule = A volume follows its source at the kubelet's next sync, in about a minute, and the app must still reread the file. Variables and `subPath` files change only when the container restarts.

## Load

load-title = Load
load-summary = simulated use: cpu { $cpu } · memory { $memory }
load-no-limit = no limit
load-restart = Restart
load-demand = { $resource } demand of { $container }
load-set = Set
load-rule = Set what a container of { $pod } wants, or empty the box to undo that. Above its limit, CPU is throttled and memory gets it killed.

## The scheduler

scheduled-best = The scheduler chose { $node }: it scored highest of the { $feasible } nodes that fit, out of { $nodes }.
scheduled-only = The scheduler chose { $node }, the only node of { $nodes } that fits.
unschedulable-blocked = It cannot be scheduled. { $why }
unschedulable-because = No node fits, and { $node } is an example. { $why }
unschedulable-gated = The scheduler ignores it until these gates are removed: { $gates }.
unschedulable-other-scheduler = It asks for the scheduler { $name }, which this cluster does not run.
blocker-no-nodes = The cluster has no nodes.
blocker-affinity = Its node affinity asks for two node names at once.
blocker-claim-terminating = The claim { $claim } is being deleted.
blocker-claim-lost = The claim { $claim } has lost its volume { $volume }.
blocker-claim-unbound = The claim { $claim } has no volume yet.
blocker-devices = Devices from `resourceClaims` are not simulated.
node-not-named = The pod is meant for another node.
node-cordoned = The node is cordoned.
node-taint = The pod does not tolerate the taint { $taint }.
node-label-differs = The label { $key } is { $found }, and the pod asks for { $wanted }.
node-label-missing = The node lacks the label { $label }.
node-affinity = The node affinity is not met: { $unmet }.
node-host-port = Host port { $port } is taken by { $holder }.
node-short = The pod needs { $resource } { $requested }, and the node has { $free } free ({ $allocatable } allocatable − { $used } requested by others).
node-has-none = The pod requests { $requested } of { $resource }, and the node has none.
node-claim-in-use = Another pod uses the ReadWriteOncePod claim { $claim }.
node-volume-elsewhere = The volume { $volume } of the claim { $claim } cannot be reached from here.
node-no-volume = No volume for the claim { $claim } is free here.
node-skew = { $domain } has { $matching } matching pods and the emptiest domain has { $fewest }, so the skew would be { $skew }, above `maxSkew` { $max_skew }.
node-pod-affinity = No pod with { $selector } runs in the same { $topology_key }.
node-pod-anti-affinity = A pod with { $selector } already runs in { $domain }, and anti-affinity keeps them apart.
node-repelled = A pod in { $domain } has an anti-affinity to this one.
preemption-victim = It was preempted on { $node }: its priority is { $priority }, and { $by } has { $by_priority }.
preemption-forbidden = It may not preempt others: `preemptionPolicy` is `Never`.
preemption-waiting = It waits for the pods that it preempted on { $node } to stop.
preemption-useless = Preemption does not help: its priority is { $priority }, and no node would fit even without its pods of lower priority.
preemption-nominated = With priority { $priority }, it preempts { $victims } on { $node }.

## The kubelet

missing-object = { $kind } { $name } does not exist.
missing-key = { $kind } { $name } has no key { $key }.
kubelet-rejected = The kubelet on { $node } refused it. { $why }
kubelet-no-room = The pod is critical, so other pods would be ended for it. Even without all that must give way, it would lack { $lack }.
kubelet-preempted = The kubelet on { $node } ended it to make room for the critical pod { $by }. It takes Burstable pods before Guaranteed ones, and as few and as small as it can.
kubelet-affinity = The node does not match the pod's selector or affinity.
kubelet-host-port = Host port { $port } is taken.
kubelet-operating-system = The pod asks for { $wanted }, and the node runs Linux.
kubelet-under-pressure = The node is short of memory, and takes no BestEffort pods.
kubelet-host-path = The node has no { $wanted } at { $path }.
kubelet-claim = The claim { $name } is not ready.
kubelet-mount-failed = { $why } No container starts until the volume { $volume } can be mounted.
kubelet-mount-kept = { $why } The volume { $volume } keeps its old files.
kubelet-config-failed = { $why } The container { $container } cannot be created until that is fixed.
kubelet-runs-as-root = `runAsNonRoot` is set, and the container would run as root.
kubelet-empty-variable = `subPathExpr` uses the variable { $name }, which is empty.
kubelet-pull-failed = The image { $image } cannot be pulled. { $why }
kubelet-pulled-with = The registry gave { $image } for the credentials in the Secret { $secret }.
pull-invalid-name = That is not a valid image name.
pull-never = `imagePullPolicy` is `Never`, and the node does not have it.
pull-no-tag = The image has no such tag.
pull-misspelt = There is no such image. Did you mean { $like }?
pull-no-repository = There is no such image.
pull-no-host = The registry { $host } does not exist.
pull-no-secret = { $registry } needs credentials, and the pod has no `imagePullSecrets`.
pull-wrong-secret = { $registry } accepts no credentials in { $secrets }.
pull-missing-secret = { $registry } needs credentials, and the Secret { $secrets } does not exist.
kubelet-no-program = The container { $container } cannot start: its image has no program { $program }.
kubelet-not-executable = The container { $container } cannot start: { $program } is not executable.
kubelet-memory-too-low = The container { $container } cannot start: not even the runtime fits in its memory limit of { $limit }.
kubelet-waits-init = The rest wait for the init container { $container } to finish.
kubelet-waits-sidecar = The later containers wait for the sidecar { $container } to start.
kubelet-sub-path-empty = The volume has nothing at the `subPath` { $sub_path }, so an empty folder is mounted.
kubelet-mount-hides = The mount at { $directory } hides the image's own files there: { $hidden }. A `subPath` mount would not.
kubelet-exited = The container { $container } ended with code { $code } after { $time }. With `restartPolicy` { $policy } it stays stopped.
kubelet-exited-restarts = The container { $container } ended with code { $code } after { $time }, and `restartPolicy` { $policy } starts it again.
kubelet-back-off = The kubelet waits { $delay } before it restarts { $container }. The wait doubles each time, up to 5 minutes.
kubelet-readiness-failed = The { $probe } of { $container } failed ({ $failures } in a row, threshold { $threshold }). A pod that is not ready gets no traffic, and is not restarted.
kubelet-probe-failed = The { $probe } of { $container } failed ({ $failures } in a row). At { $threshold } the container is restarted.
kubelet-stopping = { $why } The container { $container } got SIGTERM, and has { $grace } to stop.
stop-pod-ends = The pod is ending.
stop-probe = The { $probe } failed too often.
stop-post-start = The `postStart` hook failed.
stop-image = The image changed.
stop-resize = The `resizePolicy` asks for a restart.
stop-requested = You asked for a restart.
kubelet-grace-expired = The container { $container } was still running after { $grace }, and was killed.
kubelet-oom = The container { $container } wanted { $demand } of memory, above its limit of { $limit }, and was killed (OOMKilled, 137).
kubelet-oom-pod = The container { $container } wanted { $demand } of memory, the pod passed its limit of { $limit }, and the container was killed (OOMKilled, 137).
kubelet-oom-node = The container { $container } wanted { $demand } and the node ran out of memory ({ $limit }). It had the highest OOM score, and was killed.
kubelet-throttled = The container { $container } wants { $demand } of CPU and is throttled to its limit of { $limit }. It slows down, and is not killed.
kubelet-contended = The node's { $capacity } CPUs are all busy, and are shared by requests. { $container } requests { $request } of { $competing }, wants { $demand } and gets { $granted }.
kubelet-pressure = The node has { $available } of memory left, below the eviction threshold of { $threshold }.
kubelet-evicted = It was evicted: { $node } had { $available } of memory left, below the threshold of { $threshold }, and this pod ranked first.
kubelet-ranking = Pods that use more than they request go first, then the lowest priority, then the furthest above its request. QoS is not consulted.
kubelet-volume-over = It was evicted: the volume { $volume } holds { $used }, above its `sizeLimit` of { $limit }.
kubelet-deadline = It ran past its `activeDeadlineSeconds` of { $seconds }.
kubelet-resized = The container { $container } was resized in place, without a restart.
kubelet-resized-restart = The container { $container } was resized, and restarted as its `resizePolicy` asks.
kubelet-resize-deferred = The resize is Deferred: it needs { $requested } of { $resource }, and others hold { $used } of the node's { $capacity }.
kubelet-resize-infeasible = The resize is Infeasible: it needs { $requested } of { $resource }, and the whole node has { $capacity }.
kubelet-resize-below-use = The memory limit of { $container } is not lowered to { $limit } while it uses { $used }.
kubelet-sync-due = { $kind } { $name } changed. The volume { $volume } follows at the kubelet's next sync.
kubelet-synced = The kubelet refreshed the files of the volume { $volume }.
chart-within = within the limit
chart-beyond = beyond the limit
chart-demand = wants { $demand }, limit { $limit }

## The controllers

controller-pod-refused = Pod { $replica } of { $wanted } was refused.
controller-claim-refused = The claim { $claim } was refused, so pod { $replica } was not made.
controller-child-refused = Its { $kind } { $child } was refused.
controller-adopted = It adopted the pod { $pod }, which had no owner and matches its selector.
controller-released = It let go of the pod { $pod }, which no longer matches its selector.
controller-scaled = It scaled { $replica_set } from { $from } to { $to }. { $why }
scaling-replicas = That is its `replicas`.
scaling-surge = There were { $total } pods, and there may be { $replicas } + `maxSurge` { $max_surge }.
scaling-retire = { $available } pods were available, and { $replicas } − `maxUnavailable` { $max_unavailable } must stay.
scaling-recreate = With `Recreate`, all old pods go before a new one comes.
scaling-proportional = `replicas` became { $replicas } during a rollout, and each ReplicaSet takes its share.
controller-rollout-waiting = The rollout waits for new pods to be ready. It has { $total } pods and may have { $replicas } + { $max_surge }; { $available } are available and { $replicas } − { $max_unavailable } must be.
controller-no-progress = The rollout made no progress for { $deadline_seconds } seconds. Kubernetes reports that, and does not roll back.
controller-waits-ready = It goes one pod at a time, and waits for { $pod } to be ready.
controller-waits-gone = It goes one pod at a time, and waits for { $pod } to be gone.
controller-nodes-skipped = It puts no pod on { $count } of the { $nodes } nodes.
controller-budget = Healthy pods: { $healthy }. It needs { $needed }, so { $allowed } may be evicted.
removed-surplus = Its owner deleted it: it had { $had } pods and wants { $wanted }.
removed-outdated = Its owner deleted it, as it was made from an older template.
removed-ended = It had ended, so its owner replaces it.
removed-ineligible = It was deleted, as { $node } is no longer a node for its DaemonSet.
removed-job-stopped = It was deleted, as its Job has finished or is suspended.
removed-taint = It was deleted: { $node } has the NoExecute taint { $key }, which it does not tolerate, or no longer.
removed-node-gone = It was deleted, as its node { $node } is gone.
job-back-off = Failures so far: { $failures }. The Job waits before the next try, twice as long each time.
job-backoff-limit = The Job gave up. Failures: { $failures }, with a `backoffLimit` of { $limit }.
job-policy = The Job failed, as the pod { $pod } matched { $rule }.
job-indexes = The Job failed. Failed indexes: { $failed }.
job-expired = The finished Job was deleted after its `ttlSecondsAfterFinished` of { $ttl_seconds }.
job-cron-started = On schedule, it started the Job { $job }.
job-cron-forbidden = It skipped a run: a Job is still active, and `concurrencyPolicy` is `Forbid`.
job-time-zone = The time zone { $zone } is not simulated, so the schedule is read in UTC.
autoscaler-pass = It found { $current } replicas and wants { $desired }, within { $min } to { $max }.
autoscaler-metric = { $resource } is at { $value } and the target is { $target }: { $pods } pods × { $value } ÷ { $target }, rounded up, proposes { $proposed }.
autoscaler-tolerated = { $resource } is at { $value }, close enough to the target of { $target } to change nothing.
autoscaler-utilization = Utilization is relative to requests: { $usage } used ÷ { $requests } requested = { $value }.
autoscaler-window = The stabilization window of { $window_seconds } seconds holds it at { $stabilized }.
autoscaler-no-target = It has nothing to scale: { $kind } { $name } does not exist.
autoscaler-zero = Its target has no replicas, which turns autoscaling off.
autoscaler-no-server = It cannot measure: this cluster has no metrics-server.
autoscaler-no-measurements = No ready pod has been measured yet.
autoscaler-no-request = Utilization is relative to requests, and the container { $container } has no { $resource } request.
autoscaler-no-adapter = A { $metric_type } metric needs an adapter, which this cluster does not have.
claim-bound = It asks for { $requested } and is bound to { $volume }, which holds { $capacity }.
claim-provisioned = Its StorageClass made the volume { $volume } of { $capacity } for it.
claim-protected = It stays until the pod { $pod } stops using it.
claim-first-consumer = The StorageClass { $class } makes a volume only once a pod uses the claim.
claim-no-volume = No PersistentVolume fits it, and it has no StorageClass to make one.
claim-class-missing = No PersistentVolume fits it, and the StorageClass { $class } does not exist.
claim-no-provisioner = The StorageClass { $class } needs the provisioner { $provisioner }, which this cluster does not run.
claim-named = It names the volume { $volume }. { $why }
volume-taken = The volume belongs to another claim.
volume-terminating = The volume is being deleted.
volume-too-small = The volume holds { $capacity }, and the claim asks for { $requested }.
volume-differs = The volume does not match the claim's { $field }.

## Machines

machine-joined = The node does not state { $assumed }, so this cluster's usual values are assumed.
machine-kubelet-stopped = Its kubelet is not running. Look at `systemctl status kubelet` on the node.
machine-kubelet-fails = Its kubelet fails to start. Look at `journalctl -u kubelet` on the node.
machine-static-invalid = The kubelet makes no static pod from { $file }, which is not a valid Pod.
machine-static-kind = { $file } holds a { $kind }, and only a Pod can be static.
machine-static-refers = The static pod in { $file } refers to { $resource }, and a static pod cannot use objects of the API.
machine-mirror = This pod only mirrors the file { $file } on { $node }. To change or remove what runs, edit that file.
machine-component = { $component } refuses to start. Fix its manifest in the static pod folder.
machine-encrypted = etcd holds it encrypted by { $provider }, with the key { $key }.
