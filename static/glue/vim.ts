import { EditorState, type Extension } from "@codemirror/state";
import { drawSelection, ViewPlugin } from "@codemirror/view";
import { type CodeMirror, Vim, vim } from "@replit/codemirror-vim";
import type { OpenFile } from "./file-editor.ts";

// What candidates set by habit. The editor already behaves as they intend.
for (const name of ["expandtab et", "number nu", "autoindent ai", "smartindent si"]) {
  const [long = "", ...short] = name.split(" ");
  Vim.defineOption(long, true, "boolean", short);
}
for (const name of ["tabstop ts", "shiftwidth sw", "softtabstop sts"]) {
  const [long = "", ...short] = name.split(" ");
  Vim.defineOption(long, 2, "number", short);
}
Vim.defineOption("paste", false, "boolean");
Vim.setOption("pcre", false);
Vim.map("ZZ", ":x<CR>", "normal");
Vim.map("ZQ", ":q!<CR>", "normal");

function say(editor: CodeMirror, message: string): void {
  const line = document.createElement("div");
  line.className = "cm-vim-message";
  line.textContent = message;
  editor.openNotification(line, { bottom: true, duration: 5000 });
}

/** The box that opens at `:` or `/` comes without a name, and takes the focus as it opens. */
function nameCommandLine({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement) target.ariaLabel = `vim ${target.parentElement?.textContent}`;
}

const namedCommandLine = ViewPlugin.define((view) => {
  view.dom.addEventListener("focusin", nameCommandLine);
  return {};
});

export function vimKeys(file: OpenFile): Extension {
  const command = (name: string, short: string, run: (editor: CodeMirror, forced: boolean) => void) =>
    Vim.defineEx(name, short, (editor, { argString = "" }) => {
      const argument = argString.trim();
      if (argument === "" || argument === "!") run(editor, argument === "!");
      else say(editor, `podlab: :${short} FILE is not simulated`);
    });
  const writeAndQuit = () => {
    file.write();
    file.quit();
  };
  const quit = (editor: CodeMirror, forced: boolean) => {
    if (file.modified && !forced) say(editor, "E37: No write since last change (add ! to override)");
    else file.quit();
  };
  command("write", "w", (editor) => {
    file.write();
    say(editor, `${editor.lineCount()}L written`);
  });
  command("quit", "q", quit);
  command("qall", "qa", quit);
  command("wq", "wq", writeAndQuit);
  command("wqall", "wqa", writeAndQuit);
  command("xit", "x", () => (file.modified ? writeAndQuit() : file.quit()));
  return [vim({ status: true }), namedCommandLine, drawSelection(), EditorState.allowMultipleSelections.of(true)];
}
