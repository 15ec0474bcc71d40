// Objects of each kind, nearly always valid. Each maker returns the fields beside the header.
import { amount, ladder } from "./amounts.js";
import { claimSpec, nodeTerm, podSpec, selector, toleration } from "./pods.js";

const LABELS = { app: "web", tier: "front" };
const RBAC = "rbac.authorization.k8s.io";
const base64 = (text) => Buffer.from(text).toString("base64");
const template = (dice, more) => ({ metadata: { labels: LABELS }, spec: { ...podSpec(dice, 0.04), ...more } });
const share = (dice) => dice.pick(1, 2, "25%", "100%");

function replicated(dice, more) {
  const optional = dice.some(0.4, { replicas: 3, minReadySeconds: 5, ...more });
  return { selector: selector(dice), template: template(dice), ...optional };
}

function jobSpec(dice) {
  const rule = () =>
    dice.pick(
      { action: "FailJob", onExitCodes: { containerName: dice.maybe(0.5, "app0"), operator: "In", values: [1, 42] } },
      { action: "Ignore", onPodConditions: [{ type: "DisruptionTarget" }] },
    );
  const indexed = dice.some(0.4, {
    backoffLimitPerIndex: 1,
    maxFailedIndexes: 2,
    successPolicy: { rules: [dice.some(0.7, { succeededIndexes: "0,2-3", succeededCount: 2 })] },
  });
  return {
    template: template(dice, { restartPolicy: dice.word("Never Never OnFailure") }),
    ...dice.some(0.25, {
      completions: 4,
      parallelism: 2,
      backoffLimit: 3,
      activeDeadlineSeconds: 6000,
      ttlSecondsAfterFinished: 100,
      podReplacementPolicy: "Failed",
      podFailurePolicy: () => ({ rules: dice.times(1, 2, rule) }),
    }),
    ...dice.maybe(0.3, { completionMode: "Indexed", completions: 5, ...indexed }),
  };
}

export function limitRange(dice) {
  const kinds = ["cpu", "memory", ...(dice.chance(0.1) ? ["ephemeral-storage"] : [])];
  const ratio = (odds) =>
    dice.some(odds, { maxLimitRequestRatio: { [dice.word("cpu memory")]: dice.word("1.5 2 4 10") } });
  const container = {
    ...ladder(dice, ["min", "defaultRequest", "default"], 0.5, [0, 5], kinds),
    ...ladder(dice, ["max"], 0.35, [6, 10], kinds),
    ...ratio(0.2),
  };
  const pod = { ...ladder(dice, ["min"], 0.25, [0, 3]), ...ladder(dice, ["max"], 0.6, [9, 12]), ...ratio(0.15) };
  const limits = [
    dice.maybe(0.9, { type: "Container", ...container }),
    dice.maybe(0.3, { type: "Pod", ...pod }),
    dice.maybe(0.2, { type: "PersistentVolumeClaim", min: { storage: "500Mi" }, max: { storage: "5Gi" } }),
  ];
  return { spec: { limits: limits.filter(Boolean) } };
}

export function quota(dice, classes = ["high"]) {
  const compute = {};
  for (const name of ["cpu", "memory"]) {
    for (const side of ["", "requests.", "limits."]) compute[side + name] = amount(name, dice.between(8, 13));
  }
  const hard = { pods: dice.maybe(0.7, String(dice.between(1, 6))), ...dice.some(dice.pick(0, 0.2, 0.4), compute) };
  const scope = dice.word(
    "Terminating NotTerminating BestEffort NotBestEffort CrossNamespacePodAffinity PriorityClass",
  );
  const scoped = scope === "BestEffort" ? { pods: "1" } : hard;
  const operator = scope === "PriorityClass" ? dice.word("In In NotIn Exists DoesNotExist") : "Exists";
  const expression = { scopeName: scope, operator, values: operator.endsWith("In") ? classes : undefined };
  const others = dice.some(0.15, {
    "requests.ephemeral-storage": "1Gi",
    "limits.ephemeral-storage": "2G",
    "requests.example.com/gpu": "2",
    "hugepages-2Mi": "8Mi",
    "count/pods": "3",
    configmaps: "2",
    "count/secrets": "1",
    services: "1",
    "services.nodeports": "1",
    "services.loadbalancers": "0",
    persistentvolumeclaims: "1",
    "requests.storage": "3Gi",
    "fast.storageclass.storage.k8s.io/requests.storage": "1Gi",
  });
  const spec = dice.pick(
    { hard },
    { hard: { ...hard, ...others } },
    { hard: { ...hard, ...others } },
    { hard: scoped, scopes: [scope, ...(dice.chance(0.2) ? ["NotTerminating"] : [])] },
    { hard: scoped, scopeSelector: { matchExpressions: [expression] }, scopes: dice.maybe(0.2, ["NotBestEffort"]) },
  );
  return { spec };
}

