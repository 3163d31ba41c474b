// The part of Check that runs programs. It is a script of its own, and the single file leaves it out.
import "../../styles/program.css";
import { newRunner } from "../../../runner/browser/index.js";
import { type ProgramText, programText, type RunText, runText } from "../../../text/index.js";
import type { App } from "../../app.js";
import type { Workshop } from "../check/checking.js";
import { Editor } from "./editor.js";
import { listenForDrops } from "./intake.js";
import { Judging } from "./judging.js";
import { Marking } from "./marking.js";
import { programView } from "./view.js";
import { Watching } from "./watching.js";

export interface Bench {
  app: App;
  judging: Judging;
  watching: Watching;
  marking: Marking;
  editor: Editor;
  readonly t: ProgramText & RunText;
}

export async function openWorkshop(app: App): Promise<Workshop> {
  const runner = newRunner();
  const judging = new Judging(app, runner);
  const watching = new Watching(app, runner, judging);
  const marking = new Marking(app, runner);
  await marking.recall();
  const bench: Bench = {
    app,
    judging,
    watching,
    marking,
    editor: new Editor(app, judging, watching),
    get t() {
      return { ...runText[app.store.lang], ...programText[app.store.lang] };
    },
  };
  listenForDrops(bench);
  return {
    view: (deskBoard) => programView(bench, deskBoard),
    get playing() {
      return watching.side === "search" ? watching.board : undefined;
    },
  };
}
