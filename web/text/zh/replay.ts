import type * as en from "../en/replay.js";

const FIRST = "第一处出错的步骤：";
const itsDistance = (distance: number, countsFromOne: boolean) =>
  `它的距离是 ${distance}${countsFromOne ? `（起点记作 1 时应为 ${distance + 1}）` : ""}`;

export const replay: typeof en.replay = {
  noSuchStep: (step, steps) => `没有第 ${step} 步。这次运行的步骤编号是 0 到 ${steps - 1}。`,
  notInput: (input) => `输入必须是字符串，而不是 ${input}。`,

  stepThrough: "单步查看我的程序",
  firstWrongStep: "第一处出错的步骤",
  otherExercise: "做的是别的题？",
  useOwnInput: "用自己的输入单步查看",
  unjudged: "这不是所选题目的合法输入，所以没有评测结果。你仍然可以用它单步查看程序。",
  recording: "正在记录运行过程…",
  noSteps: "程序还没有执行自己的任何一行就结束了。",

  stepBy: "步长",
  units: { line: "逐行", pop: "出队", write: "写入" },
  previous: { line: "上一行", pop: "上一次出队", write: "上一次写入" },
  next: { line: "下一行", pop: "下一次出队", write: "下一次写入" },
  play: "播放",
  pause: "暂停",
  step: "步骤",
  stepOf: (step, steps, isCut) => `第 ${step} 步，${isCut ? "只记录了前" : "共"} ${steps} 步`,
  folded: "这个循环很长，剩下的各轮合并成了一步。",
  endings: {
    finished: "这是最后一步，程序到此结束。",
    crashed: "程序在这里崩溃。",
    cut: "程序还在继续运行，但记录到这里为止。",
    unsupported: "这一行用到了 Leaper 无法运行的功能，记录到这里为止。",
  },

  array: "数组",
  declaredOn: (name, line) => `${name}（第 ${line} 行）`,
  clickSquare: "点击格子，跳到写入它的那一步。",
  scrolls: (rows, cols) => `滚动可查看全部 ${rows} × ${cols} 个格子。`,
  notInScope: (name) => `在这一步，${name} 不存在。`,
  someLayers: (first, last, layers) => `共 ${layers} 层，这里是第 ${first} 到 ${last} 层，会跟随搜索切换。`,
  features: { wall: "障碍", outside: "棋盘外", start: "起点", target: "终点" },
  inQueue: "在队列中",
  inCall: "调用尚未返回",
  current: "当前格子",
  writtenNow: "本行写入",

  disciplines: { queue: "队列", stack: "栈", deque: "双端队列", heap: "优先队列" },
  holds: (count, discipline) =>
    count === 0
      ? "空"
      : `${count} 个元素${count === 1 ? "" : discipline === "stack" ? "，栈顶在前" : discipline === "heap" ? "，堆顶在前" : "，队首在前"}`,
  notNow: "在这一步不存在",
  more: (count) => `还有 ${count} 个`,
  calls: "调用栈",
  deep: (calls) => (calls > 1 ? `${calls} 层` : ""),
  onLine: (line) => `第 ${line} 行`,
  localsOf: (fn) => `${fn} 的变量`,
  globals: "全局变量",
  printed: "已输出的内容",

  noWrongStep: "在这个输入上，Leaper 没有找到具体出错的那一步。请单步查看，并和你的预期对比。",
  noWrongStepYet: "在已记录的部分里，Leaper 没有找到出错的步骤。程序之后还会运行很久。",
  wrong: {
    distance: (cell, value, distance, countsFromOne) =>
      `${FIRST}${cell} 被赋值为 ${value}，但${itsDistance(distance, countsFromOne)}。`,
    count: (cell, field, value, distance, countsFromOne) =>
      `${FIRST}${cell} 出队时 ${field} = ${value}，但${itsDistance(distance, countsFromOne)}。`,
    order: (cell, distance, nearer, nearerDistance) =>
      `${FIRST}搜索先走到了距离为 ${distance} 的 ${cell}，却还没有到过距离为 ${nearerDistance} 的 ${nearer}。广度优先搜索总是先走较近的格子。`,
    "off-board": (cell) => `${FIRST}搜索走到了 ${cell}，但它在棋盘外。`,
    wall: (cell) => `${FIRST}搜索走到了 ${cell}，但它是障碍。`,
    unreachable: (cell) => `${FIRST}${cell} 得到了距离，但没有任何路径能到达它。`,
    "no-move": (cell) => `${FIRST}搜索走到了 ${cell}，但从已经到过的格子出发，没有一种走法能到达它。`,
    "other-region": (cell) => `${FIRST}这次填充走到了 ${cell}，但它和填充的起点不在同一个连通块。`,
    start: (cell) => `${FIRST}搜索从 ${cell} 开始，但它不是起点。`,
    missed: (cell, from) => `${FIRST}从 ${from} 走一步就能到 ${cell}，但搜索始终没有到达它。`,
    overlooked: (cell, from) =>
      `${FIRST}从 ${from} 走一步就能到 ${cell}，但搜索没有走这一步，直到后来才到达它。`,
    "flood-missed": (cell, from) => `${FIRST}${cell} 和 ${from} 相连，但这次填充始终没有到达它。`,
    printed: (got, expected) => `这一行输出了第一个错误的值：${got}，应为 ${expected}。`,
    surplus: (got) => `这一行输出了 ${got}，但正确输出到这里已经结束。`,
    outputLine: (line) => `这一步开始输出第 ${line} 行，它是输出中第一个有错的行。`,
    unprinted: (expected) => `程序到此结束，但正确输出后面还有 ${expected}。`,
    crash: "程序在这一行崩溃。",
  },
};
