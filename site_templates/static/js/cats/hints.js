// The simplest thing to tell a player in their present position.

import { nextStep, walk } from "../logic/grader.js";
import { bitSet, members, startPosition } from "../logic/model.js";
import { ladderOf } from "./board.js";
import { catsOf, cellsMarked } from "./state.js";

/** @import { Position, Step } from "../logic/model.js" */
/** @import { State } from "./state.js" */
/**
 * @typedef {{kind: "wrong-cat" | "wrong-cross", cell: number}
 *   | {kind: "stalled"}
 *   | {kind: "reach", cell: number, out: number[]}
 *   | {kind: "step", step: Step, out: number[]}} Hint
 */

const MOST_CROSSES = 3;

/**
 * The solution is used only to spot the player's slips. Reasons come from the engine alone.
 * @param {State} state @param {boolean} autoCross @returns {Hint}
 */
export function findHint(state, autoCross) {
  const { solution } = state.puzzle;
  const cats = catsOf(state);
  const crosses = cellsMarked(state, "cross");
  const wrongCat = cats.find((cat) => !solution.includes(cat));
  if (wrongCat !== undefined) return { kind: "wrong-cat", cell: wrongCat };
  const wrongCross = crosses.find((cross) => solution.includes(cross));
  if (wrongCross !== undefined) return { kind: "wrong-cross", cell: wrongCross };

  const crossed = bitSet([...crosses, ...state.mistakes]);
  // Any other reason would rest on squares that the player still sees as open.
  for (const cell of autoCross ? [] : cats) {
    const out = members(state.model.rivals[cell] & ~crossed);
    if (out.length) return { kind: "reach", cell, out };
  }
  const step = nextStep(ladderOf(state.model), soundPosition(state));
  return step ? { kind: "step", step, out: members(step.remove) } : { kind: "stalled" };
}

/** The crosses that a bulb adds for a hint. @param {Hint} hint */
export const crossesFor = (hint) => ("out" in hint ? hint.out.slice(0, MOST_CROSSES) : []);

/** The cat that reasoning would find next. @param {State} state */
export function nextCat(state) {
  for (const { step } of walk(ladderOf(state.model), soundPosition(state))) {
    if (step.place !== null) return step.place;
  }
  const cats = catsOf(state);
  return state.puzzle.solution.filter((cat) => !cats.includes(cat))[0];
}

/** What the player knows, less any slips. @param {State} state @returns {Position} */
function soundPosition(state) {
  const { solution } = state.puzzle;
  const rightCats = catsOf(state).filter((cat) => solution.includes(cat));
  const { open, placed } = startPosition(state.model, rightCats);
  const crossed = bitSet([...cellsMarked(state, "cross"), ...state.mistakes]);
  return { open: open & ~(crossed & ~bitSet(solution)), placed };
}
