// Finds a board's squares in a picture: flat patches of one size, in evenly spaced rows and columns.

import { median } from "../../support/lists.js";

/** @typedef {{data: Uint8ClampedArray, width: number, height: number}} Pixels */
/** @typedef {{x: number, y: number, side: number}} Patch by its centre */
/** @typedef {{xs: number[], ys: number[], side: number}} Lattice the centres, and a square's width */

const [SMALLEST, LARGEST] = [4, 12];
const LEAST_SIDE = 9;
// Thick borders and thin lines leave squares of somewhat different sizes.
const SIDE_SLACK = 1.22;
const SIZES_TRIED = 4;

/** Those that are nearly square. A patch ends where a channel jumps by over `edge`. @param {Pixels} pixels @param {number} edge */
function flatPatches({ data, width, height }, edge) {
  const taken = new Uint8Array(width * height);
  /** @param {number} one @param {number} other */
  function part(one, other) {
    for (let channel = 0; channel < 3; channel++) {
      if (Math.abs(data[4 * one + channel] - data[4 * other + channel]) > edge)
        taken[one] = taken[other] = 1;
    }
  }
  for (let at = 0; at < taken.length; at++) {
    if (at % width) part(at, at - 1);
    if (at >= width) part(at, at - width);
  }
  /** @type {Patch[]} */
  const patches = [];
  const queue = new Int32Array(taken.length);
  for (let first = 0; first < taken.length; first++) {
    if (taken[first]) continue;
    let [left, right, top, bottom, reached] = [width, 0, height, 0, 0];
    /** @param {number} at */
    const reach = (at) => {
      if (taken[at] !== 0) return;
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
    const isSquare = Math.max(across, down) < 1.3 * Math.min(across, down);
    if (isSquare && across >= LEAST_SIDE && reached > 0.25 * across * down)
      patches.push({ x: (left + right) / 2, y: (top + bottom) / 2, side: (across + down) / 2 });
  }
  return patches;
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

/** The likeliest first. @param {Pixels} pixels @param {number} edge @returns {Generator<Lattice>} */
export function* latticesIn(pixels, edge) {
  let patches = flatPatches(pixels, edge);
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
    if (xs.length === ys.length && xs.length >= SMALLEST && xs.length <= LARGEST)
      yield { xs, ys, side };
    patches = patches.filter((patch) => !alike.includes(patch));
  }
}
