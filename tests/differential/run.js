// Runs seeded scenarios on the reference cluster and on podlab, and shrinks those on which they disagree.
// `cargo xtask differential` starts this inside the cluster's network namespace. docs/differential.md has the method.
import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { render, run } from "../parity/transcript.js";
import { difference, judge, steady } from "./judge.js";
import { ask, isReachable } from "./reference.js";
import { verdicts } from "./rules.js";
import { FAMILIES, familyOf, scenario } from "./scenario.js";
import { shares, stages, textOf } from "./script.js";
import { shrink } from "./shrink.js";

const BATCH = 100;
const BATCHES_AT_ONCE = 3;
const USAGE = `Usage: cargo xtask differential [--seed FIRST] [--count N] [--family ${Object.keys(FAMILIES).join("|")}]
  [--tries N] [--shrink N] [--cache FOLDER] [--out FOLDER]`;

function readOptions() {
  const defaults = {
    seed: "0",
    count: "500",
    family: "",
    tries: "40",
    shrink: "5",
    cache: join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "k8s-reference", "answers"),
    out: "target/differential",
  };
  try {
    const flags = Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]);
    const { values } = parseArgs({ options: Object.fromEntries(flags) });
    for (const name of ["seed", "count", "tries", "shrink"]) {
      if (!/^\d+$/.test(values[name])) throw new Error(`--${name} takes a whole number`);
      values[name] = Number(values[name]);
    }
    if (values.family && !FAMILIES[values.family]) throw new Error(`there is no family "${values.family}"`);
    return values;
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

const options = readOptions();
const podlab = resolve(process.env.PODLAB ?? "target/debug/podlab");

async function onPodlab(scenarios) {
  const all = stages(scenarios);
  const steps = all.flatMap(({ commands }) => commands.map((command) => ({ command })));
  const results = (await run([podlab, "run"], steps, { seconds: 600 })).filter(({ command }) =>
    command.startsWith("kubectl"),
  );
  return shares(scenarios.length, all, results);
}

async function onReference(scenarios, attempt = 0) {
  const all = stages(scenarios);
  const results = await ask(all, attempt, options.cache);
  return results && shares(scenarios.length, all, results);
}

async function compare(scenarios) {
  const [real, ours] = await Promise.all([onReference(scenarios), onPodlab(scenarios)]);
  if (!real) throw new Error(`these scenarios are not in ${options.cache}, and the reference cluster is not running`);
  return scenarios.map((scenario, place) => judge(scenario, real[place], ours[place]));
}

/** The real server walks Go maps in random order. So podlab's whole answer must be one that it gives on some run. */
async function retryAlone(outcome) {
  const [ours] = await onPodlab([outcome.scenario]);
  const answers = new Set();
  for (let attempt = 0; attempt < options.tries; attempt += 1) {
    const [real] = (await onReference([outcome.scenario], attempt)) ?? [];
    if (!real) break;
    outcome = { ...judge(outcome.scenario, real, ours), tries: attempt + 1 };
    answers.add(steady(real));
    // Eight equal answers are no matter of chance.
    if (outcome.standing !== "different" || (attempt >= 7 && answers.size === 1)) break;
  }
  return outcome;
}

function save(name, text) {
  mkdirSync(options.out, { recursive: true });
  writeFileSync(join(options.out, name), text);
}

/** Writes the smallest scenario with the same difference, as a transcript for `cargo xtask record`. */
async function report(outcome) {
  const fault = (outcome) =>
    difference(outcome)
      .join()
      .replace(/\d+|error when \w+ \S+/g, "");
  const complaints = ({ real }) =>
    textOf(real).split(/(?:Required|Invalid|Unsupported) value|Error from|Forbidden|Not found/).length;
  // kubectl prints a warning once, so a batch would show it for its first scenario only.
  const size = /Warning/.test(fault(outcome)) ? 1 : BATCH;
  const smallest = await shrink(outcome.scenario, async (candidates) => {
    const outcomes = [];
    for (const batch of batches([outcome.scenario, ...candidates], candidates.length ? size : 0))
      outcomes.push(...(await compare(batch)));
    const [whole, ...smaller] = outcomes;
    return smaller.map(
      (next) => next.standing === "different" && fault(next) === fault(whole) && complaints(next) <= complaints(whole),
    );
  });
  const commands = stages([smallest]).flatMap(({ commands, settle }) => (settle ? [...commands, "sleep 2"] : commands));
  const name = `${outcome.scenario.seed}.t`;
  save(name, render(commands.map((command) => ({ command, output: "", status: 0 }))));
  console.log(`  shrunk to ${join(options.out, name)}`);
}

function batches(items, size) {
  return Array.from({ length: size && Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

const tally = { families: {}, standings: {}, verdicts: {}, rerun: 0, mostTries: 0 };
const count = (counts, name) => Object.assign(counts, { [name]: (counts[name] ?? 0) + 1 });

async function check(seeds) {
  for (const first of await compare(seeds.map(scenario))) {
    const outcome = ["different", "crashed"].includes(first.standing) ? await retryAlone(first) : first;
    const { seed, family } = outcome.scenario;
    count(tally.families, family);
    count(tally.standings, outcome.standing);
    for (const verdict of verdicts(outcome.real)) count(tally.verdicts, verdict);
    if (outcome.standing === "crashed") console.error(`seed ${seed} crashes the real kubectl or server`);
    if (outcome.standing !== "different") {
      tally.rerun += Number(outcome !== first);
      tally.mostTries = Math.max(tally.mostTries, outcome.tries ?? 0);
      continue;
    }
    console.log([`seed ${seed} (${family}) disagrees: - reference, + podlab`, ...difference(outcome)].join("\n  "));
    save(`${seed}.reference`, textOf(outcome.real));
    save(`${seed}.podlab`, textOf(outcome.ours));
    if (isReachable && tally.standings.different <= options.shrink) await report(outcome);
  }
  console.error(`seeds ${seeds[0]} to ${seeds.at(-1)} done`);
}

const seeds = [];
for (let seed = options.seed; seeds.length < options.count; seed += 1) {
  if (!options.family || familyOf(seed) === options.family) seeds.push(seed);
}
const waiting = batches(seeds, BATCH);
await Promise.all(
  Array.from({ length: BATCHES_AT_ONCE }, async () => {
    while (waiting.length) await check(waiting.shift());
  }),
);
for (const [heading, counts] of [
  ["family | scenarios", tally.families],
  ["podlab's output | scenarios", tally.standings],
  ["the reference's answer | writes", tally.verdicts],
]) {
  const rows = Object.entries(counts).sort(([, a], [, b]) => b - a);
  console.log(["", `| ${heading} |`, "|---|---|", ...rows.map((row) => `| ${row.join(" | ")} |`)].join("\n"));
}
console.log(
  `\n${tally.rerun} were judged alone after a difference in their batch, in at most ${tally.mostTries} tries.`,
);
process.exitCode = tally.standings.different ? 1 : 0;
