// `leaper-board run` on a class.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { IN_C, LACKS_A_MOVE } from "../browser/sources.js";
import { scratch } from "../programs.js";
import { LATE_TIER_UP } from "../v8-flags.js";

const COMMAND = [LATE_TIER_UP, join(process.cwd(), "dist/lib/cli.js"), "run"];
const OLD_HEADING = "\ufeffFile,Verdict,Passed,Tests,Line,Cause,Input";
const HEADING = `${OLD_HEADING},Certainty`;
const options = { cwd: scratch, encoding: "utf8", env: { ...process.env, LC_ALL: "C" } };
const leaper = (...args) => spawnSync(process.execPath, [...COMMAND, ...args], options);
const read = (name) => readFileSync(join(scratch, name), "utf8");
const cellsOf = (table) =>
  table
    .trimEnd()
    .split("\n")
    .map((row) => row.split(/ {2,}/).slice(0, 5));

const FILES = {
  "class/9/马.c": Buffer.from(`\ufeff// 马的遍历\r\n${IN_C.replaceAll("\n", "\r\n")}`, "utf16le"),
  "class/9/._马.c": "\0",
  "class/10/huge.cpp": " ".repeat(300_000),
  "class/notes.txt": "",
  "=1+1\x1b[2J.cpp": LACKS_A_MOVE,
  "mixed/a.cxx": IN_C,
  "mixed/b.txt": IN_C,
  "mixed/c.py": "print(0)",
  "mixed/d.docx": "PK\x03\x04",
  "mixed/e.txt": "public class Main { public static void main(String[] args) {} }",
  "mixed/.git/f.cpp": "",
  "slow/1.c": IN_C,
  "slow/2.c": "int main() { for (;;); }",
  "python/a.py": "print(0)",
  "grades.csv": "Name,Mark\r\nA,9\r\n",
  "annotated.csv": `${HEADING},Comment\r\n`,
  "commented.csv": `${HEADING}\r\na.c,Accepted,11,11,,well done,,\r\n`,
  "extended.csv": `${HEADING}\r\na.c,Accepted,11,11,,,,\r\nb.c,absent,,,,,,\r\n`,
  "doubted.csv": `${HEADING}\r\na.c,Wrong Answer,1,11,3,A slip.,1,ask her\r\n`,
  "old-annotated.csv": `${OLD_HEADING},Comment\r\n`,
  "old-commented.csv": `${OLD_HEADING}\r\na.c,Accepted,11,11,,well done,\r\n`,
  "old-extended.csv": `${OLD_HEADING}\r\na.c,Wrong Answer,1,11,3,A slip.,1,Proven\r\n`,
  "empty.csv": "",
};
for (const [name, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), content);
}
mkdirSync(join(scratch, "empty"));
execFileSync("mkfifo", ["mixed/pipe"], options);
symlinkSync("mixed/b.txt", join(scratch, "link.csv"));

test("marks a class in a table and a spreadsheet, past a file that it cannot run", () => {
  const { status, stdout, stderr } = leaper("--csv", "marks.csv", "class", "=1+1\x1b[2J.cpp");
  expect(cellsOf(stdout)).toEqual([
    ["File", "Verdict", "Passed", "Line", "Certainty"],
    ["class/9/马.c", "Accepted", "11/11"],
    ["class/10/huge.cpp", "Undecided", "0/11", "Symptom", "The source is too long; the limit is 256 kB."],
    ["class/notes.txt", "Skipped", "This file holds no C++ or C program."],
    ["=1+1\\u{1b}[2J.cpp", "Wrong Answer", expect.stringMatching(/^\d\/11$/), "10", "Proven"],
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("3 of 3")]);
  const rows = read("marks.csv").split("\r\n");
  expect(rows.slice(0, 2)).toEqual([HEADING, "class/9/马.c,Accepted,11,11,,,,"]);
  expect(rows[3]).toBe("class/notes.txt,Skipped,,,,This file holds no C++ or C program.,,");
  expect(rows[4]).toMatch(/^'=1\+1.*,Proven$/);
  expect(leaper("--csv", "marks.csv", "class/9").status).toBe(0);
});

test("one program from Windows gets its fix as a difference", () => {
  writeFileSync(
    join(scratch, "windows.c"),
    `\ufeff${IN_C.replace("v > m", "v > n").replaceAll("\n", "\r\n")}`,
  );
  const { status, stdout } = leaper("windows.c");
  expect([status, stdout]).toEqual([
    1,
    expect.stringContaining(`  Proven: Leaper tried a fix, and it works.
  12 - if (u < 1 || v < 1 || u > n || v > n || d[u][v] >= 0) continue;
                                          ^
     + if (u < 1 || v < 1 || u > n || v > m || d[u][v] >= 0) continue;
                                          ^
`),
  ]);
});

test("prints a line of JSON, and exits with 0 if all are accepted", () => {
  const { status, stdout } = leaper("--json", "class/9");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { file: "class/9/马.c", verdict: "accepted" }]);
});

