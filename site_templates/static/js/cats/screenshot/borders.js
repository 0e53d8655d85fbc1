// Groups a picture's squares into regions by the thick borders between them.

import { median, range } from "../../support/lists.js";
import { patchOf } from "../editor/painting.js";
import { coloursOf, joined, LEAST_DIFFERENCE } from "./regions.js";
import { distance } from "./squares.js";

/** @import { Regions } from "./regions.js" */
/** @import { Colour, Pair } from "./squares.js" */

// On a scale from the usual line, 0, to the usual border, 1.
const [LINE_BELOW, BORDER_ABOVE] = [0.3, 0.7];
const DOUBTS_PER_ROW = 1.5;

/** @param {number} border @param {number} line the ink of each */
const isClearlyThicker = (border, line) => border > 1.3 * line + 20;

/** The ink inside regions, and between them. @param {Pair[]} lines @param {number[]} regions */
const inksOf = (lines, regions) =>
  [true, false].map((isInside) =>
    lines.filter(({ a, b }) => (regions[a] === regions[b]) === isInside).map(({ apart }) => apart),
  );

/**
 * A border never stops in the open. Where one seems to, the lines that could carry it on gain a
 * little, so that two regions do not run together through a gap.
 * @param {Pair[]} lines @param {number} size @param {(pair: Pair) => number} weightOf
 */
function withGapsClosed(lines, size, weightOf) {
  /** Corners are named by the square above and to their left. @param {Pair} pair */
  const endsOf = ({ a, b }) =>
    [a, a - (b === a + 1 ? size : 1)].filter(
      (corner) => corner >= 0 && corner % size < size - 1 && corner < size * (size - 1),
    );
  const ends = lines.filter((pair) => weightOf(pair) > 0.5).flatMap(endsOf);
  const loose = ends.filter((corner) => ends.indexOf(corner) === ends.lastIndexOf(corner));
  return lines.map((pair) => {
    const looseEnds = endsOf(pair).filter((corner) => loose.includes(corner));
    return { ...pair, apart: weightOf(pair) + LINE_BELOW * looseEnds.length };
  });
}

/** Null if that gives no board. @param {Pair[]} lines @param {Colour[]} seen by square @returns {Regions | null} */
export function byBorders(lines, seen) {
  const size = Math.sqrt(seen.length);
  const [line, border] = inksOf(lines, joined(lines, size).regions).map((ink) => median(ink) ?? 0);
  if (!isClearlyThicker(border, line)) return null;
  const weightOf = (/** @type {Pair} */ { apart }) => (apart - line) / (border - line);
  const { regions } = joined(withGapsClosed(lines, size, weightOf), size);
  const [inside, between] = inksOf(lines, regions);
  const [thickestLine, thinnestBorder] = [Math.max(...inside), Math.min(...between)];
  // Whole pixels make lines uneven, which is no cause for doubt while the two kinds stay apart.
  const unclear = lines.filter((pair) =>
    regions[pair.a] === regions[pair.b]
      ? weightOf(pair) > LINE_BELOW && !isClearlyThicker(thinnestBorder, pair.apart)
      : weightOf(pair) < (isClearlyThicker(pair.apart, thickestLine) ? LINE_BELOW : BORDER_ABOVE),
  );
  // Those are a Sudoku's boxes.
  const areEqual = regions.every((_, at) => patchOf(regions, at).length === size);
  if (areEqual || unclear.length > DOUBTS_PER_ROW * size) return null;
  const colours = coloursOf(seen, regions);
  const areDistinct = colours.every((one, a) =>
    range(a).every((b) => distance(one, colours[b]) >= LEAST_DIFFERENCE),
  );
  const doubtful = [...new Set(unclear.flatMap(({ a, b }) => [a, b]))];
  return { regions, colours: areDistinct ? colours : [], doubtful };
}
