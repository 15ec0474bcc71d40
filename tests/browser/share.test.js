// Links, shared files and frames, from their sender to a clean profile.

import assert from "node:assert/strict";
import fs from "node:fs";
import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import { choose, exerciseFile, go, marks, PREDICTION, predict } from "./course.js";
import { pod, scenario } from "./scenario.js";
import { eventually, shows } from "./site.js";

const fixture = (name) => fs.readFileSync(`tests/browser/fixtures/${name}`, "utf8").trim();
const dialog = ({ page }) => page.getByRole("dialog", { name: "Share" });
const linkOf = (visitor) => dialog(visitor).getByRole("textbox", { name: "Link" }).inputValue();
const stored = ({ page }) => page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);

async function share(visitor) {
  await visitor.button("Share").click();
  return linkOf(visitor);
}

function fragmentOf(parcel) {
  const data = deflateSync(JSON.stringify({ "podlab-share": 1, ...parcel })).toString("base64url");
  return `#/shared/1/${data.length}/${data}z`;
}

async function stranger({ page, url, constructor: Visitor }, context) {
  const profile = await page.context().browser().newContext({ serviceWorkers: "block", locale: "en-US" });
  context.after(() => profile.close());
  return new Visitor(await profile.newPage(), url);
}

/** Reads the code from the screen, as a camera would. */
async function scan({ page }) {
  const png = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, png.toString("base64"));
  return jsQR(pixels, width, height)?.data;
}

scenario("a link and its QR code give a clean profile the same text, cluster and panel", async (visitor, context) => {
  await visitor.paste(pod("lecture"));
  await visitor.run("kubectl create secret generic db --from-literal=a=b", /created/);
  await visitor.page.getByRole("tab", { name: "Events" }).click();
  const link = await share(visitor);
  await shows(dialog(visitor).getByRole("alert"), /includes a Secret/);
  await visitor.button(/Enlarge for the room/).click();
  assert.equal(await scan(visitor), link);

  const learner = await stranger(visitor, context);
  await learner.page.goto(`${link}).`);
  await shows(learner.page.getByRole("tabpanel", { name: "Events" }), /lecture/);
  assert.equal(await learner.manifest(), pod("lecture"));
  await learner.page.getByRole("tab", { name: "Terminal" }).click();
  await learner.run("kubectl get secret db -o jsonpath={.data.a}", /^Yg==/);
  assert.deepEqual(learner.errors, []);
});

scenario("a link of version 1, opened in a tab that is in use, leaves its work alone until asked", async (visitor) => {
  const { page, url } = visitor;
  const link = url + fixture("link-v1.txt");
  page.on("dialog", (question) => question.accept());
  await visitor.paste(pod("mine"));
  await page.goto(link);
  await visitor.card("Pod frozen").waitFor();
  await shows(visitor.log, /configmap\/thawed created/);
  await visitor.paste(pod("changed"));
  await page.reload();
  await shows(visitor.editor, /name: changed/);
  await page.getByRole("link", { name: "Back to my work" }).click();
  await visitor.card("Pod mine").waitFor();

  await page.goto(link);
  await visitor.button("Start over").click();
  await shows(visitor.editor, /name: frozen/);
  await visitor.button("Keep as my playground").click();
  await page.waitForURL(`${url}#/`);
  await visitor.card("Pod frozen").waitFor();
});

