import { readPuzzle } from "../../model/board.js";
import { queriesProblem } from "../kinds/queries.js";
import { squareOf } from "../maps/drafts.js";

const SIDE = 20;
/** The board has no far edges. No shortest path strays this far beyond its piece. */
const MARGIN = 4;

export const problem = queriesProblem({
  id: "p1747",
  title: "Luogu P1747 好奇怪的游戏",
  topic: "leapers",
  form: "x1 y1 x2 y2",
  sample: "12 16\n18 10\n",
  together: true,
  editable: "targets",
  endlessBeyond: SIDE,
  limits: { sides: [1, SIDE + MARGIN] },
  tests: [
    "1 1\n2 3",
    "3 2\n1 1",
    "2 2\n3 3",
    "1 2\n2 1",
    "1 3\n3 1",
    "1 4\n4 1",
    "2 4\n4 2",
    "1 5\n5 1",
    "4 4\n6 7",
    "2 9\n9 2",
    "12 16\n18 10",
    "1 20\n20 1",
    "19 20\n20 20",
  ],
  random: (upTo, side) =>
    [1, 2].map(() => `${upTo(Math.min(side, SIDE))} ${upTo(Math.min(side, SIDE))}\n`).join(""),
  read(input) {
    const squares = [1, 2].map((piece) => input.square(`x${piece}`, `y${piece}`, squareOf(1000)));
    const size = squareOf(Math.max(SIDE, ...squares.flat()) + MARGIN);
    const board = readPuzzle({ ...size, goal: [1, 1], piece: "knight+elephant" });
    return squares.map((square) => ({ board, square }));
  },
  write: ({ targets }) => targets.map((square) => `${square.join(" ")}\n`).join(""),
});
