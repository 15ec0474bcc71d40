// Times keystrokes, and the commands of tests/parity, on the built site. It reports figures and judges none.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import { find, parse } from "../parity/transcript.js";
import { eventually, startSite } from "./site.js";

const WARM_UP = 20;
const KEYSTROKES = 200;
const SLOWEST_SHOWN = 10;
/** A command that still waits after this many jumps of ten seconds is interrupted. */
const JUMPS = 60;
/** Transcripts or folders can be named on the command line. */
const TRANSCRIPTS = process.argv.length > 2 ? process.argv.slice(2) : ["tests/parity"];

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  return { count: sorted.length, "median ms": at(0.5), "p95 ms": at(0.95), "max ms": at(1) };
}

/** Deployments of two replicas, 25 lines each. */
function manifest(lines) {
  const deployment = (number) => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: service-${number}-0
spec:
  replicas: 2
  selector:
    matchLabels:
      app: service-${number}
  template:
    metadata:
      labels:
        app: service-${number}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
          limits:
            cpu: 500m
            memory: 256Mi
---
`;
  return Array.from({ length: lines / 25 }, (_, number) => deployment(number)).join("");
}

/** In the page: the time from the next key to the change of `results`, and to the end of the frame that shows it. */
function timeNextKey(results) {
  window.timed = new Promise((resolve) => {
    const pressed = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const updated = performance.now() - timeStamp;
        const painted = () => resolve({ updated, painted: performance.now() - timeStamp });
        requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
      });
      observer.observe(results, { childList: true, characterData: true, subtree: true });
    };
    document.addEventListener("keydown", pressed, { once: true, capture: true });
  });
}

/** Each key renames the first document, so that every later one is applied again. */
async function keystrokes(visitor, lines) {
  const { keyboard } = visitor.page;
  await visitor.paste(manifest(lines));
  await visitor.card(`Deployment service-${lines / 25 - 1}-0`).waitFor();
  for (const key of ["ControlOrMeta+Home", "ArrowDown", "ArrowDown", "ArrowDown", "End"]) await keyboard.press(key);
  const samples = [];
  for (let count = 1; count <= WARM_UP + KEYSTROKES; count++) {
    await keyboard.press("Shift+ArrowLeft");
    await visitor.results.evaluate(timeNextKey);
    await keyboard.press(String(count % 10));
    samples.push(await visitor.page.evaluate(() => window.timed));
  }
  const times = (name) => spread(samples.slice(WARM_UP).map((sample) => sample[name]));
  return { [`${lines} lines, to the DOM`]: times("updated"), [`${lines} lines, to paint`]: times("painted") };
}

/** In the worker: notes how long the engine takes over each message. */
function timeMessages() {
  const handle = self.onmessage;
  self.times = [];
  self.onmessage = (message) => {
    const start = performance.now();
    handle(message);
    self.times.push(performance.now() - start);
  };
}

async function commands(visitor) {
  const { page } = visitor;
  await visitor.paste("");
  await page.getByRole("combobox", { name: "Cluster" }).selectOption("small");
  await visitor.run("echo ready", /ready/);
  await eventually(() => assert.equal(page.workers().length, 1));
  const [worker] = page.workers();
  await worker.evaluate(timeMessages);

  /** The time of the request that `act` causes. The page follows each with one to save the session. */
  const timed = async (act) => {
    await worker.evaluate(() => self.times.splice(0));
    await act();
    let times = [];
    while (times.length < 2) times = await worker.evaluate(() => self.times);
    return times[0];
  };
  const waiting = () => visitor.button("Ctrl-C").isVisible();

  const samples = [];
  for (const name of TRANSCRIPTS.flatMap(find)) {
    await visitor.paste("");
    await visitor.button("Reset cluster").click();
    // Once the cluster is live, the editor's text is only a file, as it is for a transcript.
    await visitor.run("echo ready", /ready/);
    await visitor.button("Pause the clock").click();
    const beside = name.replace(/t$/, "yaml");
    if (fs.existsSync(beside)) await visitor.paste(fs.readFileSync(beside, "utf8"));
    await visitor.run("echo ready", /ready/);

    for (const { command } of parse(name).steps) {
      const steps = [await timed(() => visitor.enter(command))];
      while (steps.length <= JUMPS && (await waiting())) steps.push(await timed(() => visitor.button("+10 s").click()));
      if (await waiting()) await timed(() => visitor.button("Ctrl-C").click());
      samples.push({ transcript: name, command: command.split("\n")[0].slice(0, 60), ms: Math.max(...steps) });
    }
  }
  return samples;
}

const site = await startSite();
try {
  const visitor = await site.visitor();
  await visitor.arrive();
  const version = visitor.page.context().browser().version();
  console.log(`Chromium ${version} on ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);

  console.log("\nFrom a keystroke to its results");
  console.table({ ...(await keystrokes(visitor, 100)), ...(await keystrokes(visitor, 1000)) });

  console.log("\nThe worker's time for a command of tests/parity, or for its slowest ten seconds of waiting");
  const samples = await commands(visitor);
  console.table({ commands: spread(samples.map(({ ms }) => ms)) });
  const slowest = samples.toSorted((a, b) => b.ms - a.ms).slice(0, SLOWEST_SHOWN);
  console.table(slowest.map((sample) => ({ ...sample, ms: Number(sample.ms.toFixed(1)) })));
  assert.deepEqual(visitor.errors, []);
} finally {
  await site.close();
}
