// The way to the next digit, from the digits on the board. The player's notes play no part.

import { walk } from "../../logic/grader.js";
import { applyStep, startPosition, union } from "../../logic/model.js";
import { candidatesOf } from "../board.js";
import { digitsNow, wrongCells } from "../state.js";
import { killerLadderOf, ladderOf } from "./ladder.js";

/** @import { Model, Position, Step } from "../../logic/model.js" */
/** @import { Layout } from "../board.js" */
/** @import { Move, State } from "../state.js" */
/** @typedef {{layout: Layout, position: Position, step: Step}} Stage */
/**
 * `move` is what a second press does. The last of the stages places the digit.
 * @typedef {{kind: "wrong" | "stalled" | "steps", cell: number, move: Move, stages: Stage[],
 *   lesson?: string}} Hint
 */

/** @param {State} state @param {string} [lesson] a technique to show even if it could be skipped @returns {Hint} */
export function findHint(state, lesson) {
  const [wrong] = wrongCells(state);
  if (wrong !== undefined) {
    return { kind: "wrong", cell: wrong, move: { type: "erase", cell: wrong }, stages: [] };
  }
  const { layout } = state;
  const digits = digitsNow(state);
  const start = soundPosition(state);
  const taken = [];
  for (const { position, step } of walk(ladderOf(layout), start)) {
    taken.push({ position, step });
    if (step.place === null) continue;
    const [cell, digit] = [layout.cellOf(step.place), layout.digitOf(step.place)];
    return {
      kind: "steps",
      cell,
      move: { type: "hint", cell, digit },
      stages:
        killerLadderOf(layout)?.shortest(taken, lesson) ??
        staged(
          layout,
          start,
          needed(
            taken.map((one) => one.step),
            lesson,
          ),
        ),
      lesson,
    };
  }
  const cell = digits.indexOf(0);
  const digit = Number(state.puzzle.solution[cell]);
  return { kind: "stalled", cell, move: { type: "hint", cell, digit }, stages: [] };
}

/** The player's digits, less any slips. @param {State} state */
export function soundPosition(state) {
  const wrong = wrongCells(state);
  const digits = digitsNow(state).map((digit, cell) => (wrong.includes(cell) ? 0 : digit));
  return startPosition(state.layout.model, candidatesOf(digits));
}

/**
 * The ladder takes every easy elimination that it sees. Keep those that the last step rests on.
 * @param {Step[]} steps @param {string} [lesson]
 */
function needed(steps, lesson) {
  const kept = [];
  let mustBeOut = 0n;
  for (const step of steps.toReversed()) {
    if (step.place === null && !(step.remove & mustBeOut) && step.technique !== lesson) continue;
    kept.unshift(step);
    // The reason holds once its units have lost all that lies outside its covers.
    mustBeOut |= union(step.base) & ~union(step.cover);
  }
  return kept;
}

/** Every candidate that a step's reason rules out, open or not. @param {Model} model @param {Step} step */
export function reachOf(model, { technique, base, cover, path }) {
  if (cover.length) return union(cover) & ~union(base);
  const ends = technique === "xyz-wing" ? path : [path[0], path[path.length - 1]];
  return ends.map((candidate) => model.rivals[candidate]).reduce((one, other) => one & other);
}

/**
 * With steps left out, more candidates are open, and a step rules out more than it did.
 * @param {Layout} layout @param {Position} start @param {Step[]} steps @returns {Stage[]}
 */
function staged(layout, start, steps) {
  let next = start;
  return steps.map((found) => {
    const position = next;
    const step =
      found.place === null
        ? { ...found, remove: reachOf(layout.model, found) & position.open }
        : found;
    next = applyStep(layout.model, position, step);
    return { layout, position, step };
  });
}
