// The docs as the site has them. This needs no browser and no build.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { renderDocs } from "../../static/docs.js";

test("each link of the docs and the README leads to a page, and to a heading that it has", (context) => {
  const site = fs.mkdtempSync(path.join(os.tmpdir(), "podlab-docs-"));
  context.after(() => fs.rmSync(site, { recursive: true }));
  renderDocs(site, "assets");
  const folder = path.join(site, "docs");
  const files = new Map(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]));

  const links = [...files].flatMap(([page, html]) => {
    const content = html.match(/<main.*<\/main>/s)?.[0] ?? "";
    return [...content.matchAll(/(?:href|src)="(?!https:)([^"]*)"/g)].map(([, link]) => [page, link]);
  });
  for (const [, link] of fs.readFileSync("README.md", "utf8").matchAll(/\]\(docs\/([^)]*)\)/g)) {
    links.push(["README.md", link.replace(".md", ".html")]);
  }
  const isBroken = ([page, link]) => {
    const [file, heading] = link.split("#");
    return !files.get(file || page)?.includes(heading ? `id="${heading}"` : "");
  };
  assert.ok(links.some(([, link]) => link.includes("#")));
  assert.deepEqual(links.filter(isBroken), []);
});
