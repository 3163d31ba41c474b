import fc from "fast-check";
import { expect, test } from "vitest";
import { regionOf, Viewport } from "../../web/view/viewport.ts";

const viewOf = (size, canvas, region = regionOf(size)) => new Viewport(size, region, canvas, "grid", 12);
const CANVASES = [
  [900, 560],
  [340, 520],
];

test.each(CANVASES)("on %i×%i, the square under the wheel stays under it", (...canvas) => {
  const size = { rows: 400, cols: 400 };
  for (const square of [
    [400, 400],
    [1, 1],
    [1, 400],
    [200, 390],
    [137, 251],
  ]) {
    let view = viewOf(size, canvas);
    const pointer = view.centreOf(square);
    for (const factor of [...new Array(20).fill(1.26), ...new Array(15).fill(1 / 1.26)]) {
      view = viewOf(size, canvas, view.moved(pointer, pointer, factor));
      expect([view.zoomed, view.squareAt(pointer)]).toEqual([true, square]);
    }
  }
});

test("no run of pans and zooms loses the board, and zooming out always ends on the whole", () => {
  const side = fc.constantFrom(1, 3, 8, 100, 5000);
  const point = fc.tuple(fc.integer({ min: -200, max: 1100 }), fc.integer({ min: -200, max: 700 }));
  const moves = fc.array(fc.tuple(point, point, fc.constantFrom(1, 1, 0.5, 1.1, 2, 8)), { maxLength: 12 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.constantFrom(...CANVASES),
      fc.boolean(),
      moves,
      (rows, cols, canvas, cropped, run) => {
        const size = { rows, cols };
        const crop = [
          [1, 1],
          [Math.ceil(rows / 2), Math.ceil(cols / 9)],
        ];
        let view = viewOf(size, canvas, regionOf(size, cropped ? crop : undefined));
        for (const move of run) {
          view = viewOf(size, canvas, view.moved(...move));
          const [[top, left], [bottom, right]] = view.corners;
          expect([top >= 1, left >= 1, bottom <= rows, right <= cols]).toEqual([true, true, true, true]);
          expect(Math.min(view.width, view.height)).toBeGreaterThan(27);
          expect(
            Math.min(view.x, view.y, canvas[0] - view.x - view.width, canvas[1] - view.y - view.height),
          ).toBeGreaterThan(0);
        }
        expect(view.moved(view.middle, view.middle, 0)).toEqual({ top: 0, left: 0, rows, cols });
      },
    ),
    { seed: 7, numRuns: 1500 },
  );
});

test.each([
  [3, 200, 3, 2],
  [20, 20, 5, 1],
])("panning %i×%i, cropped to %i rows, never trades squares for blank canvas", (rows, cols, shown, zoom) => {
  const [size, canvas] = [{ rows, cols }, [900, 420]];
  const crop = [
    [1, 1],
    [shown, 20],
  ];
  let view = viewOf(size, canvas, regionOf(size, crop));
  view = viewOf(size, canvas, view.moved(view.middle, view.middle, zoom));
  const { width, height } = view;
  for (const to of [
    [0, 0],
    [0, 0],
    [900, 420],
  ]) {
    view = viewOf(size, canvas, view.moved(view.middle, to));
    expect(Math.min(view.width - width, view.height - height)).toBeGreaterThan(-1e-6);
  }
});
