// Undo, indentation and the keys of every editor.

import { history, historyKeymap, indentLess, indentMore, standardKeymap, toggleComment } from "@codemirror/commands";
import { indentService, indentUnit } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { type Command, keymap } from "@codemirror/view";

const INDENT = "  ";

/** A new line starts under the key above it, or one step in if that key has no value yet. */
const indentation = indentService.of((context, position) => {
  const above = context.lineAt(position, -1).text;
  const key = above.search(/[^ -]|$/);
  if (/:( +[|>][+-]?)? *$/.test(above)) return key + INDENT.length;
  return above.includes(": ") ? key : above.search(/[^ ]|$/);
});

/** YAML has no use for a tab character. */
const indent: Command = (view) => {
  if (!view.state.selection.main.empty) return indentMore(view);
  view.dispatch(view.state.replaceSelection(INDENT), { scrollIntoView: true, userEvent: "input" });
  return true;
};

export const editing: Extension = [
  history(),
  indentUnit.of(INDENT),
  indentation,
  EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
  keymap.of([
    ...standardKeymap,
    ...historyKeymap,
    { key: "Mod-/", run: toggleComment },
    { key: "Tab", run: indent, shift: indentLess },
  ]),
];
