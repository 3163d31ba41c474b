// The part of LLVM's IR that clang makes of C and C++ before it optimises. Names are held without their % or @.
import type { DebugInfo, SourceLocation } from "./debug-info.js";

export type { SourceLocation };

export type Type =
  | { kind: "void" | "ptr" | "float" | "double" | "fp128" }
  | { kind: "int"; bits: number }
  | { kind: "array"; length: number; element: Type }
  | { kind: "struct"; fields: Type[]; isPacked?: boolean }
  | { kind: "named"; name: string };

export type IrValue = { type: Type } & (
  | { kind: "local" | "global"; name: string }
  | { kind: "int"; value: bigint }
  /** A floating-point number, a string of bytes, `null`, `undef`, `poison` or `zeroinitializer`. */
  | { kind: "literal"; text: string }
  | { kind: "aggregate"; elements: IrValue[] }
  | { kind: "expression"; operation: Operation }
);

export const BINARY_OPS = [
  ...["add", "sub", "mul", "sdiv", "udiv", "srem", "urem", "shl", "lshr", "ashr", "and", "or", "xor"],
  ...["fadd", "fsub", "fmul", "fdiv", "frem"],
] as const;
export const CAST_OPS = [
  ...["trunc", "zext", "sext", "ptrtoint", "inttoptr", "bitcast"],
  ...["fptrunc", "fpext", "fptosi", "fptoui", "sitofp", "uitofp"],
] as const;
export type BinaryOp = (typeof BINARY_OPS)[number];
export type CastOp = (typeof CAST_OPS)[number];

/** How an argument or a result is passed. Attributes that only promise something to the optimiser are not kept. */
export interface Passing {
  extension?: "signext" | "zeroext";
  byval?: Type;
  sret?: Type;
  align?: number;
  /** Whether it is a C++ reference, or `this`. */
  isReference?: boolean;
}

/** `type` is that of the result. A store's operands are the value and the address; a call's, the callee and the arguments. */
export type Operation = { type: Type; operands: IrValue[] } & (
  | { op: BinaryOp | CastOp | "fneg" | "select" | "freeze" | "ret" | "unreachable"; flags?: string[] }
  | { op: "alloca"; allocated: Type; align: number }
  /** Accesses to different named objects never overlap. */
  | { op: "load" | "store"; align?: number; isVolatile?: boolean; object?: string }
  | { op: "getelementptr"; source: Type; flags?: string[] }
  | { op: "icmp" | "fcmp"; predicate: string }
  /** A switch has its default first. A phi has a label for each operand. */
  | { op: "br" | "switch" | "phi"; labels: string[] }
  | { op: "extractvalue" | "insertvalue"; indices: number[] }
  /** `fixed` is the types of a variadic callee's own parameters. */
  | { op: "call"; passing: Passing[]; returning?: Passing; fixed?: Type[] }
);

/** Says where a variable of the source lies. `variable` names a node of the debug information. */
export interface Declaration {
  address: IrValue;
  variable: string;
  expression: string;
}

/** Its `declarations` take effect just before it. */
export type Instruction = Operation & {
  result?: string;
  location?: SourceLocation;
  declarations?: Declaration[];
};
export type InstructionOf<Op extends Operation["op"]> = Instruction & { op: Op };

export interface Block {
  label: string;
  instructions: Instruction[];
}

export interface Parameter extends Passing {
  type: Type;
  name: string;
}

export interface IrFunction {
  name: string;
  linkage?: string;
  returns: Type;
  returning?: Passing;
  parameters: Parameter[];
  isVariadic?: boolean;
  /** As written, such as `nounwind`. */
  attributes: string[];
  /** None for a declaration. */
  blocks: Block[];
  /** The line of its head, if it is in the student's source. Only such a function has locations. */
  line?: number;
  debugNode?: string;
}

export interface Global {
  name: string;
  linkage?: string;
  type: Type;
  isConstant?: boolean;
  isThreadLocal?: boolean;
  /** Absent for a declaration. */
  initializer?: IrValue;
  debugNode?: string;
  align?: number;
}

export interface Module {
  /** An opaque type has no entry. */
  types: Map<string, Type>;
  globals: Global[];
  functions: IrFunction[];
  /** Other names for functions. */
  aliases: Map<string, string>;
  debugInfo: DebugInfo;
}
