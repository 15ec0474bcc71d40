// Pointing at anything with `data-spans="from-to from-to"` lights that text in the editor, and the reverse.

import type { Line } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";
import { decorationLayer } from "./decorations.ts";
import type { Span } from "./view.ts";

const lit = decorationLayer();
const litLine = Decoration.line({ class: "lit-line" });
const litText = Decoration.mark({ class: "lit-text" });

function spansOf(element: Element | null): Span[] {
  const pairs = element?.getAttribute("data-spans")?.split(" ") ?? [];
  return pairs.map((pair) => pair.split("-").map(Number)).map(([from = 0, to = 0]) => ({ from, to }));
}

function lightText(view: EditorView, spans: Span[]): void {
  const { doc } = view.state;
  const decorations = spans
    .filter(({ to }) => to <= doc.length)
    .flatMap(({ from, to }) => [litLine.range(doc.lineAt(from).from), ...(from < to ? [litText.range(from, to)] : [])]);
  view.dispatch({ effects: lit.replace.of(decorations) });
}

let pointedLine: Line | undefined;

// A drawing reuses its elements for other shapes, so the light is worked out anew.
document.addEventListener("redrawn", () => pointedLine && lightResults(pointedLine));

function lightResults(line: Line | undefined): void {
  pointedLine = line;
  for (const element of document.querySelectorAll(line ? "[data-spans]" : "[data-lit]")) {
    const startsOnLine = line && spansOf(element).some(({ from }) => line.from <= from && from <= line.to);
    element.toggleAttribute("data-lit", Boolean(startsOnLine));
  }
}

const fromResults = ViewPlugin.define((view) => {
  const listening = new AbortController();
  const source = (event: Event) => (event.target instanceof Element ? event.target.closest("[data-spans]") : null);
  let current: Element | null = null;

  const point = (event: Event) => {
    if (source(event) === current) return;
    current = source(event);
    // Focus can move during an update of the editor, which must end before the next begins.
    queueMicrotask(() => lightText(view, spansOf(current)));
  };
  const reveal = (event: Event) => {
    const element = source(event);
    const [span] = spansOf(element);
    if (!span || span.to > view.state.doc.length) return;
    view.dispatch({ selection: { anchor: span.from }, effects: EditorView.scrollIntoView(span.from, { yMargin: 80 }) });
    if (element?.hasAttribute("data-jump")) view.focus();
  };
  document.addEventListener("pointerover", point, listening);
  document.addEventListener("focusin", point, listening);
  document.addEventListener("click", reveal, listening);
  return { destroy: () => listening.abort() };
});

const fromEditor = ViewPlugin.define(
  () => ({
    pointedAt: undefined as number | undefined,
    point(line: Line | undefined) {
      if (line?.number !== this.pointedAt) lightResults(line);
      this.pointedAt = line?.number;
    },
    update({ docChanged, selectionSet, state, view }) {
      if (docChanged) this.point(undefined);
      else if (selectionSet && view.hasFocus) this.point(state.doc.lineAt(state.selection.main.head));
    },
  }),
  {
    eventObservers: {
      mousemove(event, view) {
        this.point(view.state.doc.lineAt(view.posAtCoords(event, false)));
      },
      mouseleave() {
        this.point(undefined);
      },
    },
  },
);

export const pointing = [lit.field, fromResults, fromEditor];
