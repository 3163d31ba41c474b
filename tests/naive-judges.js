// The map problems, solved straight from their statements. Each can be told to make a known mistake.
import { EIGHT, FOUR, KNIGHT, leaps } from "./naive.js";

/** Reads as cin does. With `swapped` it takes the two sides for each other, and with `asNumbers` a row of digits for one number. */
function reader(text, { swapped, asNumbers }) {
  const words = text.split(/\s+/).filter(Boolean);
  let at = 0;
  const int = () => Number(words[at++] ?? 0);
  const size = (colsFirst = false) =>
    Boolean(swapped) === colsFirst ? [int(), int()] : [int(), int()].reverse();
  const numbers = (rows, cols) =>
    Array.from({ length: rows }, () => Array.from({ length: cols }, () => String(int())));
  function chars(rows, cols) {
    if (asNumbers) return numbers(rows, cols);
    let all = "";
    while (all.length < rows * cols && at < words.length) all += words[at++];
    return Array.from({ length: rows }, (_, row) => [
      ...all.slice(row * cols, (row + 1) * cols).padEnd(cols, "?"),
    ]);
  }
  return { int, size, numbers, chars };
}

const where = (map, codes) =>
  map.flatMap((row, r) => [...row.keys()].filter((c) => codes.includes(row[c])).map((c) => [r, c]));

/** Fills `dist`, in which `walls` and squares that have a value are kept out of. */
function spread(map, starts, walls, moves, slips, dist = map.map((row) => row.map(() => -1))) {
  const played = (slips.diagonal ? (moves === FOUR ? EIGHT : FOUR) : moves).filter(
    (_, place) => place !== slips.without,
  );
  const blocking = [...walls].slice(slips.overFirstWall ? 1 : 0, slips.overLastWall ? -1 : undefined);
  const queue = slips.firstStart ? starts.slice(0, 1) : [...starts];
  for (const [r, c] of queue) dist[r][c] = 0;
  for (let head = 0; head < queue.length; ) {
    const [r, c] = slips.stack ? queue.pop() : queue[head++];
    for (const [dr, dc] of played) {
      const code = map[r + dr]?.[c + dc];
      if (code === undefined || blocking.includes(code) || dist[r + dr][c + dc] >= 0) continue;
      dist[r + dr][c + dc] = dist[r][c] + 1;
      queue.push([r + dr, c + dc]);
    }
  }
  return dist;
}

const at = (dist, square) => (square ? (dist[square[0]]?.[square[1]] ?? -1) : -1);
const counted = (moves, { countsStart }) => moves + Number(Boolean(countsStart));
const across = (map, from, to, walls, moves, slips) =>
  counted(at(spread(map, where(map, from), walls, moves, slips), where(map, to)[0]), slips);

function groups(map, walls, moves, slips) {
  const dist = map.map((row) => row.map(() => -1));
  let count = 0;
  for (const [r, row] of map.entries())
    for (const [c, code] of row.entries())
      if (!walls.includes(code) && dist[r][c] < 0)
        count += Number(Boolean(spread(map, [[r, c]], walls, moves, slips, dist)));
  return count;
}

/** The squares back from `end`, by the last move that leads one nearer. */
function traced(dist, end, moves) {
  const path = [end];
  while (at(dist, path.at(-1)) > 0) {
    const [r, c] = path.at(-1);
    path.push(
      moves.map(([dr, dc]) => [r + dr, c + dc]).findLast((square) => at(dist, square) === dist[r][c] - 1),
    );
  }
  return path.reverse();
}

function lettered(dist, end, slips) {
  if (at(dist, end) < 0) return slips.noWay ? "YES\n0" : "NO";
  const path = traced(dist, end, slips.diagonal ? EIGHT : FOUR);
  const letters = path
    .slice(1)
    .map(([r, c], k) => (r === path[k][0] ? (c > path[k][1] ? "R" : "L") : r > path[k][0] ? "D" : "U"));
  return `YES\n${counted(letters.length, slips)}\n${letters.join("")}`;
}

const edge = (map) =>
  where(map, ".0A").filter(([r, c]) => r === 0 || c === 0 || r === map.length - 1 || c === map[0].length - 1);
const lines = (rows) => rows.map((row) => row.join(" ")).join("\n");
const square = ({ int }) => [int() - 1, int() - 1];
const inside = (map, ...squares) => squares.filter(([r, c]) => map[r]?.[c] !== undefined);

