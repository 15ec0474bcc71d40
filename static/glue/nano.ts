import { type Extension, Prec } from "@codemirror/state";
import { EditorView, showPanel } from "@codemirror/view";
import type { OpenFile } from "./file-editor.ts";

const HELP = "^O Write Out    ^X Exit    ^K Cut    ^U Paste";

export function nano(file: OpenFile): Extension {
  const status = document.createElement("div");
  status.role = "status";
  status.className = "nano-status";
  status.textContent = HELP;
  /** The keys that answer the question on the status line, if one is asked. */
  let answers: Record<string, () => void> | undefined;
  let cut = "";
  let previous = "";

  const say = (message: string, expected?: typeof answers) => {
    status.textContent = message;
    answers = expected && { ...expected, "^c": () => say(HELP), escape: () => say(HELP) };
  };
  const write = () => {
    file.write();
    say(`[ Wrote ${file.view.state.doc.lines} lines ]`);
  };
  const confirmWrite = (then?: () => void) =>
    say("Write to the same file?    Enter Yes    ^C Cancel", {
      enter() {
        write();
        then?.();
      },
    });
  const quit = () => file.quit();
  const currentLine = () => file.view.state.doc.lineAt(file.view.state.selection.main.head);

  const commands: Record<string, () => void> = {
    "^s": write,
    "^o": () => confirmWrite(),
    "^x"() {
      if (!file.modified) quit();
      else say("Save modified buffer?    Y Yes    N No    ^C Cancel", { y: () => confirmWrite(quit), n: quit });
    },
    "^k"() {
      const { from, to, text } = currentLine();
      cut = `${previous === "^k" ? cut : ""}${text}\n`;
      file.view.dispatch({ changes: { from, to: Math.min(to + 1, file.view.state.doc.length) } });
    },
    "^u": () => file.view.dispatch(file.view.state.replaceSelection(cut)),
  };

  const keydown = (event: KeyboardEvent) => {
    const key = `${event.ctrlKey ? "^" : ""}${event.key.toLowerCase()}`;
    if (key === "^control") return false;
    const asked = answers !== undefined;
    const run = (answers ?? commands)[key];
    if (run) run();
    else if (!asked) say(HELP);
    previous = key;
    return asked || run !== undefined;
  };
  return [Prec.highest(EditorView.domEventHandlers({ keydown })), showPanel.of(() => ({ dom: status }))];
}
