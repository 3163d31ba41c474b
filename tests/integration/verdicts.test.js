// Leaper's verdict against the real g++, program by program.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { problemNamed } from "../../web/judge/problems.ts";
import { gxx } from "../gxx.js";
import { p1443 } from "../naive.js";
import { scratch } from "../programs.js";
import { run, verdictOf } from "../runner.js";
import { changed, RIGHT } from "./knight.js";

const FOLDER = "tests/fixtures/verdicts";
const { programs } = JSON.parse(readFileSync(`${FOLDER}/labels.json`, "utf8"));
const fixture = (file) => readFileSync(`${FOLDER}/${file}`, "utf8");

test.each(programs)("$file is $verdict: $note", async ({ file, problem, verdict, also }) => {
  const result = await verdictOf(problem, fixture(file), { language: file.endsWith(".c") ? "c" : "c++" });
  expect([verdict, ...also]).toContain(result.verdict);
  if (result.verdict === "undecided") expect(result.findings).toMatchObject([{ line: null }]);
});

const wordsIn = (text) => String(text.match(/\S+/g));
const P1443_TESTS = problemNamed("p1443").tests.map((input) => [
  input,
  wordsIn(p1443(...input.split(" ").map(Number))),
]);

/** What Luogu says of a program for P1443, if it ends at all. */
async function judgesVerdict(source, language = "c++") {
  let program;
  for (const standard of language === "c" ? ["gnu11"] : ["gnu++14", "gnu++17", "gnu++20"])
    program ??= (await gxx(source, ["-O2", "-DONLINE_JUDGE", `-std=${standard}`], language)).program;
  if (!program) return "compile-error";
  for (const [input, expected] of P1443_TESTS) {
    const { status, stdout } = spawnSync(program, {
      input,
      cwd: scratch,
      encoding: "utf8",
      maxBuffer: 2 ** 24,
    });
    if (status !== 0) return "runtime-error";
    if (wordsIn(stdout) !== expected) return "wrong-answer";
  }
  return "accepted";
}

const after = (head, ending = "return 0;") => `${head}\n${changed("return 0;", ending)}`;
const STD = "#include <iostream>\n#include <vector>\nusing namespace std;";

