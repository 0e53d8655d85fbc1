// Chooses a colour for each region so that neighbours differ most, to colour-blind eyes too.

import { range } from "../support/lists.js";

/** Small boards use only the first few, which are the easiest to tell apart and to name. */
export const COLOURS = [
  ...["yellow", "blue", "red", "green", "purple", "orange"],
  ...["grey", "pink", "teal", "brown", "lime", "sky"],
];

/** The editor's brush for a region. @param {number} region */
export const brushColour = (region) => COLOURS[region % COLOURS.length];

/**
 * The colours that a board was painted in, by region. Null if its letters would use one twice
 * while another is free.
 * @param {number[]} regions by square
 */
export function paintedColours(regions) {
  /** @type {string[]} */
  const colours = [];
  for (const region of regions) colours[region] = brushColour(region);
  const different = new Set(colours.filter(Boolean)).size;
  return different === Math.min(new Set(regions).size, COLOURS.length) ? colours : null;
}

/** @typedef {number[]} Colour red, green and blue light, each from 0 to 1 */

/**
 * A colour as seen with full colour vision, without red or green cones, and without blue cones.
 * Each gives lightness and two opponent channels, of which a dichromat lacks one.
 * @param {Colour} colour
 */
function appearances([red, green, blue]) {
  const long = Math.cbrt(0.412 * red + 0.536 * green + 0.052 * blue);
  const medium = Math.cbrt(0.212 * red + 0.681 * green + 0.107 * blue);
  const short = Math.cbrt(0.088 * red + 0.282 * green + 0.63 * blue);
  const lightness = (long + medium) / 2;
  const redGreen = 2.2 * (long - medium);
  return [
    [lightness, redGreen, 0.8 * (lightness - short)],
    [medium, 0, 0.8 * (medium - short)],
    [long, 0, 0.8 * (long - short)],
    [lightness, redGreen, 0],
  ];
}

/** @param {string} hex such as "#ffe08a" @returns {Colour} */
function lightOf(hex) {
  const channel = (/** @type {number} */ at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [1, 3, 5].map((at) => channel(at) ** 2.2);
}

/** How far apart two colours are to the eye that finds them most alike. @param {string} first @param {string} second */
export function colourDistance(first, second) {
  const [one, other] = [first, second].map((hex) => appearances(lightOf(hex)));
  return Math.min(
    ...one.map((seen, eye) => Math.hypot(...seen.map((part, axis) => part - other[eye][axis]))),
  );
}

/** The pairs of regions that share an edge. @param {number[]} regions */
export function neighbourPairs(regions) {
  const size = Math.sqrt(regions.length);
  /** @type {Map<string, number[]>} */
  const pairs = new Map();
  for (const [square, region] of regions.entries()) {
    for (const other of [regions[square - size], square % size ? regions[square - 1] : undefined]) {
      if (other === undefined || other === region) continue;
      const pair = [Math.min(region, other), Math.max(region, other)];
      pairs.set(String(pair), pair);
    }
  }
  return [...pairs.values()];
}

/**
 * Swaps two regions' colours for as long as that helps. Past twelve regions, colours repeat.
 * @param {number[]} regions by square @param {string[]} palette the hex value of each of COLOURS
 * @returns {string[]} a name from COLOURS, by region
 */
export function assignColours(regions, palette) {
  const used = [...new Set(regions)];
  const pairs = neighbourPairs(regions);
  const likeness = palette.map((a) => palette.map((b) => 1 / (0.01 + colourDistance(a, b)) ** 3));
  const colours = range(Math.max(...used) + 1).map(
    (region) => used.indexOf(region) % COLOURS.length,
  );
  const confusion = () => pairs.reduce((sum, [a, b]) => sum + likeness[colours[a]][colours[b]], 0);
  /** @param {number} a @param {number} b */
  const swap = (a, b) => {
    [colours[a], colours[b]] = [colours[b], colours[a]];
  };
  for (let least = confusion(), isImproving = true; isImproving; ) {
    isImproving = false;
    for (const a of used) {
      for (const b of used.filter((region) => region > a)) {
        swap(a, b);
        const tried = confusion();
        if (tried < least) [least, isImproving] = [tried, true];
        else swap(a, b);
      }
    }
  }
  return colours.map((colour) => COLOURS[colour]);
}