test("every file of a folder is marked, or skipped with the reason", () => {
  const { status, stdout } = leaper("--json", "mixed");
  const lines = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(
    lines.map(({ file, verdict, skipped, findings }) => [file, skipped ? findings[0].message : verdict]),
  ).toEqual([
    ["mixed/a.cxx", "accepted"],
    ["mixed/b.txt", "accepted"],
    ["mixed/c.py", expect.stringContaining("another language")],
    ["mixed/d.docx", expect.stringContaining("document")],
    ["mixed/e.txt", expect.stringContaining("no C++ or C")],
    ["mixed/pipe", expect.stringContaining("pipe")],
  ]);
  expect([status, leaper("mixed/a.cxx", "mixed/c.py").status]).toEqual([0, 1]);
  expect(leaper("python")).toMatchObject({ status: 2, stdout: expect.stringContaining("Skipped") });
});

test("its own table is renewed, in either language, within the folder and through a link", () => {
  expect(leaper("--lang", "zh", "--csv", "class/9/marks.csv", "class/9").status).toBe(0);
  const before = lstatSync(join(scratch, "class/9/marks.csv")).ino;
  symlinkSync("class/9/marks.csv", join(scratch, "latest.csv"));
  expect(leaper("--csv", "latest.csv", "class/9").status).toBe(0);
  expect(read("class/9/marks.csv")).toBe(`${HEADING}\r\nclass/9/马.c,Accepted,11,11,,,,\r\n`);
  // Another file took its place, so no reader ever saw half of it.
  expect(lstatSync(join(scratch, "class/9/marks.csv")).ino).not.toBe(before);
  expect(readdirSync(join(scratch, "class/9")).sort()).toEqual(["._马.c", "marks.csv", "马.c"]);
});

test.each([
  `${OLD_HEADING}\r\na.c,Accepted,11,11,,,\r\nb.c,Wrong Answer,1,11,3,"A slip, here.","1\n2"\r\nc.c,Not marked yet,,,,,\r\n`,
  "\ufeff文件,结果,通过,测试点,行,原因,输入\r\na.c,编译错误,0,11,1,缺少分号。,\r\n",
])("a table from before the column of certainty is renewed, case %#", (table) => {
  writeFileSync(join(scratch, "old.csv"), table);
  expect(leaper("--csv", "old.csv", "class/9/马.c").status).toBe(0);
  expect(read("old.csv")).toBe(`${HEADING}\r\nclass/9/马.c,Accepted,11,11,,,,\r\n`);
});

test("an interrupted class lists the programs that are not marked yet", async () => {
  const child = spawn(process.execPath, [...COMMAND, "--csv", "slow.csv", "slow"], options);
  await once(child.stdout, "data");
  child.kill();
  expect(read("slow.csv")).toBe(
    `${HEADING}\r\nslow/1.c,Accepted,11,11,,,,\r\nslow/2.c,Not marked yet,,,,,,\r\n`,
  );
});

test.each([
  [[], "Usage"],
  [["class", "missing.cpp"], "no such file"],
  [["empty"], "holds no"],
  [["--csv", "class/9/马.c", "class/10"], "would write over"],
  [["--csv", "./mixed/b.txt", "mixed/b.txt"], "would write over"],
  ...[
    "mixed/b.txt",
    "link.csv",
    "grades.csv",
    "annotated.csv",
    "commented.csv",
    "extended.csv",
    "doubted.csv",
    "old-annotated.csv",
    "old-commented.csv",
    "old-extended.csv",
    "empty.csv",
    "empty",
    "mixed/pipe",
  ].map((file) => [["--csv", file, "mixed"], "would write over"]),
  [["--strict", "class"], "--strict"],
])("%j exits with 2 and one line, and changes nothing", (args, named) => {
  const { status, stdout, stderr } = leaper(...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^leaper-board: .*\n$/);
  expect(stderr).toContain(named);
  for (const [name, content] of Object.entries(FILES)) expect(read(name)).toBe(String(content));
});