test.each([
  ["a main with no type", changed("int main", "main")],
  [
    "an array of variable size with braces",
    after("", "int z[n + 1][m + 1] = {7}; return z[n][m] + z[0][0] - 7;"),
  ],
  ["%d for a long long", changed('"%d ", d[i][j]', '"%d%c", 1LL * d[i][j], 32')],
  ["%lld for a negative int", changed('"%d ", d', '"%lld ", d')],
  [
    "a clock that runs",
    after("#include <ctime>", "clock_t began = clock(); while (clock() - began < 500) {} return 0;"),
  ],
  [
    "the size of an empty vector, less one",
    after(STD, "long long last = vector<int>().size() - 1; return last != -1;"),
  ],
  ["a long beside a long long", after(STD, "return max(0L, 0LL);")],
  [
    "globals named as what no header has declared",
    after(`${STD}\nint y1, count, sort, map, size, index;`, "return y1 + count + sort + map + size + index;"),
  ],
  ["a global named as what a header has declared", after("#include <cmath>\nint y1;")],
  ["a global named as what only glibc declares", after("#include <unistd.h>\nint pipe[9];")],
  ["a global that is ambiguous", after(`${STD}\nint left;`, "return left;")],
  ["sqrt without <cmath>", after(STD, "return sqrt(0);")],
  ["INT_MAX without <climits>", after(STD, "return INT_MAX < 0;")],
  ["find without <algorithm>", after(STD, "return find(qx, qx + 1, -5) == qx;")],
  ["a stringstream without <sstream>", after(STD, "stringstream text; return 0;")],
  [
    "a header that only a local build includes",
    after("#ifndef ONLINE_JUDGE\n#include <cmath>\n#endif", "return sqrt(0);"),
  ],
  ["a backslash in a header's name", after("#include <bits\\stdc++.h>")],
  ["a slip beside a header of extensions", after("#include <ext/pb_ds/assoc_container.hpp>", "return nn;")],
  ["a header of Windows", after("#include <windows.h>")],
  ["a full-width space", changed("int a =", "int\u3000a =")],
  [
    "#define int before a header that it breaks",
    `#define int long long\n#include <vector>\n#undef int\n${RIGHT}`,
  ],
  [
    "#define int before a header that is spared",
    `#include <iostream>\n#define int long long\n#include <map>\n#undef int\n${RIGHT}`,
  ],
  ["a function with no body", after("int missing();", "return missing();")],
  ["a try that catches nothing", after("", "try { h++; } catch (...) { return 1; } return 0;")],
  ["an exception that nothing catches", after(STD, "return vector<int>().at(1);")],
  ["a failed assert", after("#include <cassert>", "assert(n < 0); return 0;")],
  ["a write through a null pointer", after("int *volatile nowhere;", "*nowhere = 1; return 0;")],
  [
    "a global that is read past its end",
    after("int a[4] = {1, 2, 3, 4}, b[4] = {5, 6, 7, 8}; volatile int far = 4;", "return b[far] != 1;"),
  ],
  [
    "statics that are used in another order than they are declared in",
    after("static volatile int a[8], b[8]; volatile int far = 8;", "b[far] = 1; return a[far - 8] != 1;"),
  ],
  [
    "arguments that read, with an object before them",
    after(
      `${STD}\nint k; int take() { return k++; }`,
      "vector<pair<int, int>> v; v.emplace_back(take(), take()); return v[0].second;",
    ),
  ],
  [
    "values in braces, which keep their order",
    after(`${STD}\nint k; int take() { return k++; }`, "pair<int, int> p{take(), take()}; return p.first;"),
  ],
  [
    "an iterator before an argument that reads",
    after(
      `${STD}\nint k; int take() { return k++; }`,
      "vector<int> v(2, 7); v.insert(v.begin(), take()); return v[0];",
    ),
  ],
  [
    "arguments that a macro reads",
    after(
      "int k; int take() { return k++; }\nint less(int a, int b) { return a < b; }\n#define BOTH less(take(), take())",
      "return BOTH;",
    ),
  ],
  [
    "an argument that changes what another reads",
    after("int less(int a, int b) { return a < b; }", "h = 0; return less(dx[h], dx[1 + h++]);"),
  ],
  ["braces that narrow a constant", after("#define FAR 1e9\nint best[2] = {0, FAR};")],
  ["braces that narrow a large number", after("int best[1] = {0xffffffff};")],
  [
    "braces that narrow a variable",
    after("double half = 0.5;", "int z[2] = {half * 1.0, 1L * h}; return z[0];"),
  ],
  ["the address of a temporary", after("struct P { int x; };", "return (&P{0})->x;")],
  [
    "find beside a method find, without <algorithm>",
    after(STD, 'string("a").find("a"); return find(qx, qx + 1, -5) == qx;'),
  ],
  [
    "a global count beside a method count",
    after(`#include <set>\n${STD}\nint count;`, "return count + set<int>().count(1);"),
  ],
  [
    "a method of its own called count",
    after(`${STD}\nstruct S { int count() { return 0; } };`, "return S().count();"),
  ],
  [
    "#define max before every header of C++",
    after(`#define max(a, b) a\n#include <bits/stdc++.h>\n#include <queue>`),
  ],
  ["a pragma that only a local build sees", after("#ifndef ONLINE_JUDGE\n#pragma GCC optimize(2)\n#endif")],
  [
    "the hash map of tr1",
    after("#include <tr1/unordered_map>\nusing namespace std::tr1;", "return unordered_map<int, int>()[1];"),
  ],
  ["printing without a lock", changed('puts("")', 'fwrite_unlocked("\\n", 1, 1, stdout)')],
  [
    "setlocale and isatty",
    after("#include <clocale>\n#include <unistd.h>", 'setlocale(LC_ALL, ""); return isatty(fileno(stdin));'),
  ],
])("%s has the verdict of g++", async (_, source) => {
  expect((await verdictOf("p1443", source)).verdict).toBe(await judgesVerdict(source));
});

test.each([
  ["an array whose size is a const variable", after("const int N = 5;\nint few[N + 1];")],
  ["globals named as functions of other headers", after("int round, exp;", "return round + exp;")],
  [
    "a function that is called before it is declared",
    `${after("", "later(1); return 0;")}\nvoid later(int a) {}`,
  ],
  [
    "qsort and srand with no header",
    after(
      "int by(const void *a, const void *b) { return *(int *)a - *(int *)b; }",
      "srand(1); qsort(dx, 8, sizeof(int), by); return dx[0] + 2;",
    ),
  ],
  [
    "getline",
    changed(
      'scanf("%d%d%d%d",',
      'char *line = 0; size_t size; getline(&line, &size, stdin); sscanf(line, "%d%d%d%d",',
    ),
  ],
])("in C, %s has the verdict of gcc", async (_, source) => {
  expect((await verdictOf("p1443", source, { language: "c" })).verdict).toBe(
    await judgesVerdict(source, "c"),
  );
});

