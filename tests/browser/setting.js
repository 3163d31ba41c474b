import { afterAll, beforeAll } from "vitest";
import { launch, serve, solved, visit } from "./rig.js";

/** Chromium and the built site, for the tests of one file. */
export function withSite() {
  const setting = {
    async open(fragment = "", options = {}) {
      const page = await visit(setting.browser, setting.site.url + fragment, options);
      await solved(page);
      return {
        page,
        board: page.locator("leaper-board").first(),
        button: (name) => page.getByRole("button", { name, exact: true }).first(),
      };
    },
    /** An author's page, with the script in its head. */
    host(body, options) {
      setting.site.pages["host.html"] =
        `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width"><script src="leaper-board.js"></script>${body}`;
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
