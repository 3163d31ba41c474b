// `leaper-board run`: judges programs in turn, and prints each as it is done.
import type { Problem } from "../judge/problem.js";
import { asLeaperError, printable, translate } from "../model/error.js";
import { type Run, run } from "../runner/index.js";
import { type Mark, notRun } from "../runner/marks.js";
import { asCsv } from "../runner/marks-csv.js";
import type { Stage } from "../runner/result.js";
import { checkSource, checkSourceLength, isSource, languageOfFile } from "../runner/source.js";
import { type Lang, runText } from "../text/index.js";
import { commandFault } from "./arguments.js";
import { print, readText, writeText } from "./files.js";
import { inFull, table } from "./marks.js";
import { listSources } from "./sources.js";

interface Request {
  problem: Problem;
  paths: string[];
  lang: Lang;
  json: boolean;
  csv?: string;
}

/** On a terminal, one line that is written over. In a log, a line for each program. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  else if (text) console.error(text);
}

async function judgeFile(file: string, { problem, lang }: Request, onStart: () => void): Promise<Run> {
  let hasCompiler = false;
  try {
    const source = await readText(file, checkSourceLength);
    checkSource(source);
    const onProgress = (stage: Stage) => {
      if (stage === "loading" || hasCompiler) return;
      hasCompiler = true;
      onStart();
    };
    return await run(problem.id, source, { language: languageOfFile(file), lang, onProgress });
  } catch (thrown) {
    const error = translate(asLeaperError(thrown), lang);
    if (error.code === "no-compiler" && !hasCompiler) throw error;
    return notRun(problem.tests.length, error.message);
  }
}

/** Resolves to whether every program was accepted. */
export async function markPrograms(request: Request): Promise<boolean> {
  const { paths, lang, json, csv } = request;
  const t = runText[lang];
  const files = await listSources(paths);
  if (csv !== undefined && (isSource(csv) || files.includes(csv)))
    throw commandFault((t) => t.csvIsSource(printable(csv)));
  const isOne = files.length === 1 && files[0] === paths[0];
  const { heading, row } = table(files, t);
  const marks: Mark[] = [];

  async function* lines() {
    for (const [place, file] of files.entries()) {
      const isShown = process.stderr.isTTY || !(isOne || json);
      const announce = () => isShown && showProgress(t.running(place + 1, files.length));
      const mark = { file, ...(await judgeFile(file, request, announce).finally(() => showProgress(""))) };
      marks.push(mark);
      if (json) yield `${JSON.stringify(mark)}\n`;
      else yield isOne ? inFull(mark, t) : (place === 0 ? heading : "") + row(mark);
      // After every program, so that an interrupted class keeps its marks.
      if (csv !== undefined) await writeText(csv, asCsv(marks, t));
    }
  }
  await print(lines());
  return marks.every(({ verdict }) => verdict === "accepted");
}
