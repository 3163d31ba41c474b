// Draws the installed app's icons from public/icon.svg. Run it after changing that file.
import { join } from "node:path";
import { chromium } from "playwright-core";
import { browsers } from "./setup.mjs";
import { read, root } from "./shell.mjs";

const icon = read("public/icon.svg");
// A launcher may crop this one to a circle four fifths as wide.
const maskable = icon.replace('rx="22"', "").replace("translate(2 2)", "translate(14 14) scale(.75)");

const browser = await chromium.launch({ executablePath: browsers.chromium() });
for (const [name, size, svg] of /** @type {const} */ ([
  ["192", 192, icon],
  ["512", 512, icon],
  ["maskable", 512, maskable],
])) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;line-height:0">${svg}`);
  await page.screenshot({ path: join(root, `public/icon-${name}.png`), omitBackground: true });
}
await browser.close();
