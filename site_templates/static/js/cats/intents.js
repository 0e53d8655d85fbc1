// Which move a gesture or a key asks for, in each control scheme.

import { catsReaching, hasHearts } from "./state.js";

/** @import { Move, State } from "./state.js" */
/** @typedef {"mark" | "cat" | "erase"} Tool */

/** @param {State} state @param {Tool} tool @param {number} cell @returns {Move} */
export function moveForTool(state, tool, cell) {
  if (tool === "cat") return { type: "cat", cell };
  if (tool === "erase") return { type: "clear", cells: [cell] };
  return moveForStroke(state, tool, [cell]);
}

/**
 * Cross, cat, empty. The cat is passed over where it plainly could only cost a heart.
 * @param {State} state @param {number} cell @param {boolean} [isLong] @returns {Move}
 */
export function moveInCycle(state, cell, isLong) {
  const mark = state.history.present[cell];
  const isHopeless = mark === "cross" && hasHearts(state) && catsReaching(state, cell).length > 0;
  if (isLong || isHopeless) return { type: "clear", cells: [cell] };
  return mark === "empty" ? { type: "cross", cells: [cell] } : { type: "cat", cell };
}

/**
 * A stroke crosses squares, unless it starts on the player's own cross. It never moves a cat.
 * @param {State} state as it was before the stroke @param {Tool} tool @param {number[]} cells
 * @returns {Move}
 */
export function moveForStroke(state, tool, cells) {
  const startsOnCross = state.history.present[cells[0]] === "cross";
  const erases = tool === "erase" || (startsOnCross && !state.mistakes.includes(cells[0]));
  return { type: erases ? "uncross" : "cross", cells };
}
