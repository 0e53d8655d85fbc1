// Groups a picture's squares into regions by the thick borders between them.

import { median, range } from "../../support/lists.js";
import { patchOf } from "../editor/painting.js";
import { coloursOf, joined, LEAST_DIFFERENCE } from "./regions.js";
import { distance } from "./squares.js";

/** @import { Regions } from "./regions.js" */
/** @import { Colour, Pair } from "./squares.js" */
/** @typedef {(pair: Pair) => number} Scale 0 for the usual thin line, and 1 for the usual border */

const [LINE_BELOW, BORDER_ABOVE] = [0.3, 0.7];
// One gap leaves two loose ends, with three ways on from each.
const MOST_GAPS = 6;

/** @param {number} border @param {number} line the ink of each */
const isClearlyThicker = (border, line) => border > 1.3 * line + 20;

/** The ink inside regions, and between them. @param {Pair[]} lines @param {number[]} regions */
const inksOf = (lines, regions) =>
  [true, false].map((isInside) =>
    lines.filter(({ a, b }) => (regions[a] === regions[b]) === isInside).map(({ apart }) => apart),
  );

/** A border never stops in the open. These lines would carry on one that seems to. @param {Pair[]} lines @param {number} size @param {Scale} weightOf */
function gapsIn(lines, size, weightOf) {
  /** A corner is named by the square above it and to its left. @param {Pair} pair */
  const endsOf = ({ a, b }) =>
    [a, a - (b === a + 1 ? size : 1)].filter(
      (corner) => corner >= 0 && corner % size < size - 1 && corner < size * (size - 1),
    );
  const isBorder = (/** @type {Pair} */ pair) => weightOf(pair) > 0.5;
  const ends = lines.filter(isBorder).flatMap(endsOf);
  const loose = ends.filter((corner) => ends.indexOf(corner) === ends.lastIndexOf(corner));
  const gaps = lines.filter(
    (pair) => !isBorder(pair) && endsOf(pair).some((corner) => loose.includes(corner)),
  );
  return gaps.length > MOST_GAPS ? [] : gaps;
}

/** The lines that do not look like what the regions make of them. @param {Pair[]} lines @param {number[]} regions @param {Scale} weightOf */
function unclearIn(lines, regions, weightOf) {
  const [inside, between] = inksOf(lines, regions);
  const [thickestLine, thinnestBorder] = [Math.max(...inside), Math.min(...between)];
  // Whole pixels make lines uneven, which is no cause for doubt while the two kinds stay apart.
  return lines.filter((pair) =>
    regions[pair.a] === regions[pair.b]
      ? weightOf(pair) > (isClearlyThicker(thinnestBorder, pair.apart) ? BORDER_ABOVE : LINE_BELOW)
      : weightOf(pair) < (isClearlyThicker(pair.apart, thickestLine) ? LINE_BELOW : BORDER_ABOVE),
  );
}

/** A frame that is thick only in places belongs to a piece of a larger grid. @param {Pair[]} frame @param {Scale} weightOf */
const openingsIn = (frame, weightOf) =>
  frame.some((pair) => weightOf(pair) > BORDER_ABOVE)
    ? frame.filter((pair) => weightOf(pair) < LINE_BELOW)
    : [];

/** None if they do not tell the regions apart. @param {Colour[]} seen @param {number[]} regions */
function distinctColours(seen, regions) {
  const colours = coloursOf(seen, regions);
  const areDistinct = colours.every((one, a) =>
    range(a).every((b) => distance(one, colours[b]) >= LEAST_DIFFERENCE),
  );
  return areDistinct ? colours : [];
}

/**
 * The borders as they are, and then with a gap closed in each way that it can be.
 * @param {{lines: Pair[], frame: Pair[]}} ink @param {Colour[]} seen by square @returns {Regions[]}
 */
export function byBorders({ lines, frame }, seen) {
  const size = Math.sqrt(seen.length);
  const plain = joined(lines, size).regions;
  const [line, border] = inksOf(lines, plain).map((ink) => median(ink) ?? 0);
  if (!isClearlyThicker(border, line)) return [];
  /** @type {Scale} */
  const weightOf = ({ apart }) => (apart - line) / (border - line);
  return [null, ...gapsIn(lines, size, weightOf)].flatMap((gap) => {
    const closed = lines.map((pair) => (pair === gap ? { ...pair, apart: border } : pair));
    const { regions } = joined(closed, size);
    // A region is missing, and noise has chosen where to put one.
    const [, borders] = inksOf(closed, regions);
    const least = Math.max(line + LINE_BELOW * (border - line), Math.max(...borders) / 4);
    const isMadeUp = Math.min(...borders) < least;
    const colours = distinctColours(seen, regions);
    // Each colour stands out differently from the page, so their frame says nothing.
    const openings = colours.length ? [] : openingsIn(frame, weightOf);
    const unclear = [...unclearIn(lines, regions, weightOf), ...openings];
    // Those are a Sudoku's boxes.
    const areEqual = regions.every((_, at) => patchOf(regions, at).length === size);
    if (isMadeUp || areEqual || unclear.length > size) return [];
    const doubtful = [...new Set(unclear.flatMap(({ a, b }) => [a, b]))];
    return { regions, colours, doubtful, isMended: gap !== null };
  });
}
