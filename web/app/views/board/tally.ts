// A field in numbers: how many squares it reaches, its layers, and its farthest squares.
import { countLayers, type Field } from "../../../model/field.js";
import { inSlices, type Paced } from "../../../model/pacing.js";
import { type Square, squareAt } from "../../../model/square.js";

const FARTHEST_NAMED = 4;
/** More layers are those of a corridor. Their chart would be flat, and their counts as large as the field. */
const MOST_CHARTED = 1_000_000;

export interface Tally {
  field: Field;
  reached: number;
  /** The largest distance, or in a field of regions their number. */
  last: number;
  farthest: { count: number; named: Square[] };
  layers?: Uint32Array;
  largestLayer: number;
}

export function* tallyOf(field: Field, isOfRegions: boolean): Paced<Tally> {
  const { distances } = field;
  const tally = { reached: 0, last: 0, count: 0 };
  const named = new Int32Array(FARTHEST_NAMED);
  yield* inSlices(distances.length, (from, to) => {
    let { reached, last, count } = tally;
    for (let index = from; index < to; index++) {
      const distance = distances[index] as number;
      reached += 1 + (distance >> 31);
      if (distance < last) continue;
      if (distance > last) count = 0;
      last = distance;
      if (count < FARTHEST_NAMED) named[count] = index;
      count++;
    }
    Object.assign(tally, { reached, last, count });
  });
  const { reached, last, count } = tally;
  const layers = isOfRegions || last <= MOST_CHARTED ? yield* countLayers(distances, last) : undefined;
  let largestLayer = 0;
  yield* inSlices(layers?.length ?? 0, (from, to) => {
    for (const size of layers?.subarray(from, to) ?? []) largestLayer = Math.max(largestLayer, size);
  });
  const farthest = { count, named: Array.from(named.subarray(0, count), (index) => squareAt(field, index)) };
  return { field, reached, last, farthest, layers, largestLayer };
}
