// A hint while it is open: its first words, and the walk through its eliminations.

import { hardestOf } from "../logic/grader.js";
import { explainStage } from "./words.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Explanation } from "./words.js" */

/** The page of a hint that shows its main stage, ahead of those that lead to it. */
export const OVERVIEW = -1;

/** The one that is being practised, or else the hardest. @param {Hint} hint @param {Techniques} techniques */
function mainStage({ stages, lesson }, techniques) {
  const steps = stages.map(({ step }) => step);
  const isPractised = steps.some((step) => step.technique === lesson);
  const main = isPractised ? lesson : hardestOf(techniques, steps);
  return steps.findIndex((step) => step.technique === main);
}

/** @param {Hint} hint @param {Techniques} techniques */
export const firstPage = (hint, techniques) => (mainStage(hint, techniques) > 0 ? OVERVIEW : 0);

/**
 * @param {Hint} hint @param {number} page OVERVIEW, or the index of a stage
 * @param {Techniques} techniques @returns {Explanation}
 */
export function explainHint(hint, page, techniques) {
  const { kind, cell, stages } = hint;
  const ringed = { reason: [], targets: [cell] };
  if (kind === "wrong") {
    const sentence = ["The ringed digit is wrong, and nothing built on it can be trusted."];
    return { ...ringed, title: "Check this digit", sentence };
  }
  if (kind === "stalled") {
    const sentence = ["None of our techniques gets any further. You can reveal the ringed cell."];
    return { ...ringed, title: "No step from here", sentence };
  }
  if (stages.length === 1) return explainStage(stages[0], techniques, false);
  const index = page === OVERVIEW ? mainStage(hint, techniques) : page;
  const explanation = explainStage(stages[index], techniques, true);
  return { ...explanation, title: `${index + 1} of ${stages.length}: ${explanation.title}` };
}
