// The generator, the batching and the shrinker, without a cluster.
import assert from "node:assert/strict";
import { it } from "node:test";
import { verdicts } from "./rules.js";
import { FAMILIES, scenario } from "./scenario.js";
import { shares, stages, textOf } from "./script.js";
import { shrink } from "./shrink.js";

const scenarios = Array.from({ length: 60 }, (_, seed) => scenario(seed));

it("a seed always gives the same scenario, and no other seed does", () => {
  assert.deepEqual(scenario(7), scenarios[7]);
  assert.equal(new Set(scenarios.map(({ steps }) => JSON.stringify(steps))).size, scenarios.length);
  assert.deepEqual(new Set(scenarios.map(({ family }) => family)), new Set(Object.keys(FAMILIES)));
});

it("a batch runs every step of every scenario", () => {
  const places = stages(scenarios).flatMap(({ places }) => places);
  assert.equal(places.length, scenarios.flatMap(({ steps }) => steps).length);
});

it("a difference in a batch's output is blamed on each scenario that it can be from", () => {
  const batch = [{ action: "try", places: [0, 1, 2, 3] }];
  const object = (number) => `apiVersion: v1\nkind: Pod\nmetadata:\n  name: case000000${number}\n`;
  const refusal = 'Error from server (Forbidden): error when creating "try/case0000002.yaml": exceeded quota: q\n';
  const output = `${object(1)}---\n${object(3)}---\n${object(4)}${refusal}`;
  const split = (output) => shares(4, batch, [{ output, status: 1 }]);
  const blamed = (other) => [0, 1, 2, 3].filter((at) => textOf(split(other)[at]) !== textOf(split(output)[at]));
  assert.deepEqual(blamed(output.replace("quota: q", "quota: r")), [1]);
  assert.deepEqual(blamed(output.replace(object(3), `${object(3)}spec: {}\n`)), [2]);
  assert.deepEqual(blamed(output.replace(`---\n${object(3)}`, "Warning: odd\n$&")), [0, 1, 2]);
  assert.deepEqual(split(output).map(verdicts), [["accepted"], ["quota: exceeded"], ["accepted"], ["accepted"]]);
});

const having =
  (...words) =>
  async (candidates) =>
    candidates.map(({ steps }) => words.every((word) => JSON.stringify(steps).includes(word)));

it("shrinking leaves only what the fault needs", async () => {
  const header = { apiVersion: "v1", kind: "Pod", metadata: { name: "a" } };
  const containers = [{ name: "first" }, { name: "second", args: ["x", "FAULT", "y"] }, { name: "third" }];
  const documents = [header, { ...header, spec: { hostname: "h", containers } }, header];
  const steps = [
    { action: "rule", documents: [header] },
    { action: "try", documents },
  ];
  assert.deepEqual((await shrink({ steps }, having("FAULT"))).steps, [
    { action: "try", documents: [{ ...header, spec: { containers: [{ args: ["FAULT"] }] } }] },
  ]);
});

it("shrinking keeps one of two lines that each would do", async () => {
  const steps = [{ action: "try", documents: ["a: 1\nb: FAULT\nc: 3\nd: FAULT\ne: NEEDED"] }];
  const smallest = await shrink({ steps }, having("FAULT", "NEEDED"));
  assert.deepEqual(smallest.steps[0].documents, ["d: FAULT\ne: NEEDED"]);
});
