// Lays the student's globals out as g++ -O2 does, so that an index outside one array reaches the same neighbour as on the judge.
// They get fixed addresses, as a huge array would also take the linker too long.
import type { Builder } from "../ir/builder.js";
import { type DataLayout, roundUp } from "../ir/layout.js";
import type { Global, IrValue, Module } from "../ir/types.js";
import { address, global, globalName, isZero, mapModule } from "../ir/values.js";
import { GLOBALS, LINUX_PAGE } from "../memory-map.js";
import { withoutComments } from "../source.js";

export interface GlobalsLayout {
  /** The writable pages. */
  start: number;
  end: number;
  /** Between the globals with a value and the empty ones lie the judge's own cin, cout and stdin. */
  reserved: [from: number, to: number];
  /** Of the globals with a value, which the judge's compiler would write into the program's file. */
  dataBytes: number;
}

/** The linker's tables come first, and their size varies a little. */
const DATA_OFFSET = 0x60;
/** What the judge copies from its shared libraries. */
const COPIED_BYTES = { _ZSt3cin: 288, _ZSt4cout: 288, _ZSt4cerr: 288, stdin: 16, stdout: 16 };

const isStudents = ({ initializer, isConstant, isThreadLocal, linkage = "common" }: Global) =>
  initializer && !isConstant && !isThreadLocal && ["common", "internal"].includes(linkage);

/** g++ aligns an array or a struct to 8, 16 or 32 bytes, if it is at least that large. */
function alignmentOf({ type }: Global, layout: DataLayout): number {
  const isAggregate = ["array", "struct"].includes(layout.resolve(type).kind);
  return Math.max(
    layout.alignOf(type),
    (isAggregate && [32, 16, 8].find((bytes) => layout.sizeOf(type) >= bytes)) || 1,
  );
}

/** Clang writes a static, and in C any global without a value, where it is first used. g++ goes by the declarations. */
function asDeclared(globals: Global[], source: string): Global[] {
  let depth = 0;
  // The words outside all brackets, among which are the names of the globals.
  const outermost = Array.from(withoutComments(source).matchAll(/^\s*#.*|\w+|[(){}]/gm), ([word]) => {
    depth += Number("({".includes(word)) - Number(")}".includes(word));
    return depth === 0 ? word : "";
  });
  const placeOf = ({ name }: Global) => outermost.indexOf(name.replace(/^_ZL\d+/, ""));
  const declared = globals.filter((one) => placeOf(one) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
  return globals.map((one) => (placeOf(one) < 0 ? one : (declared.shift() as Global)));
}

/** Only the parts that are not zero are copied. */
function initialize(b: Builder, module: Module, layout: DataLayout, value: IrValue, at: number): void {
  if (isZero(value)) return;
  if (
    value.kind === "aggregate" &&
    value.elements.some((part) => part.kind !== "int" && layout.sizeOf(part.type) > 64)
  ) {
    for (const [place, part] of value.elements.entries())
      initialize(b, module, layout, part, at + layout.partOf(value.type, place).offset);
    return;
  }
  const name = `leaper.initial.${at}`;
  module.globals.push({ name, linkage: "private", type: value.type, isConstant: true, initializer: value });
  b.copy(address(at), global(name), layout.sizeOf(value.type));
}

/** `start` is the function that runs first. */
export function placeGlobals(
  module: Module,
  source: string,
  layout: DataLayout,
  start: Builder,
): GlobalsLayout {
  // g++ writes the globals in the reverse of the order of their declarations.
  const own = asDeclared(module.globals.filter(isStudents), source).reverse();
  module.globals = module.globals.filter((one) => !isStudents(one));
  const addresses = new Map<string | undefined, number>();
  let next = GLOBALS + DATA_OFFSET;
  const place = (group: Global[]) => {
    next = roundUp(next, Math.max(1, ...group.map((one) => alignmentOf(one, layout))));
    for (const one of group) {
      next = roundUp(next, alignmentOf(one, layout));
      addresses.set(one.name, next);
      next += layout.sizeOf(one.type);
    }
  };

  const zeroed = own.filter(({ initializer }) => initializer && isZero(initializer));
  place(own.filter((one) => !zeroed.includes(one)));
  const dataEnd = next;
  // The zeroed section begins with the copies from the libraries, and with one byte that belongs to the start-up code.
  next = roundUp(next, 32) + 1;
  for (const [name, bytes] of Object.entries(COPIED_BYTES))
    if (module.globals.some((one) => one.name === name)) next += bytes;
  const reserved: GlobalsLayout["reserved"] = [roundUp(dataEnd, 32), next - 1];
  place([
    ...zeroed.filter(({ linkage }) => linkage !== "internal"),
    ...zeroed.filter(({ linkage }) => linkage === "internal"),
  ]);

  for (const { name, initializer } of own)
    initialize(start, module, layout, initializer as IrValue, addresses.get(name) as number);
  mapModule(module, (value) => {
    const at = addresses.get(globalName(value));
    return at === undefined ? value : address(at);
  });
  return { start: GLOBALS, end: roundUp(next, LINUX_PAGE), reserved, dataBytes: dataEnd - GLOBALS };
}
