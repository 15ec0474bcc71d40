// The course, as a learner goes through it: lessons, each kind of exercise, drills and the exam.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { choose, exerciseFile, go, marks, PREDICTION, predict, region, solve } from "./course.js";
import { scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

scenario("the playground leads to the map, and a lesson runs its example in place", async (visitor) => {
  const { page } = visitor;
  assert.ok(!visitor.requests.some((url) => /course/.test(url)));
  await page.getByRole("link", { name: "Exercises" }).click();
  await page.getByRole("link", { name: /^Start: / }).waitFor();
  await go(visitor, "exercises/04-qos");
  await visitor.paste("");
  await visitor.button("Run").first().click();
  await visitor.results.getByRole("article").first().waitFor();
  assert.match(await page.locator(".brief .markdown a").last().getAttribute("href"), /^https:\/\/kubernetes\.io\//);
  await page.getByRole("link", { name: /^Next: / }).click();
  await page.locator(".brief .badge").first().waitFor();
});

scenario("a prediction shows no result until it is made, and then names the misconception", async (visitor) => {
  const { page } = visitor;
  await go(visitor, PREDICTION);
  await page.getByRole("radio", { name: "Burstable" }).check();
  await page.reload();
  assert.ok(await page.getByRole("radio", { name: "Burstable" }).isChecked());
  assert.equal((await visitor.results.count()) + (await visitor.terminal.count()), 0);
  assert.ok(await visitor.button("Lock in and watch").isDisabled());

  await predict(visitor, "Burstable", "0.4");
  await shows(marks(visitor), /Score: 1 of 2.*Guaranteed.*Burstable.*each limit is copied/s);
  await shows(visitor.log, /^Guaranteed +map/m);
  await visitor.card("Pod cache").waitFor();

  await visitor.button("Start over").click();
  await predict(visitor, "Guaranteed", "400m");
  await shows(marks(visitor), /You predicted it/);
  await go(visitor, "exercises");
  await shows(page.getByRole("main"), /\b1 of \d+ exercises done/);
});

scenario("a fix: marks say what is missing, hints open one by one, and a reload keeps both", async (visitor) => {
  const { page } = visitor;
  const id = "exercises/04-qos/make-it-guaranteed";
  const exercise = parse(exerciseFile(id));
  await go(visitor, id);
  await visitor.button("Check").click();
  await shows(marks(visitor), /Not solved yet.*Expected\s+Guaranteed\s+Found\s+Burstable/s);
  await visitor.button("Hint 1 of 2").click();
  await solve(visitor, exercise);
  await page.reload();
  await visitor.button("Hint 2 of 2").waitFor();
  assert.equal(await page.locator(".hint").count(), 1);
  assert.equal(await region(visitor, "The rule").count(), 0);
  await visitor.button("Check").click();
  await shows(marks(visitor), /Solved\s+Score: 2 of 2/);
  await shows(region(visitor, "The rule"), /init containers included/);

  await visitor.button("Show solution").click();
  await shows(region(visitor, "Worked solution").locator(".changed").last(), /memory: 256Mi/);
  page.once("dialog", (dialog) => dialog.accept());
  await visitor.button("Start over").click();
  await eventually(async () => assert.equal(await visitor.manifest(), exercise.starter));
});

for (const [kind, id] of [
  ["build", "exercises/07-configmap/from-files"],
  ["troubleshoot", "exercises/08-secret/the-image-will-not-come"],
]) {
  scenario(`a ${kind} exercise is solved in the terminal, and the cluster survives a reload`, async (visitor) => {
    const exercise = parse(exerciseFile(id));
    assert.equal(exercise.kind, kind);
    await go(visitor, id);
    await visitor.button("Check").click();
    await shows(marks(visitor), /Not solved yet/);
    await solve(visitor, exercise);
    await visitor.page.reload();
    await visitor.button("Check").click();
    await shows(marks(visitor), /Solved/);
  });
}

scenario("an instructor's Markdown cannot inject, and a bad file is refused with its line", async (visitor) => {
  const { page } = visitor;
  const exercise = parse(exerciseFile(PREDICTION));
  exercise.task.en = [
    "<script>alert(1)</script>",
    "Inline <img src=x onerror=alert(1)> and ![picture](https://example.com/x.png)",
    "[script](javascript:alert(1)) [plain](http://example.com) [safe](https://example.com/)",
    `${"> ".repeat(20_000)}deep`,
  ].join("\n\n");
  await go(visitor, "exercises");
  await choose(visitor, "Open an exercise file", JSON.stringify(exercise));
  const task = page.locator(".brief > .markdown");
  await shows(task, /<script>alert\(1\)<\/script>.*<img src=x onerror=alert\(1\)> and picture.*deep/s);
  assert.equal(await task.locator("img, script").count(), 0);
  assert.deepEqual(await task.locator("a").evaluateAll((links) => links.map(({ href }) => href)), [
    "https://example.com/",
  ]);

  await go(visitor, "exercises");
  await choose(visitor, "Open an exercise file", exerciseFile(PREDICTION).replace("kind: predict", "kind: riddle"));
  await shows(page.getByRole("alert"), /line 2: .*riddle/);
});

scenario("a drill keeps its question over a reload, explains the answer, and counts it once", async (visitor) => {
  const { page } = visitor;
  await go(visitor, "drills/qos");
  const asked = await page.locator(".exhibit .listing").first().innerText();
  await page.reload();
  assert.equal(await page.locator(".exhibit .listing").first().innerText(), asked);
  await predict(visitor, "Burstable");
  const truth = await marks(visitor).locator("dd").first().innerText();
  await shows(visitor.results, new RegExp(truth));
  await page.reload();
  await region(visitor, "The rule").waitFor();
  await shows(page.locator(".crumbs"), truth === "Burstable" ? /1 of 1 right/ : /0 of 1 right/);
  await visitor.button("Next question").click();
  await predict(visitor, "Guaranteed");
  await shows(page.locator(".crumbs"), /of 2 right/);
});

scenario("an exam: ssh, flag, a reload in the middle, and a report", async (visitor) => {
  const { page } = visitor;
  await go(visitor, "exam");
  await shows(page.getByRole("main"), /only part of the CKA.*v1\.34/s);
  // The same paper in every run.
  await page.evaluate(() => {
    Math.random = () => 0.25;
  });
  await visitor.button("Start the short exam").click();
  await shows(page.getByRole("timer"), /^(30:00|29:)/);
  assert.equal(await visitor.results.count(), 0);
  const { tasks } = await page.evaluate(() => JSON.parse(localStorage["podlab.course.exam"]).data.sitting);
  assert.equal(tasks.length, 5);

  for (const [number, { host, file }] of tasks.slice(0, 2).entries()) {
    await visitor.button(`Task ${number + 1}`).click();
    await shows(page.locator(".brief"), new RegExp(`ssh ${host}`));
    await visitor.enter(`ssh ${host}`);
    await solve(visitor, parse(file));
    await visitor.run("exit", /Connection to .* closed/);
    await visitor.button("Flag").click();
    await page.reload();
    await visitor.button(`Task ${number + 1}, flagged`).waitFor();
  }
  page.once("dialog", (dialog) => dialog.accept());
  await visitor.button("End exam").click();
  const report = region(visitor, "Your report");
  await shows(report, /Not passed.*Practise next.*By topic/s);
  await page.reload();
  for (const number of [0, 1]) await shows(report.locator("summary.line").nth(number), /100%$/);
  assert.doesNotMatch(await report.locator("summary.line").nth(2).innerText(), /100%$/);
  await report.locator("summary.line").nth(2).click();
  await report.getByRole("region", { name: "Worked solution" }).waitFor();
});

scenario("an exam whose time ran out while the page was closed is marked", async (visitor) => {
  await go(visitor, "exam");
  await visitor.button("Start the short exam").click();
  await visitor.page.getByRole("timer").waitFor();
  await visitor.page.clock.setFixedTime(Date.now() + 31 * 60_000);
  await visitor.page.reload();
  await shows(region(visitor, "Your report"), /Not passed.*30:00/s);
});

scenario(
  "on a Korean phone no page of the course scrolls sideways",
  async (visitor) => {
    for (const [address, text] of [
      ["exercises", /연습 문제 \d+개 중 0개 완료/],
      ["exercises/04-qos", /강의/],
      [PREDICTION, /limits만 쓴 Pod/],
      ["drills", /모두 섞어서 연습/],
      ["exam", /합격 기준은 66%/],
    ]) {
      await go(visitor, address);
      await shows(visitor.page.locator("body"), text);
      assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 390, address);
    }
  },
  { locale: "ko-KR", viewport: { width: 390, height: 844 } },
);

test("every string of the course is there, with the same blanks in both languages", () => {
  const strings = JSON.parse(fs.readFileSync("static/locales/course.json"));
  const blanks = (text) => text.match(/\{\d\}/g)?.sort();
  for (const [key, { en, ko }] of Object.entries(strings)) assert.deepEqual(blanks(ko), blanks(en), key);

  const sources = fs.readdirSync("src/study", { recursive: true }).filter((file) => file.endsWith(".rs"));
  const code = sources.map((file) => fs.readFileSync(`src/study/${file}`, "utf8")).join("");
  const used = [...code.matchAll(/words\.(?:say|fill)\("([^"]+)"/g)].map(([, key]) => key);
  assert.ok(used.includes("check"));
  assert.deepEqual(
    used.filter((key) => !(key in strings)),
    [],
  );
});
