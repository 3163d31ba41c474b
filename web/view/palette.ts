import type { Values } from "../model/attributes.js";

// Viridis (van der Walt and Smith) and cividis (Nuñez, Anderton and Renslow), sampled at 17 points
// from d3-scale-chromatic, light to dark: the nearest squares are the brightest.
const RAMPS = {
  viridis:
    "fde725 d8e219 addc30 84d44b 5ec962 3fbc73 28ae80 1fa088 21918c 26828e 2c728e 33638d 3b528b 424086 472d7b 48186a 440154",
  cividis:
    "fdea45 f3da4f e2cb5c cebd68 bbaf71 a9a177 9a9478 8c8877 7f7c75 727071 62646f 51586e 3c4d6e 26426e 11366c 012b65 002051",
  parity: "f6d98b 33638d",
  // Paul Tol's light scheme, which the colour-blind can tell apart.
  regions: "77aadd ee8866 eedd88 44bb99 ffaabb 99ddff aaaa00 bbcc33",
};

export type Palette = Values["palette"] | "regions";

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Shades {
  /** Up to 256 colours. */
  table: Rgb[];
  /** The place in the table of a distance. */
  placeOf(distance: number): number;
}

export function shadesOf(palette: Palette, farthest: number): Shades {
  const stops = RAMPS[palette].split(" ").map((hex) => Number.parseInt(hex, 16));
  const cycles = palette === "parity" || palette === "regions";
  const last = cycles ? stops.length - 1 : Math.min(Math.max(farthest, 1), 255);
  const table = Array.from({ length: last + 1 }, (_, place): Rgb => {
    const at = (place * (stops.length - 1)) / last;
    const channel = (shift: number) => {
      const [below = 0, above = 0] = [Math.floor(at), Math.ceil(at)].map(
        (stop) => ((stops[stop] ?? 0) >> shift) & 255,
      );
      return Math.round(below + (above - below) * (at % 1));
    };
    return [channel(16), channel(8), channel(0)];
  });
  const scale = last / Math.max(farthest, 1);
  return {
    table,
    placeOf: (distance) => (cycles ? distance % stops.length : Math.min(last, distance * scale + 0.5) | 0),
  };
}

export const css = (rgb: Rgb): string => `rgb(${rgb})`;

/** The colour of a distance, and black or white, whichever reads better on it. */
export function coloursOf({ table, placeOf }: Shades, distance: number): { fill: string; ink: string } {
  const rgb = table[placeOf(distance)] as Rgb;
  const [red = 0, green = 0, blue = 0] = rgb.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return { fill: css(rgb), ink: 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff" };
}
