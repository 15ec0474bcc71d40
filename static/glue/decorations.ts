import { type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** Decorations that are replaced as a whole, and follow the text in between. */
export function decorationLayer() {
  const replace = StateEffect.define<Range<Decoration>[]>();
  const field = StateField.define({
    create: () => Decoration.none,
    update(decorations, transaction) {
      const effect = transaction.effects.find((effect) => effect.is(replace));
      return effect ? Decoration.set(effect.value, true) : decorations.map(transaction.changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { field, replace };
}
