// The first download, and the full worker that takes over from it. These need a release build.

import assert from "node:assert/strict";
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { examples } from "../../static/trim/rehearsal.js";
import { report } from "../bench/report.js";
import { pod, scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

const BUDGET_BYTES = 700_000;
const LEAN_WORKER = "lean-worker_bg.wasm.lzma";
const FULL_WORKER = "full-worker_bg.wasm";

/** The lean worker's rehearsal has no CronJob. */
const CRON_JOB = `apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
spec:
  schedule: "0 3 * * *"
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: job, image: busybox}]}}}}
`;

for (const locale of ["en-US", "ko-KR"]) {
  scenario(
    `the download up to the answer to a plain pod is within its budget, in ${locale}`,
    async (visitor) => {
      // Typing has it fetched a little later. The answer must come without it.
      await visitor.holdBack(FULL_WORKER);
      await visitor.paste(pod("mine", "resources:\n  requests: {cpu: 300m, memory: 200Mi}\n"));
      await shows(visitor.card("Pod mine"), /Burstable/);
      assert.ok(visitor.requests.every((url) => url.startsWith(visitor.url)));
      const needed = visitor.requests.filter((url) => !url.includes("/full-worker"));
      const files = new Set(needed.map((url) => url.slice(visitor.url.length) || "index.html"));
      assert.ok([...files].some((file) => file.endsWith(LEAN_WORKER)));
      const sizes = [...files].map((file) => gzipSync(fs.readFileSync(`dist/${file}`), { level: 9 }).length);
      const total = sizes.reduce((sum, size) => sum + size);
      report({
        work: `download before the first answer, in ${locale}`,
        measured: `${total.toLocaleString("en")} bytes, ${Math.max(...sizes).toLocaleString("en")} in the largest file`,
        target: "700 KB after gzip, all from one origin",
        met: total <= BUDGET_BYTES,
      });
      assert.ok(total <= BUDGET_BYTES, `${total} bytes after gzip is over ${BUDGET_BYTES}`);
    },
    { locale },
  );
}

scenario("while the engine downloads, the editor works and the results say so", async (visitor) => {
  const release = await visitor.holdBack(LEAN_WORKER);
  await visitor.page.reload({ waitUntil: "commit" });
  await shows(visitor.results, /Starting the cluster/);
  await visitor.paste(pod("impatient"));
  release();
  await visitor.card("Pod impatient").waitFor();
});

scenario("the lean worker answers the examples that it rehearsed by itself", async (visitor) => {
  await visitor.holdBack(FULL_WORKER);
  for (const [number, text] of examples().entries()) {
    await visitor.paste(pod(`before-${number}`));
    await visitor.card(`Pod before-${number}`).waitFor();
    await visitor.paste(text);
    await visitor.card(`Pod before-${number}`).waitFor({ state: "detached" });
  }
});

scenario("what the lean worker lacks waits for the full one, which can still undo an example", async (visitor) => {
  const release = await visitor.holdBack(FULL_WORKER);
  await visitor.button("Examples").click();
  await visitor.button(/^The three QoS classes/).click();
  await visitor.card("Pod web").waitFor({ state: "detached" });
  await visitor.paste(CRON_JOB);
  await visitor.page.getByText("Loading the full engine…").waitFor();
  release();
  await visitor.card("CronJob nightly").waitFor();
  await visitor.button("Undo").click();
  await visitor.card("Pod web").waitFor();
});

scenario("if the full worker cannot be fetched, the page says so and the lean one goes on", async (visitor) => {
  await visitor.page.context().route(`**/${FULL_WORKER}`, (route) => route.abort());
  await visitor.paste(CRON_JOB);
  await visitor.page.getByRole("alert").waitFor();
  await visitor.paste(pod("still-here"));
  await visitor.card("Pod still-here").waitFor();
  assert.ok(visitor.errors.splice(0).every((error) => /fetch|ERR_FAILED/.test(error)));
});

scenario("after a keystroke, the full worker is fetched and takes over", async (visitor) => {
  let number = 0;
  await eventually(async () => {
    await visitor.paste(pod(`typed-${++number}`));
    await visitor.card(`Pod typed-${number}`).waitFor();
    const names = await Promise.all(visitor.page.workers().map((worker) => worker.evaluate(() => self.name)));
    assert.deepEqual(names, ["full-worker"]);
  });
});
