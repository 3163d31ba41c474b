// What an input asks for. Each kind of problem solves, writes, checks and shows it in its own way.
import type { Board } from "../../model/board.js";
import type { Distances } from "../../model/field.js";
import type { Piece } from "../../model/piece.js";
import type { Square } from "../../model/square.js";
import type { Cause } from "../causes/cause.js";
import type { Output } from "../reading/output.js";
import type { Pasted } from "../reading/pasted.js";

export const FORMATS = ["padded", "spaced"] as const;
export type Format = (typeof FORMATS)[number];

/** The distance of one square on a board. */
export interface Query {
  board: Board;
  square: Square;
}

/** A board of the input, as the page shows it. */
export interface Figure {
  board: Board;
  targets: Square[];
}

/** A wrong output, beside the right values. */
export interface Evidence {
  right: Distances;
  output: Output;
  body: string;
  /** As the console gave it. */
  exitCode?: number;
}

export interface Task {
  /** How many values the right output has, and how many of them stand on a line. */
  readonly count: number;
  readonly perLine: number;
  /** The board whose squares the values are, row by row, if they are. */
  readonly grid?: Board;
  /** How many boards there are to show. */
  readonly figures: number;
  figure(place: number): Figure;
  /** Every value of the right output, in order. */
  solve(signal?: AbortSignal): Promise<Distances>;
  /** One value as it is printed, with the space or line end that follows it. */
  write(value: number, place: number, format?: Format): string;
  read(pasted: Pasted, right: Distances): Output;
  /** Of several wrong values, the one of the lowest rank is told. */
  rank(place: number, right: Distances): number;
  /** What a value is the answer to, and how a verdict names it. */
  locate(place: number): Query & { named: { square: Square } | { query: number } };
  /** The mistakes that explain too few values, or the right number of wrong ones. */
  explain(evidence: Evidence, signal?: AbortSignal): Promise<Cause[]>;
  /** The same questions, of another piece. */
  withPiece(piece: Piece): Task;
}

export const endsOf = ({ board, targets }: Figure): Square[] => [...board.origins, ...targets];

export const figuresOf = (task: Task, most = task.figures): Figure[] =>
  Array.from({ length: Math.min(task.figures, most) }, (_, place) => task.figure(place));
