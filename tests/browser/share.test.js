// Composing a figure.
import { expect, test } from "vitest";
import { KNIGHT, matrixText, observed, search, TWELVE } from "../naive.js";
import { downloaded } from "./rig.js";
import { attribute, openReady, textOf, unfold, withSite } from "./setting.js";

const setting = withSite();

async function share(fragment, options) {
  const parts = await setting.open(fragment, options);
  const { page } = parts;
  await page.getByRole("button", { name: /^(Share|分享)$/ }).click();
  const dialog = page.getByRole("dialog");
  return {
    ...parts,
    dialog,
    preview: dialog.locator("leaper-board"),
    tag: dialog.locator(".results code").first(),
    option: (group, name) =>
      dialog.getByRole("group", { name: group, exact: true }).getByText(name, { exact: true }),
    file: (name) => downloaded(page, dialog.locator(".files button", { hasText: name })),
  };
}

const textsIn = (page, svg) =>
  page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text, parsererror")].map(
        (one) => one.textContent.trim(),
      ),
    String(svg),
  );

/** The squares are drawn first. */
const numbersIn = async (page, svg, squares) =>
  (await textsIn(page, svg)).slice(0, squares).map((text) => Number(text.replace("−", "-")));

test("the preview, the tag and the iframe are one figure, and the page's board stays", async () => {
  const { page, board, dialog, preview, option } = await share("#rows=9&cols=7&by=square");
  await dialog.getByLabel("Caption").pressSequentially("a <b> & c");
  await dialog.getByLabel("Limit the steps").pressSequentially("3-7");
  await option("Leave out", "Legend").click();
  await option("Arrows", "Parents").click();
  await dialog.getByText("Write on squares").click();
  await dialog.getByLabel("Notes").pressSequentially('2,3="x"');
  await preview.getByRole("button", { name: "Forward" }).click();
  expect(await board.evaluate((element) => [element.range, element.notes, element.step])).toEqual([
    null,
    null,
    null,
  ]);

  const [tag, , frame] = await page.locator(".results code").allInnerTexts();
  const post = await setting.host(tag + frame);
  for (const shown of [preview, post.board, post.page.frameLocator("iframe").locator("leaper-board")]) {
    await textOf(shown.locator(".seek span")).toBe("4/7");
    await textOf(shown.locator("[slot=caption]")).toBe("a <b> & c");
    await textOf(shown.locator(".legend")).toBe("");
    expect(await shown.evaluate((element) => [element.notes, element.arrows])).toEqual([
      '2,3="x"',
      "parents",
    ]);
  }
});

test.each([
  ["zh-CN", "en-US", "入队"],
  ["en-US", "zh-CN", "Pushes"],
])("a figure made in %s keeps its language for a reader in %s", async (locale, readers, word) => {
  const { page } = await share("#by=square", { locale });
  const [tag, , frame] = await page.locator(".results code").allInnerTexts();
  const post = await setting.host(`<div lang="${readers}">${tag}${frame}</div>`, { locale: readers });
  for (const place of [post.page, post.page.frameLocator("iframe")])
    await textOf(place.locator("dt").first()).toBe(word);
});

