// On every transcript, the full worker in dist/ prints the same bytes as the program that PODLAB names. Nothing is
// masked: times, UIDs and generated names must agree too.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { find, parse, scriptOf } from "./transcript.js";

const here = dirname(fileURLToPath(import.meta.url));
const podlab = resolve(process.env.PODLAB ?? "target/debug/podlab");
const assets = join("dist/assets", readdirSync("dist/assets")[0]);

const glue = readFileSync(join(assets, "full-worker.js"), "utf8");
const worker = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
worker.initSync({ module: readFileSync(join(assets, "full-worker_bg.wasm")) });

function runNatively(script) {
  // One pipe for both streams keeps their order.
  const child = spawn("sh", ["-c", 'exec "$0" run - 2>&1', podlab]);
  child.stdin.end(script);
  return buffer(child.stdout);
}

describe("the WebAssembly build prints what the native one does", { concurrency: 2 }, () => {
  for (const path of find(here)) {
    it(relative(here, path), async () => {
      const script = scriptOf(parse(path).steps);
      const native = await runNatively(script);
      assert.notEqual(native.length, 0);
      // Latin-1 gives each byte a character of its own, and a failure a diff of lines.
      assert.equal(Buffer.from(worker.runScript(script)).toString("latin1"), native.toString("latin1"));
    });
  }
});
