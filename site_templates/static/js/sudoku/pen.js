// What is selected and how digits go in, and so which move a key makes.

/** @import { Layer, Move } from "./state.js" */

export const ERASER = 0;
export const COLOUR_NAMES = ["yellow", "blue", "red", "green", "purple", "orange"];

export class Pen {
  /** The selected cells, the latest last. @type {number[]} */
  cells = [];
  /** Null writes digits. @type {Layer | null} */
  layer = null;
  /** With digit first: the digit, or ERASER, that a tap on a cell uses. @type {number | null} */
  held = null;

  /** @param {number[]} cells @param {boolean} [adds] */
  select(cells, adds = false) {
    this.cells = [...this.cells.filter((cell) => adds && !cells.includes(cell)), ...cells];
  }

  /** @param {Layer} layer */
  toggle(layer) {
    this.layer = this.layer === layer ? null : layer;
  }

  /**
   * Shift swaps digits and notes. Several cells cannot share a digit, so they get a note.
   * @param {number} digit @param {"shift" | "long"} [how] @returns {Move | null}
   */
  moveFor(digit, how) {
    const { cells } = this;
    if (digit === ERASER) return { type: "wipe", cells };
    const swapped = this.layer === "notes" ? null : "notes";
    const layer = how === "long" ? "notes" : how ? swapped : this.layer;
    if (layer === "colours" && digit > COLOUR_NAMES.length) return null;
    if (cells.length === 1 && (layer ?? "notes") === "notes")
      return { type: layer ? "note" : "digit", cell: cells[0], digit };
    return { type: "mark", layer: layer ?? "notes", cells, digit };
  }
}
