// The smallest cat has too few squares for eyes of its own, so it is given a face once it is won.

import { svg } from "../../ui/dom.js";
import { regionsOf, sizeOf } from "../board.js";

// Its squares, as rows and columns from the left ear.
const LITTLE_CAT = "0,0 0,3 1,0 1,1 1,2 1,3 2,0 2,1 2,2 2,3 3,1 3,2";
const UNITS_PER_SQUARE = 20;
/** By their class in cat.css. */
const FEATURES = [
  ["blush", "M4.5 18V5.5L15.5 18ZM75.5 18V5.5L64.5 18Z"],
  ["fur", "M40 48c-14-6-20 14-8 17h16c12-3 6-23-8-17Z"],
  ["eye", "M19 39a4.5 5.5 0 1 0 9 0 4.5 5.5 0 1 0-9 0M52 39a4.5 5.5 0 1 0 9 0 4.5 5.5 0 1 0-9 0"],
  [
    "fur",
    "M23.5 37a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0M56.5 37a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0",
  ],
  ["nose", "M36 47h8q2 .5.7 2.2L41 53q-1 .8-2 0l-3.7-3.8Q34 47.5 36 47Z"],
  [
    "whisker",
    "M31.5 57c2.5 4 8.5 2.5 8.5-3.5 0 6 6 7.5 8.5 3.5M21 50 5 47M21 54 6 56M59 50l16-3M59 54l15 2",
  ],
];

/**
 * For an SVG of the board with squares of side 1. It goes by the figure's shape, so a picture that
 * only shares the name gets none.
 * @param {string} board @param {string[]} wishes by region, and empty for the ground
 * @returns {SVGElement[]} the face, if the picture needs one
 */
export function faceFor(board, wishes) {
  const size = sizeOf(board);
  const figure = regionsOf(board).flatMap((region, square) =>
    wishes[region] ? [[Math.floor(square / size), square % size]] : [],
  );
  const [top, left] = figure[0] ?? [];
  if (figure.map(([row, column]) => [row - top, column - left]).join(" ") !== LITTLE_CAT) return [];
  const transform = `translate(${left} ${top}) scale(${1 / UNITS_PER_SQUARE})`;
  const features = FEATURES.map(([part, d]) => svg("path", { class: part, d }));
  return [svg("g", { class: "face", transform }, ...features)];
}
