// What each square of a lattice shows: its colour, and any mark on it.

import { median, range } from "../../support/lists.js";

/** @import { Lattice, Pixels } from "./lattice.js" */
/** @typedef {number[]} Colour red, green and blue, each up to 255 */
/** @typedef {{colour: Colour, mark: "cat" | "cross" | null}} Square */

// In a square's widths from its centre. No cat, crown or cross covers most of its rim.
const RIM = 0.44;
const INK_DIFFERS_BY = 45;
const STEPS = range(9).map((step) => (step - 4) / 4);

/** @param {Colour} one @param {Colour} other */
export const distance = (one, other) =>
  Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);

/** @param {Colour[]} colours */
export const middleOf = (colours) =>
  range(3).map((channel) => median(colours.map((colour) => colour[channel])) ?? 0);

/** @param {Pixels} pixels @param {Lattice} lattice @returns {Square[]} */
export function squaresIn({ data, width }, { xs, ys, side }) {
  return ys.flatMap((y) =>
    xs.map((x) => {
      /** @param {number[]} offset */
      function colourAt([across, down]) {
        const at = 4 * (Math.round(y + down * side) * width + Math.round(x + across * side));
        return [...data.subarray(at, at + 3)];
      }
      const rim = STEPS.flatMap((along) =>
        [-RIM, RIM].flatMap((out) => [
          [0.36 * along, out],
          [out, 0.36 * along],
        ]),
      ).map(colourAt);
      const colour = commonest(rim);
      return {
        colour,
        mark: markOf((offset) => distance(colourAt(offset), colour) > INK_DIFFERS_BY),
      };
    }),
  );
}

/** The middle of the largest crowd, which a large piece does not shift as it would a median. @param {Colour[]} colours */
function commonest(colours) {
  const crowds = colours.map((one) => colours.filter((other) => distance(one, other) < 14));
  return middleOf(crowds.sort((a, b) => b.length - a.length)[0]);
}

/** A cross leaves bare the four wedges between its arms. A cat or a crown does not. @param {(offset: number[]) => boolean} isInk */
function markOf(isInk) {
  const ink = (/** @type {number[][]} */ offsets) => offsets.filter(isInk).length / offsets.length;
  const wedges = [0.2, 0.24, 0.28].flatMap((out) => [
    [out, 0],
    [-out, 0],
    [0, out],
    [0, -out],
  ]);
  if (ink(wedges) >= 0.5) return "cat";
  const middle = STEPS.flatMap((across) => STEPS.map((down) => [0.08 * across, 0.08 * down]));
  return ink(middle) >= 0.15 ? "cross" : null;
}
