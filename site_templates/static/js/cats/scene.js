// What each square of a round shows.

import { reachOf } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Square } from "./view.js" */

/**
 * @param {State} state @param {boolean} autoCross
 * @param {boolean} [isExplaining] a reason rests on all that is ruled out already, so that gets a
 *   small cross for now, and the stripes are left to the reason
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
    const isRuledOut = state.status === "playing" && state.ruledOut.includes(cell);
    if (isExplaining && (isRuledOut || reach.has(cell))) return { state: mark, kind: "known" };
    return { state: mark, isStriped: isRuledOut };
  });
}

/** @param {State} state @param {boolean} justSlipped */
export function moodOf(state, justSlipped) {
  if (state.status === "won") return "delighted";
  return justSlipped || state.status === "lost" ? "startled" : "content";
}
