import type * as en from "../en/errors.js";
import { count } from "./numbers.js";

/** A Latin name is set off from the Chinese after it by a space; a label in Chinese is not. */
const spaced = (name: string) => (/\p{Script=Han}$/u.test(name) ? name : `${name} `);

export const errors: typeof en.errors = {
  atLine: (line, message) => `第 ${line} 行：${message}`,
  notPuzzle: (value) => `传入的是 ${value}，应为含 rows、cols 和 start 的对象。`,
  notInRange: (name, value, least, most) =>
    `${spaced(name)}为 ${value}，应为 ${least} 到 ${count(most)} 的整数。`,
  tooManySquares: (rows, cols, most) => `${rows}×${cols} 的棋盘太大，最多 ${count(most)} 格。`,
  oneOrigin: "start（起点）和 goal（终点）须给出且只给出一个。",
  notSquare: (name, value) => `${spaced(name)}中的 ${value} 不是格子，请写出行和列，如 3,4。`,
  offBoard: (name, value, first, rows, cols) =>
    `${name} ${value} 在棋盘外，行应为 ${first} 到 ${rows}，列应为 ${first} 到 ${cols}。`,
  notChessSquare: (name, value) => `${spaced(name)}中的 ${value} 不是格子，请写出字母和数字，如 c4。`,
  offChessBoard: (name, value, last) => `${name} ${value} 在棋盘外，棋盘从 a1 到 ${last}。`,
  onWall: (name, value) => `${name} ${value} 是障碍，请选一块空地。`,
  unknownPiece: (value) =>
    `不支持棋子 ${value}。可以写名称（knight）、跳法（1,2）、Betza 记法（NA、nN）、它们的和，或走法列表（moves:1,2 -1,2）。`,
  rider: (value) => `${value} 是可以连跳的棋子，这里只支持每步跳一次的棋子。`,
  notBlockable: (value) => `不支持 ${value}，只有 N、A、D 前面可以加 n。`,
  listInSum: "moves: 列表不能与其他棋子相加，请把所有走法写进列表。",
  notMove: (value) => `${value} 不是走法，请写两个整数，如 -1,2。`,
  tooManyMoves: (most) => `棋子的走法太多，最多 ${count(most)} 种。`,
  leapTooLong: (value, most) => `${value} 跳得太远，每个方向最多 ${count(most)} 格。`,
  notList: (name, value) => `${spaced(name)}为 ${value}，应为格子的列表。`,
  wrongLength: (name, length, rows, cols) =>
    `${name} 有 ${length} 项，${rows}×${cols} 的棋盘需要 ${rows * cols} 项。`,
  badBits: (rows, cols, length) =>
    `walls 不是 ${rows}×${cols} 棋盘的掩码，bits1: 之后应有 ${length} 个 base64url 字符。`,
  badBlocks: (name, rows, cols) => `${name} 不完整、已损坏，或不属于 ${rows}×${cols} 的棋盘。`,
  badCost: (square, value, most) => `格子 ${square} 的代价为 ${value}，应为 0 到 ${most} 的整数。`,
  raggedCosts: (row, length, cols) => `costs 的第 ${row} 行有 ${length} 项，而棋盘每行有 ${cols} 格。`,
  tooFar: (most) => `棋盘上有距离超过了 32 位整数的上限 ${count(most)}，请降低代价或缩小棋盘。`,
  countsFree: "有格子的代价为 0 时无法统计路径条数，因为路径可以不花代价地绕圈。",
  badMeaning: (char, word, most) =>
    `symbols 把 ${char} 设为 ${word}，应为 open、wall、start、target，或 0 到 ${most} 的代价。`,
  twoMeanings: (char) => `symbols 给了 ${char} 两种含义，请只保留一种。`,
  slashSymbol: 'symbols 不能给 "/" 指定含义，它表示地图一行的结束。',
  symbolsNeedMap: "symbols 用来说明地图中字符的含义，但这里没有地图（map）。",
  sameNeedsMap: "按相同字符划分连通块需要一张地图（map）。",
  tooManyCharacters: (most) => `地图中不同的字符太多，最多 ${most} 种。`,
  notOneOf: (name, value, allowed) => `${spaced(name)}为 ${value}，应为以下之一：${allowed}。`,
  notLike: (name, value, example) => `${spaced(name)}为 ${value}，应写成 ${example} 的形式。`,
  needsTargets: (setting) => `${spaced(setting)}需要 targets（目标）。在地图上，目标写作 T。`,
  needsGoal: (setting) => `${spaced(setting)}需要 goal（终点）或多个起点。在地图上，每个起点写一个 S。`,
  tooManyTargets: (most) => `目标太多，最多 ${most} 个。`,
  detached: "棋盘不在文档中，请先把它加入文档。",
  notSignal: (value) => `signal 为 ${value}，应为 AbortSignal。`,
  notLog: (value) => `log 为 ${value}，应为 { square, value } 的列表。`,
  notMap: (value: string) => `map 是 ${value}；它必须是文本，每行写棋盘的一行。`,
  emptyMap: "地图是空的；请每行写棋盘的一行，例如 S.#。",
  allWalls: "地图上没有可以出发的空地。",
  besideMap: (name: string) => `地图自带大小和障碍，不能再同时给出 ${name}。`,
  unknownSquare: (column, char, symbols) =>
    `第 ${column} 列的 ${char} 没有含义。请在${symbols.replace(/^\w+$/, " $& ")}中给它一个含义，或者空地写 .，障碍写 #，起点写 S，目标写 T。`,
  ragged: (column: number, row: number, width: number, cols: number) =>
    `在第 ${column} 列，地图的第 ${row} 行太${width < cols ? "短" : "长"}：它有 ${width} 格，而第一行有 ${cols} 格。`,
  raggedWithSpaces: (row, width, widestRow, cols) =>
    `地图的第 ${row} 行太短：它有 ${width} 格，而第 ${widestRow} 行有 ${cols} 格。` +
    "这张地图里的空格字符算作空地；请补上行末丢失的空格，或把空地都写成 . 号。",
  oneWay: (move: string) => `走法 ${move} 不一定能原路走回，所以这种棋子没有连通块；请选每步都能往返的棋子。`,
  clash: (setting: string, other: string) => `${setting}、${spaced(other)}不能同时使用，请去掉其中一个。`,
  tooManySearches: (setting, most) => `${spaced(setting)}最多支持 ${most} 个起点。`,
  notWalls: (value) => `walls 为 ${value}，应为格子的列表或 Uint8Array。`,
  cancelled: "搜索已取消。",
  outOfMemory: "内存不足，请换一个小一些的棋盘。",
  engineFailed: "搜索意外中止，请重试。",
  noWasm:
    "这里无法运行 WebAssembly。需要较新的浏览器，且页面的 Content-Security-Policy 须允许 'wasm-unsafe-eval'。",
};
