// A seed's scenario: a list of steps, each an action (see script.js) with its documents.
import { ladder, oddAmount } from "./amounts.js";
import { anyKind, CLUSTER_WIDE, make, plain, quota } from "./kinds.js";
import { alter, at, mistype, paths, put } from "./mistakes.js";
import { affinity, containerSecurity, resources } from "./pods.js";
import { dice as diceFor } from "./random.js";

/** Stands for the scenario's own name, which its namespace and its cluster-wide objects carry. */
export const SELF = "case0000000";

/** No scheduler takes these pods, so they stay as admission left them. */
const UNSCHEDULED = { schedulerName: "nobody" };

const step = (action, ...documents) => ({ action, documents });
const namespace = (labels) => plain({ apiVersion: "v1", kind: "Namespace", metadata: { name: SELF, labels } });

function placed(object) {
  if (CLUSTER_WIDE.includes(object.kind)) return object;
  return { ...object, metadata: { ...object.metadata, namespace: SELF } };
}

function altered(dice, object, count) {
  const other = make(dice, object.kind, object.metadata.name);
  return dice.times(count, count, () => other).reduce((changed) => alter(dice, changed, other), object);
}

/** Objects of any kind with up to two mistakes each. */
function objects(dice) {
  const documents = dice.times(2, 4, () => altered(dice, make(dice, anyKind(dice), SELF), dice.pick(0, 1, 1, 1, 1, 2)));
  return [step(dice.chance(0.9) ? "try" : "try leniently", ...documents)];
}

function typing(dice) {
  return [step("try", mistype(dice, make(dice, anyKind(dice), SELF)))];
}

function sizedPod(dice, name, classes) {
  const odds = dice.pick(0, 0.5, 0.8, 1, 1);
  const container = (name) => {
    const sized = odds ? resources(dice, odds) : {};
    if (dice.chance(0.05)) sized.requests = { ...sized.requests, [dice.word("cpu memory")]: oddAmount(dice) };
    return {
      name,
      image: "nginx",
      resources: sized,
      ...dice.some(0.1, { securityContext: () => containerSecurity(dice) }),
    };
  };
  const init = (index) => ({ ...container(`init${index}`), restartPolicy: dice.maybe(0.5, "Always") });
  const spec = {
    ...UNSCHEDULED,
    containers: dice.times(1, dice.pick(1, 2, 3), (index) => container(`app${index}`)),
    ...dice.some(0.35, { initContainers: () => dice.times(1, 3, init) }),
    ...dice.some(0.15, {
      resources: () => ladder(dice, ["requests", "limits"], 0.7, [7, 12]),
      activeDeadlineSeconds: 3600,
      affinity: () => affinity(dice),
    }),
    ...dice.some(classes ? 0.4 : 0.02, { priorityClassName: SELF, runtimeClassName: SELF }),
    ...dice.some(0.02, { serviceAccountName: "robot", hostNetwork: true }),
  };
  return placed(make(dice, "Pod", name, { spec }));
}

function resized(dice, pod) {
  const copy = plain(pod);
  const container = dice.pick(...copy.spec.containers, ...(copy.spec.initContainers ?? []));
  const wanted = ladder(dice, ["requests", "limits"], 1, [0, 11]);
  if (dice.chance(0.2)) container.resources = resources(dice, 0.8);
  for (const [side, amounts] of Object.entries(container.resources)) {
    for (const name of ["cpu", "memory"]) if (name in amounts && dice.chance(0.6)) amounts[name] = wanted[side][name];
  }
  return copy;
}

