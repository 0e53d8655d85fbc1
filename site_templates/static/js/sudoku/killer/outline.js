// A cage's dashed outline and its sum, on the board and in its preview.

import { svg } from "../../ui/dom.js";

/** @import { Cage } from "../board.js" */

// Browsers round small type, so a cell is this many units wide.
export const CELL = 100;
const INSET = 8;
// The corner that the outline leaves to the sum.
const SUM = { height: 34, margin: 8, digitWidth: 16 };
const SIDES = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];

/** The same in every typeface, so that it never runs into the notes. @param {number} total */
const widthOf = (total) => SUM.digitWidth * String(total).length;

/** @param {number} size @param {Cage} cage */
export function drawCage(size, cage) {
  const [x, y] = [cage.cells[0] % size, Math.floor(cage.cells[0] / size)].map((at) => CELL * at);
  const sum = svg(
    "text",
    { x: x + 5, y: y + 28, textLength: widthOf(cage.total), lengthAdjust: "spacingAndGlyphs" },
    String(cage.total),
  );
  return svg("g", {}, svg("path", { d: outline(size, cage) }), sum);
}

/** A line just inside each side that faces another cage. @param {number} size @param {Cage} cage */
function outline(size, { cells, total }) {
  /** @param {number} x @param {number} y */
  const isIn = (x, y) => x >= 0 && x < size && cells.includes(size * y + x);
  const lines = cells.flatMap((cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    return SIDES.filter(([outX, outY]) => !isIn(x + outX, y + outY)).map(([outX, outY]) => {
      const [alongX, alongY] = [Math.abs(outY), Math.abs(outX)];
      const [from, to] = [-1, 1].map((way) => {
        const [nextX, nextY] = [x + way * alongX, y + way * alongY];
        // It stops short of an outer corner, and runs on to an inner one.
        const past = isIn(nextX, nextY) ? INSET * Number(isIn(nextX + outX, nextY + outY)) : -INSET;
        const [along, out] = [way * (CELL / 2 + past), CELL / 2 - INSET];
        return [
          CELL * (x + 0.5) + along * alongX + out * outX,
          CELL * (y + 0.5) + along * alongY + out * outY,
        ];
      });
      if (cell === cells[0] && outY < 0) from[0] = CELL * x + SUM.margin + widthOf(total);
      if (cell === cells[0] && outX < 0) from[1] = CELL * y + SUM.height;
      return `M${from}L${to}`;
    });
  });
  return lines.join("");
}
