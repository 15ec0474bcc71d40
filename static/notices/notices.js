// The licence notices of what a build holds, with their texts. assemble.js puts the site's into the site.
// `node static/notices/notices.js TARGET` prints the program's, which has the site inside it.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ name: string, licence: string, source: string, texts: string[] }} Material */

const APACHE = fs.readFileSync("LICENSE", "utf8");
const RULE = "=".repeat(78);
const PREFACE = `podlab is under the Apache License, Version 2.0, which is the first text below.

It holds this material of others. Where a library offers the GPL as one choice,
podlab takes the other.`;

/** @type {Material[]} */
const UNPACKAGED = [
  {
    name: "Kubernetes v1.34 (schema, field descriptions, roles, flags and messages), by The Kubernetes Authors",
    licence: "Apache-2.0",
    source: "https://github.com/kubernetes/kubernetes",
    texts: [APACHE],
  },
  {
    name: "The Rust standard library, by The Rust Project Contributors",
    licence: "MIT OR Apache-2.0",
    source: "https://github.com/rust-lang/rust",
    texts: [APACHE],
  },
];

/** @type {(library: string, folder: string, licence: string) => string[]} */
function licenceTexts(library, folder, licence) {
  const isNotice = (name) => /^\.?((un)?licen[cs]e|copying|copyright|notice)/i.test(name) && !/GPL/i.test(name);
  const files = fs.readdirSync(folder, { recursive: true }).filter(isNotice).sort();
  const paths = files.map((name) => path.join(folder, name)).filter((file) => fs.statSync(file).isFile());
  if (paths.length > 0) return paths.map((file) => fs.readFileSync(file, "utf8"));
  // Unlike MIT's, Apache's text names no holder, so any copy of it will do.
  if (licence.includes("Apache-2.0") && !licence.includes(" AND ")) return [APACHE];
  const copy = `static/notices/${library}.txt`;
  if (fs.existsSync(copy)) return [fs.readFileSync(copy, "utf8")];
  throw new Error(
    `${library} comes without the text of its licence, ${licence}. Copy it from its repository to ${copy}`,
  );
}

/**
 * What is linked into a package. Macros and build scripts are not.
 * @type {(root: string, target: string) => Material[]}
 */
function crates(root, target) {
  const cargo = (line) =>
    execFileSync("cargo", `${line} --locked`.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });
  const tree = cargo(`tree --package ${root} --target ${target} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.match(/^\S+ \S+/gm));
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name: `${name} ${version}`,
      licence: license,
      source: `https://crates.io/crates/${name}`,
      texts: licenceTexts(name, path.dirname(manifest_path), license),
    }));
}

/** @type {() => Material[]} */
function npmPackages() {
  const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8"));
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, { version, license }]) => {
      const name = folder.split("node_modules/").at(-1);
      const source = `https://www.npmjs.com/package/${name}`;
      return { name: `${name} ${version}`, licence: license, source, texts: licenceTexts(name, folder, license) };
    });
}

/**
 * A list, and then each text once.
 * @type {(materials: Material[]) => string}
 */
function render(materials) {
  const words = (text) => text.trim().replace(/\s+/g, " ");
  const texts = new Map([[words(APACHE), { number: 1, text: APACHE }]]);
  const number = (text) => {
    if (!texts.has(words(text))) texts.set(words(text), { number: texts.size + 1, text });
    return texts.get(words(text)).number;
  };
  const entry = ({ name, licence, source, texts }) =>
    `${name}\n  ${source}\n  ${licence}: text ${texts.map(number).join(", ")}`;
  const list = [...new Set(materials.map(entry))];
  const sections = [...texts.values()].map(
    ({ number, text }) => `${RULE}\nText ${number}\n${RULE}\n\n${text.trimEnd()}`,
  );
  return `${[PREFACE, ...list, ...sections].join("\n\n").replaceAll("\r\n", "\n")}\n`;
}

const inSite = () => [...UNPACKAGED, ...npmPackages(), ...crates("podlab-web", "wasm32-unknown-unknown")];

/** @param {string} site */
export function addNotices(site) {
  fs.writeFileSync(path.join(site, "notices.txt"), render(inSite()));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.stdout.write(render([...inSite(), ...crates("podlab", process.argv[2])]));
}
