// Keeps the address, the history and the saved board in step with the store.
import { fitsAddress, formatLink, type Link, parseLink } from "./link.js";
import { formatSaved, keep, parseSaved, recall } from "./saved.js";
import { type Gesture, store } from "./store.js";

/** Safari refuses a page that writes its history more than a few times a second. */
const SETTLE_MS = 350;

let lastGesture: Gesture | undefined;
let unwritten: Link | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function write(link: Link, method: "pushState" | "replaceState"): void {
  const fragment = formatLink(link);
  // A board too large for the address goes in the entry itself, so that reload and Back still work.
  const fits = fitsAddress(link);
  try {
    history[method](fits ? null : fragment, "", fits ? `#${fragment}` : location.href.split("#")[0]);
  } catch {
    // A sandboxed frame has no history to write.
  }
  const kept = keep("localStorage", "board", formatSaved(link));
  if (!fits && !kept) store.tell({ message: (t) => t.noLink });
}

function flush(): void {
  clearTimeout(timer);
  if (unwritten) write(unwritten, "replaceState");
  unwritten = undefined;
}

function record(_: Link, gesture: Gesture): void {
  if (gesture === "quiet" || gesture === "link" || gesture === lastGesture) {
    unwritten = store.link;
    clearTimeout(timer);
    timer = setTimeout(flush, SETTLE_MS);
  } else {
    flush();
    write(store.link, "pushState");
  }
  if (gesture !== "quiet") lastGesture = gesture;
}

function savedLink(): Link | undefined {
  try {
    const link = parseSaved(recall("localStorage", "board") ?? "");
    store.open(link, "link");
    return link;
  } catch {
    return undefined;
  }
}

function follow(saved?: Link): void {
  const fragment = typeof history.state === "string" && !location.hash ? history.state : location.hash;
  try {
    const link = parseLink(fragment);
    if (link.embed) location.reload();
    const namesBoard = Object.keys(link.attributes).length > 0 || /(^#?|&)mode=/.test(fragment);
    store.open(
      { ...(namesBoard ? link : (saved ?? store.link)), lang: link.lang ?? store.link.lang },
      "link",
    );
    store.tell();
    if (!link.embed) flush();
  } catch (error) {
    // The address keeps the broken link, to be mended.
    store.tell({ message: (t) => t.brokenLink(store.explain(error)) });
  }
  unwritten = undefined;
}

export function followAddress(): void {
  const saved = savedLink();
  store.listen(record);
  follow(saved);
  addEventListener("popstate", () => follow());
  for (const type of ["pointerup", "change", "pagehide"]) addEventListener(type, flush);
}