scenario("what is too long for a link goes in a file, which opens again, as one of version 1 does", async (visitor) => {
  const noise = fs.readFileSync("package-lock.json", "utf8").match(/sha512-.{86}/g);
  await visitor.paste(
    `${pod("large")}${noise
      .slice(0, 50)
      .map((line) => `# ${line}\n# ${line.toLowerCase()}\n`)
      .join("")}`,
  );
  await visitor.button("Share").click();
  await shows(dialog(visitor), /too long.*no QR code/s);
  const download = visitor.page.waitForEvent("download");
  await visitor.button("Download file").click();
  await visitor.page.keyboard.press("Escape");
  await visitor.paste(pod("mine"));

  const picker = visitor.page.locator("#file-picker");
  await picker.setInputFiles(await (await download).path());
  await visitor.card("Pod large").waitFor();
  await picker.setInputFiles("tests/browser/fixtures/share-v1.json");
  await visitor.card("Pod frozen").waitFor();
  const sorted = JSON.stringify({ exercises: [], "podlab-share": 1, work: { text: pod("sorted") } }, null, 2);
  await picker.setInputFiles({ name: "sorted.json", mimeType: "text/plain", buffer: Buffer.from(sorted) });
  await visitor.card("Pod sorted").waitFor();
  const cutInAChat = Buffer.from('```json\n{"podlab-share":1,"wo');
  await picker.setInputFiles({ name: "cut", mimeType: "text/plain", buffer: cutInAChat });
  await shows(visitor.page.getByRole("alert"), /damaged/);
  await visitor.page.getByRole("link", { name: "Back to my work" }).click();
  await visitor.card("Pod mine").waitFor();
});

scenario("a link carries an instructor's exercises, and each keeps its own attempt", async (visitor, context) => {
  await go(visitor, "exercises");
  await visitor.button("Share your exercises").click();
  await choose(visitor, "Add exercise files", pod("no-exercise"));
  await shows(dialog(visitor).getByRole("alert"), /not an exercise file/);
  await choose(visitor, "Add exercise files", "title:\n\u00a0\u00a0en: Pasted\n");
  await shows(dialog(visitor).getByRole("alert"), /non-breaking space on line 2/);
  for (const [count, id] of ["exercises/04-qos/make-it-guaranteed", PREDICTION].entries()) {
    await choose(visitor, "Add exercise files", exerciseFile(id));
    await visitor.button("Remove").nth(count).waitFor();
  }
  const learner = await stranger(visitor, context);
  await learner.page.goto(await linkOf(visitor));
  await learner.button("Check").waitFor();
  await learner.page.getByRole("tablist", { name: "In this link" }).getByRole("tab").last().click();
  await predict(learner, "Guaranteed", "400m");
  await learner.page.reload();
  await shows(marks(learner), /You predicted it/);
});

scenario("a bad link says what is wrong with it, and its markup stays text", async (visitor) => {
  const markup = "<img src=x onerror=alert(1)>";
  const exercises = [{ title: { en: markup, ko: markup }, file: "" }];
  for (const [fragment, complaint] of [
    [fixture("link-v1.txt").slice(0, 200), /cut off: \d+ of its [\d,]+ characters/],
    [fragmentOf({ work: { text: " ".repeat(21e6) } }), /limit of 20 MB/],
    [fragmentOf({ exercises: [markup] }), /damaged.*<img src=x/],
    [fragmentOf({ work: { text: pod("plain"), workspace: "{" }, exercises }), /could not be replayed/],
  ]) {
    await visitor.page.goto(visitor.url + fragment);
    await shows(visitor.page.getByRole("alert").first(), complaint);
  }
  await visitor.card("Pod plain").waitFor();
  await visitor.page.getByRole("tab", { name: markup }).waitFor();
  assert.equal(await visitor.page.locator("img").count(), 0);
});

scenario("a link that crashes every worker, or the tab, does not trap the page", async (visitor) => {
  const { page, url } = visitor;
  await visitor.paste(pod("mine"));
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (bytes, ...rest) {
      if (new TextDecoder().decode(bytes).includes("frozen")) setTimeout(() => this.onerror(new ErrorEvent("error")));
      else post.call(this, bytes, ...rest);
    };
  });
  await page.goto(url + fixture("link-v1.txt"));
  await page.getByText(/simulator crashed/).waitFor();
  await shows(visitor.editor, /name: frozen/);

  // A tab that dies cannot write anything as it goes.
  await page.evaluate(() => void Object.assign(Storage.prototype, { setItem() {} }));
  await page.reload();
  await shows(page.getByRole("alert"), /not opened again/);
  await page.getByRole("link", { name: "Back to my work" }).click();
  await visitor.card("Pod mine").waitFor();
});

