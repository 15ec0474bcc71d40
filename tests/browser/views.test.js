// The five views, and how they point at the manifest.

import assert from "node:assert/strict";
import { pod, scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

const LIMITS_ONLY = "resources:\n  limits:\n    cpu: 700m\n    memory: 256Mi\n";

scenario("QoS follows each keystroke, and shows the grid", async (visitor) => {
  await visitor.paste(pod("web", LIMITS_ONLY));
  await shows(visitor.card("Pod web"), /Guaranteed/);
  await visitor.page.keyboard.insertText("      requests:\n        memory: 128Mi");
  await shows(visitor.card("Pod web"), /Burstable/);
  const qos = await visitor.view("Pod web", "QoS");
  await shows(qos.locator("td.marked"), /128Mi.*256Mi/s);
});

scenario("effective requests mark the peak of the start-up", async (visitor) => {
  const init = "  initContainers:\n  - name: migrate\n    image: busybox\n    resources: {requests: {cpu: 900m}}\n";
  await visitor.paste(pod("web", "resources: {requests: {cpu: 200m}}\n") + init);
  await shows(visitor.card("Pod web"), /900m/);
  const requests = await visitor.view("Pod web", "Effective requests");
  await shows(requests.locator("td.peak"), /900m/);
});

scenario("submitted and stored names the LimitRange that filled a field in", async (visitor) => {
  const range =
    "kind: LimitRange\nmetadata: {name: house-rules}\nspec: {limits: [{type: Container, default: {cpu: 300m}}]}";
  await visitor.paste(`apiVersion: v1\n${range}\n---\n${pod("web")}`);
  const stored = await visitor.view("Pod web", "Submitted and stored");
  await shows(stored.getByRole("row", { name: /limits\W+cpu/ }), /300m.*house-rules/s);
  await visitor.editor.locator("[data-note*='300m']").first().waitFor();
});

scenario("a quota refuses a pod in Kubernetes' words, with a bar, and the offered change fits", async (visitor) => {
  const quota = "kind: ResourceQuota\nmetadata: {name: team}\nspec: {hard: {requests.cpu: 500m}}";
  await visitor.paste(`apiVersion: v1\n${quota}\n---\n${pod("web", "resources:\n  requests:\n    cpu: 700m\n")}`);
  const card = visitor.card("Pod web");
  await shows(
    card,
    /exceeded quota: team, requested: requests.cpu=700m, used: requests.cpu=0, limited: requests.cpu=500m/,
  );
  await card.locator("rect[data-fill=refused]").first().waitFor();
  await visitor.button(/Lower/, card).first().click();
  await shows(visitor.editor, /^ {8}cpu: 500m$/m);
  await eventually(async () => assert.doesNotMatch(await card.innerText(), /exceeded quota/));
});

const CONFIG = `apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {COLOR: blue}
---
apiVersion: v1
kind: Secret
metadata: {name: login}
stringData: {PASSWORD: hunter2}
---
${pod("web", "envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: login}}]\nvolumeMounts: [{name: settings, mountPath: /etc/app}]\n")}  volumes: [{name: settings, configMap: {name: settings}}]
`;

scenario("config: a volume follows its ConfigMap with time, and env only with a restart", async (visitor) => {
  await visitor.paste(CONFIG);
  const config = await visitor.view("Pod web", "Config");
  const variable = config.getByRole("row", { name: /^COLOR/ });
  const file = config.getByRole("row", { name: /\/etc\/app\/COLOR/ });
  await config.getByRole("textbox", { name: /COLOR/ }).fill("green");
  await visitor.page.keyboard.press("Enter");
  await shows(file, /blue.*stale/s);
  await visitor.button("+10 min").click();
  await shows(file, /^(?!.*stale).*green/s);
  await shows(variable, /blue.*stale/s);
  await visitor.button("Restart app", config).click();
  await visitor.button("+1 min").click();
  await shows(variable, /^(?!.*stale).*green/s);
});

scenario("a Secret's value is hidden until it is asked for", async (visitor) => {
  await visitor.paste(CONFIG);
  const row = (await visitor.view("Pod web", "Config")).getByRole("row", { name: /^PASSWORD/ });
  await row.waitFor();
  assert.doesNotMatch(await visitor.results.innerHTML(), /hunter2/);
  await visitor.button("Show", row).click();
  await shows(row, /hunter2/);
});

scenario("pointing at a number lights its text, and the reverse", async (visitor) => {
  await visitor.paste(pod("web", LIMITS_ONLY));
  const number = (await visitor.view("Pod web", "QoS")).locator("[data-spans]", { hasText: "700m" }).first();
  await number.hover();
  await shows(visitor.editor.locator(".lit-line").first(), /cpu: 700m/);
  await visitor.editor.locator(".cm-line", { hasText: "256Mi" }).hover();
  await shows(visitor.results.locator(".piece[data-lit]").first(), /256Mi/);
  assert.equal(await number.getAttribute("data-lit"), null);
});

scenario("the Nodes and Events tabs show the chosen cluster", async (visitor) => {
  await visitor.paste(pod("web"));
  await visitor.page.getByRole("combobox", { name: "Cluster" }).selectOption("small");
  await visitor.page.getByRole("tab", { name: "Nodes" }).click();
  await shows(visitor.page.getByRole("tabpanel", { name: "Nodes" }), /controlplane.*node01/s);
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.page.keyboard.press("ArrowLeft");
  await shows(visitor.page.getByRole("tabpanel", { name: "Events" }), /Successfully assigned default\/web to node01/);
});
