// Cat Sudoku teaches double taps, and a button that goes at the first leaves another beneath it.

const SECOND_TAP_MILLISECONDS = 400;
const SAME_SPOT_PIXELS = 16;

/** A tap on `panel` is not repeated on whatever takes its place. @param {HTMLElement} panel */
export function ignoreSecondTaps(panel) {
  /** @type {MouseEvent | null} */
  let first = null;
  /** @param {MouseEvent} tap */
  function screen(tap) {
    // A click made by the keyboard has no spot.
    if (!tap.detail) return;
    if (panel.contains(/** @type {Node} */ (tap.target))) first = tap;
    else if (first && repeats(tap, first)) tap.stopPropagation();
  }
  addEventListener("click", screen, { capture: true });
}

/** @param {MouseEvent} tap @param {MouseEvent} first */
const repeats = (tap, first) =>
  tap.timeStamp - first.timeStamp < SECOND_TAP_MILLISECONDS &&
  Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < SAME_SPOT_PIXELS;
