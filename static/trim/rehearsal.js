// What the lean worker must be able to answer: the first examples, and plain manifests as they are typed and broken.

import fs from "node:fs";

/** The later ones are about pictures, which need the full worker anyway. */
const EXAMPLE_COUNT = 16;

const read = (file) => fs.readFileSync(file, "utf8");

export function examples() {
  const names = fs.readdirSync("examples").filter((name) => name.endsWith(".yaml"));
  return names
    .sort()
    .slice(0, EXAMPLE_COUNT)
    .map((name) => read(`examples/${name}`));
}

function typedTexts() {
  const plain = read("static/trim/ordinary.yaml");
  const documents = plain.split("---\n");
  const withoutALine = (text) => text.split("\n").map((_, index, lines) => lines.toSpliced(index, 1).join("\n"));
  const beginnings = (text) => [...text].map((_, length) => text.slice(0, length));
  return [
    plain,
    ...documents.map((text) => `${text}---\n`),
    ...documents.flatMap(withoutALine),
    ...beginnings(documents[0].slice(documents[0].indexOf("apiVersion"))),
    ...examples(),
  ];
}

/** The page's requests, as `engine`, the lean worker's module, encodes them. */
export function requests(engine) {
  const heard = [];
  const listener = { hear: (request) => heard.push(request.slice()) };
  for (const korean of [undefined, read("crates/session/locales/ko.ftl")]) {
    engine.rehearse_opening(listener, korean);
    for (const text of korean ? examples() : [examples()[0], ...typedTexts()])
      engine.rehearse_typing(listener, text, false);
    for (const text of examples()) engine.rehearse_typing(listener, text, true);
  }
  return heard;
}
