// A few lines from anywhere in a text of any shape, without taking the whole of it apart.

const LONGEST_LINE = 6000;
/** Where lines are too many to list they are short, and so many characters hold a screenful. */
const WINDOW = 2 ** 16;

const shortened = (line: string) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);

export class Lines {
  /** Where each begins. Beyond `most` lines the list breaks off. */
  readonly #starts = [0];
  /** Without a last line end. */
  readonly #length: number;

  constructor(
    private readonly pieces: readonly string[],
    private readonly most: number,
  ) {
    const starts = this.#starts;
    let length = 0;
    for (const piece of pieces) {
      for (
        let at = piece.indexOf("\n");
        at >= 0 && starts.length <= most + 1;
        at = piece.indexOf("\n", at + 1)
      )
        starts.push(length + at + 1);
      length += piece.length;
    }
    this.#length = length - Number(pieces.at(-1)?.endsWith("\n") ?? false);
    if ((starts.at(-1) as number) > this.#length) starts.pop();
  }

  /** Exact up to `most`. */
  get count(): number {
    return this.#starts.length;
  }

  /** So many lines, from this share of the way through: 0 gives the first ones, and 1 the last. */
  near(share: number, wanted: number): string[] {
    if (this.count > this.most) return this.#around(Math.round(share * this.#length), wanted);
    const first = Math.round(share * Math.max(0, this.count - wanted));
    return this.#starts.slice(first, first + wanted).map((start, line) => {
      const end = (this.#starts[first + line + 1] ?? this.#length + 1) - 1;
      return shortened(this.#slice(start, Math.min(end, start + LONGEST_LINE + 1)));
    });
  }

  #around(place: number, wanted: number): string[] {
    const from = Math.max(0, place - WINDOW);
    const lines = this.#slice(from, Math.min(this.#length, place + WINDOW)).split("\n");
    const own = this.#slice(from, place).split("\n").length - 1;
    const first = Math.max(0, Math.min(own, lines.length - wanted));
    return lines.slice(first, first + wanted).map(shortened);
  }

  #slice(from: number, to: number): string {
    let [text, passed] = ["", 0];
    for (const piece of this.pieces) {
      if (passed < to) text += piece.slice(Math.max(0, from - passed), to - passed);
      passed += piece.length;
    }
    return text;
  }
}
