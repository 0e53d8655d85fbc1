// Draws the keypad, and the buttons that say how its digits go in.

import { find, findAll, patch } from "../ui/dom.js";
import { COLOUR_NAMES, ERASER } from "./pen.js";
import { remaining } from "./state.js";

export const LAYERS = /** @type {const} */ (["notes", "corners", "colours"]);

/** @param {import("./state.js").State} state @param {import("./pen.js").Pen} pen */
export function drawKeypad(state, { layer, held }) {
  patch(find("#game"), { "data-layer": layer });
  for (const name of LAYERS)
    patch(find(`[data-action="${name}"]`), { "aria-pressed": String(name === layer) });
  patch(find('[data-action="erase"]'), { "aria-pressed": held === ERASER });
  for (const key of findAll("[data-digit]")) {
    const digit = Number(key.dataset.digit);
    const left = remaining(state, digit);
    const tint = layer === "colours" && (COLOUR_NAMES[digit - 1] ?? "none");
    patch(key, { "data-left": left, "aria-pressed": digit === held, "data-tint": tint });
    patch(key, { "aria-label": tint && `${digit}, ${tint}` });
    find(".figure", key).textContent = String(left);
  }
}
