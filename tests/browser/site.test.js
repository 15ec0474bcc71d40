// The site as a whole: its addresses, its languages, and what it lets in.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { pod, scenario } from "./scenario.js";
import { shows } from "./site.js";

scenario("everything comes from the site's own path, and every asset has a version", async (visitor) => {
  await visitor.enter("vim notes");
  await visitor.page.getByRole("textbox", { name: "vim" }).waitFor();
  await visitor.button("한국어").click();
  await visitor.button("English").waitFor();
  const paths = visitor.requests.map((url) => url.replace(visitor.url, ""));
  assert.deepEqual(
    paths.filter((path) => !/^assets\/[0-9a-f]{12}\//.test(path)),
    [""],
  );
});

scenario("the link to what is simulated leads to that page of the docs", async (visitor) => {
  const opened = visitor.page.context().waitForEvent("page");
  await visitor.page.getByRole("link", { name: "What is simulated" }).click();
  await shows((await opened).getByRole("main"), /not simulated/i);
});

scenario("markup stays text", async (visitor) => {
  const markup = "<img src=x onerror=alert(1)>";
  await visitor.paste(`${pod(`"${markup}"`)}---\n${pod("web", `env: [{name: A, value: "${markup}"}]\n`)}`);
  await shows(visitor.card(`Pod ${markup}`), /Invalid value: "<img src=x/);
  await shows(await visitor.view("Pod web", "Config"), /<img src=x/);
  await visitor.run(`echo '${markup}'; kubectl get pod '<b>'`, /<img src=x.*"<b>" not found/s);
  assert.equal(await visitor.page.locator("img").count(), 0);
});

scenario("the Content-Security-Policy stops an inline script", async (visitor) => {
  await assert.rejects(visitor.page.addScriptTag({ content: "window.injected = true" }));
  assert.equal(await visitor.page.evaluate(() => window.injected), undefined);
  assert.match(visitor.errors.splice(0).join(), /Content Security Policy/);
});

scenario("Korean is fetched on demand, keeps Kubernetes' words, and is remembered", async (visitor) => {
  await visitor.paste(pod("Web"));
  assert.ok(!visitor.requests.some((url) => /\/ko\./.test(url)));
  await visitor.button("한국어").click();
  await shows(visitor.card("Pod Web"), /거부됨.*a lowercase RFC 1123 subdomain/s);
  await visitor.page.reload();
  await shows(visitor.card("Pod Web"), /거부됨/);
  assert.equal(await visitor.page.locator("html").getAttribute("lang"), "ko");
  await visitor.button("English").click();
  await shows(visitor.card("Pod Web"), /Rejected/);
});

scenario(
  "a Korean phone in the dark gets Korean, the dark theme, and no sideways scrolling",
  async ({ page, button }) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await background(), "rgb(17, 19, 23)");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await button("밝은 테마", page).click();
    assert.equal(await background(), "rgb(245, 246, 248)");
  },
  { locale: "ko-KR", colorScheme: "dark", viewport: { width: 390, height: 844 } },
);

scenario("the keyboard gets out of the editor and the terminal", async (visitor) => {
  for (const box of [visitor.editor, visitor.terminal]) {
    await box.press("Escape");
    await visitor.page.keyboard.press("Shift+Tab");
    assert.equal(await box.evaluate((element) => element === document.activeElement), false);
  }
});

test("both languages have every string of the page", () => {
  const [english, korean] = ["en", "ko"].map((name) => JSON.parse(fs.readFileSync(`static/locales/${name}.json`)));
  const shape = (words) => Object.entries(words).map(([key, text]) => [key, String(text).includes("{}")]);
  assert.deepEqual(shape(korean), shape(english));

  const sources = fs.readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".rs"));
  const code = sources.map((file) => fs.readFileSync(`src/${file}`, "utf8")).join("");
  const used = [...code.matchAll(/words\.(?:get|with|raw)\("([^"]+)"/g)].map(([, key]) => key);
  assert.ok(used.includes("results"));
  assert.deepEqual(
    used.filter((key) => !(key in english)),
    [],
  );
});
