// Turns the keypad and the keyboard into digits.

import { findAll } from "../ui/dom.js";
import { cellOf, listenToKeys } from "../ui/grid.js";

/**
 * @typedef {object} Player
 * @property {(cell: number) => void} select
 * @property {(digit: number, isShifted: boolean) => void} enter
 * @property {Record<string, () => void>} actions by their buttons' names
 */

/** @type {Record<string, string>} */
const ACTION_KEYS = {
  backspace: "erase",
  delete: "erase",
  0: "blank",
  ".": "blank",
  " ": "space",
  n: "notes",
  a: "auto-notes",
  z: "undo",
  y: "redo",
  h: "hint",
  p: "pause",
  escape: "close",
};

/** @param {HTMLElement} board @param {Player} player */
export function listenToPlayer(board, { select, enter, actions }) {
  for (const type of ["focusin", "click"]) {
    board.addEventListener(type, ({ target }) => {
      const cell = cellOf(target);
      if (cell !== null) select(cell);
    });
  }
  for (const key of findAll("[data-digit]")) {
    key.addEventListener("click", () => enter(Number(key.dataset.digit), false));
  }
  listenToKeys(board, (key, _cell, event) => {
    const typed = digitFor(event);
    const action = actions[key === "z" && event.shiftKey ? "redo" : ACTION_KEYS[key]];
    if (typed && !event.repeat) enter(typed.digit, typed.isShifted);
    else if (!typed && (!event.repeat || "zy".includes(key))) action?.();
    return Boolean(typed ?? action);
  });
}

/**
 * By the key's place, because Shift changes its character. Windows also hides Shift on the number
 * pad: there it shows as an arrow key that comes while Num Lock is on.
 * @param {KeyboardEvent} event
 */
function digitFor(event) {
  const isDigit = /^[1-9]$/.test(event.key);
  const [, block, digit = isDigit && event.key] = event.code.match(/^(Digit|Numpad)([1-9])$/) ?? [];
  const isPadArrow = block === "Numpad" && !isDigit;
  if (!digit || (isPadArrow && !event.shiftKey && !event.getModifierState("NumLock"))) return null;
  return { digit: Number(digit), isShifted: event.shiftKey || isPadArrow };
}
