// Writing the manifest: help, fixes, examples and files.

import assert from "node:assert/strict";
import fs from "node:fs";
import { pod, scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

const MISTAKE = pod("web", "resources:\n  limits:\n    memory: 512MB # measured\n");

scenario("a fix on a card keeps the comment, and can be undone", async (visitor) => {
  await visitor.paste(MISTAKE);
  await visitor.button(/512M/, visitor.results).first().click();
  await shows(visitor.editor, /memory: 512Mi? # measured/);
  await shows(visitor.card("Pod web"), /Burstable/);
  await visitor.editor.press("ControlOrMeta+z");
  await shows(visitor.editor, /memory: 512MB # measured/);
});

scenario("a mistake is underlined, and its tooltip has the fix", async (visitor) => {
  await visitor.paste(MISTAKE);
  await visitor.editor.locator(".cm-lintRange", { hasText: "512MB" }).hover();
  await visitor.page.locator(".cm-diagnosticAction").first().click();
  await shows(visitor.editor, /memory: 512Mi? # measured/);
});

scenario("fields are completed and explained", async (visitor) => {
  await visitor.paste(`${pod("web")}    `);
  await visitor.page.keyboard.type("imagePullP");
  await visitor.page.getByRole("option", { name: /imagePullPolicy/ }).click();
  await shows(visitor.editor, /^ {4}imagePullPolicy:/m);
  await visitor.editor.getByText("containers").hover();
  await shows(visitor.page.locator(".hover-help"), /List of containers belonging to the pod/);
});

scenario("a field that was begun before the editor's help arrived is completed too", async (visitor) => {
  const release = await visitor.holdBack("assistance-*.js");
  await visitor.page.reload();
  await visitor.paste(`${pod("web")}    `);
  await visitor.page.keyboard.type("imagePullP");
  release();
  await visitor.page.getByRole("option", { name: /imagePullPolicy/ }).click();
  await shows(visitor.editor, /^ {4}imagePullPolicy:/m);
});

scenario("while the text is broken, the last good result stays and is marked", async (visitor) => {
  await visitor.paste(pod("web"));
  await shows(visitor.card("Pod web"), /BestEffort/);
  await visitor.page.keyboard.insertText('    args: ["unclosed');
  await shows(visitor.card("Pod web"), /stale.*BestEffort/is);
});

scenario("every example opens and gives results", async (visitor) => {
  const index = JSON.parse(fs.readFileSync("examples/index.json", "utf8"));
  assert.ok(index.length >= 12);
  for (const { file, en } of index) {
    await visitor.paste("");
    await visitor.results.getByRole("article").first().waitFor({ state: "detached" });
    await visitor.button("Examples").click();
    await visitor.button(`${en.title} ${en.about}`).click();
    await visitor.results.getByRole("article").first().waitFor();
    const [firstLine] = fs.readFileSync(`examples/${file}`, "utf8").split("\n");
    assert.equal((await visitor.manifest()).split("\n")[0], firstLine);
  }
});

scenario("a UTF-16 file with CRLF opens, and downloads as UTF-8", async (visitor) => {
  const text = `# 한글\n${pod("from-windows")}`;
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.button("Open").click();
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await (await chooser).setFiles({ name: "pod.yaml", mimeType: "text/yaml", buffer });
  await visitor.card("Pod from-windows").waitFor();

  const download = visitor.page.waitForEvent("download");
  await visitor.button("Download").click();
  assert.equal(fs.readFileSync(await (await download).path(), "utf8"), text);
});

async function drop(visitor, texts) {
  const dataTransfer = await visitor.page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const text of texts) transfer.items.add(new File([text], "dropped.yaml"));
    return transfer;
  }, texts);
  await visitor.editor.dispatchEvent("drop", { dataTransfer });
}

scenario("dropped files replace the text, and one past the limit changes nothing", async (visitor) => {
  await drop(visitor, [pod("one"), pod("two")]);
  const both = `${pod("one")}\n---\n${pod("two")}`;
  await eventually(async () => assert.equal(await visitor.manifest(), both));
  await drop(visitor, ["#".repeat(6_000_000)]);
  await shows(visitor.page.getByRole("alert"), /limit of 5 MB/);
  assert.equal(await visitor.manifest(), both);
});
