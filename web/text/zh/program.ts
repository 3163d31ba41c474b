import type * as en from "../en/program.js";

export const program: typeof en.program = {
  promise: "粘贴你的程序，看看错在哪一行。",
  intro: "Leaper 会在本机编译它，运行这道题的测试点，并找出最小的出错输入。代码不会离开这台设备。",
  firstRun: (megabytes) => `第一次运行时会下载编译器（${megabytes} MB），之后保存在本机。`,
  yourProgram: "你的程序",
  pasteProgram: "把 C++ 或 C 代码粘贴到这里，或拖入文件。\n拖入多个文件或文件夹，可以批改全班的程序。",
  run: "运行",
  language: "语言",
  openFiles: "打开文件",
  noPrograms: "这些文件里没有 .cpp、.cc 或 .c 程序。",
  examples: "例子：",
  exampleNames: { "wrong-answer": "答案错误", "runtime-error": "程序崩溃", "time-limit": "运行超时" },
  restoreProgram: "恢复我之前的程序",

  downloading: (done, total) => `正在下载编译器：${done} / ${total} MB`,
  starting: "正在启动编译器…",
  compilingNow: "正在编译…",
  testing: (test, total) => `正在运行测试点 ${test} / ${total}…`,
  seeking: "正在寻找最小的出错输入和出错的行…",

  passedOf: (passed, total) => `通过 ${passed} / ${total} 个测试点`,
  edited: "代码已修改，请重新运行。",
  failsElsewhere: "它通过了全部测试点，但在这组同样合法的输入上出错。",
  warningCount: (warnings) => `${warnings} 条警告`,
  goToLine: (line) => `跳到第 ${line} 行`,
  testNumber: (test) => `测试点 ${test}`,
  test: (test, verdict) => `测试点 ${test}：${verdict}`,
  notRun: "未运行",

  inputs: { fault: "上面提到的", smallest: "最小的", own: "自己输入" },
  beyondLimits: (least, most) =>
    `这道题不会有这样的输入：棋盘边长在 ${least} 到 ${most} 之间，并且符合题面的每一条保证。`,
  rightHere: "这组输入正确",
  wrongQuery: (query, got, right) => `第 ${query} 个答案是 ${got}，应为 ${right}。`,
  sides: { yours: "我的输出", search: "看我的搜索", right: "正确答案" },
  firstWrongStep: "第一步错在哪",
  stepHint: "播放或单步：每一步是你的程序的一次写入。",
  departs: "从这一步起偏离了正确的搜索：写入的不是这一格应有的数。",
  overlooks: (square) => `从这一步起偏离了正确的搜索：此时本该已经到达 ${square}。漏掉的格子已框出。`,
  numbers: {
    lessOne: "你的数组从 1 开始计数，这里显示的是减 1 之后的值。",
    floods: "数字是第几次填充：每格标的是到达它的那一次。",
    counted: "你的数组只记录是否访问过，这里的数字是你的搜索走到该格所用的步数。",
  },
  isCut: "程序还在继续，这里只是开头的一段。",
  texts: "输入和输出的文本",

  aClass: "成绩",
  classSummary: (programs, accepted) => `共 ${programs} 份程序，${accepted} 份正确`,
  proceed: "继续批改",
  downloadCsv: "下载 CSV",
};
