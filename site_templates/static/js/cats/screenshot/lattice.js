// Finds a board's squares in a picture: flat patches of one size, in evenly spaced rows and columns,
// or else a square frame whose straight edges keep to a grid.

import { median, range } from "../../support/lists.js";

/** @typedef {{data: Uint8ClampedArray, width: number, height: number}} Pixels */
/** @typedef {{x: number, y: number, side: number}} Patch by its centre */
/**
 * @typedef {object} Lattice
 * @property {number[]} xs the centres
 * @property {number[]} ys
 * @property {number} side a square's width
 * @property {number} [plain] for one that is a guess, the share of the squares' rims that must be of one colour
 */

const SIZES = range(15).slice(4);
const LEAST_SIDE = 9;
// Thick borders and thin lines leave squares of somewhat different sizes.
const SIDE_SLACK = 1.22;
const SIZES_TRIED = 4;
const FRAMES_TRIED = 4;
// Of a frame's straight edges, how well they must keep to the lines of a grid, from -1 to 1.
const LEAST_FIT = 0.35;
// A frame's own thickness, in its widths.
const INSETS = range(12).map((step) => step * 0.004);
// Up to three degrees each way, the least first.
const TILTS = range(41).map((step) => Math.ceil(step / 2) * (step % 2 ? 0.0027 : -0.0027));
// A picture with few bold edges would be turned by chance.
const UPRIGHT_BONUS = 1.1;
const BOLD_EDGE = 32;
const [UPRIGHT, LEVEL] = [1, 2];

/** By pixel, the edges that it lies on: where a channel jumps by over `edge`. @param {Pixels} pixels @param {number} edge */
function edgesIn({ data, width, height }, edge) {
  const edges = new Uint8Array(width * height);
  /** @param {number} one @param {number} other @param {number} kind */
  function part(one, other, kind) {
    for (let channel = 0; channel < 3; channel++) {
      if (Math.abs(data[4 * one + channel] - data[4 * other + channel]) <= edge) continue;
      edges[one] |= kind;
      edges[other] |= kind;
    }
  }
  for (let at = 0; at < edges.length; at++) {
    if (at % width) part(at, at - 1, UPRIGHT);
    if (at >= width) part(at, at - width, LEVEL);
  }
  return edges;
}

/** The angle by which a scan is askew, in radians: the one that lines up most of its edges. @param {Pixels} pixels */
export function tiltOf(pixels) {
  const { width, height } = pixels;
  const edges = edgesIn(pixels, BOLD_EDGE);
  /** @type {number[]} */
  const points = [];
  for (let at = 0; at < edges.length; at++) if (edges[at]) points.push(at);
  const fits = TILTS.map((tilt) => {
    const [rows, columns] = [0, 1].map(() => new Int32Array(2 * (width + height)));
    for (const at of points) {
      const [x, y] = [at % width, Math.floor(at / width)];
      if (edges[at] & LEVEL) rows[Math.round(width + y - tilt * x)]++;
      if (edges[at] & UPRIGHT) columns[Math.round(height + x + tilt * y)]++;
    }
    return Math.hypot(...rows, ...columns) * (tilt ? 1 : UPRIGHT_BONUS);
  });
  return TILTS[fits.indexOf(Math.max(...fits))];
}

/**
 * The flat patches that are nearly square, and the webs of edges that are square.
 * @param {Uint8Array} edges @param {number} width
 */
function squarePatches(edges, width) {
  /** @type {Patch[][]} */
  const [flats, webs] = [[], []];
  const taken = new Uint8Array(edges.length);
  const queue = new Int32Array(edges.length);
  for (let first = 0; first < edges.length; first++) {
    if (taken[first]) continue;
    const isFlat = !edges[first];
    let [left, right, top, bottom, reached] = [width, 0, edges.length, 0, 0];
    /** @param {number} at */
    const reach = (at) => {
      if (taken[at] !== 0 || !edges[at] !== isFlat) return;
      taken[at] = 1;
      queue[reached++] = at;
    };
    reach(first);
    for (let visited = 0; visited < reached; visited++) {
      const at = queue[visited];
      const x = at % width;
      const y = (at - x) / width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      if (x) reach(at - 1);
      if (x < width - 1) reach(at + 1);
      reach(at - width);
      reach(at + width);
    }
    const [across, down] = [right - left + 1, bottom - top + 1];
    const stretch = Math.max(across, down) / Math.min(across, down);
    const patch = { x: (left + right) / 2, y: (top + bottom) / 2, side: (across + down) / 2 };
    if (isFlat && stretch < 1.3 && across >= LEAST_SIDE && reached > 0.25 * across * down)
      flats.push(patch);
    if (!isFlat && stretch < 1.04 && across > 8 * LEAST_SIDE) webs.push(patch);
  }
  return [flats, webs];
}

