// What is selected and how digits go in, and so which move a key makes.

/** @import { Layer, Move } from "./state.js" */

export const ERASER = 0;
export const TINTS = ["yellow", "blue", "red", "green", "purple", "orange"];

export class Pen {
  /** The selected cells, the latest last. @type {number[]} */
  cells = [];
  /** Null writes digits. @type {Layer | null} */
  layer = null;
  /** With digit first: the digit, or ERASER, that a tap on a cell uses. @type {number | null} */
  held = null;
  #isNoteHeld = false;

  /** @param {number[]} cells @param {boolean} [adds] */
  select(cells, adds = false) {
    this.cells = [...this.cells.filter((cell) => adds && !cells.includes(cell)), ...cells];
  }

  /** @param {number} cell */
  toggleCell(cell) {
    const others = this.cells.filter((other) => other !== cell);
    this.cells = this.cells.includes(cell) ? others : [...others, cell];
  }

  /**
   * A digit that is held already is put down. Several selected cells stay selected, to be marked.
   * @param {number} digit @param {boolean} asNote until the next is taken up
   */
  takeUp(digit, asNote) {
    const isSeveral = this.cells.length > 1;
    if (this.#isNoteHeld) this.layer = null;
    this.held = this.held === digit && !asNote && !this.#isNoteHeld && !isSeveral ? null : digit;
    this.#isNoteHeld = asNote && this.layer !== "notes";
    if (asNote) this.layer = "notes";
    if (!isSeveral) this.select([]);
  }

  /** @param {Layer} layer */
  toggle(layer) {
    this.#isNoteHeld = false;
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
    if (layer === "colours" && digit > TINTS.length) return null;
    if (cells.length === 1 && (layer ?? "notes") === "notes")
      return { type: layer ? "note" : "digit", cell: cells[0], digit };
    return { type: "mark", layer: layer ?? "notes", cells, digit };
  }
}
