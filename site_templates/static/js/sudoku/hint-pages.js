// A hint as the pages that a player turns: where to look, and then each step in order.

import { hardestOf } from "../logic/grader.js";
import { bitSet } from "../logic/model.js";
import { counted } from "../support/words.js";
import { areaOf, explainStage } from "./words.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Explanation } from "./words.js" */

const OTHER_NOTES = " The hint has set these notes.";

/**
 * @param {Hint} hint @param {Techniques} techniques @param {bigint} notes the player's
 * @returns {Explanation[]}
 */
export function pagesOf(hint, techniques, notes) {
  const { kind, cell, stages } = hint;
  const ringed = { reason: [], targets: [cell] };
  if (kind === "wrong") {
    const sentence = ["The ringed digit is wrong, and nothing built on it can be trusted."];
    return [{ ...ringed, title: "Check this digit", sentence }];
  }
  if (kind === "stalled") {
    const sentence = ["None of our techniques gets any further. You can reveal the ringed cell."];
    return [{ ...ringed, title: "No step from here", sentence }];
  }
  if (stages.length === 1) return explainStage(stages[0], techniques, null);
  let gone = 0n;
  const steps = stages.flatMap((stage, index) => {
    const pages = explainStage(stage, techniques, notes, gone);
    gone |= bitSet(pages.flatMap(({ struck }) => struck ?? []));
    return pages.map((page, turn) => ({
      ...page,
      title: `${index + 1} of ${stages.length}: ${page.title}`,
      sentence: page.notes && !turn ? [...page.sentence, OTHER_NOTES] : page.sentence,
    }));
  });
  return [overview(hint, techniques), ...steps];
}

/**
 * It names the technique that is being practised, or else the hardest, and shows no candidate:
 * that step may hold only after others.
 * @param {Hint} hint @param {Techniques} techniques @returns {Explanation}
 */
function overview({ stages, lesson }, techniques) {
  const steps = stages.map(({ step }) => step);
  const hardest = hardestOf(techniques, steps);
  const name = steps.some((step) => step.technique === lesson) ? lesson : hardest;
  const turn = steps.findIndex((step) => step.technique === name);
  const { technique } = steps[turn];
  const when = turn ? `, after ${counted(turn, "other step")}` : "";
  return {
    lesson: `sudoku/${technique}`,
    title: techniques[technique].title,
    sentence: [
      `Look for it in the lit cells${when}. The next digit takes ${steps.length} steps in all.`,
    ],
    reason: areaOf(steps[turn]),
    targets: [],
  };
}
