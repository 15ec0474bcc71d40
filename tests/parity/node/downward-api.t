The downward API: variables and files, divisors, the node's allocatable in place of a missing limit, and a changed label.
$ kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: self
  labels: {app: shop, tier: front}
  annotations: {note: "two words"}
spec:
  terminationGracePeriodSeconds: 0
  containers:
  - name: sized
    image: busybox:1.36
    command: [sleep, "3600"]
    resources: {requests: {cpu: 250m, memory: 100M}, limits: {cpu: 1500m, memory: 128Mi}}
    env:
    - {name: D_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
    - {name: D_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
    - {name: D_UID, valueFrom: {fieldRef: {fieldPath: metadata.uid}}}
    - {name: D_NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
    - {name: D_ACCOUNT, valueFrom: {fieldRef: {fieldPath: spec.serviceAccountName}}}
    - {name: D_HOST_IP, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}
    - {name: D_POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
    - {name: D_TIER, valueFrom: {fieldRef: {fieldPath: "metadata.labels['tier']"}}}
    - {name: D_ABSENT, valueFrom: {fieldRef: {fieldPath: "metadata.labels['absent']"}}}
    - {name: D_NOTE, valueFrom: {fieldRef: {fieldPath: "metadata.annotations['note']"}}}
    - {name: D_CPU_REQUEST, valueFrom: {resourceFieldRef: {resource: requests.cpu}}}
    - {name: D_CPU_REQUEST_MILLI, valueFrom: {resourceFieldRef: {resource: requests.cpu, divisor: 1m}}}
    - {name: D_CPU_LIMIT, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
    - {name: D_MEMORY_REQUEST_MI, valueFrom: {resourceFieldRef: {resource: requests.memory, divisor: 1Mi}}}
    - {name: D_MEMORY_LIMIT, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
    - {name: D_MEMORY_LIMIT_M, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1M}}}
    - {name: D_MEMORY_LIMIT_GI, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Gi}}}
    - {name: D_OTHER_MEMORY_MI, valueFrom: {resourceFieldRef: {containerName: bare, resource: limits.memory, divisor: 1Mi}}}
    volumeMounts:
    - {name: info, mountPath: /info}
    - {name: info, mountPath: /frozen, subPath: tier}
    - {name: scratch, mountPath: /mine, subPathExpr: $(D_NAME)/$(D_TIER)}
  - name: bare
    image: busybox:1.36
    command: [sleep, "3600"]
    env:
    - {name: D_CPU_REQUEST, valueFrom: {resourceFieldRef: {resource: requests.cpu}}}
    - {name: D_CPU_LIMIT, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
    - {name: D_MEMORY_REQUEST, valueFrom: {resourceFieldRef: {resource: requests.memory}}}
    - {name: D_MEMORY_LIMIT, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
    volumeMounts: [{name: scratch, mountPath: /all}]
  volumes:
  - {name: scratch, emptyDir: {}}
  - name: info
    downwardAPI:
      items:
      - {path: labels, fieldRef: {fieldPath: metadata.labels}}
      - {path: tier, fieldRef: {fieldPath: "metadata.labels['tier']"}}
      - {path: note, mode: 0400, fieldRef: {fieldPath: "metadata.annotations['note']"}}
      - {path: cpu/sized, resourceFieldRef: {containerName: sized, resource: limits.cpu, divisor: 1m}}
      - {path: cpu/bare, resourceFieldRef: {containerName: bare, resource: limits.cpu, divisor: 1m}}
EOF
pod/self created
$ kubectl wait --for=condition=Ready pod/self --timeout=180s
pod/self condition met
$ kubectl exec self -c sized -- env | grep ^D_ | sort
D_ABSENT=
D_ACCOUNT=default
D_CPU_LIMIT=2
D_CPU_REQUEST=1
D_CPU_REQUEST_MILLI=250
D_HOST_IP=172.30.1.3
D_MEMORY_LIMIT=134217728
D_MEMORY_LIMIT_GI=1
D_MEMORY_LIMIT_M=135
D_MEMORY_REQUEST_MI=96
D_NAME=self
D_NAMESPACE=default
D_NODE=node01
D_NOTE=two words
D_OTHER_MEMORY_MI=2048
D_POD_IP=10.244.0.2
D_TIER=front
D_UID=43a3dfe8-9c98-411f-bd21-c6771fedf8e9
$ kubectl exec self -c bare -- env | grep ^D_ | sort
D_CPU_LIMIT=2
D_CPU_REQUEST=0
D_MEMORY_LIMIT=2147483648
D_MEMORY_REQUEST=0
$ kubectl exec self -c sized -- sh -c 'ls -1 /info; for f in labels tier note cpu/sized cpu/bare; do echo "$f: [$(cat /info/$f)]"; done'
cpu
labels
note
tier
labels: [app="shop"
tier="front"]
tier: [front]
note: [two words]
cpu/sized: [1500]
cpu/bare: [2000]
$ kubectl exec self -c sized -- sh -c 'readlink /info/labels; readlink /info/cpu; echo x > /info/tier'
..data/labels
..data/cpu
sh: can't create /info/tier: Read-only file system
command terminated with exit code 1
[exit 1]
$ kubectl exec self -c bare -- sh -c 'ls /all; ls /all/self'
self
front
$ kubectl describe pod self | grep -E '^ +D_|^ +/(mine|frozen)| -> |DownwardAPI \('
      D_NAME:               self (v1:metadata.name)
      D_NAMESPACE:          default (v1:metadata.namespace)
      D_UID:                 (v1:metadata.uid)
      D_NODE:                (v1:spec.nodeName)
      D_ACCOUNT:             (v1:spec.serviceAccountName)
      D_HOST_IP:             (v1:status.hostIP)
      D_POD_IP:              (v1:status.podIP)
      D_TIER:                (v1:metadata.labels['tier'])
      D_ABSENT:              (v1:metadata.labels['absent'])
      D_NOTE:                (v1:metadata.annotations['note'])
      D_CPU_REQUEST:        1 (requests.cpu)
      D_CPU_REQUEST_MILLI:  250 (requests.cpu)
      D_CPU_LIMIT:          2 (limits.cpu)
      D_MEMORY_REQUEST_MI:  96 (requests.memory)
      D_MEMORY_LIMIT:       134217728 (limits.memory)
      D_MEMORY_LIMIT_M:     135 (limits.memory)
      D_MEMORY_LIMIT_GI:    1 (limits.memory)
      D_OTHER_MEMORY_MI:    128 (limits.memory)
      /frozen from info (rw,path="tier")
      /mine from scratch (rw)
      D_CPU_REQUEST:     0 (requests.cpu)
      D_CPU_LIMIT:       node allocatable (limits.cpu)
      D_MEMORY_REQUEST:  0 (requests.memory)
      D_MEMORY_LIMIT:    node allocatable (limits.memory)
    Type:  DownwardAPI (a volume populated by information about the pod)
      metadata.labels -> labels
      metadata.labels['tier'] -> tier
      metadata.annotations['note'] -> note
      limits.cpu -> cpu/sized
      limits.cpu -> cpu/bare
$ kubectl label pod self tier=back app- zone=a --overwrite
pod/self labeled
$ for try in $(seq 50); do [ "$(kubectl exec self -c sized -- cat /info/tier)" = back ] && break; sleep 2; done
$ kubectl exec self -c sized -- sh -c 'cat /info/labels; echo; echo "file $(cat /info/tier), subPath $(cat /frozen), variable $D_TIER"'
tier="back"
zone="a"
file back, subPath front, variable front
