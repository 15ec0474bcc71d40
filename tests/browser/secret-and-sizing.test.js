// A Secret's way and Sizing, by their values.

import assert from "node:assert/strict";
import fs from "node:fs";
import { scenario } from "./scenario.js";
import { shows } from "./site.js";

async function open(visitor, name, manifest) {
  await visitor.paste(manifest);
  await visitor.page.getByRole("tab", { name }).click();
  return visitor.page.getByRole("tabpanel", { name });
}

scenario("a Secret's value stays out of the picture until it is asked for", async (visitor) => {
  const panel = await open(visitor, "Secret", "");
  await visitor.button("Open an example", panel).click();
  await shows(panel.getByRole("row", { name: /^User ci/ }), /no\s+no\s+create deployments/);
  assert.doesNotMatch(await panel.innerHTML(), /s3cr3t|czNjcjN0/);
  await visitor.button("Show the value", panel).click();
  await panel.getByText("As text").click();
  await shows(panel.getByRole("row", { name: /^API server/ }), /base64: czNjcjN0.*User ci, by making a pod/s);
  await shows(panel.getByRole("row", { name: /^etcd Not encrypted/ }), /password\.\.s3cr3t/);
  await shows(panel.getByRole("row", { name: /^etcd If it were/ }), /k8s:enc:aescbc:v1:key1:/);
});

scenario("Sizing reads pasted kubectl top, and divides a live node in one click", async (visitor) => {
  const panel = await open(visitor, "Sizing", fs.readFileSync("examples/24-divide-a-node.yaml", "utf8"));
  const from = panel.getByRole("combobox", { name: "Size from" });
  await from.selectOption("kubectl top output");
  await panel.getByRole("textbox").fill("$ k top pod\r\ncache\u00a0\u00a0100m  200Mi\r\n<b>oops</b>\r\n");
  await shows(panel, /Line 3 was left out: <b>oops<\/b>/);
  await shows(panel.getByRole("row", { name: /^requests.memory/ }), /usual 200Mi × 1.3 = 260Mi\s+1Gi/);

  await visitor.page.getByRole("tab", { name: "Terminal" }).click();
  await visitor.run("kubectl get deploy shop", /2\/3/);
  await visitor.page.getByRole("tab", { name: "Sizing" }).click();
  await from.selectOption("A node's free room");
  await panel.getByRole("textbox", { name: "Headroom" }).fill("25");
  await shows(panel, /up to 1750m of CPU and 7872Mi of memory/);
  await visitor.button("Apply to Deployment shop", panel).click();
  await shows(panel, /Deployment shop has these values/);
  await visitor.page.getByRole("tab", { name: "Terminal" }).click();
  await visitor.run("sleep 8; kubectl get deploy shop; grep -c 1750m manifest.yaml", /3\/3.*\n2$/ms);
});
