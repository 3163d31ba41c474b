// Joins a program to the runtime in library/runtime/.
import { newFunction } from "../ir/builder.js";
import type { Module } from "../ir/types.js";
import {
  definedFunctions,
  global,
  I32,
  int,
  isPrototype,
  mapModule,
  PTR,
  renameSymbols,
  undeclaredIn,
  zero,
} from "../ir/values.js";
import { CHARGE } from "./time-costs.js";

const PREFIX = "leaper_";
const MAIN = /^(main|__main_argc_argv)$/;

/** What the runtime has of the C library, and what it would have to have. */
export interface Runtime {
  standIns: string[];
  needsStandIn(name: string): boolean;
}

/** The names of the C library for which the runtime has a stand-in. */
export const standInsOf = (module: Module): string[] =>
  [...definedFunctions(module), ...module.globals].flatMap(({ name }) =>
    name.startsWith(PREFIX) ? name.slice(PREFIX.length) : [],
  );

/** Makes the program's own symbols internal, so that its `read` or `time` cannot clash with a library's, and links the rest. */
export function bindToRuntime(module: Module, { standIns, needsStandIn }: Runtime): void {
  for (const fn of definedFunctions(module)) fn.linkage = "internal";
  for (const one of module.globals)
    if (one.initializer && one.linkage !== "appending" && one.linkage !== "private") one.linkage = "internal";
  renameSymbols(module, ({ name, linkage }) =>
    linkage !== "internal" && standIns.includes(name) ? PREFIX + name : undefined,
  );
  // Calling one that is lacking ends the run.
  renameSymbols(module, (symbol) =>
    isPrototype(symbol) && needsStandIn(symbol.name) ? `lacking.${symbol.name}` : undefined,
  );
  // The type information of a class refers to these, and only a dynamic_cast would read them.
  const unused = new Set(
    module.globals.flatMap(({ name, initializer }) => (!initializer && /^_ZT[VI]/.test(name) ? name : [])),
  );
  mapModule(module, (value) => (value.kind === "global" && unused.has(value.name) ? zero(PTR) : value));
}

/** Adds the function by which the runtime calls main, whatever the parameters and the result of main are. */
export function addEntry(module: Module): void {
  const main = module.functions.find(({ name }) => MAIN.test(name));
  if (!main) return;
  // Zeroed memory for `argv` to point to.
  const strings = { kind: "array", length: 2, element: { kind: "int", bits: 128 } } as const;
  module.globals.push({
    name: "leaper.arguments",
    linkage: "internal",
    type: strings,
    initializer: zero(strings),
  });
  const entry = newFunction({ name: `${PREFIX}main`, returns: I32, parameters: [] }, (builder) => {
    const args = main.parameters.map(({ type }) =>
      type.kind === "ptr" ? global("leaper.arguments") : int(1, type),
    );
    const status = builder.call("leaper.main", main.returns, ...args);
    builder.ret(main.returns.kind === "int" ? builder.toInt(status) : int(0));
  });
  // LLVM and the linker treat a function called main specially.
  renameSymbols(module, (symbol) => (symbol === main ? "leaper.main" : undefined));
  module.functions.push(entry);
}

/** A pass calls the sandbox by a name that begins with `leaper.`. */
export function declareProbes(module: Module): void {
  module.functions.push(...undeclaredIn(module));
  for (const fn of module.functions.filter(isPrototype)) {
    const [, from, name] = /^(leaper|lacking)\.(.*)/.exec(fn.name) ?? [];
    if (!name) continue;
    const effects = fn.name === CHARGE ? "nounwind willreturn memory(inaccessiblemem: readwrite)" : "cold";
    fn.attributes.push(`"wasm-import-module"="${from}"`, `"wasm-import-name"="${name}"`, effects);
  }
}
