import { readPuzzle } from "../../model/board.js";
import { queriesProblem } from "../kinds/queries.js";

const SIDE = 100;

export const problem = queriesProblem({
  id: "yzoi2226",
  aliases: ["ybt1330"],
  title: "yzoi 2226 最少步数",
  topic: "leapers",
  form: "x1 y1 x2 y2",
  sample: "12 16\n18 10\n",
  together: true,
  editable: "targets",
  // Between them these need every one of the twelve moves, and each edge of the board.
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
    "1 100\n100 1",
    "99 100\n100 100",
  ],
  random: (upTo, side) => `${upTo(side)} ${upTo(side)}\n${upTo(side)} ${upTo(side)}\n`,
  read(input) {
    // One search from the corner serves both pieces.
    const board = readPuzzle({ rows: SIDE, cols: SIDE, goal: [1, 1], piece: "knight+elephant" });
    return [1, 2].map((piece) => ({
      board,
      square: [input.coordinate(`x${piece}`, 1, SIDE), input.coordinate(`y${piece}`, 1, SIDE)],
    }));
  },
  write: ({ targets }) => targets.map((square) => `${square.join(" ")}\n`).join(""),
});