/** Pods and other objects that meet LimitRanges, quotas and Pod Security together; then resizes. */
function policies(dice) {
  const hasClasses = dice.chance(0.3);
  const mode = `pod-security.kubernetes.io/${dice.word("enforce enforce warn")}`;
  const rules = [
    ...dice.times(0, dice.pick(1, 1, 1, 2), (index) => make(dice, "LimitRange", `range${index}`)),
    ...dice.times(1, dice.pick(1, 1, 2, 3), (index) =>
      make(dice, "ResourceQuota", `quota${index}`, quota(dice, [SELF])),
    ),
    ...(hasClasses ? [make(dice, "PriorityClass", SELF), make(dice, "RuntimeClass", SELF)] : []),
  ].map(placed);
  const pods = dice.times(2, 5, (index) => sizedPod(dice, `pod${index}`, hasClasses));
  const other = (index) =>
    placed(make(dice, dice.word("ConfigMap Secret Service PersistentVolumeClaim"), `other${index}`));
  return [
    step("open", namespace(dice.maybe(0.12, { [mode]: dice.word("baseline baseline restricted") }))),
    step("rule", ...rules),
    step("create", ...pods, ...dice.times(0, dice.pick(0, 0, 3), other)),
    step("resize", ...dice.times(0, 2, () => resized(dice, dice.pick(...pods)))),
    step("read", ...rules.filter(({ kind }) => kind === "ResourceQuota")),
  ];
}

/** An object that gets no pods, meets no other scenario's objects, and whose manifest can replace it. */
function atRest(dice) {
  let kind = anyKind(dice);
  // An autoscaler's status changes every 15 seconds.
  while (kind === "HorizontalPodAutoscaler") kind = anyKind(dice);
  const object = make(dice, kind, SELF);
  const { spec } = object;
  if (kind === "Pod") {
    Object.assign(spec, UNSCHEDULED, { serviceAccountName: "default", automountServiceAccountToken: false });
  } else if (kind === "DaemonSet") spec.template.spec.nodeSelector = { disk: "none" };
  else if (kind === "PersistentVolume") spec.storageClassName = SELF;
  else if (kind.endsWith("Job")) spec.suspend = true;
  else if (spec?.template) spec.replicas = 0;
  return placed(object);
}

/** A patch that makes one change to the object. */
function patch(dice, object, changed) {
  const differs = (path) => JSON.stringify(at(object, path)) !== JSON.stringify(at(changed, path));
  const isShared = (path) => [object, changed].every((side) => at(side, path.slice(0, -1)) instanceof Object);
  const path = [...paths(object), ...paths(changed)].filter(isShared).findLast(differs) ?? ["metadata", "labels"];
  const [type, value] = [dice.word("strategic strategic merge json"), at(changed, path)];
  if (type === "json") {
    const op = value === undefined ? "remove" : dice.word("add replace replace");
    const pointer = path.map((key) => `/${String(key).replaceAll("/", "~1")}`).join("");
    return plain({ type, body: [{ op, path: pointer, value }] });
  }
  // Of a list it sends the one item, which a strategic patch merges by name and a merge patch does not.
  const wrap = (inner, key, depth) => {
    if (typeof key === "string") return { [key]: inner };
    const name = at(object, [...path.slice(0, depth + 1), "name"]);
    return [inner?.constructor === Object ? { name, ...inner } : (inner ?? { name, $patch: "delete" })];
  };
  return plain({ type, body: path.reduceRight(wrap, value ?? null) });
}

/** A stored object, and changes to it by replace, apply and patch. */
function updates(dice) {
  const object = atRest(dice);
  const change = () => {
    const changed = altered(dice, object, dice.pick(1, 1, 1, 2));
    put(changed, ["metadata", "name"], SELF);
    return placed(changed);
  };
  const patches = dice.times(0, 1, () => ({ ...step("patch", object), patch: patch(dice, object, change()) }));
  return [
    step("open", namespace()),
    step("store", object),
    step("replace", ...dice.times(1, 2, change)),
    step("apply", ...dice.times(0, 1, change)),
    ...patches,
  ];
}

export const FAMILIES = { objects, typing, policies, updates };

export function familyOf(seed, dice = diceFor(seed)) {
  return dice.word("objects objects objects typing typing policies policies policies updates updates");
}

export function scenario(seed) {
  const dice = diceFor(seed);
  const family = familyOf(seed, dice);
  return { seed, family, steps: FAMILIES[family](dice).filter(({ documents }) => documents.length) };
}