test("a range that is refused offers no snippet, and its error lasts only while it is true", async () => {
  const { page, dialog, tag, option, button } = await share("#rows=8&cols=8");
  const steps = dialog.getByLabel("Limit the steps");
  await steps.pressSequentially("3-60");
  await textOf(dialog.getByRole("alert")).toBe(
    "This search ends at step 6. Choose “By square” for more steps.",
  );
  expect(await tag.count()).toBe(0);
  await option("Steps", "By square").click();
  await textOf(tag).toContain('range="3-60"');
  expect(await dialog.getByRole("alert").count()).toBe(0);

  await steps.fill("3-99");
  await button("Close").click();
  await unfold(page, "board");
  await button("20×20").click();
  await button("Share").click();
  expect(await steps.inputValue()).toBe("");
  await textOf(tag).toContain('rows="20"');
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the author's words outlive closing and a reload, until Start afresh", async () => {
  const { page, dialog, tag, button } = await share("#rows=3&cols=3");
  await dialog.getByLabel("Caption").fill("Mine");
  await dialog.getByText("Write on squares").click();
  await dialog.getByLabel("Your own numbers").fill("1 2 3");
  await page.keyboard.press("Escape");
  await page.reload();
  await button("Share").click();
  await textOf(dialog.getByRole("alert")).toContain("3×3");
  await dialog.getByLabel("Your own numbers").fill("1 2 3\n4 5 6\n7 8 9");
  await textOf(tag).toMatch(/values="1 2 3\s4.*>Mine</s);
  await button("Start afresh").click();
  await textOf(tag).not.toMatch(/values|Mine/);
});

test("a link with an author's additions offers the plain board", async () => {
  const { board, button } = await setting.open("#rows=1&cols=2&values=7,8&notes=1,1=x");
  await button("Show the plain board").click();
  await attribute(board, "values").toBeNull();
  await textOf(board.locator(".status")).toContain("Start 1,1");
});

test("PNG, GIF, SVG and CSV hold the figure", async () => {
  const { page, dialog, file } = await share("#rows=9&cols=7&by=square");
  const { distances } = search({ rows: 9, cols: 7, start: [1, 1] }, KNIGHT);
  expect(String(await file("CSV"))).toBe(matrixText(distances, 7, (row) => `${row}\r`));
  expect(await numbersIn(page, await file("SVG"), 63)).toEqual(distances);
  expect((await file("PNG")).readUInt32BE(20)).toBe(2000);
  await dialog.getByLabel("Limit the steps").fill("3-7");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...(await file("GIF"))],
  );
  expect(frames).toBe(5);
});

test("SVG and CSV hold the board's own numbers: the wrong ones, and those of an early step", async () => {
  const onPop = await share("#rows=3&cols=3&piece=NA&mark-on=pop");
  await onPop.option("Boards", "Marked on pop").click();
  const { distances } = observed({ rows: 3, cols: 3, start: [1, 1] }, TWELVE, { markOn: "pop" });
  expect(String(await onPop.file("CSV"))).toBe(matrixText(distances, 3, (row) => `${row}\r`));
  expect(await numbersIn(onPop.page, await onPop.file("SVG"), 9)).toEqual(distances);

  const early = await share("#rows=3&cols=3&step=1&labels=none&hide=piece&notes=2,2=%3Cscript%3E%01");
  expect(String(await early.file("CSV"))).toBe("0,,\r\n,,1\r\n,1,\r\n");
  expect(await textsIn(early.page, await early.file("SVG"))).toEqual(["0", "1", "1", "<script>"]);
});

test("PNG, GIF and SVG have the caption beneath the board, and the CSV does not", async () => {
  const { page, dialog, file } = await share("#rows=2&cols=3&piece=four");
  const heights = async () => [(await file("PNG")).readUInt32BE(20), (await file("GIF")).readUInt16LE(8)];
  const plain = await heights();
  await dialog.getByLabel("Caption").fill("图 1 <b>");
  const [png, gif] = await heights();
  expect(png).toBeGreaterThan(plain[0]);
  expect(gif).toBeGreaterThan(plain[1]);
  expect((await textsIn(page, await file("SVG"))).at(-1)).toBe("图 1 <b>");
  expect(String(await file("CSV"))).toBe("0,1,2\r\n1,2,3\r\n");
});

test("the SVG holds the squares in view, and its limit counts only those", async () => {
  const race = await share("#mode=race");
  const { distances } = search({ rows: 100, cols: 100, start: [1, 1] }, TWELVE);
  const inView = distances.filter((_, index) => index < 2000 && index % 100 < 20);
  expect(await numbersIn(race.page, await race.file("SVG"), 400)).toEqual(inView);

  for (const [view, isOffered] of [
    ["101,101 300,300", true],
    ["100,101 300,300", false],
  ]) {
    const { dialog } = await share(`#rows=300&cols=300&view=${view}`);
    expect(await dialog.locator(".files button", { hasText: "SVG" }).isEnabled()).toBe(isOffered);
  }
});

test("one board's words wait for it, and do not turn up on another", async () => {
  const { page, dialog, tag, option, button } = await share("");
  await dialog.getByLabel("Caption").fill("Mine");
  await option("Arrows", "Moves").click();
  await textOf(tag).not.toContain("selected");
  for (const [board, hasCaption] of [
    ["Maze", false],
    ["Knight", true],
  ]) {
    await button("Close").click();
    await openReady(page, board);
    await button("Share").click();
    expect((await tag.innerText()).includes("Mine")).toBe(hasCaption);
  }
});

