// What the tests of running programs in the page share.
import { expect } from "vitest";

/** Loading the compiler takes many seconds on a busy machine. */
export const patiently = (read) => expect.poll(read, { timeout: 100_000 });

export const verdictOn = (page) =>
  patiently(() => page.evaluate(() => document.querySelector(".said h2")?.textContent));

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
