// One of the program's arrays on the board, with the choice of that array.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cellName } from "../../../runner/replay/search/describe.js";
import type { Cell, Grid } from "../../../runner/replay/search/outline.js";
import { choice, typedIn } from "../../ui/widgets.js";
import type { ReplayContext } from "./context.js";
import { scalarText, squareText } from "./format.js";
import { type SquareLook, squareTable } from "./square-table.js";
import { Squares } from "./squares.js";

/** More arrays are chosen from a list. */
const MOST_BUTTONS = 4;
const MOST_LAYERS = 8;
const SEARCH_COLOURS = 4;

function gridChoice(
  { stepper, recording: { grids }, timeline, t }: ReplayContext,
  chosen: Grid,
): TemplateResult {
  // Two functions may each have an array of one name.
  const nameOf = ({ name, variable }: Grid) =>
    grids.filter((other) => other.name === name).length > 1
      ? t.declaredOn(name, timeline.log.symbols.variables[variable]?.line ?? 0)
      : name;
  const choose = (place: string) => (stepper.grid = grids[Number(place)] as Grid);
  if (grids.length <= MOST_BUTTONS)
    return choice(
      t.array,
      { ...grids.map(nameOf) } as unknown as Record<string, string>,
      String(grids.indexOf(chosen)),
      choose,
    );
  return html`<label class="choice"><span>${t.array}</span>
    <select @change=${(event: Event) => choose(typedIn(event))}>
      ${grids.map((grid, place) => html`<option value=${place} .selected=${live(grid === chosen)}>${nameOf(grid)}</option>`)}
    </select></label>`;
}

function lookOf({ t, recording }: ReplayContext, grid: Grid, squares: Squares, cell: Cell): SquareLook {
  const { value, search, feature, isWaiting, isCurrent, isWritten, isWrong } = squares.at(cell);
  const notes = [
    feature && t.features[feature],
    isWaiting && (recording.queues.length > 0 ? t.inQueue : t.inCall),
    isCurrent && t.current,
    isWritten && t.writtenNow,
  ];
  const classes = [
    feature,
    search !== undefined && `searched search-${search % SEARCH_COLOURS}`,
    isWaiting && "waiting",
    isCurrent && "current",
    isWritten && "written",
    isWrong && "wrong",
  ];
  return {
    text: value === undefined ? "" : squareText(value),
    label: [cellName(grid, cell) + (value === undefined ? "" : ` = ${scalarText(value)}`), ...notes]
      .filter(Boolean)
      .join(", "),
    classes: classes.filter(Boolean).join(" "),
  };
}

function layers(context: ReplayContext, grid: Grid, squares: Squares): TemplateResult {
  const { stepper, t } = context;
  const [[top, left, lowest], [bottom, right, highest]] = grid.box;
  const count = Math.min(MOST_LAYERS, highest - lowest + 1);
  // Of many layers, those round the one where the search is.
  const first = Math.min(
    highest - count + 1,
    lowest + MOST_LAYERS * Math.floor(Math.max(0, (squares.focus?.[2] ?? 0) - lowest) / MOST_LAYERS),
  );
  const layer = (index: number) => {
    const label = grid.layerIndex ? cellName(grid, [-1, -1, index]).replaceAll("[-1]", "[ ]") : grid.name;
    const table = squareTable({
      label,
      box: [
        [top, left, index],
        [bottom, right, index],
      ],
      scrollHint: t.scrolls(bottom - top + 1, right - left + 1),
      focus: squares.focus,
      lookOf: (cell) => lookOf(context, grid, squares, cell),
      choose: (cell) => stepper.goTo(squares.writerOf(cell) ?? stepper.step),
    });
    return html`<div>${grid.layerIndex ? html`<code>${label}</code>` : nothing}${table}</div>`;
  };
  return html`<div class="layers ${count > 1 ? "several" : ""}">${Array.from({ length: count }, (_, place) => layer(first + place))}</div>
    ${count <= highest - lowest ? html`<p class="hint">${t.someLayers(first, first + count - 1, highest - lowest + 1)}</p>` : nothing}`;
}

export function board(context: ReplayContext): TemplateResult | typeof nothing {
  const { stepper, recording, t } = context;
  const { grid } = stepper;
  if (!grid) return nothing;
  const squares = new Squares(context, grid);
  const { queues, searches } = recording;
  const key = (name: string, words: string) => html`<span><i class=${name}></i>${words}</span>`;
  const isRecursive = queues.length === 0 && Boolean(searches[0]);
  const ofSearch = queues.some(({ coordinates }) => coordinates)
    ? [key("waiting", t.inQueue), key("current", t.current)]
    : isRecursive
      ? key("waiting", t.inCall)
      : nothing;
  return html`<div class="replay-board">
    ${gridChoice(context, grid)}${layers(context, grid, squares)}
    <p class="hint legend">
      ${ofSearch}${key("written", t.writtenNow)}
    </p>
    <p class="hint">${squares.exists ? t.clickSquare : t.notInScope(grid.name)}</p>
  </div>`;
}
