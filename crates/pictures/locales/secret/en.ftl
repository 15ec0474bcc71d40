# A Secret's way.
secret-needs = This picture follows a Secret from its manifest to a container, and shows who can read it on the way. It needs a Secret.
secret-no-keys = The Secret { $name } has no keys, so there is no value to follow.
secret-title = The way of the key { $key } of the Secret { $name }
secret-title-to = The way of the key { $key } of the Secret { $name } into the pod { $pod }
secret-key = Key
secret-show = Show the value
secret-all-stops = Show all stops
secret-hide = Hide the value

secret-manifest = Manifest
secret-api = API server
secret-etcd = etcd
secret-tmpfs = Node (tmpfs)
secret-container = Container
secret-route-kubelet = the kubelet fetches it
secret-route-env = env needs no volume
secret-head-stop = Stop
secret-plain = Plain text
secret-base64 = Only base64
secret-unencrypted = Not encrypted
secret-encrypted = Encrypted
secret-if-encrypted = If it were encrypted
secret-if-unencrypted = If it were not encrypted
secret-in-memory = Plain, in memory
secret-file = Plain file
secret-variable = Plain variable
secret-stale = { $form }, stale
secret-not-written = Not in the editor's text
secret-not-stored = Not in the cluster
secret-server-down = Not running
secret-undecryptable = Cannot decrypt it
secret-no-pod = No pod uses it
secret-only-pulls = Only the kubelet gets it, to pull images
secret-pod-waits = Not there yet: the pod is { $status }
secret-no-volume = No volume holds this key
secret-no-use = No running container has this key

secret-readers = Who can read it
secret-by-file = anyone with the file
secret-by-repository = anyone with its Git history
secret-by-kubelet = the kubelet of { $node }
secret-by-master = root on the control plane
secret-by-backup = anyone with etcd's disk or a backup
secret-by-backup-and-key = a backup's holder, only with the key
secret-by-root = root on { $node }
secret-by-privileged = privileged pods there
secret-by-processes = the processes of { $container }
secret-by-exec = { $who }, by exec
secret-by-own-pod = { $who }, by making a pod
secret-you = you ({ $name })
secret-rbac-summary =
    { $count ->
        [one] { $count } of these { $all } has a way to the value
       *[other] { $count } of these { $all } have a way to the value
    }
secret-head-who = Who
secret-head-read = Read the Secret
secret-head-exec = Exec into the pod
secret-head-pod = Make a pod that mounts it
secret-head-ways = Way to the value
secret-denied = no
secret-leave = binding { $binding }, role { $role }
secret-unchecked = Past the limit of { $limit } subjects, { $count } more were not checked.
secret-rbac-rule = `list` and `watch` return the values, as `get` does. Whoever may make a pod in a namespace can mount any of its Secrets. Not shown: ways to become somebody else, such as `impersonate`, and the roles of a real cluster's own controllers.

secret-in-the-clear = etcd holds the value as it is, not even in base64. RBAC does not guard etcd's disk or its backups.
secret-needs-control-plane = etcd holds the value as it is, not even in base64. Encryption is a setting of the API server, which you can change on the kubeadm cluster.
secret-use-kubeadm = Start fresh on that cluster
secret-encrypt = Turn on encryption
secret-server-restarts = The API server is not running. After a change to its manifest, it needs a moment to restart.
secret-still-plain = Encryption is on, but this Secret was written before. It stays plain in etcd until it is written again.
secret-old-key = It is encrypted with a key that no longer writes. Write it again before that key is removed.
secret-rewrite = Write it again
secret-at-rest = It is encrypted at rest. That guards etcd and its backups alone: every other stop is as readable as before.
secret-key-lost = No provider of the API server's configuration can read what etcd holds. Put back the key that it was written with, or `identity` if it is plain.
secret-bytes = etcd's bytes
secret-bytes-summary = { $path }
secret-show-whole = Show them unencrypted, with every value
secret-hide-whole = Hide the values
secret-bytes-note = A dot stands for a byte that is no letter. `kubectl apply` leaves a second copy of the values in an annotation. podlab's ciphertext is noise with the real prefix.
