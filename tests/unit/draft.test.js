import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Draft } from "../../web/app/state/draft.ts";
import { Shelf } from "../../web/app/state/shelf.ts";
import { COMPILER, COMPILER_VERSION } from "../../web/runner/protocol.ts";

function newShelf(entries = {}) {
  const items = new Map(Object.entries(entries));
  return new Shelf(() => ({
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  }));
}

async function openTab(device, tab = newShelf()) {
  const draft = new Draft({ device, tab });
  await draft.recall();
  return draft;
}

const own = (source) => ({ source, language: "c++", isOwn: true });
const sourcesIn = (draft) => [draft.program.value, ...draft.earlier.value].map(({ source }) => source);

test("version 1 of a kept program opens whole", async () => {
  const draft = await openTab(
    newShelf({
      "leaper-program": '{"leaper":1,"source":"int x;","language":"c","isOwn":true,"checks":"output"}',
      "leaper-program-earlier": '{"leaper":1,"programs":[{"source":"int y;","language":"c++","isOwn":true}]}',
    }),
  );
  expect([sourcesIn(draft), draft.program.value.language, draft.checks.value]).toEqual([
    ["int x;", "int y;"],
    "c",
    "output",
  ]);
});

test("a later release's program is left as it is", async () => {
  const device = newShelf({ "leaper-program": '{"leaper":2}' });
  (await openTab(device)).edit({ source: "new" });
  expect(device.stored("program")).toBe('{"leaper":2}');
});

test("what an example or Clear covers comes back, and an example that was not edited does not", async () => {
  const draft = await openTab(newShelf());
  draft.open(own("first"));
  draft.open({ ...own("example"), isOwn: false });
  draft.open(own("second"));
  draft.clear();
  const shown = [1, 2, 3].map(() => {
    draft.restore();
    return draft.program.value.source;
  });
  expect(shown).toEqual(["second", "first", "second"]);
});

test("two tabs each keep their own program, and the device loses neither", async () => {
  const [device, tab] = [newShelf(), newShelf()];
  const [left, right] = [await openTab(device, tab), await openTab(device)];
  for (const source of ["l", "le", "left"]) left.edit({ source });
  for (const source of ["r", "right"]) right.edit({ source });
  expect((await openTab(device, tab)).program.value.source).toBe("left");
  expect(sourcesIn(await openTab(device))).toEqual(["right", "left"]);
  for (let turn = 0; turn < 20; turn++)
    for (const draft of [left, right]) draft.edit({ source: `${draft.program.value.source};` });
  expect(sourcesIn(await openTab(device))).toHaveLength(3);
});

test("a reload runs again only the very text that had a verdict", async () => {
  const [device, tab] = [newShelf(), newShelf()];
  const draft = await openTab(device, tab);
  const runsAgain = async (tab) => (await openTab(device, tab)).submitted.value !== undefined;
  draft.open(own("text"));
  expect(await runsAgain(tab)).toBe(false);
  draft.noteRun({ source: "text" });
  expect([await runsAgain(tab), await runsAgain()]).toEqual([true, false]);
  draft.edit({ source: "text;" });
  expect(await runsAgain(tab)).toBe(false);
});

test("the compiler's version is the one in package.json", () => {
  const { peerDependencies, devDependencies } = JSON.parse(readFileSync("package.json"));
  expect([peerDependencies[COMPILER], devDependencies[COMPILER]]).toEqual([
    COMPILER_VERSION,
    COMPILER_VERSION,
  ]);
});
