// A class's programs, judged one after the other. They and their marks last as long as the tab.
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { problemNamed } from "../../../judge/problems.js";
import { type Mark, notRun } from "../../../runner/marks.js";
import type { Judgement, Status } from "../../../runner/result.js";
import type { Runner } from "../../../runner/runner.js";
import { languageOfFile } from "../../../runner/source.js";
import { inEveryLanguage, type Lang } from "../../../text/index.js";
import type { App } from "../../app.js";
import { explain } from "../../state/notices.js";
import { parseJson } from "../../state/saved.js";
import { newChores } from "../../ui/work.js";

type Runs = Judgement["runs"];

export interface Entry {
  file: string;
  /** Absent where the file could not be read, and then `unread` says why. */
  source?: string;
  unread?: Record<Lang, string>;
  /** By problem, so that choosing the wrong one costs no marks. */
  runs: Record<string, Runs>;
}

const CLASS = "class";

export const reasonsOf = (error: unknown) => inEveryLanguage((lang) => explain(error, lang));

export class Marking {
  readonly entries = signal<Entry[]>([]);
  readonly status = signal<Status | undefined>(undefined);
  readonly work = newChores();
  readonly #problem = computed(() => this.app.store.workspace.desk.problem);

  constructor(
    private readonly app: App,
    private readonly runner: Runner,
  ) {
    let last = this.#problem.peek();
    effect(() => {
      if (!app.checking.showsProgram || this.#problem.value === last) return;
      last = this.#problem.value;
      untracked(() => this.proceed());
    });
  }

  /** Each entry's mark for the chosen problem, once it has one. */
  get marks(): (Mark | undefined)[] {
    return this.entries.value.map(({ file, runs }) => {
      const run = runs[this.#problem.value]?.[this.app.store.lang];
      return run && { file, ...run };
    });
  }

  async recall(): Promise<void> {
    const kept = parseJson(await this.app.memory.shelves.tab.read(CLASS));
    if (kept?.leaper === 1) this.entries.value = kept.entries as Entry[];
  }

  /** A file of a name that is there already takes its place. */
  add(entries: Entry[]): void {
    const byFile = new Map([...this.entries.value, ...entries].map((entry) => [entry.file, entry]));
    this.#set([...byFile.values()]);
    if (!this.work.pending) this.proceed();
  }

  close(): void {
    this.work.clear();
    this.#set([]);
  }

  proceed(): void {
    const problem = this.#problem.value;
    const next = () => this.entries.peek().find(({ runs }) => !runs[problem]);
    if (!next()) this.work.clear();
    else
      this.work.request(async (signal) => {
        for (let entry = next(); entry; entry = next()) {
          const runs = { ...entry.runs, [problem]: await this.#judge(entry, problem, signal) };
          this.#set(this.entries.peek().map((one) => (one === entry ? { ...one, runs } : one)));
        }
      });
  }

  async #judge({ file, source, unread }: Entry, problem: string, signal: AbortSignal): Promise<Runs> {
    const undecided = (why?: Record<Lang, string>) =>
      inEveryLanguage((lang) => notRun(problemNamed(problem).tests.length, why?.[lang] ?? ""));
    if (source === undefined) return undecided(unread);
    this.status.value = undefined;
    try {
      const submission = { problem, source, language: languageOfFile(file) };
      const { runs } = await this.runner.judge(submission, (status) => (this.status.value = status), signal);
      return inEveryLanguage((lang) => ({ ...runs[lang], output: undefined, check: undefined }));
    } catch (error) {
      // With no compiler at all, the next program would fare no better.
      const stage = (this.status.peek() as Status | undefined)?.stage ?? "loading";
      if (signal.aborted || stage === "loading") throw error;
      return undecided(reasonsOf(error));
    }
  }

  #set(entries: Entry[]): void {
    this.entries.value = entries;
    void this.app.memory.shelves.tab.keep(
      CLASS,
      entries.length > 0 ? JSON.stringify({ leaper: 1, entries }) : undefined,
    );
  }
}
