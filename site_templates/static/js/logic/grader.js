// The port of pipeline/logic/grader.py, without the score, which the site has no use for.

import { applyStep, isSolved } from "./model.js";

/** @import { Model, Position, Step } from "./model.js" */
/** @typedef {(position: Position) => Step | null} Finder */
/** @typedef {{model: Model, finders: Finder[], ranked?: (all: Techniques) => Techniques}} Ladder a variant's may rank the techniques in its own way */
/** @typedef {{title: string, level: string, lesson: string}} Technique */
/** @typedef {Record<string, Technique>} Techniques from easy to hard */

/** @param {Ladder} ladder @param {Position} position */
export function nextStep(ladder, position) {
  for (const find of position.open ? ladder.finders : []) {
    const step = find(position);
    if (step) return step;
  }
  return null;
}

/**
 * Each step with the position that it was found in, until the puzzle is solved or stalls.
 * @param {Ladder} ladder @param {Position} start
 * @returns {Generator<{position: Position, step: Step}>}
 */
export function* walk(ladder, start) {
  let position = start;
  for (let step = nextStep(ladder, position); step; step = nextStep(ladder, position)) {
    yield { position, step };
    position = applyStep(ladder.model, position, step);
  }
}

/** @param {Techniques} techniques @param {Step[]} steps @returns {string | undefined} */
export const hardestOf = (techniques, steps) =>
  Object.keys(techniques).findLast((name) => steps.some((step) => step.technique === name));

/** @param {Ladder} ladder @param {Techniques} techniques @param {Position} start */
export function grade(ladder, techniques, start) {
  const trace = Array.from(walk(ladder, start), ({ step }) => step);
  const end = trace.reduce((position, step) => applyStep(ladder.model, position, step), start);
  const ranked = ladder.ranked?.(techniques) ?? techniques;
  const hardest = hardestOf(ranked, trace);
  const level = hardest ? ranked[hardest].level : "easy";
  return { level: isSolved(ladder.model, end) ? level : "beyond", trace, end };
}
