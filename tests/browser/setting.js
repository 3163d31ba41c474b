import { afterAll, beforeAll, expect } from "vitest";
import { LATE_TIER_UP, NO_INLINING } from "../v8-flags.js";
import { launch, serve, solved, visit } from "./rig.js";

export const textOf = (locator) => expect.poll(() => locator.innerText());
export const attribute = (board, name) => expect.poll(() => board.getAttribute(name));

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } };

const FOLDS = {
  board: /Size and piece|大小与棋子/,
  walls: /Walls, costs and maps/,
  experiments: /More boards and experiments|更多棋盘与实验/,
  statistics: /Statistics, colours and files/,
  checks: /Other languages, tests and homework|其他语言/,
};

/** Opens these folds of the page, unless they are open. */
export async function unfold(page, ...names) {
  for (const name of names) {
    const summary = page.locator("summary", { hasText: FOLDS[name] });
    if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
  }
}

export async function openReady(page, name) {
  const button = page.locator(".ready button", { hasText: name }).first();
  if (!(await button.isVisible())) await unfold(page, "experiments");
  await button.click();
}

export const partsOf = (page) => ({
  page,
  board: page.locator("leaper-board").first(),
  button: (name) => page.getByRole("button", { name, exact: true }).first(),
});

/** Chromium and the built site, for the tests of one file. */
export function withSite() {
  const setting = {
    async open(fragment = "", options = {}) {
      const page = await visit(setting.browser, setting.site.url + fragment, options);
      await solved(page);
      return partsOf(page);
    },
    /** Check, turned to outputs. */
    async checkOutput(more = "", options = {}) {
      const parts = await setting.open(`#mode=check${more}`, options);
      await unfold(parts.page, "checks");
      await parts.page.locator(".check-head .choice button").nth(1).click();
      return parts;
    },
    /** An author's page, with the script in its head. */
    host(body, options) {
      setting.site.pages["host.html"] =
        `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">
        <script src="leaper-board.js"></script>${body}`;
      return setting.open("host.html", options);
    },
  };
  beforeAll(async () =>
    Object.assign(setting, { browser: await launch([], [LATE_TIER_UP, NO_INLINING]), site: await serve() }),
  );
  afterAll(async () => {
    await setting.browser.close();
    setting.site.close();
  });
  return setting;
}
