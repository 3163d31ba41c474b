// A saved board, in the browser's storage and in a file alike: {"leaper": 1, "link": "rows=8&…"}.
import { fault } from "../../model/error.js";
import { pageText } from "../../text/index.js";
import { formatLink, type Link, parseLink } from "./link.js";

const VERSION = 1;

export const formatSaved = (link: Link): string =>
  `${JSON.stringify({ leaper: VERSION, link: formatLink(link) })}\n`;

export function parseSaved(text: string): Link {
  let saved: { leaper?: unknown; link?: unknown } | undefined;
  try {
    saved = JSON.parse(text);
  } catch {
    // Reported below, as any other file that is no board.
  }
  if (saved?.leaper === VERSION && typeof saved.link === "string") return parseLink(saved.link);
  throw fault("bad-input", (_, lang) => pageText[lang].notBoardFile);
}

type Shelf = "localStorage" | "sessionStorage";

/** Storage may be forbidden or full, and the page works without it. */
export function recall(shelf: Shelf, key: string): string | undefined {
  try {
    return window[shelf].getItem(`leaper-${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(shelf: Shelf, key: string, text: string): boolean {
  try {
    window[shelf].setItem(`leaper-${key}`, text);
    return true;
  } catch {
    return false;
  }
}
