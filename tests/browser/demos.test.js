// Presenter mode: a demo from start to end, improvising, and an instructor's own file.

import assert from "node:assert/strict";
import fs from "node:fs";
import { choose, go } from "./course.js";
import { scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

const OWN = fs.readFileSync("crates/tutor/tests/demo-v1.yaml", "utf8");

const slide = ({ page }) => page.locator("main[aria-busy=false]");

async function press(visitor, key, expected) {
  await visitor.page.keyboard.press(key);
  await shows(slide(visitor), expected);
}

async function assertReadable({ page }) {
  const [size, overflow] = await page.locator(".stage").evaluate((stage) => {
    const inside = stage.firstElementChild;
    const size = inside.currentCSSZoom * Number.parseFloat(getComputedStyle(inside).fontSize);
    return [size, stage.scrollHeight - stage.clientHeight + stage.scrollWidth - stage.clientWidth];
  });
  assert.ok(size >= 18, `type of ${size} px`);
  assert.equal(overflow, 0);
}

scenario(
  "a demo goes from start to end by the arrow keys, asks before it tells, and goes back",
  async (visitor) => {
    const { page } = visitor;
    await page.getByRole("link", { name: "Demos" }).click();
    await page.getByRole("link", { name: /The replica that never came/ }).click();
    await shows(slide(visitor), /caps a namespace's total/);
    await press(visitor, "ArrowRight", /Question 1 of 4.*replicas: 4.*cpu: 300m/s);
    assert.doesNotMatch(await slide(visitor).innerText(), /three pods run|1200m/);
    for (const expected of [
      /three pods run.*900m used \+ 300m asked/s,
      /Is the fourth pod Pending/,
      /never created.*AGE(\s+web-\S+ +1\/1 +Running[^\n]*){3}\n(?!web)/s,
      /Question 3 of 4/,
      /must specify requests\.cpu for: bare/,
      /defaultRequest: \{cpu: 50m\}/,
      /It is accepted.*950m/s,
      /Pair a quota with a LimitRange/,
    ]) {
      await press(visitor, "ArrowRight", expected);
      await assertReadable(visitor);
    }
    for (const key of ["ArrowRight", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await press(visitor, "PageUp", /must specify requests\.cpu for: bare/);
    await page.reload();
    await shows(slide(visitor), /must specify requests\.cpu for: bare/);
    await visitor.button("한국어").click();
    await shows(slide(visitor), /모든 컨테이너가 그 값을 적어야 합니다/);
  },
  { viewport: { width: 1024, height: 768 } },
);

scenario("improvising starts at the slide, outlives a reload, and changes nothing else", async (visitor) => {
  const { page } = visitor;
  await visitor.paste("# my own work");
  const saved = () => page.evaluate(() => localStorage.getItem("podlab.playground") ?? "");
  await eventually(async () => assert.match(await saved(), /my own work/));
  await go(visitor, "demos/10-pending/4");
  const pending = slide(visitor).locator("svg [aria-label*=api]").first();
  await pending.waitFor();
  const before = await saved();

  await page.keyboard.press("i");
  await shows(visitor.card("Pod api"), /Pending/);
  await visitor.button("Share").waitFor();
  await page.getByRole("tab", { name: "Terminal" }).click();
  await visitor.run("kubectl delete pod api batch; echo gone", /gone/);
  await page.reload();
  await page.getByRole("tab", { name: "Terminal" }).click();
  await visitor.run("echo pods: $(kubectl get pods -o name)", /pods: pod\/web$/m);

  await page.getByRole("link", { name: "Back to the demo" }).click();
  await pending.waitFor();
  await page.keyboard.press("i");
  await shows(visitor.card("Pod api"), /Pending/);
  assert.equal(await saved(), before);
});

scenario("an instructor's file is shown with its markup as text, or refused with its line", async (visitor) => {
  await go(visitor, "demos");
  await choose(visitor, "Open a demo file", OWN.replace("wait: 20", "wait: soon"));
  await shows(visitor.page.getByRole("alert"), /^line 33: .*soon/);
  await visitor.page.getByRole("link", { name: "All demos" }).click();
  await choose(visitor, "Open a demo file", OWN);
  await shows(slide(visitor), /A <b>fixture<\/b>.*<img src=x>/s);
  await press(visitor, "End", /That is all/);
});
