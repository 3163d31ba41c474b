// Turns what is on show, and what the reader is doing, into the canvas and the panels.
import { render } from "lit-html";
import { sizeOf } from "../../model/attributes.js";
import type { Settings } from "../../model/settings.js";
import { contains } from "../../model/square.js";
import { sceneOf } from "../canvas/scene-of.js";
import type { Host } from "../host.js";
import { piecesOf } from "../input/handles.js";
import styles from "../styles.css?inline";
import { keepInSight } from "./code.js";
import { aboutSearch, aboutSquare, aboutTargets } from "./narration.js";
import { type Shell, shell } from "./shell.js";

let sheet: CSSStyleSheet | undefined;

/** An adopted sheet is allowed where a policy forbids inline styles. */
export function attachRoot(element: HTMLElement): ShadowRoot {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  const root = element.attachShadow({ mode: "open", delegatesFocus: true });
  root.adoptedStyleSheets = [sheet];
  return root;
}

function keyHelp(host: Host, settings?: Settings): string {
  const t = host.text();
  if (settings?.predict) return t.pickKeys;
  const moving = settings && piecesOf(settings).length > 0 ? t.keys : t.selectKeys;
  return settings?.editable.includes("walls") ? `${moving} ${t.wallKeys}` : moving;
}

export interface Presentation extends Omit<Shell, "status" | "news" | "keys"> {
  /** A remark on what the reader last did. */
  remark: string;
  /** Whether a screen reader should hear the news: only once the reader has acted, and paused. */
  speaks: boolean;
}

const lastScrolled = new WeakMap<ShadowRoot, unknown[]>();

export function present(root: ShadowRoot, { remark, speaks, ...parts }: Presentation): void {
  const { host, quiz, settings } = parts;
  const { stage, attention } = host;
  const [frame, t] = [host.frame(), host.text()];
  let status = remark;
  let news = "";
  if (frame) {
    const { selected, predict, board } = frame.settings;
    if (attention.hover && !contains(board, attention.hover)) attention.hover = undefined;
    quiz.follow(frame);
    stage.show(sceneOf(frame, attention, quiz.signs(frame)), frame.settings);

    const search = predict ? quiz.sentence(frame) : aboutSearch(frame, t);
    const selection = selected ? aboutSquare(frame, selected, t) : "";
    const pointed = attention.hover && !predict ? aboutSquare(frame, attention.hover, t) : "";
    status = [remark, pointed || (frame.stepping ? search : selection || search)].join(" ");
    if (speaks) news = [remark, search, selection, aboutTargets(frame, t), ...quiz.reasons(frame)].join(" ");
  }

  const { rows, cols } = settings?.board ?? sizeOf({});
  const described = {
    role: "application",
    tabindex: "0",
    "aria-label": t.name(rows, cols),
    "aria-describedby": "keys",
  };
  for (const [name, value] of Object.entries(described))
    if (stage.canvas.getAttribute(name) !== value) stage.canvas.setAttribute(name, value);
  render(shell({ ...parts, status, news, keys: keyHelp(host, settings) }), root);

  // Only when the step changes, so that a reader can scroll the panels in peace.
  const [oldFrame, oldTried] = lastScrolled.get(root) ?? [];
  if (settings?.controls === "full" && frame && (oldFrame !== frame || oldTried !== attention.tried))
    keepInSight(root);
  lastScrolled.set(root, [frame, attention.tried]);
}
