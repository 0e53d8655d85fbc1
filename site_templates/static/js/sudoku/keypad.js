// The keypad: what is selected and how digits go in, and so which move a key makes and how it looks.

import { COLOUR_NAMES, t } from "../support/words.js";
import { find, findAll, patch } from "../ui/dom.js";
import { remaining } from "./state.js";

/** @import { Layer, Move, State } from "./state.js" */

export const LAYERS = /** @type {const} */ (["notes", "corners", "colours"]);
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

/** @param {State} state @param {Pen} pen */
export function drawKeypad(state, { layer, held }) {
  patch(find("#game"), { "data-layer": layer });
  for (const name of LAYERS)
    patch(find(`[data-action="${name}"]`), { "aria-pressed": String(name === layer) });
  patch(find('[data-action="erase"]'), { "aria-pressed": held === ERASER });
  for (const key of findAll("[data-digit]").slice(0, state.layout.size)) {
    const digit = Number(key.dataset.digit);
    const left = remaining(state, digit);
    const tint = layer === "colours" && (TINTS[digit - 1] ?? "none");
    patch(key, { "data-left": left, "aria-pressed": digit === held, "data-tint": tint });
    const detail = tint ? (COLOUR_NAMES[tint] ?? t("none")) : t("{number} left", { number: left });
    patch(key, { "aria-label": `${digit}, ${detail}` });
    find(".figure", key).textContent = String(left);
  }
}
