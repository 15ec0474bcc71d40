// Editing keys, completion and hover help for the manifest. Fetched at the first sign of a user.

import { acceptCompletion, autocompletion, type CompletionSource, currentCompletions } from "@codemirror/autocomplete";
import { isolateHistory } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { editing } from "./editing.ts";
import type { Ask, Completions, Hover } from "./view.ts";

const LEAVE_MILLIS = 2000;

/** Escape and then Tab leaves the editor. A completion that shows no list would otherwise use up the Escape. */
const escapeHatch = EditorView.domEventObservers({
  keydown({ key }, view) {
    if (key === "Escape" && currentCompletions(view.state).length === 0) view.setTabFocusMode(LEAVE_MILLIS);
  },
});

export function assistance(complete: Ask<Completions>, hover: Ask<Hover>): Extension {
  return [
    keymap.of([{ key: "Tab", run: acceptCompletion }, ...lintKeymap]),
    editing,
    escapeHatch,
    // A change that nobody typed, such as a fix, is undone on its own.
    EditorState.transactionExtender.of((transaction) => {
      const untyped = transaction.docChanged && !transaction.annotation(Transaction.userEvent);
      return untyped ? { annotations: isolateHistory.of("full") } : null;
    }),
    autocompletion({ override: [completionSource(complete)], icons: false }),
    hoverTooltip(async (_view, offset) => tooltip(await hover(offset)), { hideOnChange: true }),
  ];
}

function completionSource(complete: Ask<Completions>): CompletionSource {
  return async (context) => {
    if (!context.explicit && !context.matchBefore(/[A-Za-z]\w*/)) return null;
    const found = await complete(context.pos);
    if (!found || found.from > context.pos) return null;
    const typed = context.state.sliceDoc(found.from, context.pos);
    // Once a value is typed in full, Enter must start a new line.
    if (!context.explicit && found.items.some(({ insert }) => insert === typed)) return null;
    return {
      from: found.from,
      options: found.items.map(({ label, insert, detail }) => ({ label, detail, apply: insert })),
    };
  };
}

function tooltip(hover: Hover | undefined) {
  if (!hover) return null;
  const dom = document.createElement("div");
  dom.className = "hover-help";
  for (const pieces of hover.paragraphs) {
    const paragraph = dom.appendChild(document.createElement("p"));
    for (const { text, style } of pieces) {
      const tag = { Text: "span", Strong: "strong", Code: "code", Secret: "code" }[style];
      paragraph.appendChild(document.createElement(tag)).textContent = style === "Secret" ? "••••••" : text;
    }
  }
  return { pos: hover.span.from, end: hover.span.to, create: () => ({ dom }) };
}
