import { formatBits } from "../../web/model/walls.ts";
import { scatter } from "../boards.js";
import { launch, pointOf, serve, solved } from "../browser/rig.js";
import { table } from "./measure.js";

const SECONDS = 4;

/** Moves the piece round a circle once a frame, and counts what gets drawn. */
async function circle([x, y, seconds]) {
  const board = document.querySelector("leaper-board");
  const canvas = board.shadowRoot.querySelector("canvas");
  const send = (type, angle) =>
    canvas.dispatchEvent(
      new PointerEvent(type, {
        clientX: x + 100 * Math.sin(angle),
        clientY: y + 100 - 100 * Math.cos(angle),
        bubbles: true,
        composed: true,
      }),
    );
  const counts = { fields: 0, frames: 0, stalls: 0 };
  board.addEventListener("leaper-solved", () => counts.fields++);
  new PerformanceObserver((list) => (counts.stalls += list.getEntries().length)).observe({
    type: "longtask",
  });
  send("pointerdown", 0);
  for (const began = performance.now(); performance.now() - began < seconds * 1000; counts.frames++) {
    await new Promise(requestAnimationFrame);
    send("pointermove", counts.frames / 20);
  }
  return counts;
}

export async function drag() {
  const [browser, site] = [await launch(), await serve()];
  const rows = [];
  for (const [name, side, density] of [
    ["400², open", 400],
    ["2000², open", 2000],
    ["2000², 20% walls", 2000, 0.2],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    const walls = density
      ? `&walls=${formatBits(scatter(side, side, density).with((side / 2 - 1) * (side + 1), 0))}`
      : "";
    await page.goto(`${site.url}#rows=${side}&cols=${side}&start=${side / 2},${side / 2}${walls}`);
    await solved(page);
    const point = await pointOf(page.locator("leaper-board"), [side / 2, side / 2]);
    await page.waitForTimeout(1000);
    const { fields, frames, stalls } = await page.evaluate(circle, [...point, SECONDS]);
    rows.push([name, Math.round(fields / SECONDS), Math.round(frames / SECONDS), stalls]);
    await page.close();
  }
  await browser.close();
  site.close();
  table(
    `Dragging for ${SECONDS} seconds in Chromium`,
    ["Board", "New fields a second", "Frames a second", "Tasks over 50 ms"],
    rows,
  );
}
