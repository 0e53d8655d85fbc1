// What each square of a round shows.

import { reachOf } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Square } from "./view.js" */

/**
 * @param {State} state @param {boolean} autoCross
 * @param {boolean} [isExplaining] a reason counts on what the cats rule out, so it has to be seen
 * @returns {Square[]}
 */
export function squaresOf(state, autoCross, isExplaining = false) {
  const reach = reachOf(state);
  return state.history.present.map((mark, cell) => {
    if (state.mistakes.includes(cell)) return { state: "mistake" };
    if (mark === "cat" && reach.has(cell)) return { state: "cat", kind: "clash" };
    if (state.puzzle.starters.includes(cell)) return { state: "cat", kind: "fixed" };
    if (mark !== "empty") return { state: mark };
    if (reach.has(cell) && autoCross) return { state: "cross", kind: "auto" };
    if (reach.has(cell) && isExplaining) return { state: mark, kind: "auto" };
    return { state: mark, isStriped: state.status === "playing" && state.ruledOut.includes(cell) };
  });
}

/** @param {State} state @param {boolean} justSlipped */
export function moodOf(state, justSlipped) {
  if (state.status === "won") return "delighted";
  return justSlipped || state.status === "lost" ? "startled" : "content";
}
