// A real Chromium, and servers on the loopback for it to visit.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { browsers } from "../../scripts/setup.mjs";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const launch = () =>
  chromium.launch({
    executablePath: browsers.chromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });

/** Serves a folder under `base`. Entries of `pages`, as text or { body, headers }, come first. */
export async function serve(folder = "dist/site", base = "/deep/leaper/") {
  const pages = {};
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    requests.push(name);
    const page = pages[name] ?? (await readFile(join(folder, name)).catch(() => undefined));
    if (!page || !pathname.startsWith(base)) return response.writeHead(404).end();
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
