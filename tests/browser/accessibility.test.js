// Every screen under axe in both themes, reduced motion, and the keyboard alone.

import assert from "node:assert/strict";
import fs from "node:fs";
import axe from "axe-core";
import { go, marks, PREDICTION, predict, region } from "./course.js";
import { scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

// No colour is then measured halfway through a transition.
const STILL = { reducedMotion: "reduce" };

const example = (name) => fs.readFileSync(`examples/${name}.yaml`, "utf8");

/** The serious and critical findings within `scope`, a line each. */
async function findings(page, scope) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const lines = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async (scope) => {
      // Preloading would fetch the style sheets by script.
      return (await window.axe.run(scope, { resultTypes: ["violations"], preload: false })).violations;
    }, scope);
    for (const { id, impact, nodes } of violations) {
      if (impact !== "serious" && impact !== "critical") continue;
      lines.push(...nodes.map(({ target, failureSummary }) => `${colorScheme}, ${id}, ${target}: ${failureSummary}`));
    }
  }
  return lines;
}

/** A scenario whose story calls `audit` on each screen. It fails at its end, with the findings of them all. */
function tour(name, story, profile = {}) {
  const audited = async (visitor) => {
    const found = [];
    await story(visitor, async (screen, scope = "html") => {
      found.push(...(await findings(visitor.page, scope)).map((line) => `${screen}, ${line}`));
    });
    assert.equal(found.length, 0, found.join("\n"));
  };
  scenario(`axe: ${name}`, audited, { ...STILL, ...profile });
}

async function openTab({ page }, name) {
  await page.getByRole("tab", { name }).click();
  return page.getByRole("tabpanel", { name });
}

async function openViews({ results }) {
  const closed = results.locator("[role=group] button[aria-expanded=false]");
  for (let left = await closed.count(); left > 0; left -= 1) {
    const toggle = await closed.first().elementHandle();
    await toggle.click();
    await eventually(async () => assert.equal(await toggle.getAttribute("aria-expanded"), "true"));
  }
}

tour("the playground, its terminal, Share, vim, embed and the docs", async (visitor, audit) => {
  const { page, url } = visitor;
  await openViews(visitor);
  await visitor.run("kubectl get pods; kubectl get pod absent", /NotFound/);
  await visitor.button("Why?", visitor.log).last().click();
  await visitor.log.locator(".why.blocks").waitFor();
  await audit("playground");

  await visitor.paste(example("12-common-mistakes"));
  await page.locator(".cm-lintRange").first().waitFor();
  await audit("mistakes");

  await visitor.button("Examples").click();
  await page.locator(".menu:popover-open button").first().waitFor();
  await audit("examples", ".menu:popover-open");
  await page.keyboard.press("Escape");

  await visitor.button("Share").click();
  await page.getByRole("img", { name: "QR code of the link" }).waitFor();
  await audit("Share", "dialog[open]");
  await page.keyboard.press("Escape");

  await visitor.enter("vim manifest.yaml");
  await page.getByRole("textbox", { name: "vim", exact: true }).press(":");
  await audit("vim", ".dock");

  await page.goto(`${url}?embed`);
  await visitor.results.getByRole("article").first().waitFor();
  await audit("embed");

  await page.goto(url);
  await page.goto(await page.getByRole("link", { name: /simulated/ }).evaluate(({ href }) => href));
  await page.getByRole("table").first().waitFor();
  await audit("docs");
});

tour("each picture, the events and the timeline", async (visitor, audit) => {
  for (const [tab, manifest, content] of [
    ["Nodes", "13-pending", /big is Pending/],
    ["Events", "13-pending", /FailedScheduling/],
    ["Load", "17-throttling", /wants 1000m/],
    ["Resize", "21-resize", /Twice the CPU: 2/],
    ["Secret", "22-a-secrets-way", /User ci/],
    ["Sizing", "24-divide-a-node", /shop/],
    ["Refresh", "09-config-refresh", /COLOR/],
  ]) {
    await visitor.paste(example(manifest));
    await shows(await openTab(visitor, tab), content);
    await audit(tab, ".dock");
  }
  await visitor.button("+10 min").click();
  await shows(visitor.page.getByRole("timer"), /^10:/);
  await visitor.page.getByRole("slider", { name: "Timeline" }).press("Home");
  await shows(visitor.results, /looking back/);
  const color = visitor.results.getByRole("textbox", { name: "ConfigMap settings, key color" });
  await color.fill("pink");
  await color.press("Enter");
  await visitor.button("Compare").click();
  await shows(visitor.page.getByRole("tabpanel", { name: "Timeline" }), /pink/);
  await audit("timeline");
});