/**
 * The longest run of evenly spaced lines on which the centres crowd.
 * @param {number[]} centres along one axis @param {number} side
 */
function linesAlong(centres, side) {
  /** @type {number[][]} */
  const groups = [];
  for (const centre of centres.toSorted((a, b) => a - b)) {
    const last = groups.at(-1);
    if (last && centre - last[0] < 0.4 * side) last.push(centre);
    else groups.push([centre]);
  }
  const fullest = Math.max(...groups.map(({ length }) => length));
  const lines = groups
    .filter(({ length }) => length > fullest / 3)
    .map((group) => median(group) ?? 0);
  const pitch = median(lines.slice(1).map((line, before) => line - lines[before])) ?? 0;
  /** @type {number[][]} */
  const runs = [];
  for (const [index, line] of lines.entries()) {
    const step = (line - lines[index - 1]) / pitch;
    // A line of squares whose marks all cut them up leaves a gap of two steps.
    if (Math.abs(step - 1) < 0.15) runs.at(-1)?.push(line);
    else if (Math.abs(step - 2) < 0.15) runs.at(-1)?.push(line - pitch, line);
    else runs.push([line]);
  }
  return pitch > side && pitch < 1.8 * side ? runs.sort((a, b) => b.length - a.length)[0] : [];
}

/** @param {Patch[]} patches flat ones @returns {Generator<Lattice>} */
function* latticesOf(patches) {
  /** @param {number} side */
  const about = (side) =>
    patches.filter((one) => one.side < side * SIDE_SLACK && one.side > side / SIDE_SLACK);
  for (let tried = 0; tried < SIZES_TRIED && patches.length; tried++) {
    const sides = [...new Set(patches.map(({ side }) => Math.round(side)))];
    const [alike] = sides.map(about).sort((a, b) => b.length * b[0].side - a.length * a[0].side);
    const side = median(alike.map((one) => one.side)) ?? 0;
    const ys = linesAlong(
      alike.map(({ y }) => y),
      side,
    );
    const inRows = alike.filter(({ y }) => ys.some((line) => Math.abs(line - y) < 0.4 * side));
    const xs = linesAlong(
      inRows.map(({ x }) => x),
      side,
    );
    if (xs.length === ys.length && SIZES.includes(xs.length)) yield { xs, ys, side };
    patches = patches.filter((patch) => !alike.includes(patch));
  }
}

/**
 * For a board whose lines are faint or missing: the grid that the straight edges in a frame keep to.
 * @param {Uint8Array} edges @param {number} width @param {Patch} frame @returns {Lattice[]}
 */
function latticesWithin(edges, width, { x, y, side }) {
  const [left, top] = [x, y].map((centre) => Math.round(centre - side / 2));
  const length = Math.round(side / 30);
  // The frame itself fits every grid, so it is left out.
  const inside = range(Math.floor(0.9 * side)).map((step) => step + Math.round(0.05 * side));
  const counts = new Float64Array(Math.ceil(side));
  for (const down of inside) {
    for (const across of inside) {
      const at = (top + down) * width + left + across;
      if (edges[at] & edges[at - length * width] & edges[at + length * width] & UPRIGHT)
        counts[across]++;
      if (edges[at] & edges[at - length] & edges[at + length] & LEVEL) counts[down]++;
    }
  }
  const total = counts.reduce((sum, count) => sum + count);
  const grids = SIZES.flatMap((size) =>
    INSETS.map((inset) => {
      const span = side * (1 - 2 * inset);
      const turn = (2 * Math.PI * size) / span;
      const fit = counts.reduce((sum, one, at) => sum + one * Math.cos(turn * (at - inset * side)));
      return { size, span, fit };
    }),
  );
  const [{ size, span, fit }] = grids.sort((a, b) => b.fit - a.fit);
  // A grid that is twice too fine fits as well, and better where marks have straight edges.
  const sizes = [size, size / 2].filter((one) => SIZES.includes(one) && fit > LEAST_FIT * total);
  return sizes.map((lines) => {
    const [xs, ys] = [x, y].map((centre) =>
      range(lines).map((line) => centre + span * ((line + 0.5) / lines - 0.5)),
    );
    return { xs, ys, side: (0.86 * span) / lines, plain: 0.92 };
  });
}

/** The likeliest first. @param {Pixels} pixels @param {number} edge @returns {Generator<Lattice>} */
export function* latticesIn(pixels, edge) {
  const { width, height } = pixels;
  const edges = edgesIn(pixels, edge);
  const [flats, webs] = squarePatches(edges, width);
  yield* latticesOf(flats);
  // A picture may be cut so close that it has no frame but its own.
  if (Math.abs(width / height - 1) < 0.04)
    webs.push({ x: width / 2, y: height / 2, side: Math.min(width, height) });
  for (const frame of webs.sort((a, b) => b.side - a.side).slice(0, FRAMES_TRIED))
    yield* latticesWithin(edges, width, frame);
}
