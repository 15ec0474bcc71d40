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
/** In each process. The first has the JavaScript engine compile the code, on either side. */
const ROUNDS = 5;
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
 * Prints the milliseconds of each round, over all of the process's threads.
 * @param {string} side
 */
async function sample(side) {
  const round = await SIDES[side]();
  const millis = [];
  while (millis.length < ROUNDS) {
    const before = process.cpuUsage();
    const tidy = await round();
    const { user, system } = process.cpuUsage(before);
    millis.push((user + system) / 1000);
    await tidy?.();
    // Compilers in the background finish, and are charged to no round.
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  console.log(JSON.stringify(millis));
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
  const samples = { podlab: [], webernetes: [] };
  for (let count = 0; count < PROCESSES; count++) {
    for (const [side, processes] of Object.entries(samples)) {
      const options = { encoding: "utf8", timeout: PATIENCE_MILLIS };
      const output = execFileSync(process.execPath, [fileURLToPath(import.meta.url), side], options);
      processes.push(JSON.parse(output.trim().split("\n").at(-1)));
    }
  }
  console.log(`Node ${process.version}, milliseconds of CPU in each round of each process:`, samples);
  for (const [work, rounds] of [
    [`${REPLICAS} replicas to Ready, in WebAssembly`, (millis) => millis.slice(1)],
    ["the same, the first time in a process", (millis) => millis.slice(0, 1)],
  ]) {
    const [ours, theirs] = Object.values(samples).map((processes) => median(processes.flatMap(rounds)));
    report({
      work,
      measured: `${Math.floor(theirs / ours)} times less: ${ours.toFixed(1)} ms against ${theirs.toFixed(0)} ms`,
      target: `100 times less CPU than webernetes ${PEER_VERSION}`,
      met: theirs / ours >= 100,
    });
  }
}

await (process.argv[2] ? sample(process.argv[2]) : compare());
