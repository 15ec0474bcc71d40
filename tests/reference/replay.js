// Turns an exercise into a transcript's commands: its set-up, its starter, its first solution, then its checks.
// `node tests/reference/replay.js exercises/04-qos/limits-alone.yaml` writes them, for `cargo xtask record` to fill in.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { render } from "../parity/transcript.js";

/** Their checks read nothing that a node or a kubelet writes, so they do not wait for pods. */
const NEED_NO_NODE = [
  "limits-alone",
  "make-it-guaranteed",
  "house-rules",
  "the-default-that-never-came",
  "a-budget-for-a-team",
  "must-every-pod-state-it",
  "only-some-pods",
  "from-files",
  "which-keys",
  "who-may-read-it",
  "an-autoscaler-with-a-window",
];

/** The server refuses a part of their starter, and `kubectl delete` does not wait once it has met an error. */
const PARTLY_REFUSED = ["strings-only"];

/** Solutions whose effect is not yet in any pod's readiness: a resize, or a file that the kubelet has still to read. */
const SLOW_TO_SHOW = /--subresource resize|\bssh\b/;
/** Output that differs between runs in ways that no mask covers. */
const UNREPEATABLE = /-o wide|\bmount\b|cpu\.stat|get events|crictl/;
/** Each check has its own copy of podlab's cluster. The real one has no copies, so those that change it go last. */
const CHANGES_THE_CLUSTER = /kubectl (-n \S+ )?(apply|delete|label|patch|replace)\b/;

const UNSETTLED = `kubectl get pods -A --no-headers 2>/dev/null | awk '{split($3, n, "/")} n[1] != n[2] || $4 != "Running"'
  kubectl get deployments -A --no-headers 2>/dev/null | awk '$3 != $4 "/" $4'`;

const file = (name, text, then = "") => `cat > ${name} <<'END_OF_TEXT'${then}\n${text.trimEnd()}\nEND_OF_TEXT`;
const script = (text, how = "bash .step") => file(".step", text, ` && ${how}`);
const apply = (text) => file("manifest.yaml", text, " && kubectl apply -f manifest.yaml");
const plain = (text) => (/\n|<</.test(text.trim()) ? script(text) : text.trim());

/** Waits as the grader does, but stops early once every pod is ready and every rollout is over. */
function settle(seconds) {
  return script(`unsettled() {
  ${UNSETTLED}
}
for try in $(seq ${Math.ceil(seconds / 2)}); do sleep 2; [ -n "$(unsettled)" ] || break; done`);
}

/** In place of the whole object, an `effective` check prints a line for each amount that goes into the sum. */
function probe({ run, effective }) {
  if (!effective) return plain(run);
  const spec = /\bget pod /.test(run) ? ".spec" : ".spec.template.spec";
  const amount = `.resources.${effective}`;
  const lines = [
    `{range ${spec}.initContainers[*]}init{.restartPolicy} {${amount}}{"\\n"}{end}`,
    `{range ${spec}.containers[*]}app {${amount}}{"\\n"}{end}`,
    `pod {${spec}${amount}}{"\\n"}overhead {${spec}.overhead.${effective.split(".")[1]}}`,
  ];
  return plain(run.replace(/-o json\b/, () => `-o jsonpath='${lines.join("")}'`));
}

export function readExercise(path) {
  // Every scalar stays text, so that `equals: 0.50` is compared as it is written.
  return parse(readFileSync(path, "utf8"), { schema: "failsafe" });
}

/** The commands. One that is a check has it as `check`, or as `before` where it shows what must stay unchanged. */
export function replay(path) {
  const { kind, setup, starter, watch, checks, solutions, settle: seconds = 60 } = readExercise(path);
  const [solution] = solutions;
  const name = basename(path, ".yaml");
  const steps = [];
  const add = (...commands) => steps.push(...commands.map((command) => ({ command })));
  // A learner starts in the home folder, and a transcript in a scratch one.
  if (checks.some(({ run }) => run.includes("~/"))) add("export HOME=$PWD");
  if (setup) add(script(setup, "bash -e .step > /dev/null"));
  if (starter) add(apply(starter), "sleep 2");
  for (const check of checks.filter(({ expect }) => expect?.unchanged)) {
    steps.push({ command: probe(check), before: check });
  }
  if (solution.manifest || solution.edit) {
    // The editor's text takes the starter's place. It is not applied on top of it.
    if (starter) add("kubectl delete -f manifest.yaml --now > /dev/null 2>&1; sleep 2");
    if (PARTLY_REFUSED.includes(name)) add("kubectl delete pods --all --now > /dev/null");
    const edit = (text, { from, to }) => text.replace(from, () => to);
    add(apply((solution.edit ?? []).reduce(edit, solution.manifest ?? starter)));
  }
  if (solution.script) add(script(solution.script));
  if (watch) add(script(watch, UNREPEATABLE.test(watch) ? "bash .step > /dev/null" : undefined));
  if (kind !== "predict") {
    if (SLOW_TO_SHOW.test(solution.script ?? "")) add("sleep 20");
    add(NEED_NO_NODE.includes(name) ? "sleep 3" : settle(seconds));
  }
  const inTurn = checks.toSorted((a, b) => CHANGES_THE_CLUSTER.test(a.run) - CHANGES_THE_CLUSTER.test(b.run));
  return [...steps, ...inTurn.map((check) => ({ command: probe(check), check }))];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const path of process.argv.slice(2)) {
    const name = `${basename(dirname(path))}/${basename(path, ".yaml")}`;
    const transcript = fileURLToPath(new URL(`../parity/exercises/${name}.t`, import.meta.url));
    const where = NEED_NO_NODE.includes(basename(name)) ? " It needs no node." : "";
    const steps = replay(path).map(({ command }) => ({ command, output: "", status: 0 }));
    mkdirSync(dirname(transcript), { recursive: true });
    writeFileSync(transcript, `The first solution and the checks of exercises/${name}.yaml.${where}\n${render(steps)}`);
    console.log(transcript);
  }
}
