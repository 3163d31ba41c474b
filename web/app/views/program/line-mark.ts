import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** A class on one line of the editor, which stays with that line through edits. */
export function lineMark(name: string) {
  const move = StateEffect.define<number>();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      const moved = effects.find((effect) => effect.is(move));
      if (!moved) return marks.map(changes);
      if (!moved.value || moved.value > newDoc.lines) return Decoration.none;
      return Decoration.set(Decoration.line({ class: name }).range(newDoc.line(moved.value).from));
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { field, at: (line = 0) => move.of(line) };
}
