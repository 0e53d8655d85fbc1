// A hint as the pages that a player turns: where to look, and then each step in order.

import { hardestOf } from "../../logic/grader.js";
import { bitSet } from "../../logic/model.js";
import { plainText, sentences, t } from "../../support/words.js";
import { notesNow } from "../state.js";
import { findHint } from "./find.js";
import { ladderOf } from "./ladder.js";
import { areaOf, explainStage } from "./words.js";

/** @import { Techniques } from "../../logic/grader.js" */
/** @import { Hint } from "./find.js" */
/** @import { Explanation } from "./words.js" */

const OTHER_NOTES = t("These notes are the hint’s.");

/**
 * @param {Hint} hint @param {Techniques} techniques @param {bigint} notes the player's
 * @returns {Explanation[]}
 */
export function pagesOf(hint, techniques, notes) {
  const { kind, cell, stages } = hint;
  const ringed = { reason: [], targets: [cell] };
  if (kind === "wrong") {
    const sentence = [t("The ringed digit is wrong. Check any that you worked out from it.")];
    return [{ ...ringed, title: t("Check this digit"), sentence }];
  }
  if (kind === "stalled") {
    const sentence = [t("We cannot find a next step, but you can reveal the ringed cell.")];
    return [{ ...ringed, title: t("We are stuck too"), sentence }];
  }
  // A cage's sets are easier to follow with its candidates in view.
  if (stages.length === 1)
    return explainStage(stages[0], techniques, stages[0].step.path.length ? notes : null);
  // A Killer's sentences leave no room, and its hints nearly always set notes.
  const saysSo = !stages[0].layout.cages.length;
  let gone = 0n;
  const steps = stages.flatMap((stage, index) => {
    const pages = explainStage(stage, techniques, notes, gone);
    gone |= bitSet(pages.flatMap(({ struck }) => struck ?? []));
    return pages.map((page, turn) => ({
      ...page,
      title: t("{number} of {total}: {technique}", {
        number: index + 1,
        total: stages.length,
        technique: page.title,
      }),
      sentence:
        page.notes && !turn && saysSo
          ? [sentences(plainText(page.sentence), OTHER_NOTES)]
          : page.sentence,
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
  const hardest = hardestOf(ladderOf(stages[0].layout).ranked?.(techniques) ?? techniques, steps);
  const name = steps.some((step) => step.technique === lesson) ? lesson : hardest;
  const turn = steps.findIndex((step) => step.technique === name);
  const { technique } = steps[turn];
  const where = turn
    ? t(
        {
          one: "It shows up in the lit cells after {count} other step.",
          other: "It shows up in the lit cells after {count} other steps.",
        },
        { count: turn },
      )
    : t("Look for it in the lit cells.");
  const length = t(
    {
      one: "The next digit takes {count} step in all.",
      other: "The next digit takes {count} steps in all.",
    },
    { count: steps.length },
  );
  return {
    lesson: `sudoku/${technique}`,
    title: techniques[technique].title,
    sentence: [sentences(where, length)],
    reason: areaOf(stages[turn]),
    targets: [],
  };
}

/** @param {import("../state.js").State} state @param {Techniques} techniques @param {string} [lesson] */
export function hintWithPages(state, techniques, lesson) {
  const hint = findHint(state, lesson);
  return { hint, pages: pagesOf(hint, techniques, notesNow(state)) };
}