function service(dice) {
  const port = (index) => ({
    name: ["http", "admin"][index],
    port: 80 + index,
    ...dice.some(0.3, { targetPort: dice.pick(8080, "web"), protocol: dice.word("TCP UDP"), appProtocol: "http" }),
  });
  const local = { externalTrafficPolicy: dice.word("Local Cluster") };
  const balanced = { ...local, loadBalancerSourceRanges: ["192.0.2.0/24"], allocateLoadBalancerNodePorts: false };
  const spec = {
    selector: dice.maybe(0.8, LABELS),
    ports: dice.times(1, 2, port),
    ...dice.some(0.15, { sessionAffinity: "ClientIP", externalIPs: ["192.0.2.9"], internalTrafficPolicy: "Local" }),
    ...dice.pick(
      {},
      { type: "ClusterIP" },
      { clusterIP: "None" },
      { type: "NodePort", ...dice.some(0.4, local) },
      { type: "LoadBalancer", ...dice.some(0.3, balanced) },
      { type: "ExternalName", externalName: "db.example.com" },
    ),
  };
  return { spec };
}

function autoscaler(dice) {
  const average = { type: "AverageValue", averageValue: "100m" };
  const target = dice.pick({ type: "Utilization", averageUtilization: 60 }, average);
  const metric = () =>
    dice.pick(
      { type: "Resource", resource: { name: dice.word("cpu memory"), target } },
      { type: "ContainerResource", containerResource: { name: "cpu", container: "app", target } },
      { type: "Pods", pods: { metric: { name: "requests" }, target: average } },
      { type: "External", external: { metric: { name: "queue" }, target: { type: "Value", value: "30" } } },
    );
  const rules = () =>
    dice.some(0.6, {
      stabilizationWindowSeconds: 60,
      selectPolicy: dice.word("Max Min Disabled"),
      policies: [{ type: dice.word("Pods Percent"), value: 2, periodSeconds: 30 }],
    });
  const optional = dice.some(0.6, {
    minReplicas: 2,
    metrics: () => dice.times(1, 2, metric),
    behavior: () => dice.some(0.7, { scaleUp: rules, scaleDown: rules }),
  });
  return {
    spec: { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" }, maxReplicas: 5, ...optional },
  };
}

function networkPolicy(dice) {
  const peer = () =>
    dice.pick(
      { podSelector: selector(dice) },
      { namespaceSelector: selector(dice) },
      { ipBlock: { cidr: "192.0.2.0/24", except: dice.maybe(0.5, ["192.0.2.128/25"]) } },
    );
  const ports = [dice.pick({ port: 80 }, { port: "http", protocol: "TCP" }, { port: 8000, endPort: 8100 })];
  const rules = (peers) => () => [dice.some(0.7, { [peers]: () => dice.times(1, 2, peer), ports })];
  const optional = dice.some(0.6, { ingress: rules("from"), egress: rules("to"), policyTypes: ["Ingress", "Egress"] });
  return { spec: { podSelector: dice.pick({}, selector(dice)), ...optional } };
}

function ingress(dice) {
  const backend = { service: { name: "web", port: dice.pick({ number: 80 }, { name: "http" }) } };
  const paths = [{ path: "/shop", pathType: dice.word("Prefix Exact ImplementationSpecific"), backend }];
  const optional = dice.some(0.3, {
    ingressClassName: "nginx",
    defaultBackend: backend,
    tls: [{ hosts: ["shop.example.com"], secretName: "shop" }],
  });
  return {
    spec: {
      rules: [{ host: dice.pick(undefined, "shop.example.com", "*.example.com"), http: { paths } }],
      ...optional,
    },
  };
}

function volume(dice) {
  const nodeAffinity = { required: { nodeSelectorTerms: [nodeTerm(dice)] } };
  const spec = {
    capacity: { storage: "5Gi" },
    accessModes: [dice.word("ReadWriteOnce ReadWriteMany")],
    ...dice.some(0.3, { storageClassName: "manual", persistentVolumeReclaimPolicy: dice.word("Delete Recycle") }),
    ...dice.pick(
      { hostPath: { path: "/data" } },
      { nfs: { server: "files.example.com", path: "/export" } },
      { local: { path: "/disks/1" }, nodeAffinity },
      { csi: { driver: "disk.example.com", volumeHandle: "disk-1" } },
    ),
  };
  return { spec };
}

function secret(dice) {
  const content = dice.pick(
    { data: { password: base64("hunter2") } },
    { type: "Opaque", data: { user: base64("a") }, stringData: { user: "b", note: "two\nlines" } },
    { type: "kubernetes.io/basic-auth", stringData: { username: "admin" } },
    { type: "kubernetes.io/ssh-auth", data: { "ssh-privatekey": base64("key") } },
    { type: "kubernetes.io/tls", stringData: { "tls.crt": "certificate", "tls.key": "key" } },
    { type: "kubernetes.io/dockerconfigjson", stringData: { ".dockerconfigjson": '{"auths":{}}' } },
  );
  return { ...content, immutable: dice.maybe(0.3, dice.chance(0.8)) };
}

function role(dice) {
  const rule = { apiGroups: [dice.pick("", "apps")], resources: ["pods"], verbs: ["get", "list"] };
  const rules = [{ ...rule, resourceNames: dice.maybe(0.3, ["web"]) }];
  return { rules: dice.chance(0.2) ? [...rules, { nonResourceURLs: ["/healthz"], verbs: ["get"] }] : rules };
}

function binding(dice) {
  const subject = () =>
    dice.pick(
      { kind: "ServiceAccount", name: "robot", namespace: "default" },
      { kind: dice.word("User Group"), name: "jane", apiGroup: dice.maybe(0.5, RBAC) },
    );
  return {
    roleRef: { apiGroup: RBAC, kind: dice.word("Role ClusterRole"), name: "reader" },
    subjects: dice.times(1, 2, subject),
  };
}

function cronJob(dice) {
  const optional = dice.some(0.3, {
    timeZone: dice.word("Asia/Seoul UTC Europe/Paris"),
    concurrencyPolicy: dice.word("Forbid Replace"),
    startingDeadlineSeconds: 30,
    successfulJobsHistoryLimit: 2,
  });
  const schedule = dice.pick("*/5 * * * *", "0 9-17 * * mon-fri", "@hourly", "@every 90m", "61 * * * *", "* * * *");
  return { spec: { schedule, jobTemplate: { spec: jobSpec(dice) }, ...optional } };
}

function deployment(dice) {
  const rollingUpdate = dice.some(0.7, { maxSurge: share(dice), maxUnavailable: dice.pick(0, share(dice)) });
  const strategy = dice.pick({ type: "Recreate" }, { type: "RollingUpdate", rollingUpdate }, { rollingUpdate });
  return { spec: replicated(dice, { strategy, revisionHistoryLimit: 2, progressDeadlineSeconds: 120 }) };
}

function statefulSet(dice) {
  const spec = replicated(dice, {
    serviceName: "web",
    podManagementPolicy: "Parallel",
    updateStrategy: dice.pick({ type: "OnDelete" }, { type: "RollingUpdate", rollingUpdate: { partition: 1 } }),
    persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" },
    volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claimSpec(dice, 0.2) }],
    ordinals: { start: 1 },
  });
  return { spec };
}

