// Colours YAML line by line. A grammar would add a tenth to the page's download, and the engine finds the errors.

import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin } from "@codemirror/view";

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const END = String.raw`(?= *(?:[,\]}]|$)| +#)`;
const TOKEN = new RegExp(
  [
    "(?<comment>(?<!\\S)#.*|^---(?!\\S))",
    String.raw`(?<key>(?<=^[ -]*|[{,] *)(?:${QUOTED}|[\w./][\w./-]*)(?=:(?: |$)))`,
    String.raw`(?<=^ *|[-:,] +|[[,])(?:(?<string>${QUOTED})|(?<literal>(?:-?\d[\d.]*[A-Za-z]{0,2}|true|false|null)${END}))`,
  ].join("|"),
  "g",
);
const BLOCK_START = /[:-] +[|>][+\-\d]* *(?:#.*)?$/;
/** How far above the view a block of text can start and still be seen as one. */
const LOOK_BACK_LINES = 300;
const LONGEST_LINE = 1000;

const mark = (name: string) => Decoration.mark({ class: `yaml-${name}` });
const MARKS = { comment: mark("comment"), key: mark("key"), string: mark("string"), literal: mark("literal") };

function highlight({ state: { doc }, viewport }: EditorView) {
  const marks = new RangeSetBuilder<Decoration>();
  const last = doc.lineAt(viewport.to).number;
  /** Lines that are indented further than this belong to a `|` or `>` block. */
  let blockIndent = Infinity;
  for (let number = Math.max(1, doc.lineAt(viewport.from).number - LOOK_BACK_LINES); number <= last; number++) {
    const { from, to, text } = doc.line(number);
    const indent = text.search(/\S/);
    if (indent < 0 || text.length > LONGEST_LINE) continue;
    if (indent > blockIndent) {
      marks.add(from + indent, to, MARKS.string);
      continue;
    }
    blockIndent = BLOCK_START.test(text) ? (text.includes(":") ? text.search(/[^ -]/) : indent) : Infinity;
    if (to < viewport.from) continue;
    for (const { 0: token, index, groups } of text.matchAll(TOKEN)) {
      const found = Object.entries(MARKS).find(([name]) => groups?.[name]);
      if (found) marks.add(from + index, from + index + token.length, found[1]);
    }
  }
  return marks.finish();
}

export const highlighting = ViewPlugin.define(
  (view) => ({
    marks: highlight(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.marks = highlight(view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);
