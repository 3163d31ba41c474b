// The board from afar, where a square is a few pixels or far less.
//
// Picking one square for each pixel would beat against the piece's pattern of parities and give
// moiré. So each texel is the mean of a block whose side is a multiple of that pattern's period.
// A large block is sampled by a small one placed at random in it, which bounds the cost by the
// canvas and turns what aliasing is left into fine noise.
import { type Rgb, shadesOf } from "./palette.js";
import { blankPen, hatching, type Pen } from "./patterns.js";
import type { Ground, Theme } from "./scene.js";
import type { Corners, Viewport } from "./viewport.js";

// After the palette's 256 places.
const WALL = 256;
const UNKNOWN = 257;
const UNREACHABLE = 258;
const MARKED = 259;
const DIMMED = 260;

function rgbOf(colour: string): Rgb {
  const pen = blankPen(1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pen.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}

/** Two channels to a word, so that a sum of up to 256 colours takes two additions each. */
function colourTable(table: Rgb[], theme: Theme): Int32Array {
  const words = new Int32Array(4 * DIMMED);
  const paper = rgbOf(theme.background);
  const put = (place: number, [red, green, blue]: Rgb) =>
    words.set([red | (blue << 16), green | (255 << 16)], 2 * place);
  const extras = [
    [WALL, rgbOf(theme.wall)],
    [UNKNOWN, rgbOf(theme.square)],
    [MARKED, rgbOf(theme.mark)],
  ] as const;
  for (const [place, rgb] of [...table.entries(), ...extras]) {
    const faded = (channel: 0 | 1 | 2) => 0.3 * rgb[channel] + 0.7 * paper[channel];
    put(place, rgb);
    put(DIMMED + place, [faded(0), faded(1), faded(2)]);
  }
  return words;
}

const jitter = (seed: number, range: number) =>
  range > 1 ? (Math.imul(seed ^ (seed >>> 7), 0x9e3779b1) >>> 12) % range : 0;

function texelsOf(
  ground: Ground,
  theme: Theme,
  [[top, left], [bottom, right]]: Corners,
  tall: number,
  wide: number,
): ImageData {
  const { values, walls, marked, upTo, highlight, cols, period } = ground;
  const { table, placeOf } = shadesOf(ground.palette, ground.farthest);
  const colours = colourTable(table, theme);
  const blank = ground.finished ? UNREACHABLE : UNKNOWN;
  const image = new ImageData(Math.ceil((right - left + 1) / wide), Math.ceil((bottom - top + 1) / tall));
  const pixels = new Uint32Array(image.data.buffer);
  // Walls and marks are not periodic, and look grainy with fewer samples.
  const sampled = walls || marked || highlight !== undefined ? Math.max(4, period) : period;

  for (let y = 0, texel = 0; y < image.height; y++) {
    const blockRows = Math.min(tall, bottom - top + 1 - y * tall);
    const sampleRows = Math.min(blockRows, sampled);
    const row = top - 1 + y * tall + jitter(y, blockRows - sampleRows + 1);
    for (let x = 0; x < image.width; x++, texel++) {
      const blockCols = Math.min(wide, right - left + 1 - x * wide);
      const sampleCols = Math.min(blockCols, sampled);
      const first = row * cols + left - 1 + x * wide + jitter(texel, blockCols - sampleCols + 1);
      let redBlue = 0;
      let greenAlpha = 0;
      let lit = -1;
      for (let k = 0; k < sampleRows; k++) {
        for (let index = first + k * cols, end = index + sampleCols; index < end; index++) {
          const value = values[index] as number;
          let place =
            value >= 0 && value <= upTo
              ? placeOf(value)
              : walls?.[index]
                ? WALL
                : value < 0
                  ? blank
                  : UNKNOWN;
          if (marked?.[index]) place = MARKED;
          if (highlight !== undefined) {
            if (value === highlight) lit = place;
            place += DIMMED;
          }
          redBlue += colours[2 * place] as number;
          greenAlpha += colours[2 * place + 1] as number;
        }
      }
      let share = 1 / (sampleRows * sampleCols);
      if (lit >= 0)
        [redBlue, greenAlpha, share] = [colours[2 * lit] as number, colours[2 * lit + 1] as number, 1];
      // Unreachable squares are clear, for the hatching beneath. A little colour outweighs them.
      const alpha = greenAlpha >>> 16;
      const mean = 255 / alpha;
      const opacity = Math.min(255, 3 * alpha * share);
      pixels[texel] =
        ((redBlue & 0xffff) * mean) |
        (((greenAlpha & 0xffff) * mean) << 8) |
        (((redBlue >>> 16) * mean) << 16) |
        (opacity << 24);
    }
  }
  return image;
}

const drawn = new WeakMap<Ground, { key: string; picture: HTMLCanvasElement }>();

export function paintOverview(pen: Pen, view: Viewport, ground: Ground, theme: Theme): void {
  const density = pen.getTransform().a;
  // Texels of about a CSS pixel: finer ones cost more and show nothing more.
  const block = (cell: number) =>
    cell * density >= 2.5 ? 1 : ground.period * Math.ceil(1 / cell / ground.period);
  const [tall, wide] = [block(view.cellHeight), block(view.cellWidth)];
  const [[top, left], last] = view.corners;
  // Blocks are tied to the board and not to the view, so that panning does not shimmer.
  const first = [top - ((top - 1) % tall), left - ((left - 1) % wide)] as const;
  const [across, down] = [view.cellWidth * wide, view.cellHeight * tall];
  const zoom = tall * wide === 1 ? Math.ceil(view.cell * density) : 1;

  const key = JSON.stringify([first, last, tall, wide, theme]);
  let picture = drawn.get(ground)?.key === key ? drawn.get(ground)?.picture : undefined;
  if (!picture) {
    const texels = texelsOf(ground, theme, [first, last], tall, wide);
    const small = blankPen(texels.width, texels.height);
    small.putImageData(texels, 0, 0);
    picture = small.canvas;
    drawn.set(ground, { key, picture });
  }
  const [width, height] = [picture.width * across, picture.height * down];
  if (zoom > 1) {
    // Enlarging by a whole number first, then shrinking smoothly, keeps squares crisp and even.
    const large = blankPen(picture.width * zoom, picture.height * zoom);
    large.imageSmoothingEnabled = false;
    large.drawImage(picture, 0, 0, large.canvas.width, large.canvas.height);
    picture = large.canvas;
  }
  pen.fillStyle = hatching(pen, theme);
  pen.fillRect(view.x + 1, view.y + 1, view.width - 2, view.height - 2);
  const [x, y] = view.centreOf(first);
  pen.drawImage(picture, x - view.cellWidth / 2, y - view.cellHeight / 2, width, height);
}
