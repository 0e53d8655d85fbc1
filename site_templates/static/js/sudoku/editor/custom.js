// A player's own Sudoku. Typing moves on to the next cell, so a puzzle goes in as it is read.

import { runEditor } from "../../editor/editor.js";
import { bindActions, focusBoard } from "../../play/controls.js";
import { giveWay, later } from "../../support/later.js";
import { cellPlace, t } from "../../support/words.js";
import { find } from "../../ui/dom.js";
import { moveCursor } from "../../ui/grid.js";
import { clashingCells, digitsOf, layoutOf, sizeOf, writeBoard } from "../board.js";
import { gamePage, showRules } from "../game.js";
import { listenToPlayer } from "../input.js";
import { kindOf } from "../kinds.js";
import { BoardView } from "../view.js";

/** @import { Draft, Notes } from "../../editor/draft.js" */

const finding = later(() => import("../hints/find.js"));
const tours = later(() => import("../hints/step-by-step.js"));

/** @param {number} size */
const blankOf = (size) => ".".repeat(size ** 2);

/** @param {Draft} draft */
function startEditor(draft) {
  const element = find("#board");
  const view = new BoardView(element);
  const sizeMenu = /** @type {HTMLSelectElement} */ (find("#draft-size"));
  const pastLastDigit = () => digitsOf(draft.get()).findLastIndex(Boolean) + 1;
  let selected = pastLastDigit();

  function draw() {
    const board = draft.get();
    const [layout, digits] = [layoutOf(board), digitsOf(board)];
    const wrong = clashingCells(layout, digits);
    const givens = writeBoard(
      digits.map((digit, cell) => (wrong.includes(cell) ? 0 : digit)),
      board,
    );
    const cells = digits.map((digit) => ({ digit, notes: [] }));
    const targets = draft.differing.map(layout.cellOf);
    const spotlight = targets.length ? { reason: [], targets } : null;
    view.draw({ board: givens, cells, wrong, selected: [selected], spotlight });
    sizeMenu.value = kindOf(board);
    showRules(kindOf(board));
  }

  /** @param {number} cell */
  function select(cell) {
    selected = Math.min(Math.max(cell, 0), sizeOf(draft.get()) ** 2 - 1);
    draw();
    moveCursor(element, selected);
  }

  /** Even one that only moves the cursor is a step for Undo. @param {number} digit @param {number} [cursor] where it was */
  const write = (digit, cursor = selected) =>
    draft.set(writeBoard(digitsOf(draft.get()).with(selected, digit), draft.get()), { cursor });

  /** @param {number} digit */
  function enter(digit) {
    if (digit > sizeOf(draft.get())) return;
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

  /** Typing can go on at once, and Space is then a blank, not a press of the last button. @param {number} size */
  function clear(size) {
    draft.startOver(blankOf(size), { cursor: selected });
    select(pastLastDigit());
    focusBoard();
  }

  const blank = () => enter(0);
  bindActions({ blank, "erase-edit": erase, clear: () => clear(sizeOf(draft.get())) });
  sizeMenu.addEventListener("change", () => clear(Number(sizeMenu.value)));
  const shortcuts = { " ": blank, z: () => draft.undo() };
  const selectLast = (/** @type {number[]} */ cells) => select(cells[cells.length - 1]);
  listenToPlayer(element, { select: selectLast, enter, erase, blank, shortcuts });
  find("#controls").addEventListener("click", ({ detail, target }) => {
    if (detail && target instanceof Element && target.closest("[data-quick]")) focusBoard();
  });
  // Taking the focus lays the board out, so that waits until it has been drawn.
  giveWay().then(focusBoard);
  return followDraft;
}

runEditor({
  game: "sudoku",
  judge: new URL("./judge-worker.js", import.meta.url),
  blank: blankOf(9),
  reader: () => import("./reading.js"),
  // A Killer goes through the reader, which checks its cages.
  isDraft: (text) => /^([1-9.]{81}|[1-6.]{36}|[1-4.]{16})$/.test(text),
  mayBeCutOff: (text) => text.length < 81,
  lacks: (draft) =>
    /^\.+$/.test(draft) ? t("Type the digits row by row. Press Blank to skip a cell.") : null,
  whereIs: (candidate, board) => cellPlace(layoutOf(board).cellOf(candidate), sizeOf(board)),
  edit: startEditor,
  async tourOf(element, board, techniques, from) {
    const { prepare, tourOf } = await tours();
    await prepare(board);
    return tourOf(element, board, techniques, from);
  },
  async position() {
    const { soundPosition } = await finding();
    return gamePage.game?.round.isUnderWay ? soundPosition(gamePage.game.round.state) : undefined;
  },
  play(board, { solution, level }, deal) {
    const digits = solution.map(layoutOf(board).digitOf).join("");
    gamePage.open({ ...deal, puzzle: { board, solution: digits, level } });
  },
});
