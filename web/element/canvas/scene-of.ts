import { type Board, isWall, landing, legOf, obstacleTo, originOf, searchMoves } from "../../model/board.js";
import { isBlockable, isPiece, type Move } from "../../model/piece.js";
import { indexOf, isSame, type Size, type Square, squareAt, targetName } from "../../model/square.js";
import type { Colour, Scene, Sign, Token } from "../../view/scene.js";
import { MOST_PIECES } from "../input/handles.js";
import type { Attention, Handle } from "../state/attention.js";
import type { OnShow } from "../state/on-show.js";
import type { Answer } from "../state/quiz.js";

const MOST_QUEUE_DOTS = 2000;

function faceOf({ piece, originIs }: Board): Token["face"] {
  if (originIs === "goal") return "flag";
  if (piece.moves.some((move) => Math.abs(move[0] * move[1]) === 2)) return "knight";
  return (["four", "eight"] as const).find((name) => isPiece(piece, name)) ?? "leaper";
}

function tokensOf({ settings: { board, targets } }: OnShow, { held }: Attention): Token[] {
  const [{ origins }, face] = [board, faceOf(board)];
  const at = (handle: Handle, square: Square) => (held?.handle === handle ? held.square : square);
  return [
    ...(origins.length > MOST_PIECES ? [] : origins).map((square, place) => ({
      square: at(place, square),
      face,
    })),
    ...targets.map((square, place) => ({
      square: at(origins.length + place, square),
      face: { letter: targetName(place) },
    })),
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
  for (const move of board.origins.some((origin) => isSame(origin, from))
    ? searchMoves(board)
    : board.piece.moves) {
    const isTaken = onPaths.some((square) => isSame(square, landing(from, move)));
    if (!isTaken && obstacleTo(board, from, move) === "blocked") addBlockedLeap(scene, from, move);
  }
}

function addStep(scene: Scene, { moment: { queue }, detail, ground }: OnShow): void {
  if (!queue) return;
  const waiting = new Set<number>();
  for (const { head, tail, entry } of queue.lanes)
    for (let place = head; place < Math.min(tail, head + MOST_QUEUE_DOTS); place++)
      waiting.add(entry(place).index);
  for (const index of waiting)
    scene.signs.push({ square: squareAt(ground, index), shape: "dot", colour: "text" });
  if (!detail) return;
  const moves = searchMoves(queue.record.boardOf(queue.side));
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
    tree: settings.arrows.includes("parents") ? onShow.parents : undefined,
    paths: [],
    arrows: [],
    signs: signsOf(answer, ground),
    tokens: tokensOf(onShow, attention),
  };
  const focus = attention.hover ?? settings.selected;

  const own = onShow.annotations.route ?? onShow.way.ownPath?.(onShow);
  if (own) scene.paths.push(own);
  const ends =
    onShow.stepping && onShow.written ? [onShow.written.square] : own ? [] : onShow.way.pathEnds(settings);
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
  else if (board.walls) addBlockedLeaps(scene, board, focus ?? originOf(board));
  if (focus) ring(focus);
  if (attention.lit) scene.signs.push({ square: attention.lit, shape: "outline", colour: "mark" });
  return scene;
}
