// Valid pod specs. `odds` is how likely each optional part is.
import { ladder } from "./amounts.js";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";

export function selector(dice) {
  return dice.pick(
    { matchLabels: { app: "web" } },
    { matchLabels: { app: "web" } },
    { matchExpressions: [{ key: "app", operator: "In", values: ["web", "api"] }] },
    { matchLabels: { app: "web" }, matchExpressions: [{ key: "canary", operator: "DoesNotExist" }] },
  );
}

export function claimSpec(dice, odds) {
  return {
    accessModes: dice.pick(["ReadWriteOnce"], ["ReadWriteOncePod"], ["ReadOnlyMany", "ReadWriteMany"]),
    resources: { requests: { storage: dice.word("100Mi 1Gi 1500M 2Gi 10Gi") } },
    ...dice.some(odds, {
      storageClassName: dice.pick("fast", "slow", ""),
      volumeMode: dice.word("Block Filesystem"),
      selector: () => selector(dice),
    }),
  };
}

export function resources(dice, odds) {
  if (dice.chance(0.25)) return ladder(dice, ["limits"], 1, [0, 8]);
  const kinds = ["cpu", "memory", ...(dice.chance(0.15) ? ["ephemeral-storage"] : [])];
  const stated = ladder(dice, ["requests", "limits"], odds, [0, 8], kinds);
  const whole = dice.some(0.05, { "example.com/gpu": dice.word("1 2"), "hugepages-2Mi": dice.word("2Mi 8Mi") });
  return Object.keys(whole).length ? { ...stated, limits: { ...stated.limits, ...whole } } : stated;
}

function action(dice, last) {
  const port = dice.pick(80, 8080, "http");
  const extras = dice.some(0.3, { path: "/healthz", scheme: "HTTPS", httpHeaders: [{ name: "X-Probe", value: "1" }] });
  return dice.pick({ exec: { command: ["true"] } }, { httpGet: { port, ...extras } }, { tcpSocket: { port } }, last);
}

function probe(dice) {
  const timing = {
    initialDelaySeconds: 5,
    periodSeconds: 3,
    timeoutSeconds: 2,
    successThreshold: 1,
    failureThreshold: 4,
  };
  return { ...action(dice, { grpc: { port: 9000 } }), ...dice.some(0.25, timing) };
}

const fieldRef = (dice) => ({ fieldPath: dice.word("metadata.name metadata.namespace metadata.labels['app']") });

function variable(dice, index) {
  const valueFrom = dice.pick(
    { fieldRef: fieldRef(dice) },
    { fieldRef: { apiVersion: "v1", fieldPath: dice.word("status.podIP spec.nodeName") } },
    { resourceFieldRef: { resource: dice.word("limits.cpu requests.memory"), divisor: dice.maybe(0.5, "1") } },
    { configMapKeyRef: { name: "settings", key: "mode", optional: dice.maybe(0.3, true) } },
    { secretKeyRef: { name: "login", key: "password" } },
  );
  return { name: `VAR_${index}`, ...dice.pick({ value: "on" }, { valueFrom }, { valueFrom }) };
}

function sharedSecurity(dice) {
  const profile = () =>
    dice.pick({ type: "RuntimeDefault" }, { type: "Unconfined" }, { type: "Localhost", localhostProfile: "mine" });
  return {
    runAsUser: dice.pick(0, 1000),
    runAsGroup: 3000,
    runAsNonRoot: dice.chance(0.8),
    seccompProfile: profile,
    appArmorProfile: profile,
  };
}

export function containerSecurity(dice) {
  return dice.some(0.3, {
    ...sharedSecurity(dice),
    privileged: dice.chance(0.5),
    allowPrivilegeEscalation: dice.chance(0.4),
    readOnlyRootFilesystem: true,
    capabilities: () => dice.some(0.7, { add: [dice.word("NET_ADMIN CHOWN NET_BIND_SERVICE")], drop: ["ALL"] }),
  });
}

