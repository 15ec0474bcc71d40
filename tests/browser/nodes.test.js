// The Nodes and Resize pictures, by their values.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

async function open(visitor, example, name) {
  await visitor.paste(readFileSync(`examples/${example}.yaml`, "utf8"));
  await visitor.page.getByRole("tab", { name }).click();
  return visitor.page.getByRole("tabpanel", { name });
}

scenario("a Pending pod sticks out of each node, until one is added that it fits on", async (visitor) => {
  const panel = await open(visitor, "13-pending", "Nodes");
  await shows(panel, /big is Pending\. It requests 5 of cpu, and the most that one node has free is 4\./);
  const width = async (part) =>
    Number(await panel.locator(`rect[data-key="${part}:node01:cpu"]`).getAttribute("width"));
  const cpu = (await width("room")) / 8;
  assert.deepEqual(
    [await width("held"), await width("missing")].map((it) => Math.round(it / cpu)),
    [5, 1],
  );

  await visitor.button(/Labels, taints/, panel).click();
  await panel.getByRole("textbox", { name: "Taint node01" }).fill("gpu=yes:Never");
  await visitor.button("Taint", panel).click();
  await shows(panel, /invalid taint effect: Never/);

  await visitor.button("Add a node of 16 CPUs and 64Gi", panel).click();
  await shows(panel, /9 requested of 16 allocatable/);
  await shows(panel, /The DaemonSet agent keeps one pod on each eligible node/);
  assert.doesNotMatch(await panel.innerText(), /is Pending/);
});

scenario("a Deferred resize is desired, and neither allocated nor actual", async (visitor) => {
  const panel = await open(visitor, "21-resize", "Resize");
  await visitor.button("Twice the CPU: 2", panel).click();
  await shows(panel, /with no restart.*3 pods are replaced in \d+ s, with at most 4 at once/s);

  await panel.getByRole("textbox", { name: "requests.cpu" }).fill("6");
  await shows(panel, /The resize is Deferred/);
  await visitor.button("Resize in place", panel).click();
  await shows(panel, /Deferred: 4 fits now/);
  await eventually(async () => {
    const bars = panel.locator('rect[data-key^="cpu:resize-"]:not([data-key$=":limit"])');
    assert.deepEqual(await bars.evaluateAll((all) => all.map((bar) => bar.getAttribute("aria-label"))), [
      "Desired cpu: request 6 · limit 6",
      "Allocated cpu: request 1",
      "Actual cpu: request 1 · limit 2",
    ]);
  });
});
