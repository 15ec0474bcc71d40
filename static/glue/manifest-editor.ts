import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, placeholder } from "@codemirror/view";
import { decorationLayer } from "./decorations.ts";
import { display } from "./display.ts";
import { pointing } from "./pointing.ts";
import type { Ask, Completions, Diagnostic, Hover, Note, TextEdit, Tone } from "./view.ts";

const notes = decorationLayer();
const wording = new Compartment();
const help = new Compartment();
/** Marks a change that the engine knows of already. */
const known = Annotation.define<boolean>();

const firstUse = new Promise((resolve) => {
  for (const name of ["pointerover", "focusin", "dragenter"]) document.addEventListener(name, resolve, { once: true });
});

/** Needed before the other keys arrive: the browser would select only the lines that are drawn. */
function selectAll(view: EditorView): boolean {
  view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
  return true;
}

export class ManifestEditor {
  private readonly view: EditorView;

  constructor(
    parent: Element,
    text: string,
    changed: (text: string) => void,
    complete: Ask<Completions>,
    hover: Ask<Hover>,
    private readonly fix: (diagnostic: number, fix: number) => void,
  ) {
    let isTyping = false;
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        help.of(keymap.of([{ key: "Mod-a", run: selectAll }])),
        display,
        pointing,
        notes.field,
        wording.of([]),
      ],
      // The engine hears of a change first, so that it works while the editor draws.
      dispatchTransactions(transactions, view) {
        const last = transactions.findLast((each) => each.docChanged);
        if (last && !last.annotation(known)) changed(last.newDoc.toString());
        if (last) isTyping = last.isUserEvent("input.type");
        else if (transactions.some((each) => each.selection)) isTyping = false;
        view.update(transactions);
      },
    });
    firstUse.then(async () => {
      const { assistance } = await import("./assistance.ts");
      this.view.dispatch({ effects: help.reconfigure(assistance(complete, hover)) });
      // Completion starts at a keystroke, and has missed those that came before it.
      if (isTyping && this.view.hasFocus) this.view.dispatch({ userEvent: "input.type" });
    });
  }

  /** The name and hint of the text box, and CodeMirror's own phrases. */
  setWords(label: string, hint: string, phrases: Record<string, string>): void {
    const attributes = EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-describedby": "editor-keys",
      tabindex: "0",
    });
    this.view.dispatch({
      effects: wording.reconfigure([attributes, placeholder(hint), EditorState.phrases.of(phrases)]),
    });
  }

  /** Replaces the text without reporting a change. */
  setText(text: string): void {
    const { doc } = this.view.state;
    if (text === doc.toString()) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: 0 },
      effects: notes.replace.of([]),
      annotations: known.of(true),
    });
    this.view.scrollDOM.scrollTo(0, 0);
  }

  edit(edits: TextEdit[]): void {
    const changes = this.view.state.changes(edits.map(({ span, insert }) => ({ ...span, insert })));
    const anchor = changes.mapPos(edits[0]?.span.to ?? 0, 1);
    this.view.dispatch({
      changes,
      selection: { anchor },
      scrollIntoView: true,
    });
  }

  annotate(diagnostics: Diagnostic[], remarks: Note[]): void {
    const { state } = this.view;
    // With no marks before or after, a keystroke is spared a second update of the editor.
    if (diagnostics.length + remarks.length + diagnosticCount(state) + state.field(notes.field).size === 0) return;
    const underlines = diagnostics.map(({ span, tone, message, fixes }, index) => ({
      from: Math.min(span.from, state.doc.length),
      to: Math.min(span.to, state.doc.length),
      severity: severity(tone),
      message,
      actions: fixes.map(({ label }, fix) => ({ name: label, apply: () => this.fix(index, fix) })),
    }));
    const lines = new Map<number, Note>();
    for (const note of remarks.filter(({ line }) => line >= 1 && line <= state.doc.lines)) {
      const first = lines.get(note.line);
      lines.set(note.line, first ? { ...first, text: `${first.text} · ${note.text}` } : note);
    }
    // Drawn by CSS from an attribute, so that a note is never selected or copied with the text.
    const decorations = [...lines.values()].map(({ line, tone, text }) =>
      Decoration.line({ attributes: { "data-note": text, "data-tone": tone } }).range(state.doc.line(line).from),
    );
    this.view.dispatch(setDiagnostics(state, underlines), { effects: notes.replace.of(decorations) });
  }

  destroy(): void {
    this.view.destroy();
  }
}

function severity(tone: Tone) {
  if (tone === "Bad") return "error" as const;
  return tone === "Warning" ? ("warning" as const) : ("info" as const);
}
