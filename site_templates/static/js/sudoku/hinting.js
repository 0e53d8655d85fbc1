// A hint while it is open: its first words, and the walk through its eliminations.

import { hardestOf } from "../logic/grader.js";
import { counted } from "../logic/words.js";
import { explainStage } from "./words.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Explanation } from "./words.js" */

/** The page of a hint that sums it up, before its stages. */
export const OVERVIEW = -1;

/**
 * @param {Hint} hint @param {number} page OVERVIEW, or the index of a stage
 * @param {Techniques} techniques @returns {Explanation}
 */
export function explainHint({ kind, cell, stages }, page, techniques) {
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
  if (page !== OVERVIEW) {
    const explanation = explainStage(stages[page], techniques, true);
    return { ...explanation, title: `${page + 1} of ${stages.length}: ${explanation.title}` };
  }
  const hardest = hardestOf(
    techniques,
    stages.map(({ step }) => step),
  );
  const [stage] = stages.filter(({ step }) => step.technique === hardest);
  const { title, lesson, reason } = explainStage(stage, techniques, true);
  const steps = counted(stages.length - 1, "step");
  const which = stages.length > 2 ? "the hardest is" : "it is";
  const sentence = [
    `The next digit needs ${steps} of ruling out first, and ${which} in the lit cells.`,
  ];
  return { title, lesson, sentence, reason, targets: [] };
}
