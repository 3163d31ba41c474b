// A saved board, in the browser's storage and in a file alike: {"leaper": 1, "link": "rows=8&…"}.
import { fault } from "../../model/error.js";
import { pageText } from "../../text/index.js";
import { formatLink, type Link, parseLink } from "./link.js";

const VERSION = 1;

/** JSON, or nothing where the text is none. */
export function parseJson(text: string | undefined): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

export const formatSaved = (link: Link): string =>
  `${JSON.stringify({ leaper: VERSION, link: formatLink(link) })}\n`;

export function parseSaved(text: string): Link {
  const saved = parseJson(text);
  if (saved?.leaper === VERSION && typeof saved.link === "string") return parseLink(saved.link);
  throw fault("bad-input", (_, lang) => pageText[lang].notBoardFile);
}

/** Whether a later release saved it. */
export const isFromLater = (text: string | undefined): boolean => Number(parseJson(text)?.leaper) > VERSION;