function daemonSet(dice) {
  const rollingUpdate = dice.pick({ maxUnavailable: share(dice) }, { maxSurge: share(dice), maxUnavailable: 0 });
  const updateStrategy = dice.pick({ type: "OnDelete" }, { type: "RollingUpdate", rollingUpdate });
  return { spec: { ...replicated(dice, { updateStrategy }), replicas: undefined } };
}

function pod(dice) {
  const own = dice.some(0.1, { restartPolicy: dice.word("Never OnFailure"), activeDeadlineSeconds: 3600 });
  return { spec: { ...podSpec(dice, dice.pick(0.1, 0.2, 0.3)), ...own } };
}

function configMap(dice) {
  const data = { mode: dice.pick("fast", "true", "010", "a: b"), "app.conf": "port = 80\nname = web\n" };
  return { data, ...dice.some(0.3, { binaryData: { logo: base64("PNG") }, immutable: dice.chance(0.8) }) };
}

function budget(dice) {
  const bound = { [dice.word("minAvailable maxUnavailable")]: share(dice) };
  return { spec: { selector: selector(dice), ...bound, unhealthyPodEvictionPolicy: dice.maybe(0.3, "AlwaysAllow") } };
}

function storageClass(dice) {
  const optional = { reclaimPolicy: "Retain", volumeBindingMode: "WaitForFirstConsumer", parameters: { type: "ssd" } };
  return { provisioner: "disk.example.com", ...dice.some(0.5, { ...optional, allowVolumeExpansion: true }) };
}

