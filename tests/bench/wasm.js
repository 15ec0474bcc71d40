// The CPU time from nothing to 100 Ready replicas, for the built site's WebAssembly and for webernetes.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { median, report } from "./report.js";

const PEER = "@ngrok/webernetes";
const PEER_VERSION = "0.3.5";
const PEER_FOLDER = path.resolve(`.tools/webernetes-${PEER_VERSION}`);
const PEER_BUNDLE = path.join(PEER_FOLDER, "bundle.mjs");
const REPLICAS = 100;
const PROCESSES = 3;
/** CPU time that either side gets, after its first round, for the JavaScript engine to finish compiling it. */
const WARM_UP_MILLIS = 3000;
const WARM_ROUNDS = 5;
/** By default, V8 compiles a function of a WebAssembly module at its first call, and again once it is hot. */
const COMPILE_WHILE_LOADING = ["--no-wasm-lazy-compilation", "--no-liftoff"];
const PATIENCE_MILLIS = 300_000;

const DEPLOYMENT = {
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web" },
  spec: {
    replicas: REPLICAS,
    selector: { matchLabels: { app: "web" } },
    template: { metadata: { labels: { app: "web" } }, spec: { containers: [{ name: "web", image: "idle:1" }] } },
  },
};

/**
 * Each loads its code, untimed, and returns one round: a new cluster of three nodes, the Deployment, and the wait for
 * its pods. A round may return what tidies up after it, untimed.
 * @type {Record<string, () => Promise<() => Promise<(() => Promise<void>) | void>>>}
 */
const SIDES = {
  async podlab() {
    const files = fs.readdirSync("dist", { recursive: true });
    const find = (name) => path.join("dist", files.find((file) => path.basename(file) === name) ?? name);
    const worker = await import(pathToFileURL(find("full-worker.js")).href);
    worker.initSync({ module: fs.readFileSync(find("full-worker_bg.wasm")) });
    return async () => assert.equal(worker.roll_out(JSON.stringify(DEPLOYMENT)), REPLICAS);
  },

  async webernetes() {
    const { BaseImage, Cluster } = await import(pathToFileURL(PEER_BUNDLE).href);
    class Idle extends BaseImage {
      static imageName = "idle";
      static imageVersion = "1";
      defaultCommand = ["idle"];
      exec(context) {
        return context.waitUntilKilled();
      }
    }
    return async () => {
      const [cluster, ready] = [new Cluster(), new Set()];
      cluster.registerImage(Idle);
      await cluster.init();
      const allReady = new Promise((resolve) => {
        const observe = (_, pod) => {
          const isReady = pod.status?.conditions?.some(({ type, status }) => type === "Ready" && status === "True");
          if (isReady && ready.add(pod.metadata.name).size === REPLICAS) resolve();
        };
        cluster.informer("pods", observe, { namespace: "default", labelSelector: "app=web" });
      });
      await cluster.apply([structuredClone(DEPLOYMENT)]);
      await allReady;
      return () => cluster.close();
    };
  },
};

/**
 * Prints the milliseconds of the first round and of the warm ones, over all of the process's threads.
 * @param {string} side
 */
async function sample(side) {
  const round = await SIDES[side]();
  const timed = async () => {
    const before = process.cpuUsage();
    const tidy = await round();
    const { user, system } = process.cpuUsage(before);
    await tidy?.();
    return (user + system) / 1000;
  };
  const [first, warm] = [await timed(), []];
  for (let spent = 0; spent < WARM_UP_MILLIS; ) spent += await timed();
  while (warm.length < WARM_ROUNDS) {
    // Work in the background finishes, and is charged to no round.
    await new Promise((resolve) => setTimeout(resolve, 200));
    warm.push(await timed());
  }
  console.log(JSON.stringify({ first, warm }));
  process.exit();
}

/** The package's imports lack extensions, so Node can only load it as a bundle. */
async function installPeer() {
  if (fs.existsSync(PEER_BUNDLE)) return;
  fs.mkdirSync(PEER_FOLDER, { recursive: true });
  fs.writeFileSync(path.join(PEER_FOLDER, "package.json"), JSON.stringify({ dependencies: { [PEER]: PEER_VERSION } }));
  execSync("npm install --ignore-scripts --no-audit --no-fund", { cwd: PEER_FOLDER, stdio: "inherit" });
  const { build } = await import("esbuild");
  const stdin = { contents: `export { BaseImage, Cluster } from "${PEER}";`, resolveDir: PEER_FOLDER };
  await build({ stdin, bundle: true, minify: true, format: "esm", platform: "browser", outfile: PEER_BUNDLE });
}

async function compare() {
  await installPeer();
  const run = (side, flags = []) => {
    const options = { encoding: "utf8", timeout: PATIENCE_MILLIS };
    const output = execFileSync(process.execPath, [...flags, fileURLToPath(import.meta.url), side], options);
    return JSON.parse(output.trim().split("\n").at(-1));
  };
  const runs = Array.from({ length: PROCESSES }, () => ({
    podlab: run("podlab"),
    compiled: run("podlab", COMPILE_WHILE_LOADING),
    webernetes: run("webernetes"),
  }));
  console.log(`Node ${process.version}, milliseconds of CPU:`);
  console.dir(runs, { depth: null });
  for (const [work, side, rounds] of [
    [`${REPLICAS} replicas to Ready, in WebAssembly, both sides warmed up`, "podlab", "warm"],
    ["the same, first in a process, with the module compiled while it loads", "compiled", "first"],
    ["the same, first in a process, with V8 compiling the module on the way", "podlab", "first"],
  ]) {
    const [ours, theirs] = [side, "webernetes"].map((name) => median(runs.flatMap((each) => each[name][rounds])));
    report({
      work,
      measured: `${Math.floor(theirs / ours)} times less: ${ours.toFixed(1)} ms against ${theirs.toFixed(0)} ms`,
      target: `100 times less CPU than webernetes ${PEER_VERSION}`,
      met: theirs / ours >= 100,
    });
  }
}

await (process.argv[2] ? sample(process.argv[2]) : compare());
