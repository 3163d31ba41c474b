// Problems that ask for every distance on one board.
import type { Board } from "../../model/board.js";
import { squareAt } from "../../model/square.js";
import { explainMatrix } from "../causes/matrix.js";
import { explainCorner, explainCutOff } from "../causes/short.js";
import { type Definition, type Problem, USUAL_LIMITS } from "../problem.js";
import { readNumbers } from "../reading/output.js";
import { fieldOf } from "../search.js";
import type { Format, Task } from "./task.js";

function matrixTask(board: Board, usual: Format): Task {
  return {
    count: board.rows * board.cols,
    perLine: board.cols,
    grid: board,
    figures: 1,
    figure: () => ({ board, targets: [] }),
    solve: async (signal) => (await fieldOf(board, signal)).distances,
    write(value, place, format = usual) {
      const endsRow = (place + 1) % board.cols === 0;
      if (format === "padded") return `${value} `.padEnd(5) + (endsRow ? "\n" : "");
      return value + (endsRow ? "\n" : " ");
    },
    read: (pasted, right) => readNumbers(pasted, right, board.cols),
    // Nearest the start first. As unsigned, -1 is the farthest of all.
    rank: (place, right) => (right[place] as number) >>> 0,
    locate(place) {
      const square = squareAt(board, place);
      return { board, square, named: { square } };
    },
    async explain(evidence, signal) {
      const { right, output } = evidence;
      if (output.values.length === right.length) return explainMatrix(board, right, output.values, signal);
      return [...explainCutOff(evidence), ...explainCorner(evidence, board.cols)];
    },
    withPiece: (piece) => matrixTask({ ...board, piece }, usual),
  };
}

interface MatrixDefinition extends Definition<Board> {
  /** "spaced" if not given. */
  format?: Format;
}

export const matrixProblem = ({ read, format = "spaced", ...rest }: MatrixDefinition): Problem => ({
  ...rest,
  limits: { ...USUAL_LIMITS, ...rest.limits },
  kind: "matrix",
  format,
  read: (input) => matrixTask(read(input), format),
});
