// Reads a board from a screenshot. This runs in a worker.

import { range } from "../../support/lists.js";
import { patchOf } from "../patches.js";
import { latticesIn } from "./lattice.js";
import { distance, middleOf, squaresIn } from "./squares.js";

/** @import { Pixels } from "./lattice.js" */
/** @import { Colour, Square } from "./squares.js" */

/**
 * @typedef {object} Reading
 * @property {number[]} regions by square
 * @property {Colour[]} colours by region
 * @property {number[]} doubtful squares
 * @property {number[]} cats
 * @property {number[]} crosses
 * @property {number[]} frame the board's left, top and side, in the picture's widths
 */

// The longest side to shrink to, and the jump that makes an edge. Faint lines need the later ones.
const LOOKS = [
  [900, 12],
  [1400, 7],
  [900, 5],
  [900, 24],
];
// Two regions' colours differ by this much at least.
const LEAST_DIFFERENCE = 9;

/** @param {(longestSide: number) => Pixels} shrunk @returns {Reading | null} */
export function readScreenshot(shrunk) {
  /** @type {Reading[]} */
  const readings = [];
  for (const [longestSide, edge] of LOOKS) {
    const pixels = shrunk(longestSide);
    for (const lattice of latticesIn(pixels, edge)) {
      const { xs, ys } = lattice;
      const squares = squaresIn(pixels, lattice);
      const grouped = regionsOf(
        squares.map(({ colour }) => colour),
        xs.length,
      );
      if (!grouped) continue;
      const pitch = (xs[xs.length - 1] - xs[0]) / (xs.length - 1);
      const frame = [xs[0] - pitch / 2, ys[0] - pitch / 2, pitch * xs.length];
      readings.push({
        ...grouped,
        ...marksOf(squares),
        frame: frame.map((at) => at / pixels.width),
      });
      if (!grouped.doubtful.length) return readings[readings.length - 1];
    }
  }
  return readings.sort((a, b) => a.doubtful.length - b.doubtful.length)[0] ?? null;
}

/**
 * Joins the nearest groups of colours until there are as many as rows. Null if that is no board.
 * @param {Colour[]} seen by square @param {number} size
 */
function regionsOf(seen, size) {
  const pairs = seen.flatMap((one, a) =>
    range(a).map((b) => ({ a, b, apart: distance(one, seen[b]) })),
  );
  let [groups, left] = [range(seen.length), seen.length];
  let gap = 0;
  for (const { a, b, apart } of pairs.sort((one, other) => one.apart - other.apart)) {
    const [from, to] = [groups[a], groups[b]];
    if (from === to) continue;
    gap = apart;
    if (left-- === size) break;
    groups = groups.map((group) => (group === from ? to : group));
  }
  const names = [...new Set(groups)];
  const regions = groups.map((group) => names.indexOf(group));
  const colours = range(size).map((region) =>
    middleOf(seen.filter((_, at) => regions[at] === region)),
  );
  const patches = new Set(regions.map((_, at) => Math.min(...patchOf(regions, at))));
  const doubtful = range(seen.length).filter((at) => {
    const own = distance(seen[at], colours[regions[at]]);
    const other = Math.min(
      ...colours
        .filter((_, region) => region !== regions[at])
        .map((colour) => distance(seen[at], colour)),
    );
    const isAlone = regions.indexOf(regions[at]) === regions.lastIndexOf(regions[at]);
    return 2 * own > other || (isAlone && other < 2 * LEAST_DIFFERENCE);
  });
  const isBoard = gap >= LEAST_DIFFERENCE && patches.size <= 2 * size && doubtful.length <= size;
  return isBoard ? { regions, colours, doubtful } : null;
}

/** None at all if cats and crosses were not told apart, as cats that share a line would show. @param {Square[]} squares */
function marksOf(squares) {
  const size = Math.sqrt(squares.length);
  const [cats, crosses] = ["cat", "cross"].map((kind) =>
    range(squares.length).filter((at) => squares[at].mark === kind),
  );
  const lines = new Set(
    cats.flatMap((cat) => [`row ${Math.floor(cat / size)}`, `column ${cat % size}`]),
  );
  return lines.size === 2 * cats.length ? { cats, crosses } : { cats: [], crosses: [] };
}
