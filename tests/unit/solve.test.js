import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { run } from "../../web/engine/engine.ts";
import { solveJob } from "../../web/engine/jobs.ts";
import { LeaperError, solve } from "../../web/index.ts";
import { readPuzzle } from "../../web/model/board.ts";
import { scatter, serpent } from "../boards.js";
import published from "../fixtures/published.json";
import { KNIGHT, leaps, play, search, TWELVE } from "../naive.js";

const KERNELS = ["auto", "queue", "sweep", "tile"];
const solveWith = (kernel, puzzle) => run(solveJob(readPuzzle(puzzle), kernel));
const firstDifference = (got, expected) => expected.findIndex((value, index) => got[index] !== value);

test.each(published)("published: $id", async ({ matrix, targets, layers, pathCounts, ...puzzle }) => {
  expect.hasAssertions();
  const field = await solve(puzzle);
  if (matrix) expect([...field.distances]).toEqual(matrix.flat());
  for (const [row, col, distance] of targets ?? []) expect(field.at(row, col)).toBe(distance);
  if (layers) expect([...field.layers().subarray(0, layers.length)]).toEqual(layers);
  for (const [row, col, count] of pathCounts ?? [])
    expect(await field.countPaths(row, col)).toBe(BigInt(count));
});

const offset = (most) => fc.integer({ min: -most, max: most });
const listed = (most) =>
  fc.array(fc.tuple(offset(most), offset(most)), { maxLength: 9 }).map((moves) => [moves, moves]);
const pieces = fc.oneof(
  fc.constantFrom(
    ["knight", KNIGHT],
    ["Knight + Elephant", TWELVE],
    ["nN", leaps([1, 2, true])],
    ["xiangqi-elephant", leaps([2, 2, true])],
    ["nNnAnD", leaps([1, 2, true], [2, 2, true], [0, 2, true])],
    ["nN+1,2+nA", leaps([1, 2], [2, 2, true])],
    ["king", leaps([0, 1], [1, 1])],
    ["WC", leaps([0, 1], [1, 3])],
    ["(17, 4)", leaps([4, 17])],
    ["giraffe", leaps([1, 4])],
  ),
  listed(3),
  listed(15),
  listed(40),
);
const sides = fc.constantFrom(1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 63, 64, 65, 70);
const boards = fc
  .record({
    rows: sides,
    cols: sides,
    pick: fc.nat(),
    density: fc.constantFrom(0, 0, 0, 0.1, 0.2, 0.5, 0.9),
    end: fc.constantFrom("start", "goal"),
  })
  .map(({ rows, cols, pick, density, end }) => {
    const index = pick % (rows * cols);
    const walls = density ? scatter(rows, cols, density, pick).with(index, 0) : undefined;
    return { rows, cols, walls, [end]: [Math.floor(index / cols) + 1, (index % cols) + 1] };
  });

test("every kernel agrees with a naive search", () =>
  fc.assert(
    fc.asyncProperty(boards, pieces, async (board, [piece, moves]) => {
      const { distances } = search(board, moves);
      for (const kernel of KERNELS) {
        const solution = await solveWith(kernel, { ...board, piece });
        expect(firstDifference(solution.field.distances, distances)).toBe(-1);
        expect(solution.farthest).toBe(Math.max(...distances));
        const leapsPastATile = moves.some(([dRow, dCol]) => Math.max(Math.abs(dRow), Math.abs(dCol)) > 15);
        const mayDecline = { auto: true, sweep: board.walls, tile: leapsPastATile }[kernel];
        if (!mayDecline) expect(solution.kernel).toBe(kernel);
      }
    }),
    { seed: 1443, numRuns: 700 },
  ));

test("every path is legal, shortest and the first of its kind, and every count is right", () =>
  fc.assert(
    fc.asyncProperty(boards, pieces, fc.nat(), async (board, [piece, moves], pick) => {
      const { distances, counts } = search(board, moves);
      const field = await solve({ ...board, piece });
      const index = pick % distances.length;
      const end = [Math.floor(index / board.cols) + 1, (index % board.cols) + 1];
      expect(await field.countPaths(...end)).toBe(counts[index]);

      const expected = [end];
      for (let left = distances[index] - 1; left >= 0; left--) {
        const here = expected.at(-1);
        const linked = moves.map((move) => {
          const before = [here[0] - move[0], here[1] - move[1]];
          return board.goal ? play(board, here, move) : play(board, before, move) && before;
        });
        expected.push(linked.find((to) => to && distances[(to[0] - 1) * board.cols + to[1] - 1] === left));
      }
      expect(field.path(...end)).toEqual(
        distances[index] < 0 ? null : board.goal ? expected : expected.reverse(),
      );
    }),
    { seed: 2226, numRuns: 500 },
  ));

