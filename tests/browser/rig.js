// A real Chromium, and servers on the loopback for it to visit.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { browsers } from "../../scripts/setup.mjs";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".txt": "text/plain",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The headless shell has no handler for a WebAssembly access out of bounds, and would lose the tab. */
const BOUNDS_CHECKS = "--wasm-enforce-bounds-checks";

export const launch = (more = [], v8Flags = []) =>
  chromium.launch({
    executablePath: browsers.chromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      `--js-flags=${[BOUNDS_CHECKS, ...v8Flags].join(" ")}`,
      ...more,
    ],
  });

/** Serves a folder under `base`. Entries of `pages`, as text, { body, headers } or { stalls }, come first. */
export async function serve(folder = "dist/site", base = "/deep/leaper/") {
  const pages = {};
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    requests.push(name);
    const page = pages[name] ?? (await readFile(join(folder, name)).catch(() => undefined));
    if (!page || !pathname.startsWith(base)) return response.writeHead(404).end();
    if (page.stalls) return;
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...page.headers }).end(page.body ?? page);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${base}`, pages, requests, close };
}

export const solved = (page, selector = "leaper-board") =>
  page.waitForFunction((selector) => document.querySelector(selector)?.field, selector);

/** A page in a fresh profile. An uncaught error in it fails the test. */
export async function visit(browser, url, options = {}) {
  const { onTestFinished, expect } = await import("vitest");
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (options.before) await page.addInitScript(options.before);
  await page.goto(url);
  return page;
}

/** Where a square is on the screen, found from the pixels that the board has painted. */
export async function pointOf(board, [row, col]) {
  await board.scrollIntoViewIfNeeded();
  return board.evaluate(
    async (element, [row, col]) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const canvas = element.shadowRoot.querySelector("canvas");
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const [perRow, perCol] = [new Array(height).fill(0), new Array(width).fill(0)];
      for (let at = 0; at < width * height; at++) {
        if (data[4 * at + 2] === data[2]) continue;
        perRow[Math.floor(at / width)]++;
        perCol[at % width]++;
      }
      const box = canvas.getBoundingClientRect();
      const along = (counts, place, of) => {
        const filled = counts.map((count) => count > Math.max(...counts) / 2);
        const [first, last] = [filled.indexOf(true), filled.lastIndexOf(true) + 1];
        return (first + ((place - 0.5) * (last - first)) / of) / devicePixelRatio;
      };
      return [box.left + along(perCol, col, element.cols), box.top + along(perRow, row, element.rows)];
    },
    [row, col],
  );
}

export const pixelAt = (board, [x, y]) =>
  board.evaluate(
    (element, [x, y]) => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const { left, top } = canvas.getBoundingClientRect();
      return [
        ...canvas
          .getContext("2d")
          .getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1).data,
      ].slice(0, 3);
    },
    [x, y],
  );

export async function drag(board, from, to) {
  const { mouse } = board.page();
  const [start, end] = [await pointOf(board, from), await pointOf(board, to)];
  await mouse.move(...start);
  await mouse.down();
  await mouse.move(...end, { steps: 8 });
  await mouse.up();
}

export const distanceOn = (board, ...square) =>
  board.evaluate((element, square) => element.field?.at(...square), square);

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await download.path());
}

/** Each finger goes from one point to another. */
export async function swipe(page, ...fingers) {
  const devtools = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from[0] + ((to[0] - from[0]) * step) / 8,
      y: from[1] + ((to[1] - from[1]) * step) / 8,
    }));
    await devtools.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
