// Draws the keypad, and the buttons that say how its digits go in.

import { COLOUR_NAMES } from "../support/colour-names.js";
import { t } from "../support/words.js";
import { find, findAll, patch } from "../ui/dom.js";
import { ERASER, TINTS } from "./pen.js";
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
    const tint = layer === "colours" && (TINTS[digit - 1] ?? "none");
    patch(key, { "data-left": left, "aria-pressed": digit === held, "data-tint": tint });
    const detail = tint ? (COLOUR_NAMES[tint] ?? t("none")) : t("{number} left", { number: left });
    patch(key, { "aria-label": `${digit}, ${detail}` });
    find(".figure", key).textContent = String(left);
  }
}
