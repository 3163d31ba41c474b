// Fixes: each is tried with the real g++, and the switches that find them do what the edited source does.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check } from "../../web/judge/index.ts";
import { problemNamed } from "../../web/judge/problems.ts";
import { applied, replacementsOf } from "../../web/runner/diagnosis/edit.ts";
import { editsOf } from "../../web/runner/diagnosis/fixes/index.ts";
import { compileSchemata } from "../../web/runner/diagnosis/schemata.ts";
import { execute } from "../../web/runner/sandbox/execute.ts";
import { compile } from "../programs.js";
import { built, run } from "../runner.js";
import { changed, RIGHT } from "./knight.js";

const FOLDER = "tests/fixtures/verdicts";
const { programs } = JSON.parse(readFileSync(`${FOLDER}/labels.json`, "utf8"));
const LIMITS = { work: 1e10, memoryBytes: 2 ** 28, outputBytes: 2 ** 20 };

/** These follow a wrong plan, and have no small fix. */
const PLANS = {
  "boj7576-search-per-start.cpp": { id: "searches-again", certainty: "observed", lesson: "starts" },
  "cses1193-depth-first.cpp": { id: "depth-first", certainty: "observed", lesson: "depth" },
  "p1162-corner-only.cpp": { id: "one-flood", certainty: "observed", lesson: "flood" },
  "p1596-no-search.cpp": { certainty: "symptom", message: expect.not.stringMatching(/search/) },
};

async function expectMended(problem, source, { findings, fixed, input }) {
  expect(findings.map(({ certainty }) => certainty)).toEqual(findings.map(() => "proven"));
  expect(
    applied(
      source,
      findings.flatMap(({ fix }) => fix),
    ),
  ).toBe(fixed);
  const program = await compile(fixed, ["-O2", "-w", "-DONLINE_JUDGE"]);
  for (const given of [input, ...problemNamed(problem).tests.filter(({ length }) => length < 2000)])
    expect((await check(problem, given, program(`${given}\n`))).accepted, given).toBe(true);
}

test.each(programs.filter(({ lines }) => lines.length > 0))(
  "$file: $note",
  async ({ file, problem, lines }) => {
    const source = readFileSync(`${FOLDER}/${file}`, "utf8");
    const result = await run(problem, source);
    expect(lines).toContain(result.findings[0].line);
    if (PLANS[file]) expect([result.findings[0], result.fixed]).toMatchObject([PLANS[file], undefined]);
    else await expectMended(problem, source, result);
  },
);

describe("a fix", () => {
  const withoutPop = changed("    h++;\n", "");

  test("has the offsets and lines of the source as given, with Chinese, a byte-order mark and CRLF", async () => {
    const source = `\uFEFF// 马的遍历 🐴\n${withoutPop.replace("d[405][405]", "d[205][205]")}`.replaceAll(
      "\n",
      "\r\n",
    );
    const result = await run("p1443", source);
    await expectMended("p1443", source, result);
    expect(result.findings.map(({ id, line }) => [id, line])).toEqual([
      ["missing-pop", 12],
      ["array-too-small", 4],
    ]);
    expect(result.fixed).not.toMatch(/[^\r]\n/);
  });

  test("marks the one token that is wrong, on a line with two alike", async () => {
    const source = changed("v > m", "v > n");
    const at = source.indexOf("v > n") + 4;
    expect((await run("p1443", source, { language: "c" })).findings).toMatchObject([
      {
        line: 15,
        fix: [{ from: at, to: at + 1, text: "m" }],
        message: expect.stringContaining("`v > n` should be `v > m`"),
      },
    ]);
  });

  test("is found in the argument of a macro, and in the body of a loop that a macro begins", async () => {
    const body = changed("for (int i = 0; i < 8; i++)", "rep(i, 7)").replace("u > n", "u >= n");
    const source = `#define rep(i, n) for (int i = 0; i < (n); i++)\n${body}`;
    const result = await run("p1443", source);
    await expectMended("p1443", source, result);
    expect(result.findings.map(({ line }) => line).sort()).toEqual([14, 16]);
  });
});

test("a fix is found in a method and a lambda, on a vector<bool>, with a field named through a macro", async () => {
  const source = readFileSync("tests/fixtures/fixes/modern.cpp", "utf8");
  const result = await run("cses1192", source);
  await expectMended("cses1192", source, result);
  expect(result.findings.map(({ id }) => id).sort()).toEqual(["missing-mark", "variable"]);
});

const findingsOf = async (file) => {
  const source = readFileSync(`tests/fixtures/fixes/${file}`, "utf8");
  return (await run(file.split("-")[0], source, { language: file.endsWith(".c") ? "c" : "c++" })).findings;
};

test.each([
  ["a stack that only turns a path round", "cses1193-path-stack.cpp"],
  ["a recursion that only walks back along the path", "ybt1252-walk-back.cpp"],
  ["one flood on a board with a border", "p1162-border.cpp"],
])("%s is no wrong plan", async (_, file) => {
  expect(new Set((await findingsOf(file)).map(({ certainty }) => certainty))).toEqual(new Set(["symptom"]));
});

