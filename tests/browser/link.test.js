// The format of links and shared files, without a browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";

const contents = ["link", "parcel", "secrets"].map((name) => `export * from "./${name}.ts";`).join("");
const stdin = { contents, resolveDir: "static/glue/share" };
const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
const { fromFragment, fromJson, hasSecrets, toFragment, toJson } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const FROZEN = fs.readFileSync("tests/browser/fixtures/link-v1.txt", "utf8").trim();
const open = async (fragment) => fromJson(await fromFragment(fragment));
const workspace = (text, ...actions) => JSON.stringify({ text, steps: actions.map((action) => ({ action })) });
const typed = (line) => ({ terminal: { line } });

/** Whole numbers below a bound, the same in every run. */
function dice(seed) {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}

test("any parcel comes back from its link, and any cut or slip is noticed", async () => {
  const roll = dice(1);
  const pieces = ["kind: Pod\n", '"', "\\", "한글", "😀", "\0", "\ud800", "\ufeff", "%20", "</script>", " "];
  const piece = () => pieces[roll(pieces.length * 2)] ?? String.fromCodePoint(32 + roll(70_000));
  const text = () => Array.from({ length: roll(4) * roll(200) }, piece).join("");
  for (let round = 0; round < 150; round++) {
    const [editor, history] = [text(), Array.from({ length: roll(4) }, text)];
    const work = { text: editor, history, workspace: workspace(roll(2) ? editor : text(), ...history.map(typed)) };
    const exercises = Array.from({ length: roll(3) }, () => ({ title: { en: text(), ko: text() }, file: text() }));
    const parcel = { work: exercises.length > 0 && roll(2) ? undefined : work, exercises };
    const fragment = await toFragment(toJson(parcel));
    assert.match(fragment, /^#[\w/-]+z$/);
    assert.deepEqual(await open(fragment), parcel);

    const cut = "#/shared".length + roll(fragment.length - "#/sharedz".length);
    await assert.rejects(open(`${fragment.slice(0, cut)}...`), /cut/);
    const slip = fragment.length - 3 - roll(40);
    const slipped = fragment.slice(0, slip) + (fragment[slip] === "A" ? "f" : "A") + fragment.slice(slip + 1);
    await assert.rejects(open(slipped), /damaged/);
  }
});

test("a link survives what chat and mail programs do to it", async () => {
  const expected = await open(FROZEN);
  const data = FROZEN.slice(1);
  for (const mangled of [
    ...[".", ").", "%29", ">", "_", "**", "&utm_source=chat", "%EC%9D%84"].map((tail) => FROZEN + tail),
    `#${encodeURIComponent(data)}`,
    `#${encodeURIComponent(encodeURIComponent(data))}`,
    FROZEN.replaceAll("-", "%2D").replaceAll("_", "%5f"),
    FROZEN.replaceAll("_", "\\_"),
    FROZEN.replace(/.{72}/g, "$&%0D%0A%20"),
    FROZEN.replace(/.{40}/g, "$&%E2%80%8B"),
  ]) {
    assert.deepEqual(await open(mangled), expected);
  }
});

test("what is too large, too new or of the wrong shape is refused by name", async () => {
  await assert.rejects(open(await toFragment(" ".repeat(20_000_001))), { message: "too-large", values: [20] });
  await assert.rejects(open("#/shared/2/anything"), { message: "newer", values: [2] });
  assert.throws(() => toJson({ exercises: Array(51).fill({}) }), { message: "too-many", values: [50] });
  const shapes = ["", ',"work":{"text":5}', ',"exercises":null'].map((rest) => `{"podlab-share":1${rest}}`);
  for (const json of ["", "null", "[".repeat(200_000), ...shapes]) assert.throws(() => fromJson(json), /damaged/);
});

test("commands from before the cluster was reset stay behind", () => {
  const work = { text: "", workspace: workspace("", typed("ls")), history: ["echo hunter2", "ls"] };
  assert.deepEqual(fromJson(toJson({ work, exercises: [] })).work.history, ["ls"]);
});

test("a Secret is found wherever it was typed, and a mention of one is not", () => {
  const holds = (text, ...actions) =>
    hasSecrets({ work: { text, workspace: workspace(text, ...actions) }, exercises: [] });
  for (const text of ["kind: Secret", '{"kind": "Secret"}', "kind:\n  'Secret'", "kind: SecretList"]) {
    assert.ok(holds(text), text);
    assert.ok(holds("", { terminal: { "editor-closed": text } }), text);
  }
  for (const line of ["k create -n a secret generic b", "kubectl patch secrets/db -p x", "K=secret; k create $K"]) {
    assert.ok(holds("", typed(line)), line);
  }
  assert.ok(holds("", { "set-secret-value": {} }));
  assert.ok(hasSecrets({ exercises: [{ file: "setup: kubectl create secret generic a" }] }));
  assert.ok(!holds("kind: Pod # no secret\nsecret: {secretName: a}", typed("k get secrets; cat /etc/secret/a")));
});
