// A board as an ARIA grid: one tab stop that moves with the arrows, and the game's own keys.

import { range } from "../support/lists.js";
import { IS_EMBEDDED } from "../support/site.js";
import { find, findAll, html, patch } from "./dom.js";

/** @typedef {Record<string, (() => unknown) | undefined>} Shortcuts by key */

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

/**
 * After a quick swipe, Chromium drops the next tap's click unless the swipe was cancelled.
 * @param {HTMLElement} board
 */
export function claimSwipes(board) {
  /** @param {TouchEvent} event */
  function claim(event) {
    if (event.cancelable && getComputedStyle(board).touchAction === "none") event.preventDefault();
  }
  board.addEventListener("touchmove", claim, { passive: false });
}

/** @param {HTMLElement} board */
const currentCell = (board) => cellOf(board.querySelector('[tabindex="0"]')) ?? 0;

/** @param {HTMLElement} board @param {number} cell */
export function setCurrentCell(board, cell) {
  patch(find('[tabindex="0"]', board), { tabindex: -1 });
  const element = find(`[data-cell="${cell}"]`, board);
  patch(element, { tabindex: 0 });
  return element;
}

/** The focus comes along, if it is on the board. @param {HTMLElement} board @param {number} cell */
export function moveCursor(board, cell) {
  const element = setCurrentCell(board, cell);
  if (board.contains(document.activeElement)) element.focus({ preventScroll: true });
}

/**
 * Letters act only while the game has the focus. With Ctrl or Meta held, only Z and Y do.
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
    const key = keyOf(event);
    const isBrowsers = (event.ctrlKey || event.metaKey) && key !== "z" && key !== "y";
    if (isBrowsers || event.altKey || isTyping || !board.hasChildNodes()) return;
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
  // A frame that took the focus would take it from the page around it.
  if (!IS_EMBEDDED) keepFocusInGame(board);
}

/**
 * Shift turns Z into Y, and only those two repeat while they are held.
 * @param {Shortcuts} shortcuts @param {string} key @param {KeyboardEvent} event
 * @returns {boolean} whether the key is one of them
 */
export function pressShortcut(shortcuts, key, event) {
  const action = shortcuts[key === "z" && event.shiftKey ? "y" : key];
  if (!event.repeat || "zy".includes(key)) action?.();
  return Boolean(action);
}

/**
 * A Latin letter is itself, wherever the layout puts it. One of another script, from Greek upwards,
 * stands for the Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
const keyOf = ({ key, code }) => (key >= "\u0370" ? code.replace("Key", "") : key).toLowerCase();

/** The page is the game, so its keys work on arrival, and on coming back from anything else. @param {HTMLElement} board */
function keepFocusInGame(board) {
  const game = find("#game");
  function reclaim() {
    // Its top is enough, because a zoomed page may end before the board does.
    const isInView = board.getBoundingClientRect().top > 0;
    const isTaken = game.contains(document.activeElement) || findAll("dialog[open]").length > 0;
    if (isInView && !isTaken) game.focus({ preventScroll: true });
  }
  if (document.activeElement === document.body && !location.hash)
    game.focus({ preventScroll: true });
  for (const dialog of findAll("dialog")) dialog.addEventListener("close", reclaim);
  // By then the browser has scrolled to the top, and dropped the focus.
  find("[data-returns]").addEventListener("click", () => setTimeout(reclaim));
  // The rules are further down the page, and can also be left by scrolling back.
  let hasLeft = false;
  const watcher = new IntersectionObserver(
    (changes) => {
      const isBack = changes.some(({ intersectionRatio }) => intersectionRatio > 0.99);
      if (isBack && hasLeft && !document.activeElement?.matches(":focus-visible")) reclaim();
      hasLeft = !isBack;
    },
    { threshold: 0.99 },
  );
  watcher.observe(board);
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
