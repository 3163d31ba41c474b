// What boards need to know of their document, with one observer of each kind for all of them.
import { type Lang, languageOf } from "../text/index.js";

/** Within the window, and within any part of the page that scrolls by itself. */
const NEAR = { rootMargin: "400px", scrollMargin: "400px" };

export interface Guest {
  cameNear(): void;
  languageChanged(): void;
  aboutToPrint(): void;
}

export type View = Window & typeof globalThis;

/** A board may be moved into a frame or a pop-up, so its window need not be this script's. */
export const viewOf = (node: Element): View => node.ownerDocument.defaultView ?? window;

class Lookout {
  readonly guests = new Map<Element, Guest>();
  readonly nearness: IntersectionObserver;

  constructor(view: View) {
    const all = (tell: (guest: Guest) => void) => () => this.guests.forEach(tell);
    new view.MutationObserver(all((guest) => guest.languageChanged())).observe(view.document, {
      subtree: true,
      attributeFilter: ["lang"],
    });
    view.addEventListener(
      "beforeprint",
      all((guest) => guest.aboutToPrint()),
    );
    this.nearness = new view.IntersectionObserver((entries) => this.#greet(entries), NEAR);
  }

  #greet(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      this.nearness.unobserve(target);
      this.guests.get(target)?.cameNear();
    }
  }
}

const lookouts = new WeakMap<Document, Lookout>();

/** Returns how to stop watching. */
export function watch(element: Element, guest: Guest): () => void {
  const view = viewOf(element);
  const lookout = lookouts.get(view.document) ?? new Lookout(view);
  lookouts.set(view.document, lookout);
  lookout.guests.set(element, guest);
  lookout.nearness.observe(element);
  return () => {
    lookout.guests.delete(element);
    lookout.nearness.unobserve(element);
  };
}

/** The language of the nearest `lang`, looking out of shadow trees too. */
export function languageAt(element: Element): Lang {
  const marked = element.closest("[lang]");
  const root = element.getRootNode();
  if (!marked && root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && "host" in root)
    return languageAt((root as ShadowRoot).host);
  return languageOf(marked?.getAttribute("lang")) ?? "en";
}
