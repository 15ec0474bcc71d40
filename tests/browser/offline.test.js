// The site without its server, and from one release to the next.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { go } from "./course.js";
import { eventually, shows, startSite } from "./site.js";

const FIRST = fs.readdirSync("dist/assets")[0];

/** A copy of the site on a server of its own, and a visitor whose browser runs service workers. */
async function setUp(context) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "podlab-"));
  fs.cpSync("dist", folder, { recursive: true });
  const site = await startSite(folder);
  context.after(() => site.close().then(() => fs.rmSync(folder, { recursive: true })));
  return { folder, server: site.server, visitor: await site.visitor({ serviceWorkers: "allow" }) };
}

/** Puts another release in the place of the one that is served. */
function publish(folder, release) {
  const [old] = fs.readdirSync(path.join(folder, "assets"));
  fs.renameSync(path.join(folder, "assets", old), path.join(folder, "assets", release));
  for (const name of fs.readdirSync(folder, { recursive: true }).filter((name) => /\.html$|^service-/.test(name))) {
    fs.writeFileSync(
      path.join(folder, name),
      fs.readFileSync(path.join(folder, name), "utf8").replaceAll(old, release),
    );
  }
}

const until = ({ page }, holds) => eventually(async () => assert.ok(await page.evaluate(holds), String(holds)));
const isKept = () => navigator.serviceWorker.controller?.state === "activated";
const releaseOf = async ({ page }) => (await page.locator("script[src]").getAttribute("src")).split("/")[1];
const update = ({ page }) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

/** Waits for a release to take over. Reloading to find out would put off Chromium's look for it, each time anew. */
async function takenOver({ page }, release) {
  await eventually(async () => {
    const [kept, isSettled] = await page.evaluate(async () => {
      const kept = await caches.keys();
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return [kept, !installing && !waiting && active.state === "activated"];
    });
    assert.match(String(kept), new RegExp(`/${release}/`));
    assert.ok(isSettled, `${release} has not taken over`);
  });
}

test("after the first answer the whole site is kept, can be installed, and works without its server", async (context) => {
  const { server, visitor } = await setUp(context);
  const { page, url } = visitor;
  const release = await visitor.holdBack("lean-worker_bg.wasm*");
  await page.goto(url);
  await shows(visitor.results, /Starting the cluster/);
  await page.waitForTimeout(2500);
  assert.equal(await page.evaluate(() => navigator.serviceWorker.getRegistration()), undefined);
  release();
  await until(visitor, isKept);

  const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const files = fs.readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  assert.equal(kept, files.length - 1, "every file but the service worker");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  server.close().closeAllConnections();
  await page.reload();
  await visitor.run("kubectl create configmap offline", /created/);
  await go(visitor, "exercises/04-qos/make-it-guaranteed");
  await visitor.button("한국어").click();
  await visitor.results.getByRole("article").first().waitFor();
  await page.goto(`${url}docs/fidelity.html`);
  await shows(page.getByRole("main"), /not simulated/i);
  assert.deepEqual(visitor.errors, []);
});

test("an open page keeps its release, an exam holds the next one back, and a torn one is not taken", async (context) => {
  const { folder, visitor } = await setUp(context);
  const other = new visitor.constructor(await visitor.page.context().newPage(), visitor.url);
  await visitor.arrive();
  await until(visitor, isKept);
  for (const release of ["second", "third"]) {
    publish(folder, release);
    await update(visitor);
    await takenOver(visitor, release);
    await other.arrive();
    assert.equal(await releaseOf(other), release);
  }
  await visitor.run("echo still here", /still here/);
  assert.equal(await releaseOf(visitor), FIRST);

  await go(other, "exam");
  await other.button(/Start/).last().click();
  await other.terminal.waitFor();
  publish(folder, "fourth");
  await update(other);
  await until(other, async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await other.page.waitForTimeout(2500);
  await other.page.reload();
  await other.terminal.waitFor();
  assert.equal(await releaseOf(other), "third");

  publish(folder, "torn");
  fs.writeFileSync(path.join(folder, "index.html"), "of yet another release");
  await update(other);
  // The browser may try it again at any moment, and has a cache for it meanwhile.
  await eventually(async () => {
    await until(other, async () => !(await navigator.serviceWorker.ready).installing);
    assert.doesNotMatch(String(await other.page.evaluate(() => caches.keys())), /torn/);
  });
});

test("a release that no page uses is cleared away by the next but one", async (context) => {
  const { folder, visitor } = await setUp(context);
  await visitor.arrive();
  await until(visitor, isKept);
  for (const release of ["second", "third"]) {
    publish(folder, release);
    await visitor.arrive();
    await takenOver(visitor, release);
    await visitor.arrive();
    assert.equal(await releaseOf(visitor), release);
  }
  await until(visitor, async () => (await caches.keys()).length === 2);
});

test("under trunk serve nothing is kept", async (context) => {
  const { folder, server, visitor } = await setUp(context);
  const [, header] = fs.readFileSync("Trunk.toml", "utf8").match(/^headers = \{ ([\w-]+)/m);
  await visitor.arrive();
  await until(visitor, isKept);
  server.prependListener("request", (_, response) => response.setHeader(header, "1"));
  publish(folder, "second");
  await update(visitor);
  await until(visitor, async () => !(await navigator.serviceWorker.getRegistration()));
  publish(folder, "third");
  await visitor.page.reload();
  assert.equal(await releaseOf(visitor), "third");
});
