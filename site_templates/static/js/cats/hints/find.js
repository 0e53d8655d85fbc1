// The most useful thing to tell a player in their present position.

import { nextStep } from "../../logic/grader.js";
import { bitSet, members, place, startPosition } from "../../logic/model.js";
import { deadEnd } from "../../logic/techniques.js";
import { catsOf, cellsMarked } from "../state.js";
import { MOST_FORCED_CATS } from "./ladder.js";
import { forTwo, ladderFor } from "./ladders.js";
import { stepTowardsCat } from "./next-cat.js";

/** @import { Model, Position, Step } from "../../logic/model.js" */
/** @import { Move, State } from "../state.js" */
/** @typedef {{model: Model, position: Position, step: Step}} Found a step, and where it was found */
/**
 * @typedef {{kind: "wrong-cat" | "wrong-cross", cell: number}
 *   | {kind: "stalled"}
 *   | {kind: "step"} & Found} Hint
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
  const [{ model }, position] = [state, soundPosition(state)];
  const step = stepFrom(model, starters, position);
  return step ? { kind: "step", model, position, step } : { kind: "stalled" };
}

/** With two cats there is more to follow in a step, so a hint is the one with fewest cases. @type {typeof stepTowardsCat} */
const stepFrom = (model, starters, position) =>
  forTwo(model) ? nextStep(ladderFor(model), position) : stepTowardsCat(model, starters, position);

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
    const step = stepFrom(model, puzzle.starters, position);
    if (!step) return puzzle.solution.filter((cat) => !catsOf(state).includes(cat))[0];
    if (step.place !== null) return step.place;
    position = { ...position, open: position.open & ~step.remove };
  }
}

/**
 * Why a square cannot have a cat, if that can be seen within a cat or two: the unit that would be
 * left empty (`base`), and the cats that would be forced on the way (`path`).
 * @param {State} state @param {number} cell @returns {Found | null}
 */
export function whyNot(state, cell) {
  const [{ model }, position] = [state, soundPosition(state)];
  const two = forTwo(model);
  let step = two?.whyNot(model, position, cell);
  for (let forced = 0; !two && forced <= MOST_FORCED_CATS; forced++)
    step ??= deadEnd(model, place(model, position, cell), forced);
  return step ? { model, position, step } : null;
}

/** What the player knows, less any slips. That includes all that a bulb has striped. @param {State} state @returns {Position} */
export function soundPosition(state) {
  const { solution } = state.puzzle;
  const rightCats = catsOf(state).filter((cat) => solution.includes(cat));
  const { open, placed } = startPosition(state.model, rightCats);
  const out = bitSet([...cellsMarked(state, "cross"), ...state.mistakes, ...state.ruledOut]);
  return { open: open & ~(out & ~bitSet(solution)), placed };
}
