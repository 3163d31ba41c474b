// A link that carries a whole problem or homework, as deflated JSON.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { fileFault, MOST, parseFile } from "../../judge/file/validate.js";

export function fragmentOf(file: object): string {
  const bytes = deflateSync(strToU8(JSON.stringify(file)), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `file=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Nothing, for any other link. */
export function fileInLink(fragment: string): unknown {
  const [, packed] = /^#?file=([^&]*)/.exec(fragment) ?? [];
  if (packed === undefined) return undefined;
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    return parseFile(strFromU8(inflateSync(bytes, { out: new Uint8Array(3 * MOST.textBytes) })));
  } catch {
    throw fileFault("", (t) => t.brokenLink);
  }
}

/** The same content has the same id on every device. */
export function idOf(content: unknown): string {
  let hash = 0xcbf2_9ce4_8422_2325n;
  for (const byte of strToU8(JSON.stringify(content)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100_0000_01b3n);
  return hash.toString(36);
}
