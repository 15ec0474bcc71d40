// The dock and the renderer, by way of the Refresh picture.

import assert from "node:assert/strict";
import fs from "node:fs";
import { go, PREDICTION, predict } from "./course.js";
import { scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

const EXAMPLE = fs.readFileSync("examples/09-config-refresh.yaml", "utf8");

async function openRefresh(visitor, manifest = EXAMPLE) {
  await visitor.paste(manifest);
  await visitor.page.getByRole("tab", { name: "Refresh" }).click();
  return visitor.page.getByRole("tabpanel", { name: "Refresh" });
}

async function change(visitor, panel, value) {
  await panel.getByRole("textbox").fill(value);
  await visitor.button("Change", panel).click();
}

const lane = (panel, name) => panel.getByRole("img", { name }).waitFor();

/** Counts what is set in motion from now on. */
const countAnimations = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animations = 0;
    Element.prototype.animate = function (...parameters) {
      window.animations += 1;
      return animate.apply(this, parameters);
    };
  });

scenario("Refresh follows a value: the volume at a sync, and the rest at a restart", async (visitor) => {
  const panel = await openRefresh(visitor, "");
  await visitor.button("Open an example", panel).click();
  await lane(panel, "env COLOR: blue, fresh");
  await countAnimations(visitor.page);
  await change(visitor, panel, "<b>green</b>");
  await lane(panel, /^volume \/etc\/settings\/color: blue, stale, fresh in \d+s$/);
  await visitor.button("Wait 1 minute", panel).click();
  await lane(panel, "volume /etc/settings/color: <b>green</b>, fresh");
  await lane(panel, "subPath /etc/color: blue, stale until a restart");
  await lane(panel, "app's own copy /etc/settings/color: blue, stale until the app rereads");
  await visitor.button("Restart app", panel).click();
  await lane(panel, "env COLOR: <b>green</b>, fresh");
  await panel.getByText("As text").click();
  await shows(panel.getByRole("row", { name: /^subPath/ }), /fresh\s+0:00 blue → .*1:0\d <b>green<\/b>/);
  assert.ok((await visitor.page.evaluate(() => window.animations)) > 0);
});

scenario("shapes and lines point at each other, by pointer and by keyboard", async (visitor) => {
  const panel = await openRefresh(visitor);
  await visitor.button("Enlarge").click();
  await visitor.results.waitFor({ state: "hidden" });
  const env = panel.getByRole("img", { name: /^env COLOR/ });
  await visitor.editor.locator(".cm-line", { hasText: "name: COLOR" }).hover();
  await eventually(async () => assert.equal(await env.getAttribute("data-lit"), ""));

  await visitor.button("web", panel).focus();
  await visitor.page.keyboard.press("Tab");
  await shows(visitor.editor.locator(".lit-line"), /color: blue/);
  await visitor.page.keyboard.press("ArrowDown");
  await shows(visitor.editor.locator(".lit-line"), /name: COLOR/);
  await visitor.page.keyboard.press("Tab");
  assert.equal(await visitor.page.evaluate(() => document.activeElement.textContent), "As text");
});

scenario(
  "on a phone a picture is laid out at full size, and keeps still if asked to",
  async (visitor) => {
    const panel = await openRefresh(visitor);
    const drawing = panel.getByRole("group", { name: "Each copy of the value" });
    const spare = (svg) => Math.abs(svg.viewBox.baseVal.width - svg.getBoundingClientRect().width);
    await eventually(async () => assert.ok((await drawing.evaluate(spare)) < 1));
    await countAnimations(visitor.page);
    await change(visitor, panel, "green");
    await lane(panel, "env COLOR: blue, stale until a restart");
    const measured = await visitor.page.evaluate(() => [window.animations, document.documentElement.scrollWidth]);
    assert.deepEqual(measured, [0, 390]);
  },
  { viewport: { width: 390, height: 800 }, reducedMotion: "reduce" },
);

scenario("there is no picture until a prediction is made", async (visitor) => {
  await go(visitor, PREDICTION);
  await visitor.page.getByRole("radio", { name: "Burstable" }).waitFor();
  assert.equal(await visitor.page.getByRole("tab").count(), 0);
  await predict(visitor, "Burstable", "0.4");
  await visitor.page.getByRole("tab", { name: "Refresh" }).click();
  const panel = visitor.page.getByRole("tabpanel", { name: "Refresh" });
  await shows(panel, /It needs a container/);
  // An example would replace the exercise's manifest.
  assert.equal(await panel.getByRole("button").count(), 0);
});
