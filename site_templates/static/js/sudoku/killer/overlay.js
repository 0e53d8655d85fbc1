// The layer over a Killer: each cage's dashed outline, and its sum.

import { t } from "../../support/words.js";
import { patch, svg } from "../../ui/dom.js";
import { loadStyles } from "../../ui/late-styles.js";
import { canAddUp } from "../board.js";

/** @import { Cage, Layout } from "../board.js" */

export const ready = loadStyles("killer");

// Browsers round small type, so a cell is this many units wide.
const CELL = 100;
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

export class Overlay {
  /** Where killer.css puts the notes, as parts of a cell. */
  noteArea = { left: 0.37, top: 0.14, width: 0.53, height: 0.76 };

  /** @param {HTMLElement} element @param {Layout} layout */
  constructor(element, layout) {
    const { size, cages, houseOf } = layout;
    this.layout = layout;
    this.drawn = cages.map((cage) => {
      const [x, y] = [houseOf.column, houseOf.row].map((line) => CELL * line(cage.cells[0]));
      const sum = svg(
        "text",
        { x: x + 5, y: y + 28, textLength: widthOf(cage.total), lengthAdjust: "spacingAndGlyphs" },
        String(cage.total),
      );
      return svg("g", {}, svg("path", { d: outline(layout, cage) }), sum);
    });
    const viewBox = `0 0 ${CELL * size} ${CELL * size}`;
    element.append(svg("svg", { class: "cages", viewBox, "aria-hidden": true }, ...this.drawn));
  }

  /** For a screen reader. The number tells apart two cages with one sum. @param {number} cell */
  describe(cell) {
    const { cages } = this.layout;
    const index = cages.findIndex(({ cells }) => cells.includes(cell));
    if (index < 0) return null;
    const { cells, total } = cages[index];
    return t(
      {
        one: "cage {number}, sum {total} in {count} cell",
        other: "cage {number}, sum {total} in {count} cells",
      },
      { number: index + 1, total, count: cells.length },
    );
  }

  /** @param {import("../view.js").Scene} scene */
  draw({ cells, wrong, selected, spotlight }) {
    const digits = cells.map(({ digit }) => digit);
    for (const [index, cage] of this.layout.cages.entries()) {
      const isIn = (/** @type {number} */ cell) => cage.cells.includes(cell);
      patch(this.drawn[index], {
        "data-chosen": !spotlight && selected.length > 0 && selected.every(isIn) && "",
        "data-broken": wrong.some(isIn) && !canAddUp(this.layout, cage, digits) && "",
      });
    }
  }
}

/** A line just inside each side that faces another cage. @param {Layout} layout @param {Cage} cage */
function outline({ size, houseOf }, { cells, total }) {
  /** @param {number} x @param {number} y */
  const isIn = (x, y) => x >= 0 && x < size && cells.includes(size * y + x);
  const lines = cells.flatMap((cell) => {
    const [x, y] = [houseOf.column(cell), houseOf.row(cell)];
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
