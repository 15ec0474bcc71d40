// Trunk's last step. Bundles the scripts and styles, renders the docs, and moves every asset into a folder that is
// named after their content, so that a cached file never meets one of another build. Last, it writes the
// service worker, which lists whatever the site then holds.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { bundleCourse } from "./course.js";
import { renderDocs } from "./docs.js";
import { addNotices } from "./notices/notices.js";
import { packFirstDownload } from "./trim/pack.js";

const site = process.env.TRUNK_STAGING_DIR;
const minify = process.env.TRUNK_PROFILE === "release";
const OPTIONS = { bundle: true, minify, outdir: site, target: "es2022", charset: "utf8", logLevel: "warning" };

/** Vim matches case. CodeMirror's does not and has no option for it, so `:s/replicas/` would hit `readyReplicas`. */
const vimMatchesCase = {
  name: "vim-matches-case",
  setup({ onLoad }) {
    onLoad({ filter: /codemirror-vim-core.vim\.js$/ }, (file) => ({
      contents: fs.readFileSync(file.path, "utf8").replace(/true(?= \/\*\* (ignore|smart)Case)/g, "false"),
    }));
  },
};

/** The page only unpacks, but lzma1 brings its encoder, which is two thirds of it, into any bundle. */
const withoutLzmaEncoder = {
  name: "without-lzma-encoder",
  setup({ onLoad }) {
    onLoad({ filter: /lzma1.lib.encoder\.js$/ }, () => ({ contents: "export class Encoder {}" }));
  },
};

async function bundle() {
  const define = { PACKED: String(minify) };
  const scripts = ["boot", "glue", "worker"].map((name) => `static/glue/${name}.ts`);
  await build({
    ...OPTIONS,
    entryPoints: scripts,
    format: "esm",
    splitting: true,
    define,
    plugins: [vimMatchesCase, withoutLzmaEncoder],
  });
  const sheets = { styles: "static/styles/index.css", later: "static/styles/later.css" };
  await build({ ...OPTIONS, entryPoints: sheets, loader: { ".svg": "file" } });
}

function listFiles() {
  const files = fs.readdirSync(site, { recursive: true }).filter((name) => fs.statSync(path.join(site, name)).isFile());
  return files.map((name) => name.replaceAll(path.sep, "/")).sort();
}

/** Of all that the site holds so far. */
function digest() {
  const hash = createHash("sha256");
  for (const name of listFiles()) hash.update(name).update(fs.readFileSync(path.join(site, name)));
  return hash.digest("hex").slice(0, 12);
}

/** Returns the folder. */
function versionAssets() {
  const assets = fs.readdirSync(site).filter((name) => name !== "index.html");
  const folder = `assets/${digest()}`;
  fs.mkdirSync(path.join(site, folder), { recursive: true });
  for (const name of assets) fs.renameSync(path.join(site, name), path.join(site, folder, name));
  return folder;
}

/** What installing and working offline need keeps its address from one release to the next. */
async function addOffline(assets) {
  fs.cpSync("static/install", site, { recursive: true });
  // Hosts leave hidden files out, and one missing file fails the whole release.
  const files = listFiles().filter((name) => !/(^|\/)\./.test(name));
  const define = { RELEASE: JSON.stringify({ digest: digest(), assets, files }) };
  await build({ ...OPTIONS, entryPoints: ["static/offline/service-worker.ts"], define });
}

await bundle();
if (minify) await packFirstDownload(site);
bundleCourse(site);
const assets = versionAssets();
renderDocs(site, assets);
const index = path.join(site, "index.html");
const page = fs.readFileSync(index, "utf8").replaceAll("%ASSETS%", assets);
fs.writeFileSync(index, page.replaceAll("%PACKED%", minify ? ".lzma" : ""));
addNotices(site);
await addOffline(assets);
