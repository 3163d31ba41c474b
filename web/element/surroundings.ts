// What boards need to know of the page, with one observer of each kind for all of them.
import { type Lang, languageOf } from "../text/index.js";

export interface Guest {
  cameNear(): void;
  languageChanged(): void;
  aboutToPrint(): void;
}

const guests = new Map<Element, Guest>();
let nearness: IntersectionObserver | undefined;

function startWatching(): IntersectionObserver {
  const all = (tell: (guest: Guest) => void) => () => guests.forEach(tell);
  new MutationObserver(all((guest) => guest.languageChanged())).observe(document, {
    subtree: true,
    attributeFilter: ["lang"],
  });
  addEventListener(
    "beforeprint",
    all((guest) => guest.aboutToPrint()),
  );
  return new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        nearness?.unobserve(target);
        guests.get(target)?.cameNear();
      }
    },
    { rootMargin: "400px" },
  );
}

export function watch(element: Element, guest: Guest): void {
  nearness ??= startWatching();
  guests.set(element, guest);
  nearness.observe(element);
}

export function unwatch(element: Element): void {
  guests.delete(element);
  nearness?.unobserve(element);
}

/** The language of the nearest `lang`, looking out of shadow trees too. */
export function languageAt(element: Element): Lang {
  const marked = element.closest("[lang]");
  const root = element.getRootNode();
  if (!marked && root instanceof ShadowRoot) return languageAt(root.host);
  return languageOf(marked?.getAttribute("lang")) ?? "en";
}
