// A whole solve, drawn step by step.

import { walk } from "../../logic/grader.js";
import { applyStep, bit, isSolved, members, startPosition } from "../../logic/model.js";
import { range } from "../../support/lists.js";
import { lastCaption } from "../../ui/stepper.js";
import { modelOf } from "../board.js";
import { BoardView } from "../view.js";
import { ladderFor, loadLadder } from "./ladders.js";
import { explainStep } from "./words.js";

/** @import { Techniques } from "../../logic/grader.js" */
/** @import { Position } from "../../logic/model.js" */
/** @import { Tour } from "../../ui/stepper.js" */
/** @import { Square } from "../view.js" */
/** @import { Spotlight } from "./words.js" */

/** Loads what a tour of this board needs. @param {string} board */
export const prepare = (board) => loadLadder(modelOf(board));

/**
 * @param {HTMLElement} element @param {string} board @param {Techniques} techniques
 * @param {Position} [from] @param {import("../colours.js").Look} [look] @returns {Tour}
 */
export function tourOf(element, board, techniques, from, look) {
  const view = new BoardView(element, board, false, look);
  const model = modelOf(board);
  let last = from ?? startPosition(model, []);

  /** @param {Position} position @param {Spotlight | null} spotlight */
  function draw({ open, placed }, spotlight) {
    const unreached = startPosition(model, members(placed)).open;
    /** @type {Square[]} */
    const squares = range(model.candidates).map((square) => {
      if (placed & bit(square)) return { state: "cat" };
      if (open & bit(square)) return { state: "empty" };
      return unreached & bit(square) ? { state: "cross" } : { state: "cross", kind: "auto" };
    });
    const mood = isSolved(model, { open, placed }) ? "delighted" : "content";
    view.draw({ squares, mood, spotlight });
  }

  const steps = Array.from(walk(ladderFor(model), last), ({ position, step }) => {
    last = applyStep(model, position, step);
    function frame() {
      const explanation = explainStep({ model, position, step }, techniques, view.nameRegion);
      draw(position, explanation);
      return explanation;
    }
    return { technique: step.technique, plain: () => draw(position, null), frames: [frame], board };
  });
  function end() {
    draw(last, null);
    return lastCaption(isSolved(model, last));
  }
  return { steps, end };
}
