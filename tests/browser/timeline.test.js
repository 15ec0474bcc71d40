// Time travel: the slider, a second branch, and the comparison.

import assert from "node:assert/strict";
import fs from "node:fs";
import { scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

const REFRESH = fs.readFileSync("examples/09-config-refresh.yaml", "utf8");

function controls({ page }) {
  return { slider: page.getByRole("slider", { name: "Timeline" }), clock: page.getByRole("timer") };
}

async function setColor(visitor, color) {
  const box = visitor.results.getByRole("textbox", { name: "ConfigMap settings, key color" });
  await box.fill(color);
  await box.press("Enter");
}

scenario("a moment inside a jump is shown, and acting there branches, also after a reload", async (visitor) => {
  const { page, results } = visitor;
  const { slider, clock } = controls(visitor);
  await visitor.paste(REFRESH);
  await setColor(visitor, "red");
  await visitor.button("+10 min").click();
  await shows(results, /color\s+red\s+blue.*\sred\s.*blue/s);
  await shows(clock, /^10:00$/);

  await slider.focus();
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await shows(clock, /^0:02$/);
  await shows(results, /looking back at 0:02; the present is 10:00/);
  assert.equal(await slider.getAttribute("aria-valuetext"), "Past: 0:02");

  await setColor(visitor, "pink");
  await shows(results, /This is branch 2/);
  await eventually(async () => assert.match(await page.evaluate(() => localStorage["podlab.playground"]), /branches/));
  await page.reload();
  await visitor.button("Compare").click();
  const panel = page.getByRole("tabpanel", { name: "Timeline" });
  await shows(panel, /data\[color\]\s+red\s+pink/);
  await visitor.button("Switch to branch 1", panel).click();
  await shows(clock, /^10:00$/);
});

scenario("the terminal's scrollback follows a drag, and comes back", async (visitor) => {
  const { slider } = controls(visitor);
  await visitor.run("echo first", /first/);
  await visitor.enter("kubectl create configmap second");
  await shows(visitor.log, /configmap\/second created/);
  await visitor.button("Pause the clock").click();

  // Selected text around the slider must not take the drag.
  await visitor.page.evaluate(() => getSelection().selectAllChildren(document.body));
  const box = await slider.boundingBox();
  await visitor.page.mouse.move(box.x + box.width - 7, box.y + box.height / 2);
  await visitor.page.mouse.down();
  await visitor.page.mouse.move(box.x, box.y + box.height / 2, { steps: 10 });
  await visitor.page.mouse.up();
  await shows(visitor.log, /^$/);
  await visitor.button("Next action or event").click();
  await shows(visitor.log, /first\s*$/);
  assert.equal(await visitor.card("ConfigMap second").count(), 0);

  await visitor.button("To the present").click();
  await shows(visitor.log, /first.*second created/s);
  await visitor.card("ConfigMap second").waitFor();
});
