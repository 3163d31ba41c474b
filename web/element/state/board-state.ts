// The life of one board: attributes → settings → searches → a frame, and the reader's edits back.
import { startHere } from "../../engine/engine.js";
import { type Attributes, differences } from "../../model/attributes.js";
import { asLeaperError, fault, type LeaperError, translate } from "../../model/error.js";
import { edited, readSettings, type Settings } from "../../model/settings.js";
import { isSame } from "../../model/square.js";
import { formatWalls, readWalls } from "../../model/walls.js";
import { type BoardText, boardText, LANGUAGES } from "../../text/index.js";
import type { Attention } from "../canvas/scene-of.js";
import { Stage } from "../canvas/stage.js";
import type { Host } from "../host.js";
import { Keys } from "../input/keys.js";
import { Pointers } from "../input/pointers.js";
import { attachRoot, present } from "../panels/render.js";
import { type Guest, languageAt, unwatch, watch } from "../surroundings.js";
import { Loader } from "./loader.js";
import { Frame, type Overlay } from "./on-show.js";
import { Player } from "./player.js";
import { Quiz } from "./quiz.js";

export class Controller implements Host, Guest {
  readonly stage = new Stage((change) => this.edit(change));
  readonly attention: Attention = {};
  attributes: Attributes = {};
  overlay: Overlay = { values: null, marks: null };
  givenMask?: { text: string; mask: Uint8Array };
  readonly #root: ShadowRoot;
  readonly #player = new Player(this);
  readonly #quiz = new Quiz(this);
  readonly #pointers: Pointers;
  readonly #loader = new Loader({
    dragging: () => this.#pointers.editing,
    changed: () => this.#show(),
    failed: (error) => this.#fail(error),
  });
  /** Absent while the attributes are bad. */
  #settings?: Settings;
  #frame?: Frame;
  #error?: LeaperError;
  #stale = true;
  #near = false;
  #remark = "";
  #readerActed = false;
  readonly #readersOwn: Record<string, string | undefined> = {};

  constructor(readonly element: HTMLElement) {
    this.#root = attachRoot(element);
    this.#pointers = new Pointers(this, (square) => {
      const settings = this.settings();
      if (settings?.predict) this.#quiz.toggle(square);
      else this.edit({ selected: isSame(square, settings?.selected) ? undefined : square.join() });
    });
    new Keys(this, this.#player, this.#quiz);
  }

  connect(): void {
    void startHere();
    this.stage.connect();
    watch(this.element, this);
    this.#stale = true;
    this.#update();
  }

  disconnect(): void {
    unwatch(this.element);
    this.stage.disconnect();
    this.#player.pause();
    this.#loader.cancel();
  }

  /** Changes made together are read together: rows may shrink before the start has moved. */
  invalidate(): void {
    if (!this.#stale) queueMicrotask(() => this.#update());
    this.#stale = true;
  }

  cameNear(): void {
    this.#near = true;
    if (this.#settings) this.#loader.request(this.#settings);
  }

  languageChanged(): void {
    this.render();
  }

  aboutToPrint(): void {
    this.#update();
    try {
      if (this.#settings) this.#loader.solveNow(this.#settings);
      this.#show();
    } catch (error) {
      this.#fail(asLeaperError(error));
    }
  }

  /** Waits for the picture of the present attributes, even far from the viewport. */
  async settled(): Promise<void> {
    this.#update();
    this.cameNear();
    await this.#loader.idle;
    if (this.#error) throw this.#error;
    if (!this.#frame) throw fault("bad-option", (t) => t.detached);
  }

  frame(): Frame | undefined {
    return this.#frame;
  }

  settings(): Settings | undefined {
    const [wanted, shown] = [this.#settings?.board, this.#frame?.ground];
    return shown && wanted?.rows === shown.rows && wanted.cols === shown.cols ? this.#settings : undefined;
  }

  pending(): boolean {
    return this.#loader.pending;
  }

  text(): BoardText {
    return boardText[languageAt(this.element)];
  }

  say(sentence: string): void {
    [this.#remark, this.#readerActed] = [sentence, true];
    this.render();
  }

  edit(change: Attributes, walls?: Uint8Array): void {
    const frame = this.#frame;
    const painted = walls && frame ? { walls: formatWalls(walls, frame.ground) || undefined } : {};
    const wanted = edited(
      this.attributes,
      { ...change, ...painted },
      frame?.solved.timeline.last ?? Infinity,
    );
    const changed = differences(this.attributes, wanted);
    if (changed.length === 0) return;
    for (const name of changed) {
      const text = wanted[name];
      this.#readersOwn[name] = text;
      if (text === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, text);
    }
    this.#readerActed = true;
    this.#update();
    this.#emit("leaper-change", { changed });
  }

  render(): void {
    const lang = languageAt(this.element);
    present(this.#root, {
      host: this,
      player: this.#player,
      quiz: this.#quiz,
      settings: this.#frame?.settings ?? this.#settings,
      lang: LANGUAGES[lang].tag,
      remark: this.#remark,
      speaks: this.#readerActed && !this.#player.playing && !this.#pointers.editing && !this.pending(),
      error: this.#error && translate(this.#error, lang).message,
      cancel: this.#loader.slow ? () => this.#cancel() : undefined,
    });
  }

  #update(): void {
    if (!this.#stale || !this.element.isConnected) return;
    this.#stale = false;
    this.#error = undefined;
    this.#remark = "";
    try {
      this.#settings = readSettings(this.attributes);
      if (this.givenMask?.text === this.attributes.walls)
        readWalls(this.givenMask?.mask, this.#settings.board);
    } catch (error) {
      if (this.#dropReadersOwn(asLeaperError(error).field)) return;
      this.#settings = undefined;
      this.#loader.cancel();
      this.#fail(asLeaperError(error));
      return;
    }
    if (this.#near) this.#loader.request(this.#settings);
    this.#show();
  }

  /** A selection or a zoom of the reader's gives way when the author makes the board smaller. */
  #dropReadersOwn(name: string | undefined): boolean {
    if ((name !== "selected" && name !== "view") || this.#readersOwn[name] !== this.attributes[name])
      return false;
    this.element.removeAttribute(name);
    this.#update();
    return true;
  }

  #show(): void {
    const { shown, pending } = this.#loader;
    const before = this.#frame;
    // An overlay belongs to the newest board, so it waits for that.
    const overlay = pending && before ? before.overlay : this.overlay;
    try {
      if (shown && (shown !== before?.solved || overlay !== before.overlay))
        this.#frame = new Frame(shown, overlay);
    } catch (error) {
      this.#fail(asLeaperError(error));
      if (shown) this.#frame = new Frame(shown, { values: null, marks: null });
    }
    this.render();
    if (!this.#frame || this.#frame.field === before?.field) return;
    this.stage.paint();
    this.#emit("leaper-solved", this.#frame.field);
  }

  #fail(error: LeaperError): void {
    this.#error = error;
    this.render();
    // Not at once: the script that adds a board may add its listener on the next line.
    queueMicrotask(() => this.#error === error && !this.#stale && this.#emit("leaper-error", error));
  }

  /** Goes back to the board on show, attributes and all. */
  #cancel(): void {
    const shown = this.#frame?.settings.attributes;
    this.#loader.cancel();
    if (shown)
      this.edit(Object.fromEntries(differences(this.attributes, shown).map((name) => [name, shown[name]])));
    this.say(this.text().cancelled);
    this.stage.canvas.focus({ preventScroll: true });
  }

  #emit(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
