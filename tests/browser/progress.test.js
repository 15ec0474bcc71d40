// Progress in the course is not lost: by an export, by another tab, or by a storage that fails.

import assert from "node:assert/strict";
import fs from "node:fs";
import { choose, go, marks, PREDICTION, predict, region } from "./course.js";
import { scenario } from "./scenario.js";
import { shows } from "./site.js";

const done = ({ page }, count) => shows(page.getByRole("main"), new RegExp(`\\b${count} of \\d+ exercises done`));

async function downloaded(visitor, button) {
  const download = visitor.page.waitForEvent("download");
  await visitor.button(button).first().click();
  return fs.readFileSync(await (await download).path(), "utf8");
}

async function solveOne(visitor) {
  await go(visitor, PREDICTION);
  await predict(visitor, "Guaranteed", "400m");
}

scenario("what version 1 stored still opens", async (visitor) => {
  const stored = JSON.parse(fs.readFileSync("tests/browser/fixtures/course-v1.json", "utf8"));
  await visitor.page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await go(visitor, "exercises");
  await done(visitor, 1);
  await go(visitor, PREDICTION);
  await shows(marks(visitor), /You predicted it/);
  await go(visitor, "exercises/04-qos/make-it-guaranteed");
  await shows(visitor.log, /configmap\/frozen created/);
  await go(visitor, "drills/qos");
  await shows(visitor.page.locator(".crumbs"), /of 1 right/);
  await go(visitor, "exam");
  await shows(region(visitor, "Your report"), /Not passed/);
  assert.equal(await visitor.page.getByRole("alert").count(), 0);
});

scenario("an export brings progress and work to an empty browser, and another file is refused", async (visitor) => {
  await solveOne(visitor);
  await go(visitor, "exercises");
  const exported = await downloaded(visitor, "Export progress");
  await visitor.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await visitor.page.reload();
  await choose(visitor, "Import progress", "kind: Pod");
  await shows(visitor.page.getByRole("alert"), /line 1.*Nothing was changed/);
  await done(visitor, 0);
  await choose(visitor, "Import progress", `\`\`\`json\r\n${exported}\r\n\`\`\`\r\n`);
  await done(visitor, 1);
  await go(visitor, PREDICTION);
  await shows(marks(visitor), /You predicted it/);
});

scenario("an export of version 1 still opens", async (visitor) => {
  await go(visitor, "exercises");
  await choose(visitor, "Import progress", fs.readFileSync("tests/browser/fixtures/export-v1.json"));
  await done(visitor, 1);
  await go(visitor, "exercises/04-qos/make-it-guaranteed");
  await shows(visitor.log, /configmap\/frozen created/);
});

scenario("two tabs add to each other's progress", async (visitor) => {
  await go(visitor, "drills/qos");
  await visitor.button("Lock in and watch").waitFor();
  const other = new visitor.constructor(await visitor.page.context().newPage(), visitor.url);
  await solveOne(other);
  await predict(visitor, "Burstable");
  await go(other, "exercises");
  await done(other, 1);
  await go(other, "drills");
  await shows(other.page.getByRole("main"), /of 1 right/);
});

scenario("a full storage gets a notice, and the progress can still be exported", async (visitor) => {
  await visitor.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await solveOne(visitor);
  await shows(visitor.page.getByRole("alert"), /not being saved/);
  const { progress } = JSON.parse(await downloaded(visitor, "Export progress")).data;
  assert.deepEqual(progress.exercises, { "04-qos/limits-alone": 100 });
});

scenario("progress of a later version is kept for export, also after more work", async (visitor) => {
  const later = '{"version":9000,"data":{}}';
  await visitor.page.evaluate((text) => localStorage.setItem("podlab.course.progress", text), later);
  await solveOne(visitor);
  await go(visitor, "exercises");
  await done(visitor, 1);
  assert.equal(await downloaded(visitor, "Save it as a file"), later);
});
