// The built site on a plain static server, under a sub-path, and a visitor who uses it.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";

const SUB_PATH = "/class/room-1/";
const PATIENCE_MILLIS = 60_000;

export async function serveSite(folder = "dist") {
  const files = sirv(folder, { dev: true });
  const server = http.createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}${SUB_PATH}` };
}

export async function startSite(folder) {
  const { server, url } = await serveSite(folder);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  return {
    url,
    server,
    /** A new browser profile, with Playwright's context options. The page is not opened yet. */
    async visitor(options = {}) {
      // A service worker would answer in place of the server, and of the tests' routes.
      const usual = { viewport: { width: 1440, height: 900 }, locale: "en-US", serviceWorkers: "block" };
      const context = await browser.newContext({ ...usual, ...options });
      context.setDefaultTimeout(PATIENCE_MILLIS);
      return new Visitor(await context.newPage(), url);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

class Visitor {
  /** Every address that the page or a worker asked for. */
  requests = [];
  /** Uncaught errors and console errors, which include breaches of the Content-Security-Policy. */
  errors = [];

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.editor = page.getByRole("textbox", { name: /^(Manifest|매니페스트)$/ });
    this.results = page.getByRole("region", { name: /^(Results|결과)$/ });
    this.terminal = page.getByRole("textbox", { name: /^(Terminal|터미널)$/ });
    this.log = page.getByRole("log");
    page.context().on("request", (request) => this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** Opens the page and waits for its first answer. */
  async arrive() {
    await this.page.goto(this.url);
    await this.results.getByRole("article").first().waitFor();
  }

  /** Keeps one of the site's files from arriving until the returned function is called. */
  async holdBack(file) {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.context().route(`**/${file}`, (route) => held.then(() => route.continue()));
    return release;
  }

  async paste(text) {
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.editor.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  /** The editor draws only the lines in view, so this is for short texts. */
  async manifest() {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  card(name) {
    return this.results.getByRole("article", { name, exact: true });
  }

  /** One view of a card, opened. */
  async view(card, title) {
    const view = this.card(card).getByRole("group", { name: title });
    const toggle = view.getByRole("button", { name: title }).first();
    if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
    await view.locator(".section-body").first().waitFor();
    return view;
  }

  async enter(command) {
    await this.terminal.fill(command);
    await this.terminal.press("Enter");
  }

  /** Runs a command on a cleared screen, and waits for this output. */
  async run(command, expected) {
    await this.terminal.press("Control+l");
    await this.enter(command);
    await eventually(async () => {
      const output = await this.log.locator(".output, .error").allTextContents();
      assert.match(output.join("\n"), expected);
    });
  }
}

/** Repeats an assertion until it holds, or fails with its last error. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MILLIS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

export function shows(locator, pattern) {
  return eventually(async () => assert.match(await locator.innerText(), pattern));
}
