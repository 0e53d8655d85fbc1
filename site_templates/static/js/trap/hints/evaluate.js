// How good a position is for the cat, as in pipeline/games/trap/evaluate.py.
//
// The search calls this thousands of times a hint, so a set of cells is four 32-bit words in the
// pipeline's layout, where neighbours are shifts by 1, 11 and 12, and nothing here allocates.

import { CELLS, isOnRing, rowOf, SIZE } from "../board.js";

export const SPOT_OF = CELLS.map((cell) => ((23 * rowOf(cell) + 1) >> 1) + (cell % SIZE));
export const ESCAPES = 1e6;
const TRAPPED = -1e6;
const FARTHEST = 9;
const SEALED = 100;

/** @param {number[]} [spots] */
export function spotSet(spots = []) {
  const set = new Int32Array(4);
  for (const spot of spots) flip(set, spot);
  return set;
}

/** @param {Int32Array} set @param {number} spot */
export function flip(set, spot) {
  set[spot >> 5] ^= 1 << spot;
}

/** @param {Int32Array} set @param {number} spot */
export const has = (set, spot) => (set[spot >> 5] >> spot) & 1;

const RING = spotSet(CELLS.filter(isOnRing).map((cell) => SPOT_OF[cell]));
const SHIFTS = [-12, -11, -1, 1, 11, 12];
const reached = spotSet();

/**
 * Add to `reached` every free spot that touches it, or touches it twice.
 * @param {Int32Array} free @param {boolean} needsTwo @returns {boolean} whether it grew
 */
function grow(free, needsTwo) {
  let grew = 0;
  let below = 0;
  for (let word = 0; word < 4; word++) {
    const here = reached[word];
    const above = word < 3 ? reached[word + 1] : 0;
    const a = (here << 1) | (below >>> 31);
    const b = (here >>> 1) | (above << 31);
    const c = (here << 11) | (below >>> 21);
    const d = (here << 12) | (below >>> 20);
    const e = (here >>> 11) | (above << 21);
    const f = (here >>> 12) | (above << 20);
    const touching = needsTwo
      ? (a & b) | (c & d) | (e & f) | ((a | b) & (c | d | e | f)) | ((c | d) & (e | f))
      : a | b | c | d | e | f;
    grew |= touching & free[word] & ~here;
    reached[word] |= touching & free[word];
    below = here;
  }
  return grew !== 0;
}

/** @param {Int32Array} free */
function startFromRing(free) {
  for (let word = 0; word < 4; word++) reached[word] = RING[word] & free[word];
}

/** The free spots near one. The result is overwritten by the next call to anything here. @param {Int32Array} free @param {number} spot @param {number} steps */
export function within(free, spot, steps) {
  for (let word = 0; word < 4; word++) reached[word] = 0;
  flip(reached, spot);
  for (let step = 0; step < steps; step++) grow(free, false);
  return reached;
}

/** @param {Int32Array} set */
export function count(set) {
  let total = 0;
  for (let word = 0; word < 4; word++) {
    let bits = set[word] - ((set[word] >>> 1) & 0x55555555);
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    total += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return total;
}

/** Which of the cat's six neighbours are in a set, as six bits. @param {Int32Array} set @param {number} cat */
function sidesIn(set, cat) {
  let sides = 0;
  for (let side = 0; side < 6; side++) sides |= has(set, cat + SHIFTS[side]) << side;
  return sides;
}

/** The sides with the shortest route out: none, if the cat is sealed in. @param {Int32Array} free @param {number} cat */
function nearestSides(free, cat) {
  startFromRing(free);
  while (!sidesIn(reached, cat) && grow(free, false));
  return sidesIn(reached, cat);
}

/** @param {Int32Array} free @param {number} cat */
export function options(free, cat) {
  const sides = nearestSides(free, cat) || sidesIn(free, cat);
  return SHIFTS.filter((_, side) => (sides >> side) & 1).map((shift) => cat + shift);
}

/** The value of the cat's best option: more room, and a nearer exit. @param {Int32Array} free @param {number} cat */
export function evaluate(free, cat) {
  const nearest = nearestSides(free, cat);
  const sides = nearest || sidesIn(free, cat);
  if (sides & sidesIn(RING, cat)) return ESCAPES;
  let best = TRAPPED;
  for (let side = 0; side < 6; side++) {
    if (!((sides >> side) & 1)) continue;
    const step = cat + SHIFTS[side];
    const distance = nearest ? twoDistance(free, step) : SEALED;
    if (distance === 1) return ESCAPES;
    let room = 300 * count(within(free, step, 1));
    grow(free, false);
    room += 75 * count(reached);
    grow(free, false);
    best = Math.max(best, room + 200 * count(reached) - 1000 * distance);
  }
  return best;
}

/** The distance to the ring if the best step is always blocked. @param {Int32Array} free @param {number} spot */
function twoDistance(free, spot) {
  startFromRing(free);
  for (let distance = 1; distance < FARTHEST && grow(free, true); distance++) {
    if (has(reached, spot)) return distance;
  }
  return FARTHEST;
}
