// The programs that the element and the lesson show are compiled and run.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readLessons } from "../../scripts/lesson.mjs";
import { trace } from "../../web/index.ts";
import { answer } from "../../web/judge/index.ts";
import { problemNamed } from "../../web/judge/problems.ts";
import { readSettings } from "../../web/model/settings.ts";
import { programOf } from "../../web/searches/listing.ts";
import { boardText } from "../../web/text/index.ts";
import { EIGHT, FOUR, KNIGHT, leaps, regionsOf, search, story, TWELVE } from "../naive.js";
import { compile } from "../programs.js";

const lessons = readLessons();
const STRICT = [
  "-std=gnu++98",
  "-pedantic",
  "-Wall",
  "-Werror",
  "-fsanitize=undefined",
  "-fno-sanitize-recover",
];
const RACE = { rows: "100", cols: "100", goal: "1,1", piece: "knight+elephant", targets: "12,16 18,10" };
const HORSE = { rows: "6", cols: "7", piece: "nN", walls: "1,2 3,3 4,5 5,2" };

async function expectPassesJudge(run, id) {
  for (const input of problemNamed(id).tests)
    expect(run(input) === (await answer(id, input)), input).toBe(true);
}

describe.each([
  ["stl", "en"],
  ["array", "zh"],
])("the %s listing", (code, lang) => {
  test.each([
    [{}, "p1443"],
    [{ "mark-on": "pop" }],
    [{ rows: "3", cols: "3", piece: "knight+elephant", "mark-on": "pop" }],
    [{ ...HORSE, start: "2,2" }],
    [{ ...HORSE, goal: "1,1" }],
    [{ goal: "5,8", piece: "moves:1,2 -1,2" }],
    [{ piece: "moves:" }],
    [RACE, "yzoi2226"],
    [{ ...RACE, stop: "targets" }, "yzoi2226"],
    [{ ...RACE, stop: "targets", search: "each" }, "yzoi2226"],
    [{ ...RACE, stop: "targets", "mark-on": "pop", targets: "4,5 1,1" }],
    [{ ...HORSE, goal: "1,1", targets: "2,3 6,7", search: "each" }],
  ])("for %j", async (attributes, judge) => {
    const settings = readSettings({ ...attributes, code });
    const { board, targets } = settings;
    const program = programOf(settings, boardText[lang]);
    const run = await compile(program, STRICT);

    const puzzle = { rows: board.rows, cols: board.cols, piece: attributes.piece, walls: board.walls };
    const finalDistances = async (origin, stopAt) => {
      const record = await trace(
        { ...puzzle, ...origin },
        { markOn: settings.markOn, stopAt: attributes.stop && stopAt },
      );
      return [...record.distancesAt(record.steps)];
    };
    const at = (distances, [row, col]) => distances[(row - 1) * board.cols + col - 1];
    const shared = await finalDistances({ [board.originIs]: board.origins }, targets);
    const ofTarget = async (start) =>
      attributes.search
        ? at(await finalDistances({ start }, board.origins), board.origins[0])
        : at(shared, start);
    const expected = targets.length > 0 ? await Promise.all(targets.map(ofTarget)) : shared;
    expect(
      run(/: (.*)/.exec(program)[1])
        .trim()
        .split(/\s+/)
        .map(Number),
    ).toEqual(expected);
    if (judge) await expectPassesJudge(run, judge);
  });

  const MAP = "S..#.../.#.#.#S/.#...##/...#T#./##.#.#.";
  const plain = { rows: 5, cols: 7, walls: [...MAP.replaceAll("/", "")].map((char) => char === "#") };
  const [starts, corner] = [
    [
      [1, 1],
      [2, 7],
    ],
    { ...plain, start: [1, 1] },
  ];
  const nearest = search({ ...plain, start: starts }, FOUR).distances;
  const flooded = (moves) => [regionsOf(plain, moves).count, ...regionsOf(plain, moves).sizes];
  function traced(end) {
    const { distances, parents } = story({ ...plain, start: starts }, FOUR);
    const path = [];
    for (let at = end; at >= 0; at = parents[at]) path.unshift(Math.floor(at / 7) + 1, (at % 7) + 1);
    return [...distances, ...path];
  }

  test.each([
    [{}, nearest],
    [{ stop: "targets" }, [nearest[25]]],
    [{ search: "each" }, nearest],
    [{ search: "each", stop: "targets", arrows: "parents" }, [nearest[25]]],
    [{ arrows: "parents" }, traced(25)],
    [{ start: "1,1", order: "stack" }, story(corner, FOUR, { order: "stack" }).distances],
    [
      { order: "stack", "mark-on": "pop" },
      story({ ...plain, start: starts }, FOUR, { order: "stack", markOn: "pop" }).distances,
    ],
    [{ search: "meet" }, [nearest[25]]],
    [{ search: "meet", start: "1,1", targets: "5,7", arrows: "parents" }, [-1]],
    [
      { search: "meet", goal: "1,1", piece: "nN" },
      [search({ ...plain, goal: [1, 1] }, leaps([1, 2, true])).distances[25]],
    ],
    [{ regions: "" }, flooded(FOUR)],
    [{ regions: "", piece: "eight", order: "stack", arrows: "parents" }, flooded(EIGHT)],
  ])("for a map with %j", async (attributes, expected) => {
    const program = programOf(readSettings({ map: MAP, ...attributes, code }), boardText[lang]);
    const input = /: ([\d ]*)/.exec(program)[1];
    expect((await compile(program, STRICT))(input).match(/-?\d+/g).map(Number)).toEqual(expected);
  });
});