test.each([
  ["a 3×140,000 strip", { rows: 3, cols: 140_000, start: [1, 1] }, "knight", KNIGHT],
  ["a maze", { rows: 401, cols: 400, start: [1, 1], walls: serpent(401, 400) }, "wazir", leaps([0, 1])],
])("distances pass 65,535 on %s", async (_, board, piece, moves) => {
  const { distances } = search(board, moves);
  expect(distances.at(-1)).toBeGreaterThan(65_535);
  for (const kernel of KERNELS) {
    const { field } = await solveWith(kernel, { ...board, piece });
    expect(field.distances).toBeInstanceOf(Int32Array);
    expect(firstDifference(field.distances, distances)).toBe(-1);
  }
});

test("distances are 16-bit exactly while the farthest fits", async () => {
  const along = async (cols) => (await solve({ rows: 1, cols, start: [1, 1], piece: "wazir" })).distances;
  expect(await along(32_768)).toBeInstanceOf(Int16Array);
  expect(await along(32_769)).toBeInstanceOf(Int32Array);
});

test("counts run to many digits: a wazir across 201×201 has 400 choose 200 ways", async () => {
  let expected = 1n;
  for (let k = 1n; k <= 200n; k++) expected = (expected * (200n + k)) / k;
  const field = await solve({ rows: 201, cols: 201, start: [1, 1], piece: "wazir" });
  expect(await field.countPaths(201, 201)).toBe(expected);
});

test("a blocked leg works one way, and the mask stays the caller's", async () => {
  const walls = Uint8Array.of(0, 1, 0, 0, 0, 0);
  const pending = solve({ rows: 2, cols: 3, goal: [1, 1], piece: "nN", walls });
  expect((await solve({ rows: 2, cols: 3, start: [1, 1], piece: "nN", walls })).at(2, 3)).toBe(-1);
  walls.fill(1);
  expect((await pending).path(2, 3)).toEqual([
    [2, 3],
    [1, 1],
  ]);
});

describe("bad input", () => {
  const good = { rows: 8, cols: 8, start: [1, 1] };
  test.each([
    [{ rows: 0 }, "bad-size", "rows", "0"],
    [{ cols: 1.5 }, "bad-size", "cols", "1.5"],
    [{ rows: Number.NaN }, "bad-size", "rows", "NaN"],
    [{ rows: "8" }, "bad-size", "rows", '"8"'],
    [{ rows: 4294967297 }, "too-large", "rows", "4294967297"],
    [{ rows: 99999, cols: 99999 }, "too-large", "rows", "99999×99999"],
    [{ start: [9, 1] }, "bad-square", "start", "9,1"],
    [{ start: [1, 2.5] }, "bad-square", "start", "2.5"],
    [{ start: undefined }, "bad-square", "start", "exactly one"],
    [{ goal: [1, 1] }, "bad-square", "goal", "exactly one"],
    [{ piece: "WNN" }, "bad-piece", "piece", '"NN"'],
    [{ piece: "knight+pR" }, "bad-piece", "piece", '"pR"'],
    [{ piece: "nC" }, "bad-piece", "piece", '"nC"'],
    [{ piece: "knight+" }, "bad-piece", "piece", "knight+"],
    [{ piece: "constructor" }, "bad-piece", "piece", "constructor"],
    [{ piece: "N+moves:1,2" }, "bad-piece", "piece", "sum"],
    [{ piece: [[1, 0.5]] }, "bad-piece", "piece", "0.5"],
    [{ piece: "1,10001" }, "too-large", "piece", "10001"],
    [{ piece: new Array(1025).fill([1, 2]) }, "too-large", "piece", "1,024"],
    [{ walls: [[0, 3]] }, "bad-walls", "walls", "0,3"],
    [{ walls: [[1, 1]] }, "bad-walls", "walls", "1,1"],
    [{ walls: new Uint8Array(63) }, "bad-walls", "walls", "63"],
  ])("%# is refused with its cause, and the next call works", async (change, code, field, named) => {
    const error = await solve({ ...good, ...change }).catch((error) => error);
    expect(error).toBeInstanceOf(LeaperError);
    expect(error).toMatchObject({ code, field, message: expect.stringContaining(named) });
    expect((await solve(good)).at(8, 8)).toBe(6);
  });

  test("messages come in Chinese too", () =>
    expect(solve({ ...good, start: [9, 1] }, { lang: "zh" })).rejects.toThrow("9,1 在棋盘外"));

  test("a square off the field is an error, not a neighbour's distance", async () => {
    const field = await solve(good);
    expect(() => field.at(1, 9)).toThrow(LeaperError);
  });
});

test("a signal rejects with its reason", async () => {
  const controller = new AbortController();
  const pending = solve({ rows: 8, cols: 8, start: [1, 1] }, { signal: controller.signal });
  controller.abort("enough");
  await expect(pending).rejects.toBe("enough");
});

test("memory running out is an error, and the next call works", async () => {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
    throw new RangeError("no more");
  });
  const huge = { rows: 9000, cols: 9000, start: [1, 1] };
  await expect(solve(huge)).rejects.toMatchObject({ code: "out-of-memory" });
  grow.mockRestore();
  expect((await solve({ rows: 3, cols: 3, start: [1, 1] })).at(3, 3)).toBe(4);
});
