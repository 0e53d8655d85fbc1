// The port of pipeline/games/cats/design/annealer.py, without its symmetries. It grows regions
// around the fixed ones, and then reshapes them until the board has one solution.

import { range } from "../../support/lists.js";
import { besideOf, patchOf } from "./painting.js";

const CORNER_COST = 0.35;
const LATE_CORNER_COST = 0.2;
const TEMPERATURE = 0.25;
const [FEWEST_MOVES, MOST_MOVES] = [250, 700];
const MOST_SOLUTIONS = 3000;
const FASTEST_GROWTH = 4;
export const BLANK = -1;

/** @template Item @param {Item[]} items */
const pick = (items) => items[Math.floor(Math.random() * items.length)];

/**
 * @param {number[]} drawing by square: a fixed region or BLANK
 * @param {number[]} free the regions to add @param {number[][]} gaps the blank patches
 * @returns {number[] | null} each square's region, or null if this start came to nothing
 */
export function anneal(drawing, free, gaps) {
  const size = Math.sqrt(drawing.length);
  const regions = grown(drawing, free, gaps);
  const movable = gaps.flat();
  const area = (/** @type {number} */ region) => regions.filter((one) => one === region).length;
  // A region may be a single square only if the drawing leaves it no more.
  const hasRoom = movable.length > 2 * free.length;
  const singles = free.filter((region) => area(region) === 1).length;
  if (hasRoom && singles > gaps.filter((gap) => gap.length === 1).length) return null;
  let solutions = countSolutions(regions, MOST_SOLUTIONS);
  if (!solutions || solutions >= MOST_SOLUTIONS) return null;
  let [corners, moves] = [cornersOf(regions), 0];
  for (let tries = 0; tries < 40 * MOST_MOVES && moves < MOST_MOVES && movable.length; tries++) {
    if (moves >= FEWEST_MOVES && solutions === 1) break;
    const square = pick(movable);
    const [giver, taker] = [regions[square], regions[pick(besideOf(square, size))]];
    if (giver === taker || !free.includes(taker)) continue;
    regions[square] = taker;
    const left = area(giver);
    if (left > Number(hasRoom) && patchOf(regions, regions.indexOf(giver)).length === left) {
      const [newCorners, luck] = [cornersOf(regions), -TEMPERATURE * Math.log(Math.random())];
      const cost = moves++ < FEWEST_MOVES ? CORNER_COST : LATE_CORNER_COST;
      const most = Math.min(
        solutions * Math.exp(luck - cost * (newCorners - corners)),
        MOST_SOLUTIONS,
      );
      const after = most < 1 ? 0 : countSolutions(regions, most + 1);
      if (after && after <= most) {
        [solutions, corners] = [after, newCorners];
        continue;
      }
    }
    regions[square] = giver;
  }
  return solutions === 1 ? regions : null;
}

/** At uneven rates, so that a few small regions give a way in. @param {number[]} drawing @param {number[]} free @param {number[][]} gaps */
function grown(drawing, free, gaps) {
  const [regions, size] = [[...drawing], Math.sqrt(drawing.length)];
  const blanks = (squares = gaps.flat()) => squares.filter((square) => regions[square] === BLANK);
  /** @type {number[]} */
  const rates = [];
  for (const [turn, region] of free.entries()) {
    regions[pick(blanks(gaps[turn]))] = region;
    rates[region] = ((1 + pick(range(FASTEST_GROWTH))) / FASTEST_GROWTH) ** 2;
  }
  for (const region of free) {
    const second = pick(blanks(besideOf(regions.indexOf(region), size)));
    if (second !== undefined) regions[second] = region;
  }
  for (let left = blanks(); left.length; left = blanks(left)) {
    const square = pick(left);
    const region = regions[pick(besideOf(square, size))];
    if (Math.random() < rates[region]) regions[square] = region;
  }
  return regions;
}

/** Row by row, and no further than `most`. @param {number[]} regions @param {number} most */
function countSolutions(regions, most) {
  const size = Math.sqrt(regions.length);
  // By row: the regions that have a square in it or below it.
  const within = new Int32Array(size + 1);
  for (let square = regions.length - 1, seen = 0; square >= 0; square--) {
    seen |= 1 << regions[square];
    within[Math.floor(square / size)] = seen;
  }
  let found = 0;
  /** @param {number} row @param {number} columns still free @param {number} lacking regions @param {number} above */
  function place(row, columns, lacking, above) {
    if (row === size) found++;
    if (row === size || lacking & ~within[row]) return;
    let open = columns & ~((above << 1) | (above >> 1));
    for (; open && found < most; open &= open - 1) {
      const column = open & -open;
      const region = 1 << regions[row * size + 31 - Math.clz32(column)];
      if (lacking & region) place(row + 1, columns ^ column, lacking ^ region, column);
    }
  }
  place(0, (1 << size) - 1, within[0], 0);
  return found;
}

/** The points at which a border running across meets one running down. @param {number[]} regions */
function cornersOf(regions) {
  const size = Math.sqrt(regions.length);
  let corners = 0;
  for (let at = 0; at < regions.length - size; at++) {
    if (at % size === size - 1) continue;
    const [a, b, c, d] = [regions[at], regions[at + 1], regions[at + size], regions[at + size + 1]];
    if ((a !== b || c !== d) && (a !== c || b !== d)) corners++;
  }
  return corners;
}