test("a link's range is refused once the steps are too few for it", async () => {
  const { dialog, option } = await share("#by=square&range=10-20&step=10");
  await option("Steps", "By layer").click();
  await textOf(dialog.getByRole("alert")).toContain("ends at step 6");
});

test("a caption and a sync name stay with their figure, and are offered to the next of its size", async () => {
  const { page, dialog, tag, button } = await share("");
  await dialog.getByLabel("Caption").fill("Mine");
  await dialog.getByText("Write on squares").click();
  await dialog.getByLabel("Step with figures of this name").fill("pair");
  await button("Close").click();
  await page.evaluate(() => (location.hash = "rows=8&cols=8&piece=camel"));
  await button("Share").click();
  await textOf(tag).toContain("camel");
  expect(await tag.innerText()).not.toMatch(/Mine|sync/);
  await button("Use the caption and notes of my last figure").click();
  await textOf(tag).toMatch(/sync="pair".*Mine/s);
});

test("words that an earlier release kept by the board's size still open", async () => {
  const before = () =>
    sessionStorage.setItem(
      "leaper-figure",
      '{"leaper":1,"options":{"sync":"pair"},"writings":{"3x3":{"caption":"Old"}}}',
    );
  await textOf((await share("#rows=3&cols=3", { before })).tag).toMatch(/sync="pair".*Old/s);
});

test("an experiment is shared as both of its boards, or as either", async () => {
  const { dialog, tag, option } = await share("#rows=3&cols=3&mark-on=pop");
  await textOf(tag).toMatch(
    /mark-on="pop".*sync="mark".*Marked on pop.*mark-on="push".*sync="mark".*Marked on push/s,
  );
  expect(await dialog.locator("leaper-board").count()).toBe(2);
  await option("Boards", "Marked on push").click();
  await textOf(tag).not.toMatch(/pop|sync/);
  await dialog.getByText("PNG").waitFor();
});

test("an iframe lets a dark page show through, and can be told to be dark", async () => {
  const { dialog, option } = await share("#rows=3&cols=3");
  await option("Theme", "Dark").click();
  const iframe = await dialog.getByRole("group", { name: "Iframe" }).innerText();
  const { page } = await setting.host(`<leaper-board></leaper-board>${iframe}`);
  const canvas = page.frameLocator("iframe").locator("canvas");
  const corner = () =>
    canvas.evaluate(
      (one) => Math.max(...one.getContext("2d").getImageData(0, 0, 1, 1).data.slice(0, 3)) || 255,
    );
  await expect.poll(corner).toBeLessThan(60);
  expect(await canvas.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
    "rgba(0, 0, 0, 0)",
  );
});

test("the theme outlives a reload, until Start afresh", async () => {
  const { page, tag, option, button } = await share("#rows=3&cols=3");
  await option("Theme", "Dark").click();
  await page.reload();
  await button("Share").click();
  await textOf(tag).toContain("dark");
  await button("Start afresh").click();
  await textOf(tag).not.toContain("dark");
});

test("two long maps that differ only at their ends do not share a caption", async () => {
  const map = (end) => `map=S${".".repeat(300)}${end}`;
  const { page, dialog, tag, button } = await share(`#${map("..")}`);
  await dialog.getByLabel("Caption").fill("Mine");
  await button("Close").click();
  await page.evaluate((fragment) => (location.hash = fragment), map(".T"));
  await button("Share").click();
  await textOf(tag).toContain(".T");
  expect(await tag.innerText()).not.toContain("Mine");
});

test("each board of an experiment has its own caption, and a pair's steps go to the longer search", async () => {
  const { page, button } = await setting.open("#mode=race");
  await button("Stop early").click();
  await button("Share").click();
  const tag = page.locator(".results code").first();
  await page.getByLabel("Limit the steps").fill("0-20");
  await textOf(tag).toContain('range="0-20"');
  await page.getByLabel("Limit the steps").fill("");
  await button("Search the whole board").click();
  await page.getByLabel("Caption").fill("Slow");
  await button("Stop once every target is found").click();
  await textOf(tag).not.toContain("Slow");
  await button("Both").click();
  await textOf(tag).toMatch(/Stop once every target is found.*Slow/s);
});

test("an iframe's caption has a background of its own, for a page that is dark without saying so", async () => {
  const { page } = await setting.open("#caption=Mine&embed");
  expect(await page.getByText("Mine").evaluate((one) => getComputedStyle(one).backgroundColor)).toBe(
    "rgb(255, 255, 255)",
  );
});
