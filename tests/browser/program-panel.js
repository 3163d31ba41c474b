// What the tests of running programs in the page share.
import { expect } from "vitest";

/** Loading the compiler takes many seconds on a busy machine. */
export const patiently = (read) => expect.poll(read, { timeout: 100_000, interval: 200 });

export const verdictOn = (page) =>
  patiently(() => page.evaluate(() => document.querySelector(".run-summary h2")?.textContent));

/** As a paste does, with no need of the clipboard, which plain http lacks. */
export const pasteProgram = (page, source) =>
  page.evaluate((source) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", source);
    document
      .querySelector(".cm-content")
      .dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, source);

export const textInEditor = (page) =>
  page.evaluate(() => [...document.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n"));

/** Drops files or folders, by their paths, as from the desktop. */
export async function dropOn(target, files) {
  const devtools = await target.page().context().newCDPSession(target.page());
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await target.boundingBox();
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", {
      type,
      x: x + 90,
      y: y + 9,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

/** Every text in the site's stores, but for the compiler. */
export const allStored = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("leaper"));
    const long = await done(database.transaction("long-texts").objectStore("long-texts").getAll());
    database.close();
    return [...Object.values(localStorage), ...Object.values(sessionStorage), ...long].join("\n");
  });
