// A board as an ARIA grid: one tab stop that moves with the arrows, and the game's own keys.

import { range } from "../support/lists.js";
import { find, html, patch } from "./dom.js";

/**
 * Fill `board` with rows of cells, and return the cells. A board that is not in play, such as an
 * example, is only a picture.
 * @param {HTMLElement} board @param {number} size @param {boolean} [isInPlay]
 */
export function buildGrid(board, size, isInPlay = true) {
  const cells = range(size * size).map((cell) => {
    const hooks = { role: "gridcell", "data-cell": cell, tabindex: cell ? -1 : 0 };
    return html("div", { class: "cell", ...(isInPlay ? hooks : {}) });
  });
  const rows = range(size).map((row) => {
    const inRow = cells.slice(row * size, (row + 1) * size);
    return html("div", { class: "row", role: isInPlay && "row" }, ...inRow);
  });
  const hadFocus = board.contains(document.activeElement);
  patch(board, { role: isInPlay ? "grid" : "img" });
  board.style.setProperty("--size", String(size));
  board.replaceChildren(...rows);
  if (hadFocus) cells[0].focus({ preventScroll: true });
  return cells;
}

/** @param {EventTarget | null} target @returns {number | null} */
export function cellOf(target) {
  const cell = target instanceof Element && target.closest("[data-cell]");
  return cell ? Number(cell.getAttribute("data-cell")) : null;
}

/**
 * Voice control and some screen readers click with no pointer at all.
 * @param {HTMLElement} board @param {(cell: number) => void} onClick
 */
export function onPointerlessClick(board, onClick) {
  board.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (event.detail === 0 && !event.pointerType && cell !== null) onClick(cell);
  });
}

/** @param {HTMLElement} board */
export const currentCell = (board) => cellOf(board.querySelector('[tabindex="0"]')) ?? 0;

/** @param {HTMLElement} board @param {number} cell */
export function setCurrentCell(board, cell) {
  patch(find('[tabindex="0"]', board), { tabindex: -1 });
  const element = find(`[data-cell="${cell}"]`, board);
  patch(element, { tabindex: 0 });
  return element;
}

/**
 * Letters act only while the game has the focus, and never with Ctrl, Alt or Meta held.
 * @param {HTMLElement} board
 * @param {(key: string, cell: number, event: KeyboardEvent) => boolean} onKey gets the key in
 *   lower case, and says whether it used it
 */
export function listenToKeys(board, onKey) {
  board.addEventListener("focusin", ({ target }) => {
    const cell = cellOf(target);
    if (cell !== null) setCurrentCell(board, cell);
  });
  find("#game").addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isTyping = target.matches("select, textarea, input:not([type=checkbox])");
    if (event.ctrlKey || event.altKey || event.metaKey || isTyping || !board.hasChildNodes())
      return;
    const key = event.key.toLowerCase();
    const cell = currentCell(board);
    if ((key === "enter" || key === " ") && !board.contains(target)) return;
    if (onKey(key, cell, event)) {
      event.preventDefault();
      return;
    }
    const next = neighbourFor(key, cell, Number(board.style.getPropertyValue("--size")));
    if (next === undefined) return;
    event.preventDefault();
    const isShown = board.contains(target) || board.querySelector('[aria-selected="true"]');
    // WebKit shows no ring on a focus that follows a click, unless it is asked to.
    setCurrentCell(board, isShown ? next : cell).focus({ focusVisible: true });
  });
  // The page is the game, so its keys work on arrival.
  if (document.activeElement === document.body && !location.hash) {
    find("#game").focus({ preventScroll: true });
  }
}

/** @param {string} key @param {number} cell @param {number} size @returns {number | undefined} */
function neighbourFor(key, cell, size) {
  const first = cell - (cell % size);
  const last = first + size - 1;
  return {
    arrowleft: Math.max(cell - 1, first),
    arrowright: Math.min(cell + 1, last),
    arrowup: cell < size ? cell : cell - size,
    arrowdown: cell + size < size * size ? cell + size : cell,
    home: first,
    end: last,
  }[key];
}
