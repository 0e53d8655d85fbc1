// Chooses a colour for each region so that neighbours differ most, to colour-blind eyes too.
// The report has a port of this, in cats/colours.py.

import { LETTERS } from "./board.js";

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
function paintedColours(regions) {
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

/** Its lightness, redness and yellowness. @param {string} hex */
export const inOpponents = (hex) => appearances(lightOf(hex))[0];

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
 * How a board is to be coloured.
 * @typedef {object} Look
 * @property {string[]} [wishes] by region: a colour's name or "bold" to stand out, or "" not to
 * @property {boolean} [isPainted] its letters say which colours it has, as in the editor
 * @property {string} [name] of the picture that it is
 */
/** @typedef {"bold" | "calm" | undefined} Tone */
/** @typedef {(colour: string, tone: Tone) => string} Palette gives a hex value */

// Thinned, red would pass for pink, and sky for blue, so they come last.
const FIRST_CHOICES = {
  bold: ["red", "blue", "green", "purple", "orange", "teal", "pink"],
  calm: ["yellow", "blue", "green", "purple", "orange", "pink", "teal", "grey", "lime", "brown"],
};

/** A board whose every colour is named has no ground. @param {string[]} [wishes] @returns {Tone[]} */
export const tonesOf = (wishes = []) =>
  wishes.every((wish) => COLOURS.includes(wish))
    ? []
    : wishes.map((wish) => (wish ? "bold" : "calm"));

/** The wishes of a painted board, of which these letters were drawn. @param {string} drawn */
export const wishesOf = (drawn) =>
  drawn ? Array.from(LETTERS, (letter) => (drawn.includes(letter) ? "bold" : "")) : undefined;

/**
 * @param {number[]} regions by square @param {Palette} palette @param {Look} [look]
 * @returns {{colours: string[], tones: Tone[]}} by region
 */
export function colouring(regions, palette, { wishes, isPainted } = {}) {
  const tones = tonesOf(wishes);
  const painted = isPainted && paintedColours(regions);
  if (painted) return { colours: painted, tones };
  const used = [...new Set(regions)];
  /** @type {string[]} */
  const colours = [];
  for (const [turn, region] of used.entries())
    colours[region] = wishes?.[region] ?? brushColour(turn);
  const free = used.filter((region) => !wishes || !COLOURS.includes(colours[region]));
  const groups = wishes ? Object.entries(FIRST_CHOICES) : [];
  // Each board starts somewhere else in the lists, so that a week is not all one colour.
  const start = regions.reduce((sum, region) => sum + region, 0) % 4;
  for (const [tone, choices] of groups) {
    const first = [...choices.slice(start, 7), ...choices];
    for (const region of free.filter((one) => tones[one] === tone))
      colours[region] = [...first, ...COLOURS].find((name) => !colours.includes(name)) ?? first[0];
  }
  const hexes = colours.map((colour, region) => palette(colour, tones[region]));
  separateNeighbours(regions, free, colours, hexes, tones);
  return { colours, tones };
}

/** @type {Record<string, Record<string, number>>} */
const likenesses = {};

/** @param {string} one @param {string} other both hex values */
function likeness(one, other) {
  likenesses[one] ??= {};
  likenesses[one][other] ??= 1 / (0.01 + colourDistance(one, other)) ** 3;
  return likenesses[one][other];
}

/**
 * Swaps the colours of two free regions of one tone for as long as that helps.
 * @param {number[]} regions by square @param {number[]} free @param {string[]} colours
 * @param {string[]} hexes @param {Tone[]} tones
 */
function separateNeighbours(regions, free, colours, hexes, tones) {
  const pairs = neighbourPairs(regions);
  const confusion = () => pairs.reduce((sum, [a, b]) => sum + likeness(hexes[a], hexes[b]), 0);
  /** @param {number} a @param {number} b */
  function swap(a, b) {
    for (const list of [colours, hexes]) [list[a], list[b]] = [list[b], list[a]];
  }
  for (let least = confusion(), isImproving = true; isImproving; ) {
    isImproving = false;
    for (const a of free) {
      for (const b of free.filter((region) => region > a && tones[region] === tones[a])) {
        swap(a, b);
        const tried = confusion();
        // Browsers round differently, which must not break the ties of a symmetric board.
        if (tried < least * (1 - 1e-9)) [least, isImproving] = [tried, true];
        else swap(a, b);
      }
    }
  }
}

/** The colours of the style sheet. @param {(property: string) => string} read @returns {Palette} */
export function paletteFrom(read) {
  const strength = Number.parseFloat(read("--calm-strength")) / 100;
  /** @param {string} hex */
  const thinned = (hex) =>
    hex.replace(/\w\w/g, (pair) =>
      Math.round(255 - strength * (255 - Number.parseInt(pair, 16))).toString(16),
    );
  const shades = Object.fromEntries(
    COLOURS.map((name) => {
      const plain = read(`--region-${name}`);
      return [name, { plain, bold: read(`--bold-${name}`), calm: thinned(plain) }];
    }),
  );
  return (name, tone) => shades[name][tone ?? "plain"];
}

export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  return paletteFrom((property) => style.getPropertyValue(property).trim());
}