scenario("a link that hangs every worker is given up, on each visit, and its text can be mended", async (visitor) => {
  const { page, url } = visitor;
  await page.addInitScript(() => {
    const [post, wait] = [Worker.prototype.postMessage, window.setTimeout];
    let isHanging = false;
    window.hangs = 0;
    Worker.prototype.postMessage = function (bytes, ...rest) {
      isHanging = new TextDecoder().decode(bytes).includes("frozen");
      if (isHanging) window.hangs++;
      else post.call(this, bytes, ...rest);
    };
    // The page's patience is cut short, for the unanswered request alone.
    window.setTimeout = (task, millis, ...rest) => wait(task, isHanging && rest[0] === "hung" ? 0 : millis, ...rest);
  });
  await page.goto(`${url}docs/page.html`);
  for (const visit of [() => page.goto(url + fixture("link-v1.txt")), () => page.reload()]) {
    await visit();
    await page.getByText(/limit of 15 seconds/).waitFor();
    await shows(visitor.editor, /name: frozen/);
  }
  await visitor.paste(pod("mended"));
  await visitor.card("Pod mended").waitFor();
  assert.ok((await page.evaluate(() => window.hangs)) <= 3);
});

scenario("a frame shows its link, and neither reads nor writes the learner's work", async (visitor) => {
  const { page, url } = visitor;
  await visitor.paste(pod("mine"));
  await page.goto(`${url}docs/page.html`);
  const before = await stored(visitor);
  await page.route("**/blog", (route) => {
    const frames = ["", fixture("link-v1.txt")].map((link) => `<iframe src="./?embed${link}" width=700 height=560>`);
    return route.fulfill({ contentType: "text/html", body: `<link rel=icon href=data:,>${frames.join("</iframe>")}` });
  });
  await page.goto(`${url}blog`);
  for (const [place, text] of [/^(?!.*name: mine).*kind: /s, /name: frozen/].entries()) {
    const frame = page.locator("iframe").nth(place).contentFrame();
    const editor = frame.getByRole("textbox", { name: "Manifest" });
    await shows(editor, text);
    await frame.getByRole("article").first().waitFor();
    await editor.press("ControlOrMeta+a");
    await editor.press("Delete");
    await page.keyboard.insertText(pod("scribble"));
    await shows(frame.getByRole("region", { name: "Results" }), place === 0 ? /scribble/ : /Apply as update/);
    assert.equal(await frame.getByRole("navigation").or(frame.getByRole("alert")).count(), 0);
    assert.equal(await frame.locator("html").evaluate((html) => html.scrollHeight), 560);
  }
  await page.goto(`${url}docs/page.html`);
  assert.deepEqual(await stored(visitor), before);
});

scenario("on plain http, as in a room's network, a link is made, copied and opened", async (visitor) => {
  const { page, url } = visitor;
  const room = "http://room.test/";
  await page.context().route(`${room}**`, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(room, url) }) });
  });
  await page.goto(room);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await visitor.paste(pod("offline-room"));
  const link = await share(visitor);
  assert.equal(await dialog(visitor).getByRole("alert").count(), 0);
  await visitor.button("Copy link").click();
  await shows(dialog(visitor).getByRole("status"), /Copied/);
  await page.keyboard.press("Escape");
  await visitor.terminal.press("ControlOrMeta+v");
  await eventually(async () => assert.equal(await visitor.terminal.inputValue(), link));
  await page.goto(link);
  await page.getByText("This is a shared copy").waitFor();
  await visitor.card("Pod offline-room").waitFor();
});
