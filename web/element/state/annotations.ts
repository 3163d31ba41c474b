// What a host draws in place of the distances, and over them.
import { fault } from "../../model/error.js";
import { checkSquares, type Size, type Square } from "../../model/square.js";

export interface Annotations {
  values: ArrayLike<number> | null;
  marks: readonly Square[] | null;
}

export const NO_ANNOTATIONS: Annotations = { values: null, marks: null };

export function checkAnnotations({ values, marks }: Annotations, size: Size): Annotations {
  const checked = marks && checkSquares("marks", marks, size);
  if (!values || values.length === size.rows * size.cols) return { values, marks: checked };
  throw fault("bad-option", (t) => t.wrongLength("values", values.length ?? 0, size.rows, size.cols), {
    field: "values",
  });
}
