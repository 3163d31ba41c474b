// Draws the installed app's icons from public/icon.svg, and films the built app for the README.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import gifenc from "gifenc";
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

const [width, height] = [1000, 640];
const page = await browser.newPage({ viewport: { width, height } });
const gif = gifenc.GIFEncoder();

/** @param {number} delay */
async function film(delay) {
  await page.waitForTimeout(300);
  const png = (await page.screenshot()).toString("base64");
  const pixels = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen?.drawImage(picture, 0, 0);
    return pen?.getImageData(0, 0, picture.width, picture.height).data;
  }, png);
  const rgba = new Uint8ClampedArray(pixels ?? []);
  const palette = gifenc.quantize(rgba, 128);
  gif.writeFrame(gifenc.applyPalette(rgba, palette), width, height, { palette, delay });
}

await page.goto(`${pathToFileURL(join(root, "dist/leaper.html"))}#rows=9&cols=12&start=2,2&selected=8,11`);
await film(900);
for (const key of ["ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowRight"]) {
  await page.locator("leaper-board").evaluate((board, key) => {
    board.shadowRoot
      ?.querySelector("canvas")
      ?.dispatchEvent(new KeyboardEvent("keydown", { key, composed: true, bubbles: true }));
  }, key);
  await film(450);
}
for (let step = 0; step <= 5; step++) {
  await page.getByRole("button", { name: "Forward" }).click();
  await film(750);
}
gif.finish();
writeFileSync(join(root, "docs/leaper.gif"), gif.bytes());
await browser.close();