test.each(["p1443", "yzoi2226"])("the lesson's program passes %s", async (id) => {
  await expectPassesJudge(await compile(readFileSync(`web/lesson/${id}.cpp`), STRICT), id);
});

describe.each(lessons)("$file", ({ page }) => {
  const tagsOf = (text) => text.match(/<leaper-board.*?>/g);
  /** The words of the figure whose tag has this text. */
  const caption = (tag) =>
    new RegExp(`<leaper-board[^>]*${tag}[^>]*>.*?<figcaption>(.*?)</figcaption>`, "s").exec(page)[1];
  const numbersIn = (text) =>
    text.match(/\d{1,3}(,\d{3})+|\d+/g).map((number) => Number(number.replaceAll(",", "")));
  const corner = (side) => ({ rows: side, cols: side, start: [1, 1] });
  const pushes = (board, moves, options) => story(board, moves, options).queue.length;

  test("has the same figures as the others, and offers each one's tag", () => {
    expect(tagsOf(page)).toEqual(tagsOf(lessons[0].page));
    expect(page.match(/&lt;leaper-board/g)).toHaveLength(tagsOf(page).length);
    expect(tagsOf(page).length).toBeGreaterThanOrEqual(8);
  });

  test("states numbers that a naive search confirms", async () => {
    const says = (tag, ...numbers) =>
      expect(numbersIn(caption(tag))).toEqual(expect.arrayContaining(numbers));
    const fromPiece = (start) => pushes({ rows: 100, cols: 100, start }, TWELVE, { stopAt: [[1, 1]] });
    says('step="0"', Math.max(...search(corner(8), KNIGHT).distances));
    says('start="2,2"', story({ rows: 5, cols: 5, start: [2, 2] }, KNIGHT).steps[0].pushed.length);
    says('by="square" editable', pushes(corner(8), KNIGHT));
    says('mark-on="pop" editable', pushes(corner(8), KNIGHT, { markOn: "pop" }));
    says(
      'stop="targets" controls',
      pushes(corner(100), TWELVE, {
        stopAt: [
          [12, 16],
          [18, 10],
        ],
      }),
    );
    says(
      'search="each"',
      fromPiece([12, 16]),
      fromPiece([18, 10]),
      fromPiece([12, 16]) + fromPiece([18, 10]),
    );
    says('targets="1,1 2,2"', search(corner(6), TWELVE).distances[7]);
    expect(numbersIn(page)).toContain(pushes(corner(20), KNIGHT, { markOn: "pop" }));
    for (const side of [8, 100, 400]) {
      const count = pushes(corner(side), KNIGHT);
      expect(page).toContain(
        [`${side}×${side}`, count, 8 * count].map((cell) => `<td>${cell.toLocaleString("en")}</td>`).join(""),
      );
    }
    expect(page).toContain(`<samp>${(await answer("p1443", "3 3 1 1")).slice(0, -1)}</samp>`);
  });
});
