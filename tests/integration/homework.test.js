// The command on a problem of one's own, and on a class with several problems.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { IN_C, LACKS_A_MOVE } from "../browser/sources.js";
import { scratch } from "../programs.js";
import { LATE_TIER_UP } from "../v8-flags.js";

const options = { cwd: scratch, encoding: "utf8", env: { ...process.env, LC_ALL: "C" } };
const leaper = (...args) =>
  spawnSync(process.execPath, [LATE_TIER_UP, join(process.cwd(), "dist/lib/cli.js"), ...args], options);
const read = (name) => readFileSync(join(scratch, name), "utf8");
const LIFT = readFileSync("tests/fixtures/problems/lift.cpp", "utf8");

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name)), { recursive: true });
    writeFileSync(join(scratch, name), content);
  }
}
write({
  "lift.cpp": LIFT,
  "1.in": "\ufeff5 1 5\r\n3 3 1 2 5\r\n",
  "1.out": "3",
  "other.in": "2 1 2\n2 2",
  "class/amy/p1443.c": IN_C,
  "class/amy/second.cpp": LIFT,
  "class/bob/first.c": LACKS_A_MOVE,
  "loose/amy_p1443.c": IN_C,
  "loose/amy_cses1192.cpp": readFileSync("web/lesson/cses1192.cpp", "utf8"),
  "broken.json": '{ "leaper": 1, ',
});

test("a drafted file says what it assumes, and answers by its reference", () => {
  const { stdout, stderr } = leaper("new", "--reference", "lift.cpp", "1.in", "1.out");
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/^{\n {2}"leaper": 1,/),
    expect.stringContaining("1 ≤ b ≤ n"),
  ]);
  write({ "lift.json": stdout });
  expect(leaper("--problem", "lift.json", "other.in").stdout).toBe("-1\n");
  expect(leaper("--problem", "broken.json", "1.in")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not valid JSON"),
  });
});

test("a homework's files find their problems by path or by sample, and each pupil gets a report", () => {
  write({
    "homework.json": JSON.stringify({
      leaper: 1,
      homework: "Week 1",
      problems: [{ ...JSON.parse(read("lift.json")), id: "lift" }, "p1443"],
    }),
  });
  const { stdout } = leaper(
    "run",
    "--homework",
    "homework.json",
    "--csv",
    "marks.csv",
    "--reports",
    "reports",
    "class",
  );
  expect(stdout).toMatch(/Pupil +lift +p1443\namy +Accepted +Accepted\nbob +- +Wrong Answer \d+\/11\n/);
  expect(stdout).toContain("A move is wrong or missing (1): bob");
  expect(read("marks.csv").match(/\w+(?=\r\n)/g)).toEqual(["Problem", "p1443", "lift", "p1443"]);
  expect(readdirSync(join(scratch, "reports"))).toEqual(["report-amy.html", "report-bob.html"]);
});

test("with no problem named, a path names it; with one, all files are for that", () => {
  const verdicts = (...args) =>
    leaper("run", "--json", ...args, "loose")
      .stdout.trim()
      .split("\n")
      .map(JSON.parse)
      .map(({ verdict, problem }) => [verdict, problem]);
  expect(verdicts()).toEqual([
    ["accepted", "cses1192"],
    ["accepted", "p1443"],
  ]);
  expect(verdicts("--problem", "p1443").map(([verdict]) => verdict === "accepted")).toEqual([false, true]);
});
