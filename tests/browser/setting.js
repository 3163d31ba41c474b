import { afterAll, beforeAll, expect } from "vitest";
import { launch, serve, solved, visit } from "./rig.js";

export const textOf = (locator) => expect.poll(() => locator.innerText());
export const attribute = (board, name) => expect.poll(() => board.getAttribute(name));

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } };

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
  beforeAll(async () => Object.assign(setting, { browser: await launch(), site: await serve() }));
  afterAll(async () => {
    await setting.browser.close();
    setting.site.close();
  });
  return setting;
}
