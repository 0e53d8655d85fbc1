// What a lattice shows: each square's colour, the lines between squares, and any marks.

import { median, range } from "../../support/lists.js";
import { patchOf } from "../editor/painting.js";

/** @import { Lattice, Pixels } from "./lattice.js" */
/** @typedef {number[]} Colour red, green and blue, each up to 255 */
/** @typedef {{a: number, b: number, apart: number}} Pair two squares, and how much divides them */
/**
 * @typedef {object} Mark
 * @property {number} square
 * @property {number} width in a square's widths
 * @property {number} fill the share of its box that is ink
 * @property {boolean} isCross it has the shape of one
 */

// In a square's widths from its centre. No cat, crown or cross covers most of its rim.
const RIM = 0.44;
const STEPS = range(9).map((step) => (step - 4) / 4);
// Where a line is measured, closely enough to fall between its dots.
const ALONG = range(20).map((step) => (step - 9.5) / 32);
// A mark is looked for at this many points each way, over this much of its square's width.
const [POINTS, SPAN] = [41, 0.82];
const LEAST_INK_POINTS = 6;

/** Math.hypot would take several times as long. @param {Colour} one @param {Colour} other */
export const distance = (one, other) =>
  Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);

/** @param {Colour[]} colours */
export const middleOf = (colours) =>
  range(3).map((channel) => median(colours.map((colour) => colour[channel])) ?? 0);

/** @param {Pixels} pixels @param {Lattice} lattice @param {number} square @param {number[]} offset */
function colourAt({ data, width }, { xs, ys, side }, square, [across, down]) {
  const [x, y] = [xs[square % xs.length], ys[Math.floor(square / xs.length)]];
  const at = 4 * (Math.round(y + down * side) * width + Math.round(x + across * side));
  return [data[at], data[at + 1], data[at + 2]];
}

/** False if they are not plain, as when the lattice cuts across the real squares. @param {Pixels} pixels @param {Lattice} lattice */
export function coloursIn(pixels, lattice) {
  const rim = STEPS.flatMap((along) => [-RIM, RIM].map((out) => [0.36 * along, out]));
  rim.push(...rim.map((offset) => offset.toReversed()));
  const largest = range(lattice.xs.length ** 2).map((square) => {
    const seen = rim.map((offset) => colourAt(pixels, lattice, square, offset));
    // The middle of the largest crowd, which a large piece does not shift as it would a median.
    const crowds = seen.map((one) => seen.filter((other) => distance(one, other) < 14));
    return crowds.sort((a, b) => b.length - a.length)[0];
  });
  return (
    largest.flat().length > (lattice.plain ?? 0) * rim.length * largest.length &&
    largest.map(middleOf)
  );
}

/** From a square's centre to the middle of a line, in its widths. @param {Lattice} lattice */
const halfPitchOf = ({ xs, side }) => (xs[xs.length - 1] - xs[0]) / (xs.length - 1) / side / 2;

/**
 * How much ink lies between each two neighbours, and round the board. There a square is paired with itself.
 * @param {Pixels} pixels @param {Lattice} lattice @param {Colour[]} colours
 */
export function linesIn(pixels, lattice, colours) {
  const [size, half] = [lattice.xs.length, halfPitchOf(lattice)];
  /** @param {number} a @param {number} b @param {number[]} way from `a` to the line @returns {Pair} */
  function measured(a, b, [across, down]) {
    const inks = ALONG.map((along) =>
      range(21).reduce((sum, point) => {
        const out = half + (point - 10) / 70;
        const offset = across ? [across * out, along] : [along, down * out];
        const seen = colourAt(pixels, lattice, a, offset);
        return sum + Math.min(distance(seen, colours[a]), distance(seen, colours[b]));
      }, 0),
    );
    // A border is solid. The weaker half leaves out a line's dashes, and a mark that spills over.
    const weaker = inks.sort((one, other) => one - other).slice(0, ALONG.length / 2);
    return { a, b, apart: weaker.reduce((sum, ink) => sum + ink) / weaker.length };
  }
  const lines = colours.flatMap((_, a) => [
    ...((a + 1) % size ? [measured(a, a + 1, [1, 0])] : []),
    ...(colours[a + size] ? [measured(a, a + size, [0, 1])] : []),
  ]);
  const frame = range(size).flatMap((at) =>
    [
      [at, 0, -1],
      [at * size, -1, 0],
      [at * size + size - 1, 1, 0],
      [at + size * (size - 1), 0, 1],
    ].map(([square, ...way]) => measured(square, square, way)),
  );
  return { lines, frame };
}

/** @param {Pixels} pixels @param {Lattice} lattice @param {Colour[]} colours @returns {Mark[]} */
export function marksIn(pixels, lattice, colours) {
  const [size, half] = [lattice.xs.length, halfPitchOf(lattice)];
  const offsets = range(POINTS ** 2).map((point) =>
    placeOf(point).map((at) => (at / (POINTS - 1) - 0.5) * SPAN),
  );
  // A dimmed picture has weak ink, but then weak noise too. A dark theme has bright borders.
  const corners = range(size * (size - 1))
    .filter((square) => square % size)
    .map((square) => colourAt(pixels, lattice, square, [-half, half]));
  const faintest = Math.min(36, Math.max(14, 0.16 * Math.max(...[...colours, ...corners].flat())));
  return colours.flatMap((colour, square) => {
    const ink = offsets.map((offset) =>
      distance(colourAt(pixels, lattice, square, offset), colour),
    );
    const least = Math.max(faintest, Math.min(0.45 * Math.max(...ink), 2.5 * faintest));
    const points = centralInk(ink.map((one) => one > least));
    return points.length < LEAST_INK_POINTS ? [] : { square, ...shapeOf(points) };
  });
}

/** @param {number} point */
const placeOf = (point) => [point % POINTS, Math.floor(point / POINTS)];

/** The middle and the length of some points, across and down. @param {number[][]} points */
const boxOf = (points) =>
  [0, 1].map((axis) => {
    const places = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    return { middle: (low + high) / 2, length: high - low + 1 };
  });

/** @param {number[]} point */
const isCentral = (point) => Math.hypot(...point.map((at) => at / (POINTS - 1) - 0.5)) < 0.27;

/** Without a letter in the corner, or a piece of a border. It uses up `isInk`. @param {boolean[]} isInk by point */
const centralInk = (isInk) =>
  isInk.flatMap((is, first) => {
    if (!is) return [];
    const blot = patchOf(isInk, first);
    for (const point of blot) isInk[point] = false;
    const points = blot.map(placeOf);
    const box = boxOf(points);
    const isFrame = box.some(({ length }) => length === POINTS) && !points.some(isCentral);
    return !isFrame && isCentral(box.map(({ middle }) => middle)) ? points : [];
  });

/** A cross has ink in its middle and on four arms, and none between them. @param {number[][]} points */
function shapeOf(points) {
  const box = boxOf(points);
  const [wide, high] = box.map(({ length }) => length);
  const scaled = points.map((point) =>
    box.map(({ middle, length }, axis) => (2 * (point[axis] - middle)) / length),
  );
  const has = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ within) =>
    scaled.some(([across, down]) => Math.hypot(across - x, down - y) < within);
  const isCross =
    has(0, 0, 0.2) &&
    [-1, 1].every(
      (way) =>
        has(0.7 * way, 0.7, 0.25) &&
        has(0.7 * way, -0.7, 0.25) &&
        !has(way, 0, 0.24) &&
        !has(0, way, 0.24),
    );
  const width = (Math.max(wide, high) * SPAN) / POINTS;
  return { width, fill: points.length / (wide * high), isCross };
}
