import { problemNamed } from "../judge/problems.js";
import { fault, quote } from "../model/error.js";
import { type Options, withOptions } from "../model/options.js";
import { checkChoice } from "../model/values.js";
import { runText } from "../text/index.js";
import { runOnThread } from "./node/thread.js";
import { type Finding, LANGUAGES, type Language, type Progress, type Run } from "./result.js";
import { checkSourceLength } from "./source.js";

export type { Finding, Run };

export interface RunOptions extends Options {
  /** "c++" by default. */
  language?: Language;
  onProgress?: Progress;
}

/** Compiles a program and judges it. One that fails is a `Run` too, with its smallest failing input and its faulty line. */
export function run(problem: string, source: string, options?: RunOptions): Promise<Run> {
  return withOptions(options, (signal, lang) => {
    const { id } = problemNamed(problem);
    const language = checkChoice("language", options?.language, LANGUAGES);
    const progress = options?.onProgress ?? (() => {});
    if (typeof progress !== "function")
      throw fault("bad-option", (_, lang) => runText[lang].notFunction(quote(progress)), {
        field: "onProgress",
      });
    if (typeof source !== "string")
      throw fault("bad-input", (_, lang) => runText[lang].notSource(quote(source)), { field: "source" });
    checkSourceLength(new Blob([source]).size);
    return runOnThread({ problem: id, source, language, lang }, progress, signal);
  });
}
