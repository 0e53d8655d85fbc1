// Groups a picture's squares into regions by their colours.

import { range } from "../../support/lists.js";
import { besideOf, patchOf } from "../editor/painting.js";
import { distance, middleOf } from "./squares.js";

/** @import { Colour, Pair } from "./squares.js" */
/**
 * @typedef {object} Regions
 * @property {number[]} regions by square
 * @property {Colour[]} colours by region; none if the picture's do not tell them apart
 * @property {number[]} doubtful squares
 * @property {boolean} [isMended] a gap was closed by a guess, which counts only if the board then has one solution
 */

// Two regions' colours differ by this much at least, unless all of the picture's are close.
export const LEAST_DIFFERENCE = 9;

/**
 * Sorts the pairs, and joins the nearest squares until there are `count` groups. `gap` is the
 * next step, which was not taken.
 * @param {Pair[]} pairs @param {number} count
 */
export function joined(pairs, count) {
  let [groups, left, gap] = [range(count ** 2), count ** 2, 0];
  for (const { a, b, apart } of pairs.sort((one, other) => one.apart - other.apart)) {
    const [from, to] = [groups[a], groups[b]];
    if (from === to) continue;
    gap = apart;
    if (left-- === count) break;
    groups = groups.map((group) => (group === from ? to : group));
  }
  const names = [...new Set(groups)];
  return { regions: groups.map((group) => names.indexOf(group)), gap };
}

/** @param {Colour[]} seen @param {number[]} regions */
export const coloursOf = (seen, regions) =>
  range(Math.sqrt(seen.length)).map((region) =>
    middleOf(seen.filter((_, at) => regions[at] === region)),
  );

/** A hint may dim all but a few squares. Each of those takes the dim colour of its hue, a neighbour's if it can. @param {Colour[]} seen @returns {[Colour[], number[]]} */
function evenlyLit(seen) {
  const size = Math.sqrt(seen.length);
  const levels = seen.map((colour) => Math.max(...colour));
  const usual = levels.toSorted((a, b) => b - a)[2 * size];
  const isLit = (/** @type {number} */ at) => usual < 130 && levels[at] > 1.4 * usual;
  const hues = seen.map((colour) => {
    const low = Math.min(...colour);
    return colour.map((part) => (part - low) / (Math.max(...colour) - low + 2));
  });
  const dim = range(seen.length).filter((at) => !isLit(at));
  const even = seen.map((colour, at) => {
    const cost = (/** @type {number} */ other) =>
      distance(hues[at], hues[other]) - 0.1 * +besideOf(at, size).includes(other);
    return isLit(at) ? seen[dim.toSorted((a, b) => cost(a) - cost(b))[0]] : colour;
  });
  return [even, range(seen.length).filter(isLit)];
}

/** Null if that gives no board. @param {Colour[]} seen by square @param {number[]} lit @returns {Regions | null} */
function grouped(seen, lit) {
  const size = Math.sqrt(seen.length);
  const pairs = seen.flatMap((one, a) =>
    range(a).map((b) => ({ a, b, apart: distance(one, seen[b]) })),
  );
  const { regions, gap } = joined(pairs, size);
  const least = Math.min(LEAST_DIFFERENCE, 2 + pairs[pairs.length - 1].apart / 25);
  const colours = coloursOf(seen, regions);
  const patches = new Set(regions.map((_, at) => Math.min(...patchOf(regions, at))));
  const doubtful = range(seen.length).filter((at) => {
    const own = distance(seen[at], colours[regions[at]]);
    const other = Math.min(
      ...colours
        .filter((_, region) => region !== regions[at])
        .map((colour) => distance(seen[at], colour)),
    );
    const isAlone = regions.indexOf(regions[at]) === regions.lastIndexOf(regions[at]);
    return 2 * own > other || (isAlone && other < 2 * least);
  });
  const isBoard = gap >= least && patches.size <= 2 * size && doubtful.length <= size;
  return isBoard ? { regions, colours, doubtful: [...doubtful, ...lit] } : null;
}

/** As they are, and with any lit squares in doubt. @param {Colour[]} seen by square */
export const byColours = (seen) => [grouped(seen, []), grouped(...evenlyLit(seen))];
