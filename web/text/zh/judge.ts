import type * as en from "../en/judge.js";

const count = (value: number) => value.toLocaleString("zh");

export const judge: typeof en.judge = {
  notText: (name, value) => `${name} 为 ${value}，应为文本。`,
  tooLong: (megabytes) => `文本太长，最多 ${megabytes} MB。`,
  empty: (form) => `输入为空，格式应为：${form}。`,
  missing: (name, form) => `缺少 ${name}，格式应为：${form}。`,
  surplus: (value, form) => `多出了 ${value}，格式应为：${form}。`,
  notChessSquare: (value) => `${value} 不是格子，应在 a1 到 h8 之间。`,
  tooManyValues: (values, most) =>
    `答案共 ${count(values)} 个数，这里最多 ${count(most)} 个。leaper-board 命令没有这个限制。`,

  accepted: "答案正确",
  wrongAnswer: "答案错误",
  allRight: (total) => `${count(total)} 个数全部正确。`,
  differ: (wrong, total) => `${count(total)} 个数中有 ${count(wrong)} 个错误。`,
  otherCount: (got, total) => `输出有 ${count(got)} 个数，应有 ${count(total)} 个。`,
  atSquare: (row, col, line) => `第 ${row} 行第 ${col} 列（输出的第 ${line} 行）`,
  atNamedSquare: (square, line) => `格子 ${square}（输出的第 ${line} 行）`,
  atQuery: (query, from, to, line) => `第 ${query} 个询问，从 ${from} 到 ${to}（输出的第 ${line} 行）`,
  shouldBe: (where, expected, got) =>
    `${where}应为 ${expected}，${got === null ? "你的程序在这里没有输出数字" : `你的程序输出了 ${got}`}。`,
  proof: (moves, path) => `一条最短路径，共 ${moves} 步：${path}`,
  heading: (text) => `${text} 被当作复制时带上的标题。如果它是你的程序输出的，评测会判错。`,
  setAside: (parts) => `这是控制台窗口的内容。以下部分不是程序的输出，已经忽略：${parts}。`,
  asides: { input: "键入的输入", closing: "结束提示", wrapping: "长行的自动换行" },
  noPath: "没有路径能到达这里。",
  firstDifference: (line, column) => `文本从第 ${line} 行第 ${column} 个字符开始不同：`,
  yours: "你的输出",
  right: "正确输出",
  likely: "可能的原因",
  consistent: (message) => `与这种错误相符：${message}`,
  or: (message) => `也可能是（输出相同）：${message}`,
  sourceCode: "这看起来是程序本身。请用这组输入运行它，再提供它的输出。",
  unexplained: "已知的错误都不能解释这份输出。请从第一处不同入手检查程序。",
  and: "，并且",
  list: (items) => new Intl.ListFormat("zh").format(items),

  missingMoves: (moves) =>
    `你的程序从不走 ${moves}。请检查循环是否遍历了所有方向，dx、dy 中有没有重复的项，是否剪掉了“走远”的走法。`,
  missingOneOf: (moves) =>
    `你的程序少了一种走法。缺少 ${moves} 中的任何一种都会得到这份输出，请在 dx、dy 中逐个查找。`,
  amongOthers: (message) => `${message}同类的其他错误也会得到相同的输出。`,
  knightOnly: "你的程序只有马走日的 8 种走法。本题还有象走田的 4 种 (±2,±2)，循环应到 12。",
  wrongOffset: (played, missed) =>
    `你的程序走了 ${played}，这个棋子不能这样走${missed && `；却从不走 ${missed}`}。请逐对核对 dx[i] 和 dy[i]。`,
  extraMoves: "你的程序还走了象走田的 4 种 (±2,±2)。马只有 8 种走法，请把它们从 dx、dy 中删去。",
  depthFirst: "这些数是深度优先搜索的深度：每个都是某条路径的长度，但不是最短的。请把递归或栈换成队列。",
  markedOnPop: "格子到出队时才被标记，于是再次入队时距离被更大的值覆盖。请在入队的同时标记。",
  startOffByOne: (used, given) =>
    `你的搜索从 ${used} 出发，而不是 ${given}。输入和数组下标的起始值不同，请找找漏写或多写的“- 1”。`,
  printOffByOne: "搜索和输出循环的下标起始值不同。请统一为 1 到 n，或 0 到 n - 1。",
  squaresOffByOne: "你的程序中格子错开了一行一列。输入和数组下标的起始值不同，请找找漏写或多写的“- 1”。",
  startSwapped: (used, given) =>
    `你的搜索从 ${used} 出发，而不是 ${given}。x 是行，y 是列，请检查读入和使用的顺序。`,
  boundsSwapped: "越界判断中 n 和 m 写反了。行应与 n 比较，列应与 m 比较。",
  printSwapped: "输出循环中 n 和 m 写反了。外层循环是 n 行，内层是 m 列。",
  bothSwapped: "n 和 m 从头到尾都反了。输入先给行数，再给列数。",
  border: (faults) => `你的越界判断${faults}。请逐个检查其中的 < 和 <=。`,
  letsOnTo: (where) => `允许棋子从${where}走出棋盘`,
  keepsOff: (where) => `不让棋子走到${where}`,
  outside: ["上边", "下边", "左边", "右边"],
  inside: ["第一行", "最后一行", "第一列", "最后一列"],
  startRevisited: "起点被再次访问，距离被覆盖了。请在循环之前标记起点并令其距离为 0，不要用 0 表示“未访问”。",
  goalIsStart: "棋子一开始就在终点时，你的程序没有输出。这时距离为 0：请在循环之前判断，不要等距离大于 0。",
  unreachableAsZero: "到不了的格子输出成了 0。请在搜索之前把数组全部置为 -1。",
  unreachableAsInfinity: (value) => `到不了的格子输出成了 ${value}，应输出 -1。`,
  startUnreachable: "起点被输出成了到不了。它的距离是 0，所以不能再用 0 表示“没有到达”。",
  depthLimit: (depth) =>
    `搜索到深度 ${depth} 就停了，更远的格子都没有到达。请去掉这个限制，一直搜到队列为空。`,
  endless: (got, total) =>
    `输出太多了：应有 ${count(total)} 个数，却有 ${count(got)} 个。请检查有没有死循环。`,
  invisible: (line, character) =>
    `第 ${line} 行有不可见字符 ${character}，评测不会接受。请检查按字符输出的内容。`,
  badAccess: (code) => `你的程序因非法访问内存而崩溃（返回值 ${code}）。请检查数组是否太小，下标是否越界。`,
  stackOverflow: (code) =>
    `你的程序因栈溢出而崩溃（返回值 ${code}）。请检查递归是否太深，函数里是否定义了很大的数组。`,
  dividedByZero: (code) => `你的程序因除以零而崩溃（返回值 ${code}）。`,
  exitCode: (code) => `你的程序的返回值是 ${code}。只要不是 0，评测就会判为运行错误。`,
  countsFromOne: "每个距离都大了 1。起点的距离是 0，不是 1。",
  extraOutput: (line, text) => `第 ${line} 行的 ${text} 不是答案的一部分。请删去提示语和调试输出。`,
  wording: (line, text, due, example) =>
    `第 ${line} 行的 ${text} 应为 ${due}。每行的写法须与“${example}”完全一致。`,
  secondCopy: "重复内容",
  noOutput: "没有任何输出。请检查是否忘了删 freopen，数组是否太小导致程序崩溃，或者搜索太慢还没有结束。",
  truncated: (got, total) =>
    `应有 ${count(total)} 个数，输出到第 ${count(got)} 个就停了。请检查数组是否太小，输出循环是否提前结束。`,
  noSeparator: "数都对，但连在了一起。请在每个数后面输出一个空格。",
  spacingForgiven: "数都对，而且这道题的评测接受任意间距。只是格式与它以前要求的场宽 5 不同。",
  spacing: "数都对，但格式不对。请检查场宽、空格和换行。",
};
