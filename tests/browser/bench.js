// Times keystrokes, and the commands of tests/parity, on the built site.

import assert from "node:assert/strict";
import os from "node:os";
import { setTimeout } from "node:timers/promises";
import { report } from "../bench/report.js";
import { find, parse } from "../parity/transcript.js";
import { eventually, startSite } from "./site.js";

const WARM_UP = 20;
const KEYSTROKES = 200;
const SLOWEST_SHOWN = 10;
const COMMAND_MILLIS = 16;
/** The first pass includes compiling whatever runs for the first time. */
const PASSES = 3;
/** A command that waits for longer is interrupted. */
const LONGEST_WAIT_SECONDS = 600;
/** A key is down for this long, and the next follows about as much later: the pace of a very fast typist. */
const KEY_MILLIS = 35;
const FRAME_MILLIS = 17;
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

/**
 * In the page: for each key, the time to the change of `results`, and to the end of the frame that shows it.
 * Each answer is announced on the console, so that nothing has to ask the page while it works on a key.
 */
function timeKeys(results) {
  const pressed = ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const updated = performance.now() - timeStamp;
      const painted = () => console.info(JSON.stringify({ updated, painted: performance.now() - timeStamp }));
      requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
    });
    observer.observe(results, { childList: true, characterData: true, subtree: true });
  };
  document.addEventListener("keydown", pressed, { capture: true });
  window.stopTiming = () => document.removeEventListener("keydown", pressed, { capture: true });
}

/** Each key makes the first name longer or shorter, so every later document moves and is applied again. */
async function keystrokes(visitor, lines) {
  const { page } = visitor;
  await visitor.paste(manifest(lines));
  await visitor.card(`Deployment service-${lines / 25 - 1}-0`).waitFor();
  for (const key of ["ControlOrMeta+Home", "ArrowDown", "ArrowDown", "ArrowDown", "End"])
    await page.keyboard.press(key);
  await visitor.results.evaluate(timeKeys);
  const samples = [];
  for (let count = 1; count <= WARM_UP + KEYSTROKES; count++) {
    // The pause varies, so that keys fall anywhere between two frames.
    await setTimeout(KEY_MILLIS + (count % FRAME_MILLIS));
    const answer = page.waitForEvent("console", (message) => message.type() === "info");
    await page.keyboard.press(count % 2 ? String(count % 10) : "Backspace", { delay: KEY_MILLIS });
    samples.push(JSON.parse((await answer).text()));
  }
  await page.evaluate(() => window.stopTiming());
  const times = (name) => spread(samples.slice(WARM_UP).map((sample) => sample[name]));
  return { updated: times("updated"), painted: times("painted") };
}

function reportKeys(work, times, targetMillis) {
  report({
    work,
    measured: `median ${times["median ms"]} ms, 95th percentile ${times["p95 ms"]} ms`,
    target: `${targetMillis} ms at the 95th percentile`,
    met: times["p95 ms"] <= targetMillis,
  });
}

/** In the worker: the time of each command, or of the slowest second of its waiting, which is one tick of the clock. */
async function timeCommands([commands, longestWait]) {
  const { Trial } = await import(new URL("full-worker.js", self.location.href).href);
  const trial = new Trial();
  const times = commands.map((command) => {
    let slowest = 0;
    const waits = (step) => {
      const start = performance.now();
      const waiting = step();
      slowest = Math.max(slowest, performance.now() - start);
      return waiting;
    };
    let waiting = waits(() => trial.enter(command));
    for (let second = 0; waiting && second < longestWait; second++) waiting = waits(() => trial.advance(1000));
    if (waiting) waits(() => trial.interrupt());
    return slowest;
  });
  trial.free();
  return times;
}

async function commands(worker) {
  const samples = [];
  for (const transcript of TRANSCRIPTS.flatMap(find)) {
    const commands = parse(transcript).steps.map(({ command }) => command);
    const times = await worker.evaluate(timeCommands, [commands, LONGEST_WAIT_SECONDS]);
    samples.push(...times.map((ms, at) => ({ transcript, command: commands[at].split("\n")[0].slice(0, 60), ms })));
  }
  return samples;
}

const site = await startSite();
try {
  const visitor = await site.visitor();
  await visitor.arrive();
  const version = visitor.page.context().browser().version();
  console.log(`Chromium ${version} on ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);

  await visitor.run("echo ready", /ready/);
  await eventually(() => assert.equal(visitor.page.workers().length, 1));
  await visitor.button("Reset cluster").click();

  const [short, long] = [await keystrokes(visitor, 100), await keystrokes(visitor, 1000)];
  reportKeys("keystroke to the DOM, 100 lines", short.updated, 16);
  reportKeys("keystroke to the DOM, 1,000 lines", long.updated, 50);
  reportKeys("keystroke to painted result, 100 lines", short.painted, 50);

  const [worker] = visitor.page.workers();
  const passes = [];
  while (passes.length < PASSES) passes.push(await commands(worker));
  const best = passes[0].map((sample, at) => ({ ...sample, ms: Math.min(...passes.map((pass) => pass[at].ms)) }));
  const measured = (samples) => {
    const { count, "median ms": median, "max ms": most } = spread(samples.map(({ ms }) => ms));
    const slow = samples.filter(({ ms }) => ms > COMMAND_MILLIS).length;
    return `median ${median} ms, slowest ${most} ms; ${slow} of ${count} take over ${COMMAND_MILLIS} ms`;
  };
  report({
    work: `a terminal command in the worker, best of ${PASSES} runs`,
    measured: measured(best),
    target: `${COMMAND_MILLIS} ms for each`,
    met: best.every(({ ms }) => ms <= COMMAND_MILLIS),
  });
  report({ work: "the same, the first time that the worker runs it", measured: measured(passes[0]) });
  console.log("The slowest commands:");
  const slowest = best.toSorted((a, b) => b.ms - a.ms).slice(0, SLOWEST_SHOWN);
  console.table(slowest.map((sample) => ({ ...sample, ms: Number(sample.ms.toFixed(1)) })));
  assert.deepEqual(visitor.errors, []);
} finally {
  await site.close();
}
