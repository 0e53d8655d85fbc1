// Taps and strokes on a square grid, by one path for mouse, pen and touch.

import { claimSwipes, onPointerlessClick, setCurrentCell } from "./grid.js";
import { SECOND_TAP_MILLISECONDS } from "./second-tap.js";

export const LONG_PRESS_MILLISECONDS = 450;
// A finger that rolls this little is still tapping, even across a border.
const SLOP_PIXELS = 8;
const SAMPLES_PER_CELL = 8;

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Gestures
 * @property {(cell: number, isSecond: boolean, isLong?: boolean) => void} onTap
 * @property {(cells: number[], isNew: boolean) => void} onStroke gets the whole stroke so far
 */

/** @param {HTMLElement} board @param {Gestures} gestures */
export function listenToGestures(board, { onTap, onStroke }) {
  /** @type {{down: PointerEvent, last: Point, cells: number[], isSecond: boolean} | null} */
  let press = null;
  /** @type {{cell: number, time: number} | null} */
  let lastTap = null;

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const [cell] = cellsAlong(board, event);
    if (cell === undefined) return;
    const isSecond =
      lastTap?.cell === cell && event.timeStamp - lastTap.time < SECOND_TAP_MILLISECONDS;
    press = { down: event, last: event, cells: [cell], isSecond };
    lastTap = null;
    setCurrentCell(board, cell).focus({ preventScroll: true, focusVisible: false });
  });

  /** @param {PointerEvent} event */
  function follow(event) {
    // On a board that scrolls, a finger's drag is for scrolling.
    const scrolls = event.pointerType === "touch" && board.closest(".zoomed");
    if (event.pointerId !== press?.down.pointerId || scrolls) return;
    const { down, last, cells } = press;
    if (cells.length === 1 && Math.hypot(event.x - down.x, event.y - down.y) < SLOP_PIXELS) return;
    const end = event.type === "pointerup" ? cellsAlong(board, event) : [];
    press.cells = [...new Set([...cells, ...cellsAlong(board, last, event), ...end])];
    press.last = event;
    if (press.cells.length > cells.length) onStroke(press.cells, cells.length === 1);
  }

  addEventListener("pointermove", (event) => {
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) follow(sample);
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    follow(event);
    const { cells, isSecond, down } = press;
    press = null;
    if (cells.length > 1) return;
    if (!isSecond) lastTap = { cell: cells[0], time: event.timeStamp };
    onTap(cells[0], isSecond, event.timeStamp - down.timeStamp >= LONG_PRESS_MILLISECONDS);
  });
  addEventListener("pointercancel", (event) => {
    if (event.pointerId === press?.down.pointerId) press = null;
  });
  // A long press would otherwise open a menu on Android, and be cancelled.
  board.addEventListener("contextmenu", (event) => press && event.preventDefault());
  claimSwipes(board);
  onPointerlessClick(board, (cell) => onTap(cell, false));
}

/**
 * By coordinates, because a touch keeps targeting its first cell and a fast one skips others.
 * A line must reach a cell's middle row or column of pixels, so a diagonal clips no neighbours.
 * @param {HTMLElement} board @param {Point} from @param {Point} [to] without it, the cell at `from`
 */
function cellsAlong(board, from, to = from) {
  const size = Number(board.style.getPropertyValue("--size"));
  const box = board.getBoundingClientRect();
  const side = box.width / size;
  const samples = Math.ceil((SAMPLES_PER_CELL * Math.hypot(to.x - from.x, to.y - from.y)) / side);
  const cells = [];
  for (let sample = 0; sample <= samples; sample++) {
    const share = sample / (samples || 1);
    const x = (from.x + (to.x - from.x) * share - box.left) / side;
    const y = (from.y + (to.y - from.y) * share - box.top) / side;
    const isCentral = [x, y].some((place) => Math.abs((place % 1) - 0.5) < 1 / SAMPLES_PER_CELL);
    if (Math.min(x, y) >= 0 && Math.max(x, y) < size && (isCentral || to === from))
      cells.push(Math.floor(y) * size + Math.floor(x));
  }
  return cells;
}