function container(dice, odds, name, volumes, keepsRunning) {
  const hook = () => action(dice, { sleep: { seconds: 5 } });
  const mount = (volume, index) => ({
    name: volume.name,
    mountPath: `/mnt/${index}`,
    ...dice.some(0.2, { readOnly: true, subPath: "part", mountPropagation: "HostToContainer" }),
  });
  const port = (index) => ({
    containerPort: 80 + index,
    ...dice.some(0.35, { name: ["http", "admin"][index], protocol: dice.word("TCP UDP"), hostPort: 80 + index }),
  });
  return {
    name,
    image: dice.word("nginx nginx:1.27 busybox:latest registry.example.com:5000/team/app:v2"),
    volumeMounts: dice.maybe(volumes.length ? 0.7 : 0, volumes.map(mount)),
    ...dice.some(Math.min(1, odds * 3), { resources: () => resources(dice, 0.8) }),
    ...dice.some(odds, {
      command: ["sh", "-c", "sleep 1d"],
      imagePullPolicy: dice.word("Always IfNotPresent Never"),
      ports: () => dice.times(1, 2, port),
      env: () => dice.times(1, 3, (index) => variable(dice, index)),
      envFrom: [{ prefix: dice.maybe(0.4, "APP_"), [dice.word("configMapRef secretRef")]: { name: "settings" } }],
      securityContext: () => containerSecurity(dice),
      terminationMessagePolicy: "FallbackToLogsOnError",
    }),
    ...dice.some(keepsRunning ? odds * 0.7 : odds * 0.05, {
      livenessProbe: () => probe(dice),
      readinessProbe: () => probe(dice),
      startupProbe: () => probe(dice),
      lifecycle: () => dice.some(0.7, { postStart: hook, preStop: hook }),
      resizePolicy: [
        { resourceName: dice.word("cpu memory"), restartPolicy: dice.word("NotRequired RestartContainer") },
      ],
    }),
  };
}

function volume(dice, index) {
  const files = (path) =>
    dice.some(0.4, { items: [{ key: "mode", path, mode: dice.maybe(0.3, 256) }], optional: true });
  const downward = () => ({
    items: [
      dice.pick(
        { path: "who", fieldRef: fieldRef(dice) },
        { path: "cpu", resourceFieldRef: { containerName: "app0", resource: "limits.cpu", divisor: "1m" } },
      ),
    ],
  });
  const defaultMode = dice.maybe(0.3, 288);
  const sources = dice.some(0.5, {
    configMap: { name: "settings", ...files("a") },
    secret: { name: "login", ...files("b") },
    downwardAPI: downward,
    serviceAccountToken: { path: "token", expirationSeconds: dice.maybe(0.5, 7200) },
  });
  const source = dice.pick(
    { emptyDir: dice.some(0.5, { medium: "Memory", sizeLimit: "64Mi" }) },
    { configMap: { name: "settings", defaultMode, ...files("conf/mode") } },
    { secret: { secretName: "login", defaultMode, ...files("mode") } },
    { downwardAPI: downward() },
    { projected: { defaultMode, sources: Object.entries(sources).map(([kind, value]) => ({ [kind]: value })) } },
    { hostPath: { path: "/var/log", type: dice.maybe(0.5, "Directory") } },
    { persistentVolumeClaim: { claimName: "data" } },
    { nfs: { server: "files.example.com", path: "/export" } },
    { ephemeral: { volumeClaimTemplate: { spec: claimSpec(dice, 0.2) } } },
  );
  return { name: `volume${index}`, ...source };
}

export function nodeTerm(dice) {
  return dice.pick(
    { matchExpressions: [{ key: "disk", operator: dice.word("In NotIn"), values: ["ssd"] }] },
    { matchExpressions: [{ key: "cores", operator: "Gt", values: ["4"] }] },
    { matchExpressions: [{ key: "gpu", operator: "Exists" }] },
    { matchFields: [{ key: "metadata.name", operator: "In", values: ["far-away"] }] },
  );
}

