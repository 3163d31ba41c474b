import { type Board, isWall, landing, legOf, obstacleTo, searchMoves } from "../../model/board.js";
import { isBlockable, type Move } from "../../model/piece.js";
import { indexOf, isSame, type Size, type Square, squareAt, targetName } from "../../model/square.js";
import type { Colour, Scene, Sign, Token } from "../../view/scene.js";
import type { Attention, Handle } from "../state/attention.js";
import type { OnShow } from "../state/on-show.js";
import type { Answer } from "../state/quiz.js";

const MOST_QUEUE_DOTS = 2000;

function tokensOf({ settings: { board, targets } }: OnShow, { held }: Attention): Token[] {
  const isKnight = board.piece.moves.some((move) => Math.abs(move[0] * move[1]) === 2);
  const at = (handle: Handle, square: Square) => (held?.handle === handle ? held.square : square);
  return [
    {
      square: at("origin", board.origin),
      face: board.originIs === "goal" ? "flag" : isKnight ? "knight" : "leaper",
    },
    ...targets.map((square, place) => ({ square: at(place, square), face: { letter: targetName(place) } })),
  ];
}

function addBlockedLeap(scene: Scene, from: Square, move: Move): void {
  scene.arrows.push({ from, to: landing(from, move), colour: "mark", made: false });
  scene.signs.push({ square: legOf(from, move), shape: "cross", colour: "mark" });
}

/** The leaps that a wall blocks: from a square, or into it if it is the goal. */
function addBlockedLeaps(scene: Scene, board: Board, from: Square): void {
  if (isWall(board, from) || !board.piece.moves.some(isBlockable)) return;
  // A leap can be blocked one way only, and must not cross out a path that takes it the other way.
  const onPaths = scene.paths.flatMap((squares) => {
    const at = squares.findIndex((square) => isSame(square, from));
    return at < 0 ? [] : [squares[at - 1], squares[at + 1]];
  });
  for (const move of isSame(from, board.origin) ? searchMoves(board) : board.piece.moves) {
    const isTaken = onPaths.some((square) => isSame(square, landing(from, move)));
    if (!isTaken && obstacleTo(board, from, move) === "blocked") addBlockedLeap(scene, from, move);
  }
}

function addStep(scene: Scene, { moment: { queue }, detail, ground }: OnShow): void {
  if (!queue) return;
  const waiting = new Set<number>();
  for (let push = queue.taken; push < Math.min(queue.pushed, queue.taken + MOST_QUEUE_DOTS); push++) {
    waiting.add(queue.entry(push).index);
  }
  for (const index of waiting)
    scene.signs.push({ square: squareAt(ground, index), shape: "dot", colour: "text" });
  if (!detail) return;
  const moves = searchMoves(queue.record.board);
  scene.signs.push({ square: detail.square, shape: "outline", colour: "text" });
  for (const [place, { to, outcome }] of detail.tries.entries()) {
    if (outcome === "blocked") addBlockedLeap(scene, detail.square, moves[place] as Move);
    else {
      const colour: Colour = outcome === "pushed" ? "text" : outcome === "wall" ? "mark" : "muted";
      scene.arrows.push({ from: detail.square, to, colour, made: outcome === "pushed" });
    }
  }
}

function signsOf({ picks, review }: Answer, size: Size): Sign[] {
  const all = (squares: Square[], shape: Sign["shape"], colour: Colour) =>
    squares.map((square) => ({ square, shape, colour }));
  const { right = [...picks].map((index) => squareAt(size, index)), missed = [], wrong = [] } = review ?? {};
  return [
    ...all(right, "outline", "accent"),
    ...all(missed, "dashed", "mark"),
    ...all(wrong, "cross", "mark"),
  ];
}

export function sceneOf(onShow: OnShow, attention: Attention, answer: Answer): Scene {
  const { settings, ground } = onShow;
  const { board } = settings;
  const scene: Scene = {
    ground,
    labels: settings.labels,
    moving: attention.held !== undefined,
    paths: [],
    arrows: [],
    signs: signsOf(answer, ground),
    tokens: tokensOf(onShow, attention),
  };
  const focus = attention.hover ?? settings.selected;

  const ends = onShow.stepping && onShow.written ? [onShow.written.square] : onShow.way.pathEnds(settings);
  for (const end of focus && !settings.predict ? [...ends, focus] : ends) {
    const squares = onShow.pathTo(end);
    if (squares) scene.paths.push(squares);
  }
  // A ring lies over a square's own outline, and so takes its colour.
  const ring = (square: Square) =>
    scene.signs.push({
      square,
      shape: "outline",
      colour: ground.marked?.[indexOf(ground, square)] ? "mark" : "text",
    });
  if (onShow.stepping && onShow.written) ring(onShow.written.square);
  if (onShow.stepping) addStep(scene, onShow);
  else if (board.walls) addBlockedLeaps(scene, board, focus ?? board.origin);
  if (focus) ring(focus);
  if (attention.lit) scene.signs.push({ square: attention.lit, shape: "outline", colour: "mark" });
  return scene;
}
