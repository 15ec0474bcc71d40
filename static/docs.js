// Puts the docs into the site, each as a page of its own.

import fs from "node:fs";
import path from "node:path";
import { Marked } from "marked";

/** As on GitHub, so that one link works there and here. */
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^([\w-]+)\.md\b/, "$1.html");
  },
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

export function renderDocs(site, assets) {
  const template = fs.readFileSync("static/docs.html", "utf8").replaceAll("%ASSETS%", `../${assets}`);
  fs.cpSync("docs", path.join(site, "docs"), { recursive: true, filter: (name) => !name.endsWith(".md") });
  for (const name of fs.readdirSync("docs").filter((name) => name.endsWith(".md"))) {
    const html = markdown.parse(fs.readFileSync(path.join("docs", name), "utf8"));
    // What may scroll sideways needs the focus, to be scrolled by keyboard.
    const content = html.replace(/<(pre|table)>/g, '<$1 tabindex="0">');
    const page = template.replace("%CONTENT%", () => content);
    fs.writeFileSync(path.join(site, "docs", name.replace(/md$/, "html")), page);
  }
}