const SOLVERS = {
  p1747(input, slips) {
    const dist = spread(
      Array.from({ length: 60 }, () => [...".".repeat(60)]),
      [[0, 0]],
      [],
      leaps([1, 2], [2, 2]),
      slips,
    );
    return [square(input), square(input)].map((one) => counted(at(dist, one), slips)).join("\n");
  },
  p2385(input, slips) {
    const [size, leap] = [input.size(), [input.int(), input.int()].sort((a, b) => a - b)];
    return across(input.numbers(...size), ["3"], ["4"], ["0", "2"], leaps(leap), slips);
  },
  acwing188: (input, slips) => across(input.chars(...input.size(true)), "K", "H", "*", KNIGHT, slips),
  p1746(input, slips) {
    const side = input.int();
    const [map, from, to] = [input.chars(side, side), square(input), square(input)];
    return counted(at(spread(map, inside(map, from), ["1"], FOUR, slips), to), slips);
  },
  ybt1252: (input, slips) =>
    spread(input.chars(...input.size()), [[0, 0]], "#", FOUR, slips)
      .at(-1)
      .at(-1) + Number(!slips.countsStart),
  ybt1254: (input, slips) => across(input.chars(...input.size()), "S", "T", "#", FOUR, slips),
  ybt1256(input, slips) {
    const old = Array.from({ length: 200 }, () => new Array(200).fill(-1));
    return Array.from({ length: input.int() }, () => {
      const map = input.chars(...input.size());
      const moves = at(
        spread(map, where(map, "S"), "#", FOUR, slips, slips.leftOver && old),
        where(map, "E")[0],
      );
      return moves >= 0 ? counted(moves, slips) : slips.noWay ? -1 : "oop!";
    }).join("\n");
  },
  abc007c(input, slips) {
    const [size, from, to] = [input.size(), square(input), square(input)];
    const map = input.chars(...size);
    return counted(at(spread(map, inside(map, from), "#", FOUR, slips), to), slips);
  },
  p1332(input, slips) {
    const [[rows, cols], a, b] = [input.size(), input.int(), input.int()];
    const map = Array.from({ length: rows }, () => [...".".repeat(cols)]);
    const dist = spread(
      map,
      Array.from({ length: a }, () => square(input)).filter((one) => inside(map, one).length),
      [],
      FOUR,
      slips,
    );
    return Array.from({ length: b }, () => counted(at(dist, square(input)), slips)).join("\n");
  },
  acwing173(input, slips) {
    const map = input.chars(...input.size());
    return lines(
      spread(map, where(map, ["1"]), [], FOUR, slips).map((row) => row.map((one) => counted(one, slips))),
    );
  },
  boj7576(input, slips) {
    const map = input.numbers(...input.size(true));
    const dist = spread(map, where(map, ["1"]), ["-1"], FOUR, slips);
    const days = where(map, ["0"]).map((one) => at(dist, one));
    return days.includes(-1) && !slips.noWay
      ? -1
      : counted(
          days.reduce((a, b) => Math.max(a, b), 0),
          slips,
        );
  },
  p1162(input, slips) {
    const side = input.int();
    const map = input.numbers(side, side);
    const dist = spread(map, edge(map), ["1"], FOUR, slips);
    return lines(map.map((row, r) => row.map((code, c) => (code === "0" && dist[r][c] < 0 ? 2 : code))));
  },
  p1451: (input, slips) => groups(input.chars(...input.size()), ["0"], FOUR, slips),
  p1596: (input, slips) => groups(input.chars(...input.size()), ".", EIGHT, slips),
  cses1192: (input, slips) => groups(input.chars(...input.size()), "#", FOUR, slips),
  poj3984(input, slips) {
    const dist = spread(input.numbers(5, 5), [[0, 0]], ["1"], FOUR, slips);
    return traced(dist, [4, 4], slips.diagonal ? EIGHT : FOUR)
      .map(([r, c]) => `(${r}, ${c})`)
      .join("\n");
  },
  cses1193(input, slips) {
    const map = input.chars(...input.size());
    return lettered(spread(map, where(map, "A"), "#", FOUR, slips), where(map, "B")[0], slips);
  },
  cses1194(input, slips) {
    const map = input.chars(...input.size());
    const [own, chased] = ["A", "M"].map((code) => spread(map, where(map, code), "#", FOUR, slips));
    const isSafe = (one) =>
      at(own, one) >= 0 &&
      (at(chased, one) < 0 || at(own, one) < at(chased, one) + Number(Boolean(slips.ties)));
    return lettered(own, edge(map).findLast(isSafe), slips);
  },
};

export const NAIVELY_SOLVED = Object.keys(SOLVERS);

export const naiveAnswer = (id, text, slips = {}) => `${SOLVERS[id](reader(text, slips), slips)}\n`;
