import { html, type TemplateResult } from "lit-html";
import { digMaze } from "../../../model/maze.js";
import { pause } from "../../../model/pacing.js";
import type { App } from "../../app.js";
import { MAP, MOST_SQUARES_IN_BOX } from "../../state/entries.js";
import { layoutOf, mapOf } from "../../state/maps.js";
import type { Workspace } from "../../state/workspace.js";
import { inOwnTerms } from "../../ui/inputs.js";
import { textBox } from "../../ui/text-box.js";
import { alert, copyButton, download, linkButton } from "../../ui/widgets.js";
import { workStatus } from "../../ui/work.js";
import { reshape } from "../shared/reshape.js";

const SMALLEST_MAZE = 11;
const MOST_ROWS_SHOWN = 12;

const oddSide = (side: number) => Math.max(SMALLEST_MAZE, side - 1 + (side % 2));

async function makeMaze(app: App, signal: AbortSignal): Promise<void> {
  const before = app.store.settings.board;
  // A thin strip stays thin, or it would pass the limit on squares.
  const isSmall = before.rows * before.cols <= MOST_SQUARES_IN_BOX;
  const [rows = 1, cols = 1] = [before.rows, before.cols].map((side) =>
    Math.min(oddSide(side), isSmall ? Number.POSITIVE_INFINITY : side - 1 + (side % 2)),
  );
  const walls = new Uint8Array(rows * cols).fill(1);
  for (const _ of digMaze(walls, { rows, cols }, (most) => 1 + Math.floor(Math.random() * most)))
    await pause(signal);
  if (app.store.workspace.mode !== "board") return;
  const layout = layoutOf({ rows, cols, walls, origins: [[1, 1]], originIs: "start" });
  app.form.clear();
  reshape(app, ({ search }) => ({
    ...layout,
    piece: "four",
    targets: `${rows},${cols}`,
    search: search === "meet" ? search : undefined,
    ...{ regions: undefined, selected: undefined, view: undefined, range: undefined },
  }));
}

function errorIn(text: string, workspace: Workspace): unknown {
  try {
    MAP.apply(text, workspace, 0);
    return undefined;
  } catch (error) {
    return error;
  }
}

export function mapPanel(app: App): TemplateResult {
  const { store, form, tools, refusedMap } = app;
  const { t, settings } = store;
  const { rows, cols } = settings.board;
  const refused = refusedMap.text.value;
  const text = refused ?? form.text(MAP);
  const error = form.error(MAP) ?? (refused === undefined ? undefined : errorIn(refused, store.workspace));
  const giveUp = () => {
    form.reset(MAP);
    refusedMap.keep();
  };
  const save = () => download(`leaper-${rows}x${cols}.txt`, [mapOf(settings)]);
  const enter = (typed: string, whole: boolean) => {
    form.type(MAP, typed, whole);
    refusedMap.keep(form.error(MAP) ? typed : undefined);
    // A long text stands in no box that could be left.
    if (whole && typed.length > MOST_SQUARES_IN_BOX) form.finish();
  };
  return html`${textBox(app, {
    role: "input",
    label: t.mapText,
    hint: rows * cols > MOST_SQUARES_IN_BOX ? t.mapTooLarge : t.pasteMap,
    rows: Math.max(3, Math.min(MOST_ROWS_SHOWN, text.split("\n", MOST_ROWS_SHOWN).length)),
    text,
    enter,
    finish: () => form.finish(),
  })}
    ${alert(error ? inOwnTerms(store, error) : undefined)}
    <p class="hint">${refused === undefined ? t.mapLegend : linkButton(t.boardsOwnMap, giveUp)}</p>
    <div class="row">
      <button @click=${() => tools.digging.request((signal) => makeMaze(app, signal))}>${t.makeMaze}</button>
      ${copyButton(app, t.mapText, () => mapOf(settings))}${linkButton(t.download, save)}
    </div>
    ${workStatus(store, tools.digging)}`;
}
