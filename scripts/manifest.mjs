// The custom-elements manifest, from the documented members of the element's own types.
import { read } from "./shell.mjs";

/** @param {string} file @param {string} name */
function membersOf(file, name) {
  const body = new RegExp(`interface ${name}\\b.*?\\n}`, "s").exec(read(file))?.[0] ?? "";
  return [...body.matchAll(/\/\*\* (.*?) \*\/\s+(readonly )?"?([\w-]+)"?(\(.*?\))?: (.*);/g)].map(
    ([, description, readonly, name = "", parameters, type]) => ({
      kind: parameters ? "method" : "field",
      name,
      description,
      ...(parameters
        ? { return: { type: { text: type } } }
        : { type: { text: type }, readonly: Boolean(readonly) }),
    }),
  );
}

export function customElementsManifest() {
  const properties = membersOf("web/element/properties.ts", "BoardProperties");
  const styles = read("web/element/styles/theme.css") + read("web/element/panels/shell.ts");
  const declaration = { name: "LeaperBoard", module: "dist/lib/element.js" };
  const element = {
    kind: "class",
    name: declaration.name,
    customElement: true,
    tagName: "leaper-board",
    description: "A live figure of breadth-first search on a chessboard.",
    attributes: properties.map(({ name, description }) => ({
      name: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      fieldName: name,
      description,
    })),
    members: [...properties, ...membersOf("web/element/index.ts", "LeaperBoard")],
    events: membersOf("web/element/index.ts", "LeaperEvents").map(({ kind, ...event }) => ({
      ...event,
      readonly: undefined,
    })),
    cssProperties: [...new Set(styles.match(/--leaper-[a-z-]+/g))].map((name) => ({ name })),
  };
  const exports = [{ kind: "custom-element-definition", name: element.tagName, declaration }];
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: declaration.module, declarations: [element], exports }],
  };
}