function runtimeClass(dice) {
  const scheduling = { nodeSelector: { runtime: "kata" }, tolerations: [toleration(dice)] };
  return {
    handler: "kata",
    ...dice.some(0.6, { overhead: { podFixed: { cpu: "250m", memory: "120Mi" } }, scheduling }),
  };
}

function priorityClass(dice) {
  return { value: dice.pick(-5, 1000), ...dice.some(0.4, { preemptionPolicy: "Never", description: "For tests." }) };
}

/** Each kind's API version, how often it is drawn, and its maker. */
const KINDS = {
  Pod: ["v1", 16, pod],
  Deployment: ["apps/v1", 3, deployment],
  ReplicaSet: ["apps/v1", 1, (dice) => ({ spec: replicated(dice) })],
  StatefulSet: ["apps/v1", 2, statefulSet],
  DaemonSet: ["apps/v1", 1, daemonSet],
  Job: ["batch/v1", 2, (dice) => ({ spec: jobSpec(dice) })],
  CronJob: ["batch/v1", 1, cronJob],
  ConfigMap: ["v1", 2, configMap],
  Secret: ["v1", 2, secret],
  LimitRange: ["v1", 3, limitRange],
  ResourceQuota: ["v1", 3, (dice) => quota(dice)],
  Service: ["v1", 2, service],
  PersistentVolumeClaim: ["v1", 1, (dice) => ({ spec: claimSpec(dice, 0.4) })],
  PodDisruptionBudget: ["policy/v1", 1, budget],
  HorizontalPodAutoscaler: ["autoscaling/v2", 2, autoscaler],
  Ingress: ["networking.k8s.io/v1", 1, ingress],
  NetworkPolicy: ["networking.k8s.io/v1", 1, networkPolicy],
  Role: [`${RBAC}/v1`, 1, role],
  RoleBinding: [`${RBAC}/v1`, 1, binding],
  PersistentVolume: ["v1", 1, volume],
  StorageClass: ["storage.k8s.io/v1", 1, storageClass],
  PriorityClass: ["scheduling.k8s.io/v1", 1, priorityClass],
  RuntimeClass: ["node.k8s.io/v1", 1, runtimeClass],
};

export const CLUSTER_WIDE = ["PersistentVolume", "StorageClass", "PriorityClass", "RuntimeClass"];

export function anyKind(dice) {
  return dice.pick(...Object.entries(KINDS).flatMap(([kind, [, weight]]) => Array(weight).fill(kind)));
}

/** A copy without the fields that are undefined, in which no two parts are one object. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

export function make(dice, kind, name, fields = KINDS[kind][2](dice)) {
  const metadata = { name, ...dice.some(0.2, { labels: LABELS, annotations: { "example.com/note": "hello" } }) };
  return plain({ apiVersion: KINDS[kind][0], kind, metadata, ...fields });
}
