// The test boards of a problem with costs, or with regions of one symbol: the plain problem's boards, with costs or symbols added.
import type { Board } from "../../model/board.js";
import type { Rules } from "../file/types.js";
import type { Layout } from "../format/layout.js";
import { pickFrom, type RandomInt, seeded } from "../format/random.js";
import type { Figure } from "../kinds/figure.js";
import { walledIn } from "./figures.js";
import { squareSize } from "./generators.js";
import { floorOf } from "./places.js";
import { charactersOf, floorCosts } from "./terrain.js";

/** For a problem with one board to an input. */
export interface Boards {
  tests(): Iterable<Figure>;
  random(randomInt: RandomInt, side: number): Figure;
}

const gridOf = ({ board }: Figure, valueAt: (at: number) => number | undefined) =>
  new Uint8Array(board.rows * board.cols).map((_, at) => valueAt(at) ?? 0);

const changed = (figure: Figure, change: Partial<Board>): Figure => ({
  ...figure,
  board: { ...figure.board, ...change },
});

export function withCosts(plain: Boards, rules: Rules, layout: Layout): Boards {
  const all = floorCosts(rules, layout);
  const [cheap, expensive] = [all[0], all.at(-1)];
  const isSquare = layout.map?.rows === layout.map?.columns;
  const fitted = (figure: Figure) =>
    isSquare ? walledIn(figure, squareSize(Math.max(figure.board.rows, figure.board.cols))) : figure;
  /** Walls become expensive squares, so the cheapest path still winds through the maze and is not the shortest. */
  const withWallsAsCosts = (figure: Figure) =>
    changed(figure, {
      walls: undefined,
      costs: gridOf(figure, (at) => (figure.board.walls?.[at] ? expensive : cheap)),
    });
  function mixed(randomInt: RandomInt, figure: Figure): Figure {
    // With only two costs the higher one must be common, or every path would avoid it.
    const share = all.length === 2 ? 3 + randomInt(4) : 0;
    const draw = () => (share ? (randomInt(10) <= share ? expensive : cheap) : pickFrom(randomInt, all));
    return changed(figure, {
      walls: rules.walls ? figure.board.walls : undefined,
      costs: gridOf(figure, draw),
    });
  }
  return {
    *tests() {
      const randomInt = seeded(1);
      for (const given of plain.tests()) {
        const figure = fitted(given);
        yield withWallsAsCosts(figure);
        yield mixed(randomInt, figure);
        // The largest sums, which an "infinity" or a type may be too small for.
        if (!given.board.walls?.includes(1))
          yield changed(figure, { costs: gridOf(figure, () => expensive) });
      }
    },
    random(randomInt, side) {
      const figure = fitted(plain.random(randomInt, side));
      return randomInt(4) === 1 ? withWallsAsCosts(figure) : mixed(randomInt, figure);
    },
  };
}

export function withKinds(plain: Boards, rules: Rules, layout: Layout): Boards {
  const [floor, characters] = [
    layout.codesOf(floorOf(rules, layout.symbols).join(" ")),
    charactersOf(layout),
  ];
  /** A square often copies the one before or above it, so that regions grow and wind. */
  function withRandomRegions(randomInt: RandomInt, figure: Figure): Figure {
    const kinds = gridOf(figure, () => pickFrom(randomInt, floor));
    for (const at of kinds.keys())
      kinds[at] =
        kinds[at - (pickFrom(randomInt, [0, 0, 1, figure.board.cols]) as number)] ?? (kinds[at] as number);
    return changed(figure, { walls: rules.walls ? figure.board.walls : undefined, kinds, characters });
  }
  return {
    *tests() {
      let turn = 0;
      for (const figure of plain.tests()) {
        // Its walls become another symbol, and each symbol has its turn.
        const kinds = gridOf(figure, (at) => floor[(turn + (figure.board.walls?.[at] ?? 0)) % floor.length]);
        yield changed(figure, { walls: undefined, kinds, characters });
        if (++turn > 3) yield withRandomRegions(seeded(turn), figure);
      }
    },
    random: (randomInt, side) => withRandomRegions(randomInt, plain.random(randomInt, side)),
  };
}
