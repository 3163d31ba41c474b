import type * as en from "../en/run.js";
import { diagnosis } from "./diagnosis.js";
import { grading } from "./grading.js";
import { judge } from "./judge.js";
import { count } from "./numbers.js";
import { replay } from "./replay.js";

const printer = (line: number) => (line ? `第 ${line} 行` : "程序");
const named = (array: string) => (array ? ` ${array} ` : "一个数组");
const signed = (value: number) => String(value).replace("-", "−");

export const run: typeof en.run = {
  ...grading,
  ...diagnosis,
  judge,
  replay,
  verdicts: {
    accepted: "答案正确",
    "wrong-answer": "答案错误",
    "time-limit": "运行超时",
    "memory-limit": "内存超限",
    "runtime-error": "运行错误",
    "compile-error": "编译错误",
    undecided: "无法判定",
  },
  summary: (verdict, passed, total) => `${verdict}：${total} 个测试点中通过 ${passed} 个。`,
  smallestInput: "找到的最小出错输入：",
  warnings: "警告：",
  certainties: { proven: "已证实", observed: "已观察到", symptom: "只是现象" },
  evidence: {
    proven: "Leaper 试过一种改法，确实有效。",
    observed: "Leaper 在运行中看到了这个错误。",
    refused: "这个程序没有通过编译。",
    symptom: "错误在这里表现出来，但原因可能在别处。",
    noLine: "Leaper 不知道错在哪一行。",
    undecided: "Leaper 没有认定哪一行有错。",
  },
  acceptedWithFixes: (fixes) => `${fixes === 1 ? "这样修改" : `这 ${fixes} 处都修改`}之后，程序就能通过。`,
  lessonSections: {
    layers: "先走一步，再一层层走",
    queue: "队列",
    moves: "方向数组与边界",
    mark: "为什么要在入队时标记",
    p1443: "P1443 的完整程序",
    race: "赛跑",
    array: "用数组当队列",
    walls: "障碍与蹩马腿",
    cost: "时间复杂度",
    mazes: "用文本给出的迷宫",
    path: "输出路径",
    starts: "多个起点",
    flood: "连通块",
    depth: "广度与深度",
    meet: "从两端搜索",
    deque: "免费的一步：0-1 BFS",
    dijkstra: "任意代价：Dijkstra",
    astar: "朝着一个目标：A*",
  },
  notSource: (value) => `源代码必须是文本，而不是 ${value}。`,
  notText: "这个文件不是文本。请提供源代码（如 main.cpp），而不是编译出的程序。",
  notFunction: (value) => `onProgress 必须是函数，而不是 ${value}。`,
  tooLong: (kilobytes) => `源代码太长，最多 ${kilobytes} kB。`,
  failures: {
    noCompiler: (install) => `运行程序需要编译器：npm install ${install}`,
    notOnSite: (install) =>
      "这份网站没有带编译器。请在安装 Leaper 的地方运行下面两条命令来添加，其中 SITE 是网站所在的文件夹：\n" +
      `npm install ${install}\nnpx leaper-board --add-compiler SITE`,
    downloadFailed: () => "编译器下载失败。请检查网络后重试，已下载的部分会保留。",
    compilerFailed: () => "编译器无法在这里运行。它需要约 1 GB 空闲内存，请关闭其他程序后重试。",
    compileLimit: () => "编译这个程序用的时间或内存太多，已经停止。请检查是否有巨大的常量、初始值或模板。",
    internal: () => "Leaper 处理这个程序时出错了。这是 Leaper 自己的问题，与你的代码对错无关。",
  },

  onLine: (line, sentence) => (line ? `第 ${line} 行：${sentence}` : sentence),
  compiling: {
    strange: () => "这里有 C++ 不认识的字符，比如中文的分号、括号或空格。请切换到英文输入法重新输入。",
    expected: (sign) => `这里或上一行的末尾少了 \`${sign}\`。`,
    undeclared: (name) => `${name} 在这里没有声明。请检查拼写、声明的位置，以及是否包含了它的头文件。`,
    clash: (name) => `${name} 这个名字已经被标准库或你自己的代码占用，请换一个。`,
    header: (name) => `评测机上没有头文件 ${name}。请检查拼写，或删去它。`,
    wideInt: (header) => `在 #define int 之后，${header} 无法编译。请把这个 #define 移到所有 #include 之后。`,
    narrowing: (type) => `花括号里有个数不能隐式转换成 ${type}。请强制转换，如 (${type})1e9。`,
    variableSize: () => "在 C 语言里，const 变量不能作这个数组的大小。请改用 #define。",
    member: (name) => `这个值没有叫 ${name} 的成员。`,
    call: (name) => `参数与 ${name} 不匹配，请检查个数和类型。`,
    noMain: () => "程序没有 main 函数，请检查拼写。",
    undefined: (name) => `${name} 只有声明，没有函数体。`,
    other: () => "这里有编译错误，下面是编译器的报错信息。",
  },
  needsHeader: (name, header) =>
    `${name} 需要 #include <${header}>。有的编译器不报错，但评测机的 g++ 会报错。`,
  needsStandard: (standard) =>
    `这个程序要用 ${standard} 才能编译，评测机默认的 C++ 标准不行。提交时请选择 ${standard}。`,
  forbiddenPragma: "这个评测机不允许 #pragma GCC optimize。请删去这一行，评测机自己会开优化。",
  chainedComparison: (line) =>
    `第 ${line} 行把两个比较连着写了。在 C++ 中，a < b < c 是拿 a < b 的结果（0 或 1）和 c 比较，应写成 a < b && b < c。`,
  otherLanguage: (language) =>
    `这是 ${language} 程序，而 Leaper 只能运行 C++ 和 C。请自己运行它，再让 Leaper 检查它的输出。`,
  lackingHere: (line) => `程序${line ? `在第 ${line} 行` : ""}用到了 Leaper 不支持的功能，无法在这里评测。`,
  lackingName: (line, name) => `第 ${line} 行用到了 Leaper 不支持的 ${name}，无法在这里评测。`,
  macroBeforeHeader: (macro, header) =>
    `宏 ${macro} 定义在 ${header} 之前，在评测机上可能导致编译错误。请把 #define 移到最后一个 #include 之后。`,
  voidMain: "输出是对的，但 void main() 的返回值不确定，而多数评测机要求返回 0。请改为 int main()。",
  overflowsHeap: (line) =>
    `程序写到了第 ${line} 行所释放的那块内存之外，在评测机上可能崩溃。请用 new 或 malloc 多申请一些。`,
  arraysTooLarge: (megabytes) => `数组共 ${count(megabytes)} MB，无法在这里编译，请开小一些。`,
  cannotCatch: (line) => `第 ${line} 行抛出了异常。程序可能会捕获它，但 Leaper 无法运行 catch。`,
  dependsOnUnset: (name, line) =>
    `${name ? `变量 ${name}（首次用在第 ${line} 行）` : "有个变量"}还没赋值就被读取了，程序能否通过取决于评测机内存里碰巧是什么。请给它赋初值。`,
  dependsOnOutside: (line, array) =>
    `第 ${line} 行读取了${named(array)}之外的内存，程序能否通过取决于评测机上那里碰巧是什么。`,
  writesToUnknown: (line, array) =>
    `这里的输出是对的，但第 ${line} 行写到了${named(array)}之外，无法知道这在评测机上会破坏什么。`,
  tooNearToTell: (seconds, limit) =>
    `输出是对的，但有个测试点约需 ${seconds.toFixed(1)} 秒，而时限是 ${limit} 秒，太接近了，无法判定。`,
  nearTimeLimit: (seconds, limit) =>
    `有个测试点约需 ${seconds.toFixed(1)} 秒，接近 ${limit} 秒的时限，在较慢的评测机上可能超时。`,
  diagnosisFailed: "Leaper 在查找出错的行时失败了。这是 Leaper 自己的问题，评测结果仍然有效。",

  indexKinds: { index: "下标", row: "行下标", column: "列下标" },
  outside: (line, kind, index, array, last) =>
    `第 ${line} 行用到了${named(array)}的${kind} ${signed(index)}，而合法范围是 0 到 ${last}。`,
  outsideVector: (line, array, indices) =>
    `第 ${line} 行对${named(array)}的访问越界了${array && indices.length > 0 ? `：${array}[${indices.map(signed).join("][")}]` : ""}。`,
  mayPass: "这在评测机上可能出错。",
  system: (line) => `第 ${line} 行调用了 system()，它在这里不起作用。有的评测机禁止这样做。`,
  opensFile: (line) => `第 ${line} 行打开了文件，而评测机用的是标准输入输出。`,
  needsFiles: (input, output) =>
    `这道题从 ${input} 读入，向 ${output} 输出。请在 main 的开头写上 \`freopen("${input}", "r", stdin); freopen("${output}", "w", stdout);\`。`,
  restIsRight: "其余部分是对的：不用文件时，程序能通过全部测试点。",
  restIsWrong: "这不是它唯一的错误。",
  mixesInput: (line, reader) =>
    `第 ${line} 行之后，cin 和 C 的输入函数各自把输入预先读进自己的缓冲区，所以第 ${reader} 行漏掉了一部分输入。请只用其中一种。`,

  tooMuchWork: (line, share) => `程序的运算量太大${line ? `，其中 ${share}% 在第 ${line} 行` : ""}。`,
  endlessOutput: (line) => `程序的输出已经比任何答案都长得多，这时它正在第 ${line} 行输出。`,
  tooMuchMemory: (line) => `程序运行到第 ${line} 行时超过了内存限制。`,
  divides: (line) => `第 ${line} 行的除数为 0。`,
  recursesDeep: (line, depth) => `递归到 ${count(depth)} 层时，栈在第 ${line} 行溢出。`,
  exitStatus: (line, status) =>
    `程序${line ? `在第 ${line} 行` : ""}结束，返回值是 ${status}。只要不是 0，评测就会判为运行错误。`,
  noReturn: (line) => `第 ${line} 行的函数结束时没有返回值，开 -O2 多半会崩溃。`,
  noAddress: (line) => `第 ${line} 行传给 scanf 的是值，而不是地址。请在变量前加上 &。`,
  aborts: (line) => `程序在第 ${line} 行中止了，通常是因为 assert 不成立。`,
  throws: (line) => `第 ${line} 行抛出了异常，而且没有被捕获。`,
  crashes: (line) => `程序在第 ${line} 行崩溃。`,

  mixesStreams: (line, cout, stdio) =>
    `第 ${line} 行之后，cout（第 ${cout} 行）和第 ${stdio} 行的 C 风格输出各用各的缓冲区，顺序就乱了。`,
  tooSmall: (line, array, length, user, index, board) =>
    `第 ${line} 行给 ${array} 的长度是 ${count(length)}，但${board ? `在 ${board.join("×")} 的棋盘上，` : ""}第 ${user} 行用到了下标 ${count(index)}。`,
  rowTooLong: (line, array, length, width) =>
    `第 ${line} 行的 ${array} 只能放下 ${count(length - 1)} 个字符和结束符，而这里一行有 ${count(width)} 个。`,
  hugeArray: (line, array, megabytes, limit) =>
    `第 ${line} 行的 ${array} 占 ${count(megabytes)} MB，而内存限制是 ${limit} MB。请按题目的需要定它的大小。`,
  tableIsEarly: (line, table) => `第 ${line} 行在读入之前就填好了 ${table}。请在 main 里读入之后再填。`,
  wrongTable: (line, missing, wrong) => {
    const parts = [
      missing.length > 0 && `缺少 ${missing.join("、")}`,
      wrong.length > 0 && `多出了 ${wrong.join("、")}`,
    ];
    return `第 ${line} 行的方向数组${parts.filter(Boolean).join("，")}。`;
  },

  prints: (line, got, right) => `${printer(line)}输出了 ${got}，应为 ${right}。`,
  printsForeign: (line, word) => `第 ${line} 行输出了 ${word}，而正确输出里没有这样的内容。`,
  printsStray: (lines) => `第 ${lines.join("、")} 行输出的内容不属于答案。`,
  printsExtra: (line, word) => `答案结束之后，${printer(line)}又输出了 ${word}。`,
  printsWrongPath: (line) => `${printer(line)}输出的路径不能通过评测。`,
  stopsShort: (got, right, line) =>
    got === 0
      ? "对这个输入，程序什么也没有输出。"
      : `应输出 ${count(right)} 项，程序只输出了 ${count(got)} 项。${line ? `最后一项是第 ${line} 行输出的。` : ""}`,
  wrongLayout: "数值都对，但空格或换行与评测机要求的不同。",
  nearest: (line) =>
    `对这个错误，没有找到可行的修改。请先看第 ${line} 行：改动这一行能让一部分出错的输入通过。`,
  neverTrue: (line, inputs) =>
    `对这个错误，没有找到可行的修改。请先看第 ${line} 行：在 ${inputs} 个输入上，它的条件从未成立，下面的代码一次也没有执行。`,
  happensOn: (line) => `这一步在第 ${line} 行。`,
  thenStillFails: "改好之后，程序仍然不能通过。",
  failsAnyway: "Leaper 在程序的副本里改正了这一处，副本仍然不能通过。",
  seenOn: (input) => (input ? `这是在输入 \`${input}\` 上看到的。` : "这是在另一个输入上看到的。"),
  otherProblem: (title, passed, total) =>
    `这可能是 ${title} 的程序：那道题的 ${total} 个小输入中，它通过了 ${passed} 个。`,
};
