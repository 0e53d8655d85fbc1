// Turns the keypad and the keyboard into digits.

import { findAll } from "../ui/dom.js";
import { LONG_PRESS_MILLISECONDS, listenToGestures } from "../ui/gestures.js";
import { cellOf, listenToKeys, pressShortcut } from "../ui/grid.js";

/**
 * @typedef {object} Player
 * @property {(cells: number[], adds?: boolean) => void} select
 * @property {(cell: number) => void} [toggle] adds a cell to the selection, or takes it out
 * @property {(cell: number) => void} [tap] a plain one, or Enter or Space on the cell
 * @property {(digit: number, how?: "shift" | "long") => void} enter
 * @property {() => void} erase
 * @property {() => void} blank for the keys that stand for no digit
 * @property {import("../ui/grid.js").Shortcuts} shortcuts
 */

// These go by their place, since layouts put other characters there.
const BLANK_PLACES = ["Digit0", "NumpadDecimal"];

/** @param {HTMLElement} board @param {Player} player */
export function listenToPlayer(board, { select, toggle, tap, enter, erase, blank, shortcuts }) {
  shortcuts = { backspace: erase, delete: erase, 0: blank, ".": blank, ...shortcuts };
  // The focus moves without saying which keys were down.
  let [adds, toggles] = [false, false];
  /** @param {PointerEvent | KeyboardEvent} event */
  function noteModifiers(event) {
    const isKey = "key" in event;
    toggles = Boolean(toggle) && !isKey && (event.shiftKey || event.ctrlKey || event.metaKey);
    adds = toggles || (isKey && event.shiftKey && event.key.startsWith("Arrow"));
  }
  addEventListener("pointerdown", noteModifiers, { capture: true });
  addEventListener("keydown", noteModifiers, { capture: true });
  board.addEventListener("focusin", ({ target }) => {
    const cell = cellOf(target);
    if (cell !== null && !toggles) select([cell], adds);
  });
  listenToGestures(board, {
    onStroke: (cells) => select(cells, adds),
    onTap(cell, isSecond) {
      if (toggles) return toggle?.(cell);
      select([cell]);
      if (!isSecond) tap?.(cell);
    },
  });
  for (const key of findAll("[data-digit]"))
    listenToPresses(key, (how) => enter(Number(key.dataset.digit), how));
  listenToKeys(board, (key, cell, event) => {
    const typed = digitFor(event);
    const isTap = tap && (key === "enter" || key === " ");
    const byPlace = BLANK_PLACES.includes(event.code) && !shortcuts[key];
    if (!typed && !isTap) return pressShortcut(shortcuts, byPlace ? "0" : key, event);
    if (event.repeat) return true;
    if (typed) enter(typed.digit, typed.isShifted ? "shift" : undefined);
    else tap?.(cell);
    return true;
  });
}

/** A long press acts while the finger is still down. @param {HTMLElement} key @param {(how?: "long") => void} onPress */
function listenToPresses(key, onPress) {
  let [timer, wasLong] = [0, false];
  key.addEventListener("pointerdown", () => {
    wasLong = false;
    timer = setTimeout(() => {
      wasLong = true;
      onPress("long");
    }, LONG_PRESS_MILLISECONDS);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"])
    key.addEventListener(type, () => clearTimeout(timer));
  key.addEventListener("contextmenu", (event) => event.preventDefault());
  key.addEventListener("click", ({ detail }) => (wasLong && detail) || onPress());
}

/**
 * By the key's place where it types no digit, because Shift changes its character. Shift does not
 * count where the digit needs it, as on AZERTY. Windows hides Shift on the number pad: there it shows
 * as an arrow key that comes while Num Lock is on.
 * @param {KeyboardEvent} event
 */
function digitFor(event) {
  const isDigit = /^[1-9]$/.test(event.key);
  const [, block, place] = event.code.match(/^(Digit|Numpad)([1-9])$/) ?? [];
  if (isDigit && block !== "Numpad") return { digit: Number(event.key), isShifted: false };
  const isPadArrow = block === "Numpad" && !isDigit;
  if (!place || (isPadArrow && !event.shiftKey && !event.getModifierState("NumLock"))) return null;
  return { digit: Number(place), isShifted: event.shiftKey || isPadArrow };
}
