// node fuzz/link.js SECONDS FOLDER: feeds the page's reader of links and shared files with damaged ones, for so much
// CPU time. It is TypeScript, out of libFuzzer's reach, so these mutations are random and not guided by coverage.

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const HANG_SECONDS = 3;
const MOST_BYTES = 2 ** 31;
const PIECES = ["%", "%25", "%2F", "/", "\\", "z", "-", "=", "\n", "\0", "한", "\ud800", '"', "[", "{", "9", "shared/"];
const ODD_VALUES = [null, true, 0, -1, 2, 1e308, "", "1", "{}", "null", "[]", [], {}, [null], { length: 1e9, 0: 1 }];

const contents = 'export * from "./link.ts"; export * from "./parcel.ts";';
const stdin = { contents, resolveDir: "static/glue/share" };
const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
const { fromFragment, fromJson, Refusal } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const fixture = (name) => fs.readFileSync(path.join("tests/browser/fixtures", name), "utf8").trim();
const LINK = fixture("link-v1.txt");
const PARCELS = [fixture("share-v1.json"), await fromFragment(LINK)];

const pick = (items) => items[randomInt(items.length)];

/** Half of the changes fall on the first few characters, where the version and the length are. */
function mangled(text) {
  const at = randomInt(pick([Math.min(20, text.length), text.length]) + 1);
  const piece = pick([pick(PIECES), String.fromCharCode(randomInt(256)), text.slice(at, at + randomInt(20)), ""]);
  const changed = text.slice(0, at) + piece.repeat(pick([1, 1, 1, 2, 300])) + text.slice(at + pick([0, 1, 1, 9, 1e6]));
  return randomInt(2) ? changed : mangled(changed);
}

/** Well-formed JSON with one part of another type, which may be in the workspace that a string holds. */
function reshaped(value) {
  if (typeof value === "string" && value.startsWith("{")) return JSON.stringify(reshaped(JSON.parse(value)));
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  if (keys.length === 0 || randomInt(8) === 0) return pick(ODD_VALUES);
  const key = pick(keys);
  return Object.assign(value, { [key]: reshaped(value[key]) });
}

function packed(json) {
  const data = deflateSync(json).toString("base64url");
  return `#/shared/1/${data.length}/${data}z`;
}

async function check(link) {
  try {
    const { work } = fromJson(await fromFragment(link));
    if (work) assert.ok(typeof work.text === "string" && work.history.every((line) => typeof line === "string"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const [seconds, folder] = process.argv.slice(2);
const MUTATIONS = [() => mangled(LINK), () => packed(mangled(pick(PARCELS))), () => packed(reshaped(pick(PARCELS)))];
let inputs = 0;
for (let start = cpuSeconds(); start < Number(seconds); start = cpuSeconds(), inputs++) {
  const link = pick(MUTATIONS)();
  try {
    await check(link);
    assert.ok(cpuSeconds() - start < HANG_SECONDS, "one link took too long");
    assert.ok(process.memoryUsage.rss() < MOST_BYTES, "the reader holds too much memory");
  } catch (error) {
    fs.writeFileSync(path.join(folder, "crash.json"), JSON.stringify(link));
    throw error;
  }
}
console.log(`${inputs} inputs in ${Math.floor(cpuSeconds())} s of CPU time`);
