import type { LeaperBoard } from "../../element/index.js";
import { ATTRIBUTES, type Attributes, sizeOf, TABLE } from "../../model/attributes.js";
import type { Settings } from "../../model/settings.js";

export function setAttributes(element: LeaperBoard, attributes: Attributes): void {
  for (const name of ATTRIBUTES) {
    const text = attributes[name];
    if (text === undefined) element.removeAttribute(name);
    else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
  }
}

/** These attributes, as a reader's edit has left them. */
export const editsOf = (element: LeaperBoard, names: string[]): Attributes =>
  Object.fromEntries(names.map((name) => [name, element.getAttribute(name) ?? undefined]));

export const PAGE_PALETTE = "soft";

/** The palette that the page draws these settings in. */
export const paletteOf = ({ attributes, palette }: Settings): Settings["palette"] =>
  attributes.palette ? palette : PAGE_PALETTE;

/** A board of the page's own has Undo, and so needs no reset. */
export function inPageLook(attributes: Attributes, ...hidden: string[]): Attributes {
  const own = TABLE.hide.notation.read(attributes.hide, "hide", sizeOf({}));
  return {
    ...attributes,
    palette: attributes.palette ?? PAGE_PALETTE,
    hide: [...own, ...hidden, "reset"].join(" "),
  };
}

export function setCaption(element: LeaperBoard, text = ""): void {
  const caption = Object.assign(document.createElement("span"), {
    slot: "caption",
    textContent: text.trim(),
  });
  element.replaceChildren(...(caption.textContent ? [caption] : []));
}
