// From the text of a module to its structure. Anything unknown throws.
import { DebugInfo } from "./debug-info.js";
import { OperationParser } from "./parse-operation.js";
import { Tokens } from "./tokens.js";
import type { Declaration, Instruction, IrFunction, Module } from "./types.js";

const LINKAGES = [
  "private",
  "internal",
  "external",
  "available_externally",
  "linkonce_odr",
  "weak",
  "weak_odr",
  "appending",
  "common",
];
/** These mean nothing in a program that is linked alone. */
const IGNORED = ["hidden", "dso_local", "unnamed_addr", "local_unnamed_addr"];
/** An assumption only promises something to the optimiser, and no variable lies at a label. */
const IGNORED_LINE =
  /^(;|$|source_filename|target |\$|attributes |!| {4}#dbg_label| {2}call void @llvm\.assume\()/;

class ModuleParser {
  readonly module: Module;
  readonly #attributeGroups = new Map<string, string[]>();
  readonly #debugInfo: DebugInfo;
  #open?: IrFunction;
  /** Those that wait for the next instruction. */
  #declarations?: Declaration[];

  constructor(lines: string[], sourceFile: string) {
    this.#debugInfo = new DebugInfo(
      lines.filter((line) => line.startsWith("!")),
      sourceFile,
    );
    this.module = {
      types: new Map(),
      globals: [],
      functions: [],
      aliases: new Map(),
      debugInfo: this.#debugInfo,
    };
    for (const line of lines) if (line.startsWith("attributes ")) this.#attributeGroup(new Tokens(line));
    for (const line of lines) if (!IGNORED_LINE.test(line)) this.#line(new Tokens(line));
  }

  #line(tokens: Tokens): void {
    const parser = new OperationParser(tokens, this.module);
    if (tokens.accept("}")) this.#open = undefined;
    else if (this.#open) this.#withinFunction(this.#open, tokens, parser);
    else if (tokens.peek().startsWith("%")) this.#type(tokens, parser);
    else if (tokens.peek().startsWith("@")) this.#global(tokens, parser);
    else if (tokens.accept("define")) this.#open = this.#function(tokens, parser);
    else if (tokens.accept("declare")) this.#function(tokens, parser);
    if (tokens.peek() !== "") tokens.fail();
  }

  #attributeGroup(tokens: Tokens): void {
    tokens.expect("attributes");
    const [name, attributes] = [tokens.take(), [] as string[]];
    tokens.expect("=", "{");
    while (!tokens.accept("}"))
      attributes.push(tokens.take() + (tokens.accept("=") ? `=${tokens.take()}` : tokens.bracketed()));
    this.#attributeGroups.set(name, attributes);
  }

  #type(tokens: Tokens, parser: OperationParser): void {
    const name = tokens.name("%");
    tokens.expect("=", "type");
    if (!tokens.accept("opaque")) this.module.types.set(name, parser.type());
  }

  #linkage(tokens: Tokens): string | undefined {
    const [linkage] = tokens.takeAll(LINKAGES);
    tokens.takeAll(IGNORED);
    return linkage;
  }

  #global(tokens: Tokens, parser: OperationParser): void {
    const name = tokens.name("@");
    tokens.expect("=");
    const [linkage, isThreadLocal] = [this.#linkage(tokens), tokens.accept("thread_local")];
    tokens.takeAll(IGNORED);
    if (tokens.accept("alias")) {
      parser.type();
      tokens.bracketed();
      tokens.expect(",", "ptr");
      this.module.aliases.set(name, tokens.name("@"));
      return;
    }
    const isConstant = tokens.accept("constant");
    if (!isConstant) tokens.expect("global");
    const type = parser.type();
    const initializer = linkage === "external" ? undefined : parser.value(type);
    if (tokens.accept(",", "section")) tokens.take();
    if (tokens.accept(",", "comdat")) tokens.bracketed();
    const align = tokens.accept(",", "align") ? tokens.number() : undefined;
    const debugNode = this.#debugNode(tokens);
    this.module.globals.push({
      name,
      linkage,
      type,
      isConstant,
      isThreadLocal,
      initializer,
      align,
      debugNode,
    });
  }

  #function(tokens: Tokens, parser: OperationParser): IrFunction {
    // A declaration has its metadata first, where a definition has it last.
    this.#debugNode(tokens);
    const [linkage, returning, returns] = [this.#linkage(tokens), parser.passing(), parser.type()];
    const fn: IrFunction = {
      name: tokens.name("@"),
      linkage,
      returning,
      returns,
      parameters: [],
      attributes: [],
      blocks: [],
    };
    tokens.expect("(");
    tokens.list(")", () => {
      if (tokens.accept("...")) fn.isVariadic = true;
      else
        fn.parameters.push({
          type: parser.type(),
          ...parser.passing(),
          name: tokens.peek()[0] === "%" ? tokens.name("%") : "",
        });
    });
    tokens.takeAll(IGNORED);
    if (tokens.peek().startsWith("#"))
      fn.attributes = [...(this.#attributeGroups.get(tokens.take()) ?? tokens.fail())];
    if (tokens.accept("comdat")) tokens.bracketed();
    if (tokens.accept("align")) tokens.number();
    if (tokens.accept("personality")) parser.value();
    const node = this.#debugNode(tokens);
    if (tokens.accept("{") && node) [fn.line, fn.debugNode] = [this.#debugInfo.lineOfFunction(node), node];
    this.module.functions.push(fn);
    return fn;
  }

  #withinFunction({ blocks, line }: IrFunction, tokens: Tokens, parser: OperationParser): void {
    if (tokens.peek(1) === ":") {
      blocks.push({ label: tokens.name(""), instructions: [] });
      tokens.take();
      return;
    }
    if (tokens.accept("#dbg_declare", "(")) {
      this.#declarations = [...(this.#declarations ?? []), this.#declaration(tokens, parser)];
      return;
    }
    const result = tokens.peek(1) === "=" ? tokens.name("%") : undefined;
    tokens.accept("=");
    const instruction: Instruction = Object.assign(parser.operation(), { result });
    const node = this.#debugNode(tokens);
    if (node && line !== undefined) instruction.location = this.#debugInfo.location(node);
    if (this.#declarations) instruction.declarations = this.#declarations;
    this.#declarations = undefined;
    (blocks.at(-1) ?? tokens.fail()).instructions.push(instruction);
  }

  #declaration(tokens: Tokens, parser: OperationParser): Declaration {
    const address = parser.value();
    const [variable = "", expression = ""] = tokens.accept(",")
      ? tokens.list(")", () => tokens.take() + tokens.bracketed())
      : tokens.fail();
    return { address, variable, expression };
  }

  /** Reads the attached metadata, of which only `!dbg` is of use. */
  #debugNode(tokens: Tokens): string | undefined {
    let node: string | undefined;
    while (tokens.peek().startsWith("!") || (tokens.peek(1).startsWith("!") && tokens.accept(","))) {
      const [kind, attached] = [tokens.take(), tokens.take()];
      if (kind === "!dbg") node = attached;
    }
    return node;
  }
}

/** Functions that were written in `sourceFile` get lines. */
export function parseModule(text: string, sourceFile: string): Module {
  // A switch goes on over several lines.
  return new ModuleParser(text.replace(/\n(?= {4}[^#]| {2}\])/g, " ").split("\n"), sourceFile).module;
}
