// Turns taps and keys into walls.

import { cellOf, claimSwipes, listenToKeys, onPointerlessClick } from "../ui/grid.js";

// A finger that travels further than this has changed its mind.
const SLOP_PIXELS = 24;

/**
 * @param {HTMLElement} board @param {(cell: number, isTap?: boolean) => void} build
 * @param {Record<string, () => void>} shortcuts by key
 */
export function listenToPlayer(board, build, shortcuts) {
  // Each finger is followed by itself: browsers send no click when two quick taps overlap.
  /** @type {Map<number, {cell: number | null, x: number, y: number}>} */
  const presses = new Map();
  board.addEventListener("pointerdown", ({ pointerId, target, button, x, y }) => {
    if (button === 0) presses.set(pointerId, { cell: cellOf(target), x, y });
  });
  addEventListener("pointerup", ({ pointerId, x, y }) => {
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    if (!press || press.cell === null) return;
    if (Math.hypot(x - press.x, y - press.y) <= SLOP_PIXELS) build(press.cell, true);
  });
  addEventListener("pointercancel", ({ pointerId }) => presses.delete(pointerId));
  claimSwipes(board);
  onPointerlessClick(board, build);
  listenToKeys(board, (key, cell, event) => {
    const action = key === "enter" || key === " " ? () => build(cell) : shortcuts[key];
    // There is no redo here, and its keys must not undo.
    if (!event.repeat && !(key === "z" && event.shiftKey)) action?.();
    return Boolean(action);
  });
}
