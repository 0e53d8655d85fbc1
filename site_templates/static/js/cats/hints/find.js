// The most useful thing to tell a player in their present position.

import { bitSet, members, place, startPosition } from "../../logic/model.js";
import { deadEnd } from "../../logic/techniques.js";
import { catsOf, cellsMarked } from "../state.js";
import { MOST_FORCED_CATS } from "./ladder.js";
import { stepTowardsCat } from "./next-cat.js";

/** @import { Position, Step } from "../../logic/model.js" */
/** @import { Move, State } from "../state.js" */
/**
 * @typedef {{kind: "wrong-cat" | "wrong-cross", cell: number}
 *   | {kind: "stalled"}
 *   | {kind: "step", step: Step}} Hint
 */

const MOST_CROSSES = 3;

/**
 * The solution is used only to spot the player's slips. Reasons come from the engine alone.
 * @param {State} state @returns {Hint}
 */
export function findHint(state) {
  const { solution, starters } = state.puzzle;
  const wrongCat = catsOf(state).find((cat) => !solution.includes(cat));
  if (wrongCat !== undefined) return { kind: "wrong-cat", cell: wrongCat };
  const wrongCross = cellsMarked(state, "cross").find((cross) => solution.includes(cross));
  if (wrongCross !== undefined) return { kind: "wrong-cross", cell: wrongCross };
  const step = stepTowardsCat(state.model, starters, soundPosition(state));
  return step ? { kind: "step", step } : { kind: "stalled" };
}

/** The move of a bulb that rules something out. One that only points is free. @param {Hint} hint @returns {Move | null} */
export function bulbMove(hint) {
  const out = hint.kind === "step" ? members(hint.step.remove) : [];
  return out.length ? { type: "hint", cells: out.slice(0, MOST_CROSSES), out } : null;
}

/** The cat that the hints would lead to next. @param {State} state */
export function nextCat(state) {
  const { model, puzzle } = state;
  let position = soundPosition(state);
  for (;;) {
    const step = stepTowardsCat(model, puzzle.starters, position);
    if (!step) return puzzle.solution.filter((cat) => !catsOf(state).includes(cat))[0];
    if (step.place !== null) return step.place;
    position = { ...position, open: position.open & ~step.remove };
  }
}

/**
 * Why a square cannot have a cat, if that can be seen within a cat or two: the unit that would be
 * left empty (`base`), and the cats that would be forced on the way (`path`).
 * @param {State} state @param {number} cell @returns {Step | null}
 */
export function whyNot(state, cell) {
  const imagined = place(state.model, soundPosition(state), cell);
  for (let forced = 0; forced <= MOST_FORCED_CATS; forced++) {
    const end = deadEnd(state.model, imagined, forced);
    if (end) return end;
  }
  return null;
}

/** What the player knows, less any slips. That includes all that a bulb has striped. @param {State} state @returns {Position} */
export function soundPosition(state) {
  const { solution } = state.puzzle;
  const rightCats = catsOf(state).filter((cat) => solution.includes(cat));
  const { open, placed } = startPosition(state.model, rightCats);
  const out = bitSet([...cellsMarked(state, "cross"), ...state.mistakes, ...state.ruledOut]);
  return { open: open & ~(out & ~bitSet(solution)), placed };
}
