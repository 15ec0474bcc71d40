// The main flows in Firefox. Playwright drives only its own build of it, so these use Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { eventually, serveSite } from "./site.js";

const { server, url } = await serveSite();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  defaultViewport: { width: 1440, height: 900 },
  extraPrefsFirefox: { "intl.accept_languages": "en-US" },
  timeout: 120_000,
});
after(async () => {
  await browser.close();
  server.close();
});

const EDITOR = "[role=textbox][aria-label=Manifest]";
const MODIFIER = process.platform === "darwin" ? "Meta" : "Control";
// On one line, so that the editor has nothing to indent.
const POD = "{apiVersion: v1, kind: Pod, metadata: {name: fox}, spec: {containers: [{name: app, image: nginx}]}}";

/** Opens the address in a new profile, and fails if `story` leaves an error in the page. */
async function visit(address, story) {
  const profile = await browser.createBrowserContext();
  try {
    const page = await profile.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(address);
    await story(page);
    assert.deepEqual(errors, []);
  } finally {
    await profile.close();
  }
}

function shows(page, selector, pattern) {
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count.
  return eventually(async () => assert.match(await page.$eval(selector, (element) => element.innerText), pattern));
}

function click(page, name) {
  const button = `::-p-xpath(//button[normalize-space()="${name}" and not(@disabled)])`;
  return eventually(() => page.click(button));
}

async function typeOver(page, selector, text) {
  await eventually(() => page.focus(selector));
  await page.keyboard.down(MODIFIER);
  await page.keyboard.press("a");
  await page.keyboard.up(MODIFIER);
  await page.keyboard.type(text);
}

async function run(page, command, expected) {
  await typeOver(page, "[aria-label=Terminal]:is(input, textarea)", `${command}\n`);
  await shows(page, "[role=log]", expected);
}

test("Firefox: the first answer, a manifest, a command, a picture, a reload and a link", () =>
  visit(url, async (page) => {
    await shows(page, ".results", /Burstable|Guaranteed/);
    await typeOver(page, EDITOR, POD);
    await shows(page, "article[aria-label='Pod fox']", /BestEffort/);
    await run(page, "kubectl run big --image=nginx", /pod\/big created/);

    await click(page, "Nodes");
    await shows(page, ".panel", /0 requested of 8 allocatable/);
    assert.ok(await page.$eval('rect[data-key="room:node01:cpu"]', (bar) => bar.getBoundingClientRect().width > 100));

    await page.reload();
    await shows(page, "article[aria-label='Pod fox']", /BestEffort/);
    await click(page, "Terminal");
    await run(page, "echo kept $(kubectl get pods -o name)", /kept pod\/big pod\/fox/);

    await click(page, "Share");
    const link = await eventually(async () => {
      const value = await page.$eval("dialog[open] [readonly]", (box) => box.value);
      assert.match(value, /#\/shared\//);
      return value;
    });
    await visit(link, async (learner) => {
      await shows(learner, EDITOR, /name: fox/);
      await run(learner, "echo sent $(kubectl get pods -o name)", /sent pod\/big pod\/fox/);
    });
  }));

test("Firefox: an exercise is solved", () =>
  visit(`${url}#/exercises/04-qos/make-it-guaranteed`, async (page) => {
    await click(page, "Check");
    await shows(page, ".marks", /Not solved yet.*Found\s+Burstable/s);
    const limits = "\\n    resources: {limits: {cpu: 0.1, memory: 64Mi}}";
    await run(page, `sed -i 's/128Mi/256Mi/; s/.*migrated.*/&${limits}/' manifest.yaml; echo edited-$?`, /edited-0/);
    await run(page, "kubectl replace --force --grace-period=0 -f manifest.yaml", /replaced/);
    await click(page, "Check");
    await shows(page, ".marks", /Solved\s+Score: 2 of 2/);
  }));

test("Firefox: a demo steps by the arrow key, and its slide fits the screen", () =>
  visit(`${url}#/demos`, async (page) => {
    const slide = "main[aria-busy=false]";
    await eventually(() => page.click("::-p-xpath(//a[contains(., 'The replica that never came')])"));
    await shows(page, slide, /caps a namespace's total/);
    await page.keyboard.press("ArrowRight");
    await shows(page, slide, /Question 1 of 4/);
    await page.keyboard.press("ArrowRight");
    await shows(page, slide, /three pods run.*900m used \+ 300m asked/s);
    const overflow = (stage) => stage.scrollHeight - stage.clientHeight + stage.scrollWidth - stage.clientWidth;
    await eventually(async () => assert.equal(await page.$eval(".stage", overflow), 0));
  }));
