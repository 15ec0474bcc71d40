// The Load picture, by its values.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { eventually, shows, startSite } from "./site.js";

const site = await startSite();
after(() => site.close());

async function open(example) {
  const visitor = await site.visitor({ reducedMotion: "reduce" });
  await visitor.arrive();
  await visitor.paste(readFileSync(`examples/${example}.yaml`, "utf8"));
  await visitor.page.getByRole("tab", { name: "Load" }).click();
  return { visitor, panel: visitor.page.locator(".panel") };
}

function drawn(panel, ...texts) {
  return eventually(async () => {
    const all = await panel.locator("svg text").allTextContents();
    for (const text of texts) assert.ok(all.includes(text), `${text} is not among ${all.join(" | ")}`);
  });
}

test("the keyboard brings a throttled container back within its limit", async () => {
  const { visitor, panel } = await open("17-throttling");
  await drawn(panel, "throttled", "wants 1000m", "limit 300m", "gets 300m", "request 100m", "paused");
  await panel.getByRole("slider", { name: "CPU that web wants" }).press("ArrowRight");
  await drawn(panel, "wants 1500m", "gets 300m");
  await panel.getByRole("slider").fill("4");
  await drawn(panel, "gets 200m", "7800m of 8000m idle");
  await shows(panel, /Every container gets the CPU that it wants/);
  assert.deepEqual(visitor.errors, []);
});

test("the wait after an OOM kill doubles", async () => {
  const { visitor, panel } = await open("15-out-of-memory");
  await drawn(panel, "OOMKilled", "wants 150Mi", "limit 100Mi", "waits 10s");
  await visitor.button("Skip to the restart").click();
  await drawn(panel, "waits 20s", "Restarts in 20s");
});

test("a Burstable pod is evicted when a BestEffort one fills the node", async () => {
  const { visitor, panel } = await open("19-eviction-order");
  await drawn(panel, "8Gi above its request", "2Gi above its request", "within its request");
  await panel.getByRole("slider", { name: "Memory that scratch wants" }).fill("16");
  await shows(panel, /cache ranks first/);
  await visitor.button("Let 15s pass").click();
  await shows(panel, /cache: It was evicted/);
});

test("the four combinations are run side by side", async () => {
  const { panel } = await open("18-cpu-by-weight");
  await drawn(panel, "api 3000m", "batch 1000m", "api 6000m", "batch 2000m");
  await panel.getByRole("combobox", { name: "View" }).selectOption({ label: "Four combinations: CPU" });
  await drawn(panel, "After: 49m · by weight", "After: 1000m · throttled", "After: 666m · by weight", "Before: 1500m");
});
