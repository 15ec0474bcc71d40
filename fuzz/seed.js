// node fuzz/seed.js TARGET FOLDER: writes the target's first inputs, cut from the examples and the transcripts.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { find, parse } from "../tests/parity/transcript.js";

const LONGEST = 1000;
/** A fuzzer runs every seed before it mutates any. */
const MOST = 1500;

const commandsOf = (folder) => find(folder).flatMap((file) => parse(file).steps.map(({ command }) => command));
const commands = commandsOf("tests/parity");
const examples = fs.readdirSync("examples").map((name) => fs.readFileSync(path.join("examples", name), "utf8"));
const matches = (texts, pattern) => texts.flatMap((text) => Array.from(text.matchAll(pattern), (match) => match[1]));
const hereDocuments = (texts) => matches(texts, /<<'?EOF[^\n]*\n(.*)\nEOF$/gs);
const words = (line) => line.match(/('[^']*'|"[^"]*"|\S)+/g).map((word) => word.replace(/(['"])(.*?)\1/g, "$2"));

const SEEDS = {
  yaml: () => [
    ...examples.flatMap((text) => text.split(/^---\n/m)),
    ...hereDocuments([...commandsOf("tests/parity/yaml"), ...commandsOf("tests/parity/decoding")]),
    ...matches(commands, /-p '([^']*)'/g),
  ],
  quantity: () => matches([...examples, ...commands], /(?:cpu|memory|storage)"?[:=] ?"?([\w.+-]+)/g),
  query: () =>
    matches(commands, /(?:jsonpath|template|columns|sort-by)=('[^']*'|\S+)/g).map((word) => words(word).join(" ")),
  // The target's objects are all called `web`.
  flags: () =>
    matches(commands, /^kubectl (.+?)(?: [|<>;].*)?$/gm).map((line) =>
      words(line.replace(/\b(pod|deploy|deployment|cm|configmap)([ /])\w[\w-]*/, "$1$2web")).join("\n"),
    ),
  shell: () => [...commandsOf("tests/parity/shell"), ...matches(commands, / \| (?!kubectl)(.*)/g)],
};

const [target, folder] = process.argv.slice(2);
const seeds = [...new Set(SEEDS[target]())].filter((seed) => seed.length <= LONGEST);
const named = seeds.map((seed) => [createHash("sha1").update(seed).digest("hex"), seed]);
fs.mkdirSync(folder, { recursive: true });
for (const [name, seed] of named.sort().slice(0, MOST)) fs.writeFileSync(path.join(folder, name), seed);
