// What passes in podlab must work on a real cluster: the recorded output of each check meets its expectation.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { readExercise, replay } from "../reference/replay.js";
import { find, parse } from "./transcript.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = join(root, "tests/parity/exercises");
const replayed = find(folder).map((path) => relative(folder, path).replace(/\.t$/, ""));

// Written apart from the grader, so that a fault in it is not repeated here. In thousandths, which keeps CPU whole.
const UNITS = { m: 1, "": 1e3, k: 1e6, M: 1e9, G: 1e12, Ki: 1e3 * 2 ** 10, Mi: 1e3 * 2 ** 20, Gi: 1e3 * 2 ** 30 };

function amount(word) {
  const [, number, unit] = word.match(/^(-?[\d.]+)(\w*)$/) ?? [];
  return Math.round(number * UNITS[unit]);
}

const words = (text) => text.match(/\S+/g) ?? [];
const canonical = (text) => words(text).map((word) => (Number.isNaN(amount(word)) ? word : amount(word)));
const isSame = (a, b) => canonical(a).join(" ") === canonical(b).join(" ");
const everyWord = (text, test) => words(text).length > 0 && words(text).every(test);

const HOLDS = {
  equals: isSame,
  each: (found, wanted) => everyWord(found, (word) => isSame(word, wanted)),
  atLeast: (found, bound) => everyWord(found, (word) => amount(word) >= amount(bound)),
  atMost: (found, bound) => everyWord(found, (word) => amount(word) <= amount(bound)),
  contains: (found, text) => found.includes(text),
  lacks: (found, text) => !found.includes(text),
  matches: (found, pattern) => new RegExp(pattern).test(found),
  refused: (found, text) => found.includes(text),
  unchanged: (found, _, before) => found !== "" && isSame(found, before),
};

/** A pod's effective amount, from the lines that the generator has an `effective` check print. */
function effective(output) {
  const sum = { init: 0, initAlways: 0, app: 0, pod: 0, overhead: 0 };
  for (const [role, word = "0"] of output.trim().split("\n").map(words)) {
    if (role === "init") sum.init = Math.max(sum.init, sum.initAlways + amount(word));
    else sum[role] += amount(word);
  }
  return `${(sum.pod || Math.max(sum.init, sum.initAlways + sum.app)) + sum.overhead}m`;
}

describe("an exercise's first solution passes on the reference cluster", () => {
  for (const name of replayed) {
    it(name, () => {
      const path = join(root, "exercises", `${name}.yaml`);
      const { steps: recorded } = parse(join(folder, `${name}.t`));
      const steps = replay(path);
      const commands = (list) => list.map(({ command }) => command);
      assert.deepEqual(commands(recorded), commands(steps), "the exercise has changed: record it again");

      const { answers } = readExercise(path).solutions[0];
      for (const [index, { check }] of steps.entries()) {
        if (!check) continue;
        const shown = ({ output }) => (check.effective ? effective(output) : output.trim());
        const expect = check.expect ?? { equals: answers[check.id] };
        const found = shown(recorded[index]);
        const before = expect.unchanged && shown(recorded[steps.findIndex((step) => step.before === check)]);
        assert.equal(recorded[index].status !== 0, "refused" in expect, `${check.id}: exit status, with ${found}`);
        for (const [rule, wanted] of Object.entries(expect)) {
          assert(HOLDS[rule](found, wanted, before), `${check.id}: expected ${rule} ${wanted}, found ${found}`);
        }
      }
    });
  }
});

it("docs/fidelity.md names exactly the exercises that are not replayed", () => {
  const section = readFileSync(join(root, "docs/fidelity.md"), "utf8").match(/^## Exercises$(.*?)^## /ms)[1];
  const files = readdirSync(join(root, "exercises"), { recursive: true }).filter((name) => name.endsWith(".yaml"));
  for (const name of files.map((file) => file.replace(/\.yaml$/, ""))) {
    assert.equal(section.includes(`\`${basename(name)}\``), !replayed.includes(name), name);
  }
});
