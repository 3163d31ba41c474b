import type { LeaperBoard } from "../../element/index.js";
import { ATTRIBUTES, type Attributes } from "../../model/attributes.js";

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
