import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { unfold, withSite } from "./setting.js";

const { open } = withSite();

const VIEWS = {
  "#rows=9&walls=2,2&selected=9,8": (page) =>
    page.$$eval("details", (all) => all.map((one) => one.setAttribute("open", ""))),
  "#mode=race": (page) => page.getByRole("button", { name: /^(Share|分享)$/ }).click(),
  "#mark-on=pop&controls=full&by=square&step=9&code=array": (page) =>
    page.locator(".growth polyline").first().waitFor(),
  "#mode=judge&rows=50&cols=50": (page) => page.locator(".text-view").waitFor(),
  "#mode=check&problem=uva439": (page) => page.locator(".cm-editor").waitFor(),
  "#mode=check": async (page) => {
    await unfold(page, "checks");
    await page.locator(".check-head .choice button").nth(1).click();
    await page.locator(".panel .row button").first().click();
    await page.locator(".verdict").waitFor();
  },
  "#map=S..%23/...T&search=meet&controls=full&by=square&step=2&arrows=parents": (page) =>
    page.locator(".entry").first().waitFor(),
  "#controls=full&by=move&step=14&code=python&notes=2,2=x": (page) =>
    page.locator(".tries button").first().waitFor(),
  "#mode=judge&problem=cses1192": (page) => page.getByRole("searchbox").fill("cses"),
  "#predict&embed": (page) => page.locator(".quiz button").click(),
};

/** Every two of a language, a width and a colour scheme meet once. No rule of axe's depends on all three. */
const CONDITIONS = [
  ["en", 360, "light"],
  ["en", 1280, "dark"],
  ["zh", 360, "dark"],
  ["zh", 1280, "light"],
];

/** The legacy mode spares a second page for each scan, which only frames from other origins need. */
const axe = (page) => new AxeBuilder({ page }).setLegacyMode();

test.each(CONDITIONS)(
  "axe finds nothing, and nothing overflows: %s, %i px, %s",
  async (lang, width, colorScheme) => {
    for (const [address, prepare] of [...Object.entries(VIEWS), [`lesson-${lang}.html`]]) {
      const { page } = await open(address, {
        locale: lang,
        viewport: { width, height: 800 },
        colorScheme,
        reducedMotion: "reduce",
      });
      await prepare?.(page);
      const { violations } = await axe(page)
        .options({ resultTypes: ["violations"] })
        .analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${address} ${id} ${node.target}`)),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(width);
      await page.close();
    }
  },
);

test("every figure of the lesson solves, with no error", async () => {
  const { page } = await open("lesson-en.html");
  for (const board of await page.locator("leaper-board").all()) {
    await board.scrollIntoViewIfNeeded();
    await expect.poll(() => board.evaluate((element) => element.field !== null)).toBe(true);
  }
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("under forced colours the board keeps its palette on the system's background", async () => {
  const { board } = await open("#palette=viridis", {
    forcedColors: "active",
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  const corner = () =>
    board.locator("canvas").evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data]);
  await expect.poll(corner).toEqual([0, 0, 0, 255]);
  expect(await board.locator(".ramp").evaluate((ramp) => getComputedStyle(ramp).backgroundImage)).toContain(
    "253, 231, 37",
  );
});
