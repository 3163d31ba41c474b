import { computed, type ReadonlySignal } from "@preact/signals-core";

/** A record that counts as changed only when one of its parts has, so that no work starts twice. */
export function distinct<Parts extends object>(
  read: () => Parts | undefined,
): ReadonlySignal<Parts | undefined> {
  let last: Parts | undefined;
  return computed(() => {
    const next = read();
    if (!last || !next || !hasSameParts(last, next)) last = next;
    return last;
  });
}

export const hasSameParts = <Parts extends object>(a: Parts, b: Parts): boolean =>
  (Object.keys(a) as (keyof Parts)[]).every((key) => a[key] === b[key]);