test.each([
  ["p1443-no-true.cpp", "`return true;` is missing"],
  ["p1443-macro-bound.cpp", "rep(i,1,n + 1)"],
  ["p1596-half-table.cpp", "y-dy[k]"],
  ["ybt1252-member-array.cpp", "gives a a length of 100"],
  ["p1162-struct-mark.cpp", ".outside = true;` is missing"],
  ["cses1192-string-end.cpp", "`c < h` should be `c < w`"],
  ["ybt1330-goal-above-zero.cpp", "`d[ax][ay] > 0` should be `d[ax][ay] >= 0`"],
  ["ybt1252-until-reached.cpp", "`if (rows == 1 && cols == 1) {"],
  ["poj1915-reset.c", "is missing right before `scanf("],
])("the fix for %s is on the fault itself", async (file, words) => {
  expect((await findingsOf(file))[0]).toMatchObject({
    certainty: "proven",
    message: expect.stringContaining(words),
  });
});

test.each([
  ["a status that is not 0", changed("return 0;", "return t;"), "`return t;` should be `return 0;`"],
  [
    "= for == twice in one test",
    changed("h++;", "h++; if ((a = n + 1) && (b = m + 1)) continue;"),
    "does not compare",
  ],
  [
    "a mark that is never given a first value",
    changed("memset(d, -1, sizeof d);", ""),
    "memset(d, -1, sizeof(d));",
  ],
  ["a push into an array", changed("qx[t] = u, qy[t++] = v;", ""), "`qx[t] = u, qy[t++] = v;` is missing"],
  ["an address that is printed", changed('"%d ", d', '"%d ", &d'), "prints its address"],
  [
    "an answer that is printed in every round",
    changed("  }\n  for (int i = 1", "  for (int i = 1").replace("  return 0;", "  }\n  return 0;"),
    "printed again in every iteration",
  ],
  [
    "the second of two like indices",
    changed("d[u][v] >= 0", "d[a][b] < 0 || d[a][b] >= 0"),
    "d[a][b] >= 0` should be",
  ],
  [
    "a slip beside names that every JavaScript object has",
    changed(
      "int main",
      "struct constructor { int valueOf; } it; int toString(int x) { return x + it.valueOf; }\nint main",
    ).replace("v > m", "toString(v) > n"),
    "should be `toString(v) > m`",
  ],
  [
    "a short table whose two rows are the axes",
    changed(/int dx.*/, "int go[2][7] = {{1, 2, 2, 1, -1, -2, -2}, {2, 1, -1, -2, -2, -1, 1}};")
      .replace("i < 8", "i < 7")
      .replace("dx[", "go[0][")
      .replace("dy[", "go[1]["),
    "lacks (-1, 2)",
  ],
  ["a loop that goes past the table", changed("i < 8", "i <= 8"), "`i <= 8` should be `i < 8`"],
  ["a loop that stops short of the table", changed("i < 8", "i < 7"), "`i < 7` should be `i < 8`"],
])("%s is mended", async (_, source, words) => {
  const result = await run("p1443", source);
  await expectMended("p1443", source, result);
  expect(result.findings[0].message).toContain(words);
});

describe("a fault that hides another", () => {
  test.each([
    [
      "numbers left from debugging",
      changed("h++;", 'h++;\n    printf("%d %d\\n", a, b);').replace("i < 8", "i < 7"),
      [
        ["extra-output", 13],
        ["missing-move", 14],
      ],
    ],
    [
      "a queue that is too short for a large board, and a slip on a small one",
      changed("qx[160005], qy[160005]", "qx[300], qy[300]").replace("v > m", "v > n"),
      expect.arrayContaining([
        ["array-too-small", 3],
        ["variable", 15],
      ]),
    ],
  ])("%s", async (_, source, expected) => {
    const result = await run("p1443", source);
    await expectMended("p1443", source, result);
    expect(result.findings.map(({ id, line }) => [id, line])).toEqual(expected);
  });

  test("a value from debugging is not taken for the answer, where the answer is wrong too", async () => {
    const [first, second] = await findingsOf("ybt1252-debugging-value.cpp");
    expect([first, second]).toMatchObject([
      { id: "extra-output", line: 7, certainty: "proven" },
      { certainty: "proven" },
    ]);
  });

  test("an answer that is followed by the word for no way lacks a return, and is not stray", async () => {
    expect(await findingsOf("ybt1256-no-return.cpp")).toMatchObject([
      { id: "missing-stop", line: 13, certainty: "proven" },
    ]);
  });

  test.each([
    ["a print that also does work is not removed", changed("h++;", 'printf("%d\\n", h++);'), "extra-output"],
    [
      "a test that rightly stores a value is no slip",
      changed("(h < t)", "((x = t - h))").replace("[b] + 1", "[b] * 2 + 3"),
      "assignment",
    ],
  ])("%s", async (_, source, id) => {
    const { verdict, findings } = await run("p1443", source);
    expect([verdict, findings.filter((one) => one.id === id)]).toEqual(["wrong-answer", []]);
  });

  test("== for = is named, although the program has no search to mend", async () => {
    const source = changed(/ {2}while.*?\n {2}}\n/s, "  d[1][1] == 5;\n").replace(", d[x][y] = 0", "");
    expect((await run("p1443", source)).findings[0]).toMatchObject({
      id: "assignment",
      line: 10,
      certainty: "observed",
    });
  });
});

