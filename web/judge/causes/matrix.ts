// Explains a wrong matrix by running each known mistake, and keeping those that print the same.
import { type Board, originOf } from "../../model/board.js";
import type { Distances } from "../../model/field.js";
import type { Move } from "../../model/piece.js";
import { isSame, type Square, squareAt } from "../../model/square.js";
import {
  alternative,
  type Cause,
  cause,
  countsFromOne,
  type Mistake,
  pairName,
  startRevisited,
} from "./cause.js";
import { movesCause, without } from "./moves.js";
import { type Belief, BORDER_SLIPS, beliefOf, borderCause, replay, slipped, UNTOUCHED } from "./replay.js";
import { isDepthFirst, LARGE, movesThatFit, readAsDistances } from "./signature.js";

const WRONG_SQUARES_A_MOVE = 3;

interface Departure extends Partial<Belief> {
  /** The square printed at each place of the output. */
  printed?(place: number): Square;
}

/**
 * Whether the output is these distances, allowing for slips in how they are written down.
 * Returns the slips it took, or nothing if none would do.
 */
function slipsToMatch(got: Float64Array, distanceAt: (place: number) => number): Cause[] | undefined {
  let shift: number | undefined;
  let atStart: number | undefined;
  let unreached: number | undefined;
  for (let place = 0; place < got.length; place++) {
    const [value, distance] = [got[place] as number, distanceAt(place)];
    if (distance > 0) shift ??= value - distance;
    else if (distance === 0) atStart = value;
    else if (distance !== UNTOUCHED) unreached ??= value;
    const fits =
      distance === UNTOUCHED
        ? value <= 0 || value >= LARGE
        : distance > 0
          ? value - distance === shift
          : distance === 0 || value === unreached;
    if (!fits) return undefined;
  }

  const slips: Cause[] = [];
  const counting = `${atStart ?? shift ?? 0} ${shift ?? (atStart === 1 ? 1 : 0)}`;
  if (counting === "1 1") slips.push(countsFromOne);
  // "1 -1": the start was left at -1, so its neighbours got 0 and it was then reached again.
  else if (shift !== undefined && (counting === "2 0" || counting === "1 -1")) slips.push(startRevisited);
  else if (counting === "-1 0") slips.push(cause("start-unreachable", (t) => t.startUnreachable));
  else if (counting !== "0 0") return undefined;

  if (unreached === 0) slips.push(cause("unreachable-as-zero", (t) => t.unreachableAsZero));
  else if (unreached !== undefined && unreached !== -1) {
    if (!(unreached >= LARGE)) return undefined;
    slips.push(cause("unreachable-as-infinity", (t) => t.unreachableAsInfinity(unreached)));
  }
  return slips;
}

function* mistakesOfPlace(board: Board): Generator<Mistake<Departure>> {
  const [{ rows, cols }, origin] = [board, originOf(board)];
  const [row, col] = origin;
  const startAt = (
    id: string,
    used: Square,
    words: "startSwapped" | "startOffByOne",
  ): Mistake<Departure> => ({
    origin: used,
    cause: cause(id, (t) => t[words](pairName(used), pairName(origin)), { origin: used }),
  });
  if (!isSame([col, row], origin)) yield startAt("start-swapped", [col, row], "startSwapped");
  for (const by of [1, -1]) {
    for (const used of [
      [row + by, col + by],
      [row + by, col],
      [row, col + by],
    ] as const) {
      yield startAt("start-off-by-one", used, "startOffByOne");
    }
    yield {
      printed: (place) => [Math.floor(place / cols) + 1 - by, (place % cols) + 1 - by],
      cause: cause("start-off-by-one", (t) => t.printOffByOne),
    };
  }

  const bounds = [1, cols, 1, rows] as const;
  const printed = (place: number) => squareAt({ rows: cols, cols: rows }, place);
  const swapped = (words: "boundsSwapped" | "printSwapped" | "bothSwapped") =>
    cause("size-swapped", (t) => t[words]);
  if (rows !== cols) {
    yield { bounds, cause: swapped("boundsSwapped") };
    yield { printed, cause: swapped("printSwapped") };
    yield { bounds, printed, cause: swapped("bothSwapped") };
    yield {
      printed: (place) => [(place % rows) + 1, Math.floor(place / rows) + 1],
      cause: swapped("printSwapped"),
    };
  }
}

/** Right up to some depth, and nothing beyond it. */
function byDepthLimit(right: Distances, got: Float64Array): Cause[] | undefined {
  const deepest = Int32Array.from(right).reduce(
    (most, distance, place) => (got[place] === distance ? Math.max(most, distance) : most),
    0,
  );
  const slips = slipsToMatch(got, (place) =>
    (right[place] as number) > deepest ? -1 : (right[place] as number),
  );
  return slips && deepest > 0 ? [cause("depth-limit", (t) => t.depthLimit(deepest)), ...slips] : undefined;
}

export async function explainMatrix(
  board: Board,
  right: Distances,
  got: Float64Array,
  signal?: AbortSignal,
): Promise<Cause[]> {
  const belief = beliefOf(board);
  const inOrder = (place: number) => squareAt(board, place);
  async function attempt({
    cause,
    printed = inOrder,
    ...changes
  }: Partial<Mistake<Departure>>): Promise<Cause[] | undefined> {
    const distanceAt = await replay({ ...belief, ...changes }, "start", signal);
    const slips = slipsToMatch(got, (place) => distanceAt(...printed(place)));
    return slips && cause ? [cause, ...slips] : slips;
  }

  /** The output itself tells which moves were played; running them confirms it. */
  async function byMoves(distances: Int32Array): Promise<Cause[] | undefined> {
    let moves: Move[] = movesThatFit(board, distances);
    if (!(await attempt({ moves }))) return undefined;
    // A move may fit only because it was never of use. Blame none that the output can do without.
    for (const extra of without(moves, belief.moves)) {
      const fewer = without(moves, [extra]);
      if (await attempt({ moves: fewer })) moves = fewer;
    }
    // With 48 leaps to choose from, some odd one would explain almost any one or two wrong squares.
    const wrong = distances.reduce((count, distance, place) => count + Number(distance !== right[place]), 0);
    if (wrong < WRONG_SQUARES_A_MOVE * without(moves, belief.moves).length) return undefined;
    return attempt({ moves, cause: movesCause(moves, belief.moves) });
  }

  const slips = slipsToMatch(got, (place) => right[place] as number);
  if (slips) return slips;

  const found: (Cause[] | undefined)[] = [];
  for (const mistake of mistakesOfPlace(board)) found.push(await attempt(mistake));
  const distances = readAsDistances(board, got);
  found.push(await byMoves(distances));
  for (const slip of BORDER_SLIPS) {
    const causes = await attempt({ bounds: slipped(belief.bounds, slip), cause: borderCause(slip) });
    found.push(causes);
    if (causes) break;
  }
  found.push(byDepthLimit(right, got));
  const explanations = found.filter((causes) => causes !== undefined).sort((a, b) => a.length - b.length);
  if (explanations[0]) return [...explanations[0], ...explanations.slice(1).flat().map(alternative)];
  return isDepthFirst(board, right, distances) ? [cause("depth-first", (t) => t.depthFirst)] : [];
}
