// A technique's page: its example, opened just before the step, and its practice board.

import "../app/page.js";
import { loadData } from "../play/decks.js";
import { linkTo } from "../support/site.js";
import { find, patch } from "../ui/dom.js";
import { runStepper } from "../ui/stepper.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Tour } from "../ui/stepper.js" */

/**
 * @param {string} game
 * @param {(element: HTMLElement, board: string, techniques: Techniques) => Tour} tourOf
 */
export async function runLesson(game, tourOf) {
  const { technique, example, practice } = find("#lesson").dataset;
  if (!technique || !example || !practice) return;
  const techniques = await loadData(`${game}/techniques`);
  /** @param {Tour} tour */
  const turnOf = ({ steps }) =>
    Math.max(
      0,
      steps.findIndex((step) => step.technique === technique),
    );

  const tour = tourOf(find(".stepper .board"), example, techniques);
  const turn = turnOf(tour);
  function question() {
    tour.steps[turn].plain();
    return {
      title: "Can you spot it?",
      sentence: ["It is on this board now. Press Next to see where."],
    };
  }
  const frames = [...tour.steps.map(({ frame }) => frame), tour.end];
  runStepper(find(".stepper"), frames.toSpliced(turn, 0, question), turn);

  const exercise = tourOf(find("#practice .board"), practice, techniques);
  const { board } = exercise.steps[turnOf(exercise)];
  tourOf(find("#practice .board"), board, techniques).steps[0].plain();
  const query = new URLSearchParams({ board, lesson: technique });
  patch(find("#practice"), { href: linkTo(`${game}/custom/?${query}`) });
}
