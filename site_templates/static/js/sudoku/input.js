// Turns the keypad and the keyboard into digits.

import { findAll } from "../ui/dom.js";
import { LONG_PRESS_MILLISECONDS, listenToGestures } from "../ui/gestures.js";
import { cellOf, listenToKeys } from "../ui/grid.js";

/**
 * @typedef {object} Player
 * @property {(cells: number[], adds?: boolean) => void} select
 * @property {() => unknown} [tap] the cell that has just been selected
 * @property {(digit: number, isLong: boolean) => void} [press] a key of the keypad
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
  c: "corners",
  v: "colours",
  z: "undo",
  y: "redo",
  h: "hint",
  p: "pause",
  escape: "close",
};

/** @param {HTMLElement} board @param {Player} player */
export function listenToPlayer(board, { select, tap, enter, press, actions }) {
  // The focus moves without saying which keys were down.
  let adds = false;
  const capture = { capture: true };
  /** @param {PointerEvent | KeyboardEvent} event */
  function noteShift(event) {
    adds = event.shiftKey && (!("key" in event) || event.key.startsWith("Arrow"));
  }
  addEventListener("pointerdown", noteShift, capture);
  addEventListener("keydown", noteShift, capture);
  board.addEventListener("focusin", ({ target }) => {
    const cell = cellOf(target);
    if (cell !== null) select([cell], adds);
  });
  listenToGestures(board, {
    onStroke: (cells) => select(cells, adds),
    onTap(cell, isSecond) {
      select([cell], adds);
      if (!isSecond && !adds) tap?.();
    },
  });
  for (const key of findAll("[data-digit]")) {
    const digit = Number(key.dataset.digit);
    listenToPresses(key, (isLong) => (press ? press(digit, isLong) : enter(digit, false)));
  }
  listenToKeys(board, (key, _cell, event) => {
    const typed = digitFor(event);
    const action = actions[key === "z" && event.shiftKey ? "redo" : ACTION_KEYS[key]];
    if (typed && !event.repeat) enter(typed.digit, typed.isShifted);
    else if (!typed && (!event.repeat || "zy".includes(key))) action?.();
    return Boolean(typed ?? action);
  });
}

/** A long press acts while the finger is still down. @param {HTMLElement} key @param {(isLong: boolean) => void} onPress */
function listenToPresses(key, onPress) {
  let [timer, wasLong] = [0, false];
  key.addEventListener("pointerdown", () => {
    wasLong = false;
    timer = setTimeout(() => {
      wasLong = true;
      onPress(true);
    }, LONG_PRESS_MILLISECONDS);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"])
    key.addEventListener(type, () => clearTimeout(timer));
  key.addEventListener("contextmenu", (event) => event.preventDefault());
  key.addEventListener("click", ({ detail }) => (wasLong && detail) || onPress(false));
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
