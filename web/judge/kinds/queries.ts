// Problems that ask for a list of single distances, one a line.
import type { Board } from "../../model/board.js";
import { alternative, consistent } from "../causes/cause.js";
import { explainQueries } from "../causes/queries.js";
import { explainCutOff, explainMissingZero } from "../causes/short.js";
import { type Definition, type Problem, USUAL_LIMITS } from "../problem.js";
import { readNumbers, readSentences } from "../reading/output.js";
import { fieldOf } from "../search.js";
import type { Query, Task } from "./task.js";

interface Manner {
  /** Whether the queries share one board, on which the page then shows them all. */
  together?: boolean;
  /** A line of output, where it is more than the number. */
  sentence?(query: Query, distance: number): string;
}

/** The places of the queries that one search can answer, in groups. */
function groupBySearch(queries: readonly Query[]): Iterable<number[]> {
  // Pieces and walls can be large, so they are told apart as objects.
  const numbers = new Map<unknown, number>();
  const numberOf = (part: unknown) => numbers.get(part) ?? numbers.set(part, numbers.size).get(part);
  const keyOf = ({ rows, cols, origins, originIs, piece, walls }: Board) =>
    `${rows} ${cols} ${origins} ${originIs} ${numberOf(piece)} ${numberOf(walls)}`;

  const groups = new Map<string, number[]>();
  for (const [place, { board }] of queries.entries()) {
    const key = keyOf(board);
    if (!groups.get(key)?.push(place)) groups.set(key, [place]);
  }
  return groups.values();
}

async function solveQueries(queries: readonly Query[], signal?: AbortSignal): Promise<Int32Array> {
  const values = new Int32Array(queries.length);
  const at = (place = 0) => queries[place] as Query;
  for (const group of groupBySearch(queries)) {
    const field = await fieldOf(at(group[0]).board, signal);
    for (const place of group) values[place] = field.at(...at(place).square);
  }
  return values;
}

export function queriesTask(queries: Query[], manner: Manner = {}): Task {
  const { together, sentence } = manner;
  const at = (place: number) => queries[place] as Query;
  return {
    count: queries.length,
    perLine: 1,
    figures: together ? 1 : queries.length,
    figure: (place) => ({
      board: at(place).board,
      targets: (together ? queries : [at(place)]).map((query) => query.square),
    }),
    solve: (signal) => solveQueries(queries, signal),
    write: (value, place) => `${sentence?.(at(place), value) ?? value}\n`,
    read: (pasted, right) =>
      sentence
        ? readSentences(pasted, right, (place, value) => sentence(at(place), value))
        : readNumbers(pasted, right, 1),
    rank: (place) => place,
    locate: (place) => ({ ...at(place), named: { query: place + 1 } }),
    async explain(evidence, signal) {
      const { right, output } = evidence;
      if (output.values.length < right.length)
        return [...explainMissingZero(evidence).map(consistent), ...explainCutOff(evidence)];
      const causes = await explainQueries(queries, right, output.values, signal);
      return causes.map((found, place) => (place === 0 ? consistent(found) : alternative(found)));
    },
    withPiece: (piece) =>
      queriesTask(
        queries.map(({ board, square }) => ({ board: { ...board, piece }, square })),
        manner,
      ),
  };
}

export const queriesProblem = ({
  read,
  together,
  sentence,
  ...rest
}: Definition<Query[]> & Manner): Problem => ({
  ...rest,
  limits: { ...USUAL_LIMITS, ...rest.limits },
  kind: "queries",
  read: (input) => queriesTask(read(input), { together, sentence }),
});
