// The editors that the terminal opens. Loaded on demand.

import { EditorView } from "@codemirror/view";
import { display } from "./display.ts";
import { editing } from "./editing.ts";
import { nano } from "./nano.ts";

/** A file in an editor. `closed` gets the text that was last written, if any was. */
export class OpenFile {
  view!: EditorView;
  private written: string | undefined;

  constructor(
    private readonly original: string,
    private readonly closed: (written: string | undefined) => void,
  ) {}

  get modified(): boolean {
    return this.text !== (this.written ?? this.original);
  }

  /** Both editors end the last line. */
  private get text(): string {
    const text = this.view.state.doc.toString();
    return text === "" ? "" : `${text}\n`;
  }

  write(): void {
    this.written = this.text;
  }

  quit(): void {
    this.closed(this.written);
  }

  destroy(): void {
    this.view.destroy();
  }
}

export async function openFileEditor(
  parent: Element,
  text: string,
  useVim: boolean,
  closed: (written: string | undefined) => void,
): Promise<OpenFile> {
  const doc = text.replace(/\n$/, "");
  const file = new OpenFile(doc === "" ? "" : `${doc}\n`, closed);
  const keys = useVim ? (await import("./vim.ts")).vimKeys(file) : nano(file);
  const label = EditorView.contentAttributes.of({ "aria-label": useVim ? "vim" : "nano", tabindex: "0" });
  file.view = new EditorView({ parent, doc, extensions: [keys, editing, display, label] });
  file.view.focus();
  return file;
}
