// A whole solve, drawn step by step.

import { walk } from "../../logic/grader.js";
import { applyStep, isSolved, members, startPosition } from "../../logic/model.js";
import { lastCaption } from "../../ui/stepper.js";
import { candidatesOf, digitsOf, layoutOf, writeBoard } from "../board.js";
import { BoardView } from "../view.js";
import { ladderOf, loadLadder } from "./ladder.js";
import { linesOf } from "./lines.js";
import { explainStage } from "./words.js";

/** @import { Techniques } from "../../logic/grader.js" */
/** @import { Position } from "../../logic/model.js" */
/** @import { Tour } from "../../ui/stepper.js" */
/** @import { Spotlight } from "./words.js" */

/** @param {import("../board.js").Layout} layout @param {Position} position */
function cellsIn(layout, { open, placed }) {
  const { cellOf, digitOf } = layout;
  const cells = layout.cells.map(() => ({ digit: 0, notes: /** @type {number[]} */ ([]) }));
  for (const candidate of members(placed)) cells[cellOf(candidate)].digit = digitOf(candidate);
  for (const candidate of members(open)) cells[cellOf(candidate)].notes.push(digitOf(candidate));
  return cells;
}

/** Loads what a tour of this board needs. @param {string} board */
export const prepare = (board) => loadLadder(layoutOf(board));

/**
 * @param {HTMLElement} element @param {string} board @param {Techniques} techniques
 * @param {Position} [from] @returns {Tour}
 */
export function tourOf(element, board, techniques, from) {
  const view = new BoardView(element, false);
  const layout = layoutOf(board);
  let last = from ?? startPosition(layout.model, candidatesOf(digitsOf(board)));
  let needsNotes = false;

  /** @param {Position} position @param {boolean} withNotes @param {Spotlight | null} spotlight */
  function draw(position, withNotes, spotlight) {
    const cells = cellsIn(layout, position).map((cell) =>
      withNotes ? cell : { ...cell, notes: [] },
    );
    view.draw({ board, cells, wrong: [], selected: [], spotlight, linesOf });
  }

  const steps = Array.from(walk(ladderOf(layout), last), ({ position, step }) => {
    last = applyStep(layout.model, position, step);
    // From the first elimination on, the digits alone no longer tell the whole story.
    needsNotes ||= step.place === null;
    const withNotes = needsNotes;
    const frames = explainStage(
      { layout, position, step },
      techniques,
      withNotes ? position.open : null,
    ).map((page) => () => {
      draw(position, withNotes, page);
      return page;
    });
    const soFar = writeBoard(
      cellsIn(layout, position).map(({ digit }) => digit),
      board,
    );
    return {
      technique: step.technique,
      plain: () => draw(position, withNotes, null),
      frames,
      board: soFar,
    };
  });
  function end() {
    draw(last, true, null);
    return lastCaption(isSolved(layout.model, last));
  }
  return { steps, end };
}
