// How libc++ lays out its containers, with pointers of 8 bytes.
import type { DebugInfo, MetadataNode } from "../ir/debug-info.js";
import { roundUp } from "../ir/layout.js";
import type { Discipline, FieldSymbol, Storage, TypeId, TypeSymbol } from "../replay/symbols.js";

export interface TypeSource {
  info: DebugInfo;
  idOf(node: string | undefined): TypeId;
  get(id: TypeId): TypeSymbol;
  add(type: TypeSymbol): TypeId;
  resolve(node: string | undefined): MetadataNode;
  fieldsOf(node: MetadataNode): FieldSymbol[];
  struct(node: MetadataNode): TypeSymbol;
  /** Runs once every type that is being described is known. */
  later(work: () => void): void;
}

const ADAPTORS: Record<string, Discipline> = { queue: "queue", stack: "stack", priority_queue: "heap" };

// The numbers below are offsets in bytes. In a tree's node, the value follows three pointers and a byte for the colour.

const tree = ({ align }: TypeSymbol): Storage => ({
  form: "tree",
  root: 8,
  size: 16,
  left: 0,
  right: 8,
  value: roundUp(25, align),
});
const hashed = (): Storage => ({ form: "linked", first: 16, size: 24, next: 0, value: 16 });

const STORAGES: Record<string, (element: TypeSymbol) => Storage> = {
  vector: ({ kind }) =>
    kind === "bool" ? { form: "bits", words: 0, size: 8 } : { form: "span", begin: 0, end: 8 },
  deque: ({ bytes }) => ({
    form: "blocks",
    table: 8,
    start: 32,
    size: 40,
    blockLength: bytes < 256 ? Math.floor(4096 / bytes) : 16,
  }),
  list: () => ({ form: "linked", first: 8, size: 16, next: 8, value: 16 }),
  ...Object.fromEntries(
    ["set", "multiset", "map", "multimap"].flatMap((name) => [
      [name, tree],
      [`unordered_${name}`, hashed],
    ]),
  ),
};

function pairOf(types: TypeSource, first: TypeId, second: TypeId): TypeId {
  const [a, b] = [types.get(first), types.get(second)];
  const [offset, align] = [roundUp(a.bytes, b.align), Math.max(a.align, b.align)];
  const fields = [
    { name: "first", type: first, offset: 0 },
    { name: "second", type: second, offset },
  ];
  return types.add({ kind: "struct", fields, bytes: roundUp(offset + b.bytes, align), align });
}

/** Nothing, for a type whose insides would tell a student nothing. */
export function libraryType(types: TypeSource, node: MetadataNode, bytes: number): TypeSymbol | undefined {
  const templateOf = ({ name = "" }: MetadataNode) => name.replace(/<.*/, "");
  const parametersOf = ({ templateParams }: MetadataNode) =>
    types.info.list(templateParams).map((name) => types.info.node(name));
  const [name, [first, second]] = [templateOf(node), parametersOf(node)];
  if (!first) return undefined;
  const discipline = ADAPTORS[name] ?? (name === "deque" || name === "list" ? "deque" : undefined);
  const storageOf = STORAGES[name in ADAPTORS ? templateOf(types.resolve(second?.type)) : name];
  if (storageOf) {
    // Its element and its storage are placeholders until the types are all known.
    const container: TypeSymbol = {
      kind: "container",
      element: 0,
      storage: hashed(),
      discipline,
      bytes,
      align: 8,
    };
    // A struct may hold a container of its own kind.
    types.later(() => {
      const key = types.idOf(first.type);
      container.element = name.endsWith("map") ? pairOf(types, key, types.idOf(second?.type)) : key;
      container.storage = storageOf(types.get(container.element));
    });
    return container;
  }
  switch (name) {
    case "pair":
    case "__tuple_impl":
      return types.struct(node);
    case "array":
    case "__wrap_iter": {
      const [only] = types.fieldsOf(node);
      return only && types.get(only.type);
    }
    case "tuple": {
      const inner = types.get(types.fieldsOf(node)[0]?.type ?? types.idOf(undefined));
      return inner.kind === "struct" ? { ...inner, kind: "tuple" } : undefined;
    }
    case "basic_string":
      return { kind: "string", element: types.idOf(first.type), tag: 23, data: 0, size: 8, bytes, align: 8 };
    case "bitset": {
      const element = types.add({ kind: "bool", bytes: 1, align: 1 });
      const length = Number(first.value?.split(" ")[1]);
      return { kind: "container", element, storage: { form: "bits", length }, bytes, align: 8 };
    }
    default:
      return undefined;
  }
}
