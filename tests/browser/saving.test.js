// Nothing is lost: by a reload, by a storage that fails, or by a worker that does.

import assert from "node:assert/strict";
import fs from "node:fs";
import { pod, scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

/** Stores these items before the first visit only. */
function stored(items) {
  const store = (items) => localStorage.length === 0 && Object.assign(localStorage, items);
  return ({ page }) => page.addInitScript(store, items);
}

scenario("a reload keeps the text, the cluster, the scrollback and the history", async (visitor) => {
  await visitor.paste(pod("kept"));
  await visitor.run("kubectl create configmap typed", /configmap\/typed created/);
  await visitor.editor.press("ControlOrMeta+End");
  await visitor.page.keyboard.insertText("# the last keystroke");
  await visitor.page.reload();
  await shows(visitor.log, /configmap\/typed created/);
  assert.equal(await visitor.manifest(), `${pod("kept")}# the last keystroke`);
  await visitor.terminal.press("ArrowUp");
  assert.equal(await visitor.terminal.inputValue(), "kubectl create configmap typed");
  await visitor.run("kubectl get configmap/typed pod/kept -o name", /configmap\/typed\npod\/kept/);
});

scenario(
  "what version 1 stored still opens",
  async (visitor) => {
    await visitor.card("Pod frozen").waitFor();
    assert.equal(await visitor.page.locator("html").getAttribute("data-theme"), "dark");
    await visitor.run("kubectl get configmap thawed -o name", /^configmap\/thawed/);
  },
  { before: stored(JSON.parse(fs.readFileSync("tests/browser/fixtures/storage-v1.json", "utf8"))) },
);

const NEWER_WORKSPACE = '{"version":9000}';
for (const [what, saved, kept = saved] of [
  ["cut-off JSON", '{"version":1,"text":"apiVer'],
  ["a later version", '{"version":9000,"text":"kind: Pod"}'],
  [
    "a workspace that the engine refuses",
    JSON.stringify({ version: 1, text: pod("a"), workspace: NEWER_WORKSPACE }),
    NEWER_WORKSPACE,
  ],
]) {
  scenario(
    `${what} is kept for export, also after more work`,
    async (visitor) => {
      await visitor.paste(pod("later"));
      await visitor.card("Pod later").waitFor();
      await visitor.page.reload();
      await visitor.card("Pod later").waitFor();
      const download = visitor.page.waitForEvent("download");
      await visitor.button("Save it as a file").click();
      assert.equal(fs.readFileSync(await (await download).path(), "utf8"), kept);
    },
    { before: stored({ "podlab.playground": saved }) },
  );
}

scenario("two tabs each keep their own text", async (visitor) => {
  await visitor.paste(pod("first-tab"));
  await visitor.page.reload();
  const other = await visitor.page.context().newPage();
  await other.goto(visitor.url);
  await other.getByRole("textbox", { name: "Manifest" }).fill(pod("second-tab"));
  await other.reload();
  await visitor.page.reload();
  await visitor.card("Pod first-tab").waitFor();
  await other.getByRole("article", { name: "Pod second-tab" }).waitFor();
});

scenario("a full storage gets a notice", async (visitor) => {
  await visitor.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visitor.paste(pod("unsaved"));
  await shows(visitor.page.getByRole("alert"), /not being saved/);
});

for (const [what, sabotage, report] of [
  ["crashes", "self.onmessage = () => { throw new WebAssembly.RuntimeError('unreachable') }", /crashed/],
  ["hangs", "self.onmessage = () => {}", /limit of 15 seconds/],
]) {
  scenario(`a worker that ${what} is reported and restarted, with the text and the cluster`, async (visitor) => {
    await visitor.paste(pod("survivor"));
    await visitor.run("kubectl create configmap before", /created/);
    await visitor.button("Pause the clock").click();
    await visitor.run("echo saved", /saved/);
    await eventually(() => assert.equal(visitor.page.workers().length, 1));
    await visitor.page.workers()[0].evaluate(`void (${sabotage})`);
    await visitor.enter("kubectl delete configmap before");
    await shows(visitor.page.getByRole("alert"), report);
    await visitor.run("kubectl get configmap/before pod/survivor -o name", /configmap\/before\npod\/survivor/);
    assert.equal(await visitor.manifest(), pod("survivor"));
  });
}
