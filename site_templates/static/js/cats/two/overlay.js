// The layer over a two-cat board: the cats that each colour still needs, and a hint's diagram.

import { range } from "../../support/lists.js";
import { t } from "../../support/words.js";
import { svg } from "../../ui/dom.js";
import { loadStyles } from "../../ui/late-styles.js";

/** @import { BoardView, Scene } from "../view.js" */

export const ready = loadStyles("two");

export class Overlay {
  /** By region. @type {number[]} */
  #lacking = [];

  /** @param {BoardView} view */
  constructor({ element, size, regions }) {
    this.size = size;
    this.regions = regions;
    const viewBox = `0 0 ${size} ${size}`;
    this.layer = svg("svg", { class: "overlay", viewBox, "aria-hidden": true });
    element.append(this.layer);
  }

  /** For a screen reader. @param {number} square */
  describe(square) {
    const count = this.#lacking[this.regions[square]];
    return count > 0 && t({ one: "needs {count} cat", other: "needs {count} cats" }, { count });
  }

  /** @param {Scene} scene */
  draw({ squares, spotlight }) {
    const { regions, size } = this;
    const hasCat = squares.map(({ state }) => state === "cat");
    this.#lacking = [];
    for (const [square, region] of regions.entries())
      this.#lacking[region] = (this.#lacking[region] ?? 2) - Number(hasCat[square]);
    const dots = this.#lacking.flatMap((count, region) => {
      const first = regions.findIndex((one, at) => one === region && !hasCat[at]);
      const [right, cy] = [(first % size) + 0.8, Math.floor(first / size) + 0.2];
      return range(first < 0 ? 0 : Math.max(0, count)).map((dot) =>
        svg("circle", { class: "need", cx: right - 0.24 * dot, cy, r: 0.09 }),
      );
    });
    this.layer.replaceChildren(...dots, ...(spotlight?.diagram?.() ?? []));
  }
}