tour("the course", async (visitor, audit) => {
  const { page } = visitor;
  await go(visitor, "exercises");
  await page.getByRole("link", { name: /^Start: / }).waitFor();
  await audit("map");

  await go(visitor, "exercises/04-qos");
  await visitor.button("Run").first().click();
  await visitor.results.getByRole("article").first().waitFor();
  await audit("lesson");

  await go(visitor, "exercises/04-qos/make-it-guaranteed");
  await visitor.button("Check").click();
  await shows(marks(visitor), /Not solved yet/);
  await visitor.button("Hint 1 of 2").click();
  await page.locator(".hint").waitFor();
  await audit("exercise");

  await go(visitor, PREDICTION);
  await page.getByRole("radio", { name: "Burstable" }).waitFor();
  await audit("prediction");
  await predict(visitor, "Burstable", "0.4");
  await audit("marked prediction");

  await go(visitor, "drills");
  await page.locator("a[href$='drills/qos']").click({ trial: true });
  await audit("drills");
  await page.locator("a[href$='drills/qos']").click();
  await page.locator(".exhibit .listing").first().waitFor();
  await audit("drill");
});

tour("the exam and the demos", async (visitor, audit) => {
  const { page } = visitor;
  await go(visitor, "exam");
  await visitor.button("Start the short exam").waitFor();
  await audit("lobby");
  // The same paper in every run.
  await page.evaluate(() => {
    Math.random = () => 0.25;
  });
  await visitor.button("Start the short exam").click();
  await visitor.button("Flag").click();
  await visitor.terminal.waitFor();
  await audit("paper");
  page.once("dialog", (dialog) => dialog.accept());
  await visitor.button("End exam").click();
  await region(visitor, "Your report").locator("summary.line").first().click();
  await region(visitor, "Worked solution").waitFor();
  await audit("report");

  await go(visitor, "demos");
  await page.getByRole("link", { name: /The replica that never came/ }).waitFor();
  await audit("demos");
  await go(visitor, "demos/10-pending/4");
  await page.locator("main[aria-busy=false] svg [aria-label*=api]").first().waitFor();
  await audit("slide");
});

tour(
  "the playground and a prediction on a Korean phone",
  async (visitor, audit) => {
    await openViews(visitor);
    await audit("playground");
    await go(visitor, PREDICTION);
    await visitor.page.getByRole("radio", { name: "Burstable" }).waitFor();
    await audit("prediction");
  },
  { locale: "ko-KR", viewport: { width: 390, height: 844 } },
);

scenario("reduced motion stops every transition and animation", async (visitor) => {
  const { page } = visitor;
  const moving = () =>
    page.locator("body *").evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { transitionDuration, animationName } = getComputedStyle(element);
          return transitionDuration !== "0s" || animationName !== "none";
        })
        .map((element) => element.getAttribute("class") ?? element.tagName),
    );
  await visitor.paste(example("13-pending"));
  await shows(await openTab(visitor, "Nodes"), /big is Pending/);
  await visitor.editor.focus();
  assert.ok((await moving()).includes("rect"));
  await page.emulateMedia(STILL);
  assert.deepEqual(await moving(), []);
});

const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Presses the key until the focus is on the target. */
async function reach({ page }, target, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; !(await isFocused(target)); presses += 1) {
    assert.ok(presses < 100, `${key} never reaches ${target}`);
    await page.keyboard.press(key);
  }
}

scenario("the dock's tabs, a picture's controls and Share work by keyboard alone", async (visitor) => {
  const { page } = visitor;
  const { keyboard } = page;
  await reach(visitor, visitor.editor);
  await visitor.paste(example("21-resize"));
  await keyboard.type("# typed");
  // Tab indents in the editor, unless it follows Escape.
  for (const key of ["Escape", "Tab"]) await keyboard.press(key);
  assert.ok(!(await isFocused(visitor.editor)));
  await reach(visitor, page.getByRole("tab", { name: "Terminal" }));
  await reach(visitor, page.getByRole("tab", { name: "Resize" }), "ArrowRight");
  await keyboard.press("Enter");

  const panel = page.getByRole("tabpanel", { name: "Resize" });
  await reach(visitor, panel.getByRole("textbox", { name: "requests.cpu" }));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("6");
  await shows(panel, /The resize is Deferred/);
  await reach(visitor, visitor.button("Resize in place", panel));
  await keyboard.press("Enter");
  await shows(panel, /Deferred: 4 fits now/);

  const share = visitor.button("Share");
  await reach(visitor, share);
  await keyboard.press("Enter");
  const link = page.getByRole("dialog", { name: "Share" }).getByRole("textbox", { name: "Link" });
  await reach(visitor, link);
  assert.match(await link.inputValue(), /#\/shared\//);
  await keyboard.press("Escape");
  await eventually(async () => assert.ok(await isFocused(share)));
});
