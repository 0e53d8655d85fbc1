// What each square of a round shows.

import { reachOf } from "./state.js";

/** @import { State } from "./state.js" */
/** @import { Square } from "./view.js" */

/** @param {State} state @param {boolean} autoCross @returns {Square[]} */
export function squaresOf(state, autoCross) {
  const reach = reachOf(state);
  return state.history.present.map((mark, cell) => {
    if (state.mistakes.includes(cell)) return { state: "mistake" };
    if (mark === "cat" && reach.has(cell)) return { state: "cat", kind: "clash" };
    if (state.puzzle.starters.includes(cell)) return { state: "cat", kind: "fixed" };
    if (mark === "empty" && autoCross && reach.has(cell)) return { state: "cross", kind: "auto" };
    return { state: mark };
  });
}

/** @param {State} state @param {boolean} justSlipped */
export function moodOf(state, justSlipped) {
  if (state.status === "won") return "delighted";
  return justSlipped || state.status === "lost" ? "startled" : "content";
}