describe("where the judge's verdict cannot be known, no line is the fault", () => {
  test.each([
    ["a variable with no value", changed("h = 0", "h"), /variable h, first used on line 10/],
    [
      "one that is called tmp",
      changed("h = 0", "h").replaceAll(/(?<![.\w])h\b/g, "tmp"),
      /variable tmp, first used on line 10/,
    ],
    [
      "a write beyond a local array",
      after("", "int few[4]; few[4 + !n] = 1; return 0;"),
      /writes outside few/,
    ],
    [
      "a write beyond what new gave",
      after("", "int *few = new int[6]; few[6 + !n] = 1; delete[] few; return 0;"),
      /past the end of the memory that line 23 frees/,
    ],
    ["a caught exception", after("", "try { throw 1; } catch (int) {} return 0;"), /throws an exception/],
    [
      "a part of the library that is lacking",
      after("#include <bits/stdc++.h>", 'std::regex digits("1"); return 0;'),
      /^Line 23 uses regex, [^\n]*$/,
    ],
    [
      "a function of <stdio.h> that is lacking",
      after("", "rewind(stdin); return 0;"),
      /on line 23, .*that Leaper does not support/,
    ],
    [
      "#define max between headers",
      after("#include <cstdio>\n#define max(a, b) a\n#include <queue>"),
      /macro max is defined before <queue>/,
    ],
    [
      "a set whose comparison is not const",
      after(
        "#include <set>\nstruct By { bool operator()(int a, int b) { return a < b; } };",
        "std::set<int, By> all; all.insert(1); return 0;",
      ),
      /that Leaper does not support/,
    ],
    ["inline assembly", after("", 'asm(""); return 0;'), /that Leaper does not support/],
    [
      "a second's work",
      after("#include <ctime>", "while (n == 1 && clock() < CLOCKS_PER_SEC) {} return 0;"),
      /too close to be sure/,
    ],
  ])("%s", async (_, source, words) => {
    const findings = [{ line: null, message: expect.stringMatching(words) }];
    expect(await verdictOf("p1443", source)).toMatchObject({ verdict: "undecided", findings });
  });

  test("a main that returns nothing", async () => {
    const source = changed("int main", "void main").replace("return 0;", "");
    const findings = [{ id: "void-main", line: null }];
    expect(await verdictOf("p1443", source, { language: "c" })).toMatchObject({
      verdict: "undecided",
      findings,
    });
  });
});

test.each([
  ["p1451", "p1451-reserve.cpp", /goes outside g/],
  ["p1451", "p1451-chained.cpp", /chains two comparisons/],
  ["p1443", "p1443-ranges.cpp", /Choose C\+\+20/],
])("%s: %s gets its warning", async (problem, file, words) => {
  expect((await verdictOf(problem, fixture(file))).warnings[0].message).toMatch(words);
});

test.each([
  [
    "half the limit",
    "while (n == 1 && clock() < CLOCKS_PER_SEC / 2) {}",
    /about 0.5 s, which is near the limit of 1 s/,
  ],
  ["the worst of many reads", "for (int i = 0; i < 9; i++) h += dx[i + 5];", /index 13 of dx/],
  ["a read through an argument", "h = std::max(h, dx[8 + !n]);", /index 8 of dx/],
  ["a read through a reference", "int &last = dx[8 + !n]; h = last;", /index 8 of dx/],
  ["a read beyond a vector", "h = std::vector<int>(3)[5];", /index 5 of .*from 0 to 2/],
])("%s is a warning", async (_, statement, words) => {
  const result = await verdictOf("p1443", after(`${STD}\n#include <ctime>`, `${statement} return 0;`));
  expect(result).toMatchObject({
    verdict: "accepted",
    warnings: [{ message: expect.stringMatching(words) }],
  });
});

test.each([
  ["100 MB of the heap", "std::vector<char> all(100 << 20, 1);", "accepted"],
  ["130 MB of the heap", "std::vector<char> all(130 << 20);", "memory-limit"],
  ["room that is reserved and not used", "std::vector<char> all; all.reserve(300 << 20);", "accepted"],
  ["an array that is not touched", "static char all[300 << 20]; all[m] = 1;", "accepted"],
  [
    "an array that a loop fills with zeros",
    "static char all[130 << 20]; for (int i = 0; i < 130 << 20; i += 4096) all[i] = 0;",
    "memory-limit",
  ],
])("%s, where 125 MB are allowed", async (_, statement, verdict) => {
  expect((await verdictOf("p1443", after(STD, `if (n == 1) { ${statement} } return 0;`))).verdict).toBe(
    verdict,
  );
});

test("a program that opens files is told whether the rest is right", async () => {
  const source = fixture("p1443-freopen.cpp");
  const [right, wrong] = [await run("p1443", source), await run("p1443", source.replace("i < 8", "i < 7"))];
  expect([right, wrong].map(({ findings }) => findings)).toMatchObject([
    [{ line: 9, message: expect.stringContaining("The rest is right") }],
    [
      { line: 9, message: expect.stringContaining("has another fault too") },
      { message: expect.stringContaining("`i < 7` should be `i < 8`") },
    ],
  ]);
});

test("each judge has its own limits, headers and rules", async () => {
  const verdicts = (pairs) =>
    Promise.all(pairs.map(async ([problem, source]) => (await verdictOf(problem, source)).verdict));
  const dsu =
    "#include <atcoder/dsu>\nint main() { atcoder::dsu sets(3); sets.merge(0, 2); return !sets.same(2, 0) || sets.size(1) != 1; }";
  const pragma = "#pragma GCC optimize(2)\nint main() {}";
  expect(
    await verdicts([
      ["ybt1249", fixture("p1596-limit-100.cpp")],
      ["abc007c", dsu],
      ["p1443", dsu],
      ["p1443", pragma],
      ["abc007c", pragma],
    ]),
  ).toEqual([
    expect.stringMatching(/wrong-answer|runtime-error/),
    "wrong-answer",
    "compile-error",
    "compile-error",
    "wrong-answer",
  ]);
});
