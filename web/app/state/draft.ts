// The student's program. It is kept in the tab and on the device, and is in no link.
import { batch, signal } from "@preact/signals-core";
import type { Language } from "../../runner/result.js";
import { isFromLater, parseJson } from "./saved.js";
import type { Shelf } from "./shelf.js";

export interface Program {
  source: string;
  language: Language;
  /** False for an example, or a program of a class, until it is edited: those can be had again. */
  isOwn: boolean;
  /** Of one that is kept: the tab that was editing it. */
  tab?: string;
}

/** What Check takes. */
export type Checks = "program" | "output";

interface Kept extends Program {
  leaper: 1;
  checks?: Checks;
  /** In the tab alone: this very text has a verdict, which a reload should bring back. */
  wasRun?: boolean;
}

const [PROGRAM, EARLIER] = ["program", "program-earlier"];
const MOST_EARLIER = 10;
const BLANK: Program = { source: "", language: "c++", isOwn: true };

const programOf = ({ source, language, isOwn }: Program): Program => ({ source, language, isOwn });

function parse<Value>(text: string | undefined): Value | undefined {
  const kept = parseJson(text);
  return kept?.leaper === 1 ? (kept as Value) : undefined;
}

export class Draft {
  readonly program = signal(BLANK);
  /** Absent until the student chooses. */
  readonly checks = signal<Checks | undefined>(undefined);
  /** What was last handed in to be run. */
  readonly submitted = signal<Program | undefined>(undefined);
  /** The student's own programs that others took the place of, the latest first. */
  readonly earlier = signal<Program[]>([]);
  /** What this tab last found or put on the device. Anything else there is another tab's. */
  #onDevice?: string;
  #name = Math.random().toString(36).slice(2);

  constructor(private readonly shelves: { device: Shelf; tab: Shelf }) {}

  async recall(): Promise<void> {
    const { device, tab } = this.shelves;
    const [own, latest] = [parse<Kept>(await tab.read(PROGRAM)), parse<Kept>(await device.read(PROGRAM))];
    const kept = own ?? latest;
    this.earlier.value = parse<{ programs: Program[] }>(await device.read(EARLIER))?.programs ?? [];
    if (typeof kept?.source !== "string") return;
    this.#onDevice = kept.source;
    this.#name = own?.tab ?? this.#name;
    this.program.value = programOf(kept);
    this.checks.value = kept.checks;
    if (kept.wasRun) this.submit();
  }

  edit(change: Partial<Program>): void {
    this.program.value = { ...this.program.peek(), ...change };
    this.#save();
  }

  choose(checks: Checks): void {
    this.checks.value = checks;
    this.#save();
  }

  submit(): void {
    const program = this.program.peek();
    this.submitted.value = program.source.trim() === "" ? undefined : { ...program };
  }

  /** Puts another program in place, and runs it. */
  open(program: Program): void {
    batch(() => {
      this.#replace({ ...program, source: program.source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n") });
      this.choose("program");
      this.submit();
    });
  }

  clear(): void {
    this.#replace({ ...this.program.peek(), source: "" });
  }

  /** Brings back what was last put aside. Done again, it goes round them all. */
  restore(): void {
    const [program, ...older] = this.earlier.peek();
    const present = this.program.peek();
    if (!program) return;
    batch(() => {
      this.#keepEarlier(isWorthKeeping(present) ? [...older, present] : older);
      this.submitted.value = undefined;
      this.edit(programOf(program));
    });
  }

  noteRun({ source }: Pick<Program, "source">): void {
    if (source === this.program.peek().source) this.#keepInTab(true);
  }

  #replace(program: Program): void {
    batch(() => {
      this.#putAside(this.program.peek(), program);
      this.submitted.value = undefined;
      this.edit(program);
    });
  }

  #putAside(program: Program, successor: Program): void {
    if (!isWorthKeeping(program) || program.source === successor.source) return;
    // Another tab may have added to them.
    const known =
      parse<{ programs: Program[] }>(this.shelves.device.stored(EARLIER))?.programs ?? this.earlier.peek();
    // Two tabs that are typed in by turns take one place each, and not one for every turn.
    const { tab } = program;
    const others = known.filter(
      (one) => one.source !== program.source && one.source !== successor.source && !(tab && one.tab === tab),
    );
    this.#keepEarlier([{ ...programOf(program), tab }, ...others].slice(0, MOST_EARLIER));
  }

  #keepEarlier(programs: Program[]): void {
    this.earlier.value = programs;
    if (!isFromLater(this.shelves.device.stored(EARLIER)))
      void this.shelves.device.keep(EARLIER, JSON.stringify({ leaper: 1, programs }));
  }

  #text(wasRun?: boolean): string {
    return JSON.stringify({
      leaper: 1,
      ...this.program.peek(),
      tab: this.#name,
      checks: this.checks.peek(),
      wasRun,
    } satisfies Kept);
  }

  #keepInTab(wasRun?: boolean): void {
    void this.shelves.tab.keep(PROGRAM, this.#text(wasRun));
  }

  #save(): void {
    const { device, tab } = this.shelves;
    const [program, stored, before] = [
      this.program.peek(),
      device.stored(PROGRAM),
      parse<Kept>(tab.stored(PROGRAM)),
    ];
    this.#keepInTab(before?.wasRun && before.source === program.source);
    if (isFromLater(stored)) return;
    const other = parse<Kept>(stored);
    if (typeof other?.source === "string" && other.source !== this.#onDevice) this.#putAside(other, program);
    this.#onDevice = program.source;
    void device.keep(PROGRAM, this.#text());
  }
}

function isWorthKeeping({ source, isOwn }: Program): boolean {
  return isOwn && source.trim() !== "";
}
