// Cat Sudoku teaches double taps, so people make them everywhere. One rule holds for the whole
// site: a second tap, soon after the first and near it, does nothing. Only controls that are marked
// `data-quick`, such as a board or Undo, can be used that fast.

import { tabStorage } from "../saves/storage.js";
import { isObject } from "../support/checks.js";

export const SECOND_TAP_MILLISECONDS = 400;
const SAME_SPOT_PIXELS = 32;
const CONTROLS = "[data-quick], a, button, label, input, select, summary, dialog";
// The next page can be up before the second tap comes.
const LEADS_AWAY = "a[href], [data-leaves]";
const CARRIED = "tap";

/** @typedef {{x: number, y: number, time: number, control?: Element | null}} Tap */

/** @param {EventTarget | null} target */
const controlAt = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Element | null} [control] */
const isQuick = (control) => Boolean(control?.matches("[data-quick]"));

/** @param {Tap} tap @param {Tap} first */
function isSecond(tap, first) {
  const isNear = Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT_PIXELS;
  // A tap on nothing counts too, because an ending may be under the finger by the time it lifts.
  const isAboutControls = tap.control || first.control;
  if (!isAboutControls || !isNear || tap.time - first.time >= SECOND_TAP_MILLISECONDS) return false;
  if (isQuick(tap.control) === isQuick(first.control)) return !isQuick(tap.control);
  // Notes and then the digit beside it are two taps, as long as nothing has moved.
  return !first.control || controlAt(document.elementFromPoint(first.x, first.y)) !== first.control;
}

/** The tap that led here, with its time on this page's clock. @returns {Tap | null} */
function carriedTap() {
  /** @type {Tap | null} */
  const tap = tabStorage.read(CARRIED, isObject);
  tabStorage.remove(CARRIED);
  return tap && { ...tap, time: performance.now() - Math.abs(Date.now() - tap.time) };
}

export function ignoreSecondTaps() {
  let first = carriedTap();
  /** @type {Element | null} */
  let pressed = null;
  let isIgnoring = false;
  const capture = { capture: true };

  /** @param {PointerEvent} event */
  function press({ x, y, timeStamp: time, target }) {
    pressed = controlAt(target);
    isIgnoring = first !== null && isSecond({ x, y, time, control: pressed }, first);
  }

  /** @param {PointerEvent} event */
  function release({ x, y, timeStamp: time }) {
    if (isIgnoring) return;
    first = { x, y, time, control: pressed };
    if (pressed?.matches(LEADS_AWAY)) tabStorage.write(CARRIED, { x, y, time: Date.now() });
  }

  /** @param {MouseEvent} event */
  function block(event) {
    // A click that was made with the keyboard belongs to no tap.
    if (!isIgnoring || (event.type === "click" && !event.detail)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  addEventListener("pointerdown", press, capture);
  addEventListener("pointerup", release, capture);
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "mousedown", "click"])) {
    addEventListener(type, block, capture);
  }
  // Enter, held down, presses a button again and again.
  addEventListener("keydown", (event) => {
    const control = controlAt(event.target);
    if (event.repeat && event.key === "Enter" && control && !isQuick(control))
      event.preventDefault();
  });
}