export function affinity(dice) {
  const term = () => ({
    topologyKey: "kubernetes.io/hostname",
    labelSelector: selector(dice),
    ...dice.some(0.2, { namespaces: ["other"], namespaceSelector: {}, matchLabelKeys: ["tier"] }),
  });
  const pods = () => dice.pick({ [REQUIRED]: [term()] }, { [PREFERRED]: [{ weight: 50, podAffinityTerm: term() }] });
  const nodes = dice.pick(
    { [REQUIRED]: { nodeSelectorTerms: [nodeTerm(dice)] } },
    { [PREFERRED]: [{ weight: 10, preference: nodeTerm(dice) }] },
  );
  return dice.pick({ nodeAffinity: nodes }, { podAffinity: pods() }, { podAntiAffinity: pods() });
}

export function toleration(dice) {
  return dice.pick(
    { key: "team", operator: "Equal", value: "blue", effect: "NoSchedule" },
    { key: "node.kubernetes.io/not-ready", operator: "Exists", effect: "NoExecute", tolerationSeconds: 60 },
    { operator: "Exists" },
  );
}

export function podSpec(dice, odds) {
  const volumes = dice.chance(odds * 1.5) ? dice.times(1, 2, (index) => volume(dice, index)) : [];
  const init = (index) => {
    const restartPolicy = dice.maybe(0.5, "Always");
    return { ...container(dice, odds / 2, `init${index}`, volumes, restartPolicy), restartPolicy };
  };
  const spread = () => ({
    maxSkew: 1,
    topologyKey: "topology.kubernetes.io/zone",
    whenUnsatisfiable: dice.word("DoNotSchedule DoNotSchedule ScheduleAnyway"),
    labelSelector: selector(dice),
    ...dice.some(0.2, { minDomains: 2, nodeTaintsPolicy: "Honor", matchLabelKeys: ["tier"] }),
  });
  return {
    containers: dice.times(1, dice.pick(1, 1, 2), (index) => container(dice, odds, `app${index}`, volumes, true)),
    volumes: volumes.length ? volumes : undefined,
    ...dice.some(odds, {
      initContainers: () => dice.times(1, 2, init),
      affinity: () => affinity(dice),
      tolerations: () => dice.times(1, 2, () => toleration(dice)),
      resources: () => ladder(dice, ["requests", "limits"], 0.7, [7, 12]),
      securityContext: () =>
        dice.some(0.3, {
          ...sharedSecurity(dice),
          fsGroup: 2000,
          fsGroupChangePolicy: "OnRootMismatch",
          supplementalGroups: [4000],
          sysctls: [{ name: dice.word("net.core.somaxconn kernel.shm_rmid_forced"), value: "1" }],
        }),
    }),
    ...dice.some(odds / 3, {
      topologySpreadConstraints: () => dice.times(1, 2, spread),
      nodeSelector: { disk: "ssd" },
      terminationGracePeriodSeconds: dice.pick(0, 10, 60),
      dnsPolicy: dice.word("Default ClusterFirstWithHostNet None"),
      dnsConfig: { nameservers: ["192.0.2.1"], searches: ["example.com"], options: [{ name: "ndots", value: "2" }] },
      hostAliases: [{ ip: "192.0.2.7", hostnames: ["db.local"] }],
      hostname: "web",
      subdomain: "pods",
      hostNetwork: true,
      hostPID: true,
      shareProcessNamespace: true,
      automountServiceAccountToken: false,
      imagePullSecrets: [{ name: "registry" }],
      priorityClassName: "system-node-critical",
      readinessGates: [{ conditionType: "example.com/ready" }],
      schedulingGates: [{ name: "example.com/wait" }],
      os: { name: "linux" },
    }),
  };
}