test("a hint names the place, and does not give the fix away", async () => {
  const [{ hint, message }] = (await run("p1443", changed("v > m", "v > n"))).findings;
  expect(hint).toMatch(/On line 15, `v > n` uses the wrong variable\.$/);
  expect(message).toContain("`v > m`");
});

test("with no fix, the first wrong step of the search is told, and marks no line as faulty", async () => {
  // The body of a macro is never edited.
  const source = `#define REACH d[u][v] = d[a][b] + 1 + (t > 3)\n${changed("d[u][v] = d[a][b] + 1", "REACH")}`;
  const { findings } = await run("p1443", source);
  expect(findings.map(({ certainty }) => certainty)).not.toContain("proven");
  expect(findings.at(-1)).toMatchObject({
    id: "wrong-step",
    line: 17,
    certainty: "symptom",
    message: expect.stringContaining("but its distance is"),
  });
});

test("with no fix, a test that never lets the search go on is the lead", async () => {
  const macro = "#define IS_NEW d[u][v] < -1\n";
  const source =
    macro +
    changed(" || d[u][v] >= 0", "")
      .replace(/(d\[u\]\[v\] = .*?= v;)/s, "if (IS_NEW) { $1 }")
      .replace("+ 1;", "* 3;");
  expect((await run("p1443", source)).findings[0]).toMatchObject({
    id: "never-true",
    line: 17,
    certainty: "symptom",
  });
});

test("an array that is larger than the limit is named, and not made smaller", async () => {
  expect((await run("p1443", changed("d[405][405]", "d[8192][8192]"))).findings).toMatchObject([
    { line: 3, certainty: "observed", message: expect.stringContaining("d takes 256 MB") },
  ]);
});

test.each([
  ["p1596-short-row.cpp", { id: "array-too-small", line: 2, certainty: "proven" }],
  ["p1332-each-start.cpp", { id: "tries-each-start", line: 10, certainty: "observed", lesson: "starts" }],
  ["cses1193-prepends.cpp", { id: "prepends", line: 26, certainty: "observed", lesson: "path" }],
])("%s", async (file, finding) => {
  expect((await findingsOf(file))[0]).toMatchObject(finding);
});

test("a later finding quotes its input, which is not the one on show", async () => {
  expect((await findingsOf("p1443-second-fault.cpp")).at(-1).message).toMatch(
    /seen with the input `\d+ \d+ \d+ \d+`\.$/,
  );
});

test("a program for another problem is told so, and no line is blamed", async () => {
  expect((await run("ybt1254", RIGHT)).findings).toMatchObject([
    { id: "other-problem", problem: "p1443", line: null, certainty: "symptom" },
  ]);
});

test("a switch does what its edit does when g++ compiles it", async () => {
  const [program, input] = [await built("p1443", RIGHT), "5 7 2 3\n"];
  const tree = await program.syntax();
  const mutable = await compileSchemata(program, tree, editsOf(tree, []));
  const runs = mutable.schemata.edits.map((edit) => ({
    edit,
    run: execute(
      mutable.program,
      input,
      { ...LIMITS, work: 1e7 },
      { switches: mutable.schemata.settingOf([edit]) },
    ),
  }));
  const right = (await compile(RIGHT))(input);
  const telling = runs.filter(
    ({ run }) => !run.ending && run.badAccesses.length === 0 && run.output !== right,
  );
  const oneOfEachKind = new Map(telling.reverse().map((one) => [one.edit.id, one]));
  expect(oneOfEachKind.size).toBeGreaterThan(12);
  for (const { edit, run } of oneOfEachKind.values()) {
    const source = applied(RIGHT, replacementsOf(edit));
    expect(run.output, source).toBe(
      (await compile(source, ["-O0", "-w", "-ftrivial-auto-var-init=zero"]))(input),
    );
  }
});

test.each(readdirSync("tests/fixtures/builds").filter((name) => name.endsWith(".cpp")))(
  "with every switch off, %s prints what it does with g++, twice over",
  async (file) => {
    const [source, input] = [file, "input.txt"].map((name) =>
      readFileSync(`tests/fixtures/builds/${name}`, "utf8"),
    );
    const program = await built("p1443", source);
    const tree = await program.syntax();
    const mutable = await compileSchemata(
      program,
      tree,
      editsOf(tree, []).filter((_, place) => place % 4 === 0),
    );
    const expected = (await compile(source, ["-O2", "-w", "-std=gnu++14"]))(input);
    expect(mutable.schemata.edits.length).toBeGreaterThan(20);
    for (const _ of [1, 2])
      expect(execute(mutable.program, input, LIMITS, { switches: new Map() }).output).toBe(expected);
  },
);
