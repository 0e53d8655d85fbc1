// A technique's page: its example, opened just before the step, and its practice board.

import "../app/page.js";
import { loadWords } from "../play/decks.js";
import { giveWay } from "../support/later.js";
import { linkTo } from "../support/site.js";
import { t } from "../support/words.js";
import { actionButton, find, patch } from "../ui/dom.js";
import { backToTheGame } from "../ui/messages.js";
import { framesOf, runStepper } from "../ui/stepper.js";

/** @import { Tour } from "../ui/stepper.js" */

find("#way-back").append(
  ...backToTheGame().map((link) => actionButton(link, "button small primary")),
);
const { game, technique = "", example, practice } = find("#lesson").dataset;
if (example && practice) {
  showExamples(example, practice).catch((error) => {
    find("#not-loaded").hidden = false;
    throw error;
  });
}

/** @param {string} example @param {string} practice */
async function showExamples(example, practice) {
  const [{ prepare, tourOf }, techniques] = await Promise.all([
    import(`../${game}/hints/step-by-step.js`),
    loadWords(`${game}/techniques`),
  ]);
  await prepare?.(example);
  /** @param {Tour} tour */
  const turnOf = ({ steps }) =>
    Math.max(
      0,
      steps.findIndex((step) => step.technique === technique),
    );

  /** @type {Tour} */
  const tour = tourOf(find(".stepper .board"), example, techniques);
  const turn = turnOf(tour);
  function question() {
    tour.steps[turn].plain();
    return {
      title: t("Can you spot it?"),
      sentence: [t("It is somewhere on this board. Press Next to see where.")],
    };
  }
  const before = tour.steps.slice(0, turn).flatMap(({ frames }) => frames).length;
  runStepper(find(".stepper"), framesOf(tour).toSpliced(before, 0, question), before);

  await giveWay();
  const exercise = tourOf(find("#practice .board"), practice, techniques);
  const { board } = exercise.steps[turnOf(exercise)];
  await giveWay();
  tourOf(find("#practice .board"), board, techniques).steps[0].plain();
  const query = new URLSearchParams({ board, lesson: technique });
  patch(find("#practice"), { href: linkTo(`${game}/custom/?${query}`) });
}
