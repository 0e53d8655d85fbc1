// A whole solve, drawn step by step.

import { walk } from "../../logic/grader.js";
import { applyStep, isSolved, members, startPosition } from "../../logic/model.js";
import { lastCaption } from "../../ui/stepper.js";
import { CELLS, candidatesOf, cellOf, digitOf, digitsOf, MODEL, writeBoard } from "../board.js";
import { BoardView } from "../view.js";
import { LADDER } from "./ladder.js";
import { explainStage } from "./words.js";

/** @import { Techniques } from "../../logic/grader.js" */
/** @import { Position } from "../../logic/model.js" */
/** @import { Tour } from "../../ui/stepper.js" */
/** @import { Spotlight } from "./words.js" */

/** @param {Position} position */
function cellsIn({ open, placed }) {
  const cells = CELLS.map(() => ({ digit: 0, notes: /** @type {number[]} */ ([]) }));
  for (const candidate of members(placed)) cells[cellOf(candidate)].digit = digitOf(candidate);
  for (const candidate of members(open)) cells[cellOf(candidate)].notes.push(digitOf(candidate));
  return cells;
}

/**
 * @param {HTMLElement} element @param {string} board @param {Techniques} techniques
 * @param {Position} [from] @returns {Tour}
 */
export function tourOf(element, board, techniques, from) {
  const view = new BoardView(element, false);
  let last = from ?? startPosition(MODEL, candidatesOf(digitsOf(board)));
  let needsNotes = false;

  /** @param {Position} position @param {boolean} withNotes @param {Spotlight | null} spotlight */
  function draw(position, withNotes, spotlight) {
    const cells = cellsIn(position).map((cell) => (withNotes ? cell : { ...cell, notes: [] }));
    view.draw({ board, cells, wrong: [], selected: [], spotlight });
  }

  const steps = Array.from(walk(LADDER, last), (stage) => {
    const { position, step } = stage;
    last = applyStep(MODEL, position, step);
    // From the first elimination on, the digits alone no longer tell the whole story.
    needsNotes ||= step.place === null;
    const withNotes = needsNotes;
    const frames = explainStage(stage, techniques, withNotes ? position.open : null).map(
      (page) => () => {
        draw(position, withNotes, page);
        return page;
      },
    );
    const soFar = writeBoard(cellsIn(position).map(({ digit }) => digit));
    return {
      technique: step.technique,
      plain: () => draw(position, withNotes, null),
      frames,
      board: soFar,
    };
  });
  function end() {
    draw(last, true, null);
    return lastCaption(isSolved(MODEL, last));
  }
  return { steps, end };
}
