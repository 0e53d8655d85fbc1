// A player's own Sudoku. Typing moves on to the next cell, so a puzzle goes in as it is read.

import { runEditor } from "../../editor/editor.js";
import { bindActions, focusBoard } from "../../play/controls.js";
import { cellPlace, t } from "../../support/words.js";
import { find } from "../../ui/dom.js";
import { moveCursor } from "../../ui/grid.js";
import { clashingCells, digitsOf, layoutOf, writeBoard } from "../board.js";
import { gamePage } from "../game.js";
import { soundPosition } from "../hints/find.js";
import { tourOf } from "../hints/step-by-step.js";
import { listenToPlayer } from "../input.js";
import { BoardView } from "../view.js";

/** @import { Draft, Notes } from "../../editor/draft.js" */

const BLANK = ".".repeat(81);
const { cellOf, digitOf } = layoutOf(BLANK);

/** @param {Draft} draft */
function startEditor(draft) {
  const element = find("#board");
  const view = new BoardView(element);
  let selected = 0;

  function draw() {
    const digits = digitsOf(draft.get());
    const wrong = clashingCells(layoutOf(draft.get()), digits);
    const givens = writeBoard(digits.map((digit, cell) => (wrong.includes(cell) ? 0 : digit)));
    const cells = digits.map((digit) => ({ digit, notes: [] }));
    const targets = draft.differing.map(cellOf);
    const spotlight = targets.length ? { reason: [], targets } : null;
    view.draw({ board: givens, cells, wrong, selected: [selected], spotlight });
  }

  /** @param {number} cell */
  function select(cell) {
    selected = Math.min(Math.max(cell, 0), 80);
    moveCursor(element, selected);
    draw();
  }

  /** Even one that only moves the cursor is a step for Undo. @param {number} digit @param {number} [cursor] where it was */
  const write = (digit, cursor = selected) =>
    draft.set(writeBoard(digitsOf(draft.get()).with(selected, digit)), { cursor });

  /** @param {number} digit */
  function enter(digit) {
    write(digit);
    select(selected + 1);
  }

  function erase() {
    const cursor = selected;
    if (draft.get()[selected] === ".") select(selected - 1);
    write(0, cursor);
  }

  /** Undo takes the cursor back with it, or every later digit would land a cell late. @param {Notes} [undone] */
  const followDraft = (undone) => select(undone?.cursor ?? selected);

  /** Typing can go on at once, and Space is then a blank, not a press of the last button. */
  function goPastLastDigit() {
    select(digitsOf(draft.get()).findLastIndex(Boolean) + 1);
    focusBoard();
  }

  function clear() {
    draft.startOver(BLANK, { cursor: selected });
    goPastLastDigit();
  }

  const blank = () => enter(0);
  bindActions({ blank, "erase-edit": erase, clear });
  const shortcuts = { " ": blank, z: () => draft.undo() };
  const selectLast = (/** @type {number[]} */ cells) => select(cells[cells.length - 1]);
  listenToPlayer(element, { select: selectLast, enter, erase, blank, shortcuts });
  find("#controls").addEventListener("click", ({ detail, target }) => {
    if (detail && target instanceof Element && target.closest("[data-quick]")) focusBoard();
  });
  goPastLastDigit();
  return followDraft;
}

runEditor({
  game: "sudoku",
  judge: new URL("./judge-worker.js", import.meta.url),
  blank: BLANK,
  reader: () => import("./reading.js"),
  isDraft: (text) => /^[1-9.]{81}$/.test(text),
  lacks: (draft) =>
    draft === BLANK ? t("Type the digits in reading order, with Blank for each gap.") : null,
  whereIs: (candidate) => cellPlace(cellOf(candidate), 9),
  edit: startEditor,
  tourOf,
  position: () =>
    gamePage.game?.round.isUnderWay ? soundPosition(gamePage.game.round.state) : undefined,
  play: (board, { solution, level }, deal) =>
    gamePage.open({ ...deal, puzzle: { board, solution: solution.map(digitOf).join(""), level } }),
});
