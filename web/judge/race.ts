// Two pieces race to the corner as a knight or an elephant: what the judges of that exercise have in common.
import type { Square } from "../model/square.js";

/** Between them these need every one of the twelve moves, and each edge of a board with this side. */
const testsOn = (side: number): string[] => [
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
  `1 ${side}\n${side} 1`,
  `${side - 1} ${side}\n${side} ${side}`,
];

export const raceOn = (side: number) => ({
  topic: "leapers" as const,
  form: "x1 y1 x2 y2",
  sample: "12 16\n18 10\n",
  together: true,
  editable: "targets" as const,
  tests: testsOn(side),
  write: ({ targets }: { targets: readonly Square[] }) =>
    targets.map((square) => `${square.join(" ")}\n`).join(""),
});
