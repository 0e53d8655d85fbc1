// The layer over a Killer, which shows its cages and marks those that are chosen or broken.

import { t } from "../../support/words.js";
import { patch, svg } from "../../ui/dom.js";
import { loadStyles } from "../../ui/late-styles.js";
import { canAddUp } from "../board.js";
import { CELL, drawCage } from "./outline.js";

/** @import { Layout } from "../board.js" */

export const ready = loadStyles("killer");

export class Overlay {
  /** Where killer.css puts the notes, as parts of a cell. */
  noteArea = { left: 0.37, top: 0.14, width: 0.53, height: 0.76 };

  /** @param {HTMLElement} element @param {Layout} layout */
  constructor(element, layout) {
    const { size, cages } = layout;
    this.layout = layout;
    this.drawn = cages.map((cage) => drawCage(size, cage));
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
