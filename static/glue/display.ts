// How the manifest's editor and the terminal's editors show their text.

import type { Extension } from "@codemirror/state";
import { highlightActiveLineGutter, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { StyleModule } from "style-mod";
import { highlighting } from "./highlight.ts";

// CodeMirror would add a <style> element, which the Content-Security-Policy forbids. A constructed sheet is allowed,
// and the layer lets our own styles win.
const mounted = new WeakSet<StyleModule>();
StyleModule.mount = (_root, modules) => {
  const added = [modules].flat().filter((module) => !mounted.has(module));
  if (added.length === 0) return;
  for (const module of added) mounted.add(module);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`@layer codemirror { ${added.map((module) => module.getRules()).join("\n")} }`);
  document.adoptedStyleSheets.push(sheet);
};

export const display: Extension = [
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
  highlighting,
];
