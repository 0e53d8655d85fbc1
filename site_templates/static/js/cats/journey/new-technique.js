// The introduction to each new technique of the Journey.

import { nextStep } from "../../logic/grader.js";
import { t } from "../../support/words.js";
import { say } from "../../ui/messages.js";
import { soundPosition } from "../hints/find.js";
import { ladderOf } from "../hints/ladder.js";
import { explainStep } from "../hints/words.js";

/** @import { CatsGame } from "../game.js" */

/**
 * Names the technique at the start, then shows it, free, when it is first the simplest step.
 * @param {string} name @returns {(game: CatsGame) => boolean}
 */
export function introduction(name) {
  let hasShown = false;
  return (game) => {
    const { title, lesson } = game.techniques[name];
    const { state } = game.round;
    const simplest = hasShown ? null : nextStep(ladderOf(state.model), soundPosition(state));
    const step = simplest?.technique === name ? simplest : null;
    function show() {
      if (!step) return;
      hasShown = true;
      game.explain(explainStep(step, game.techniques, game.nameRegion));
    }
    if (!step && game.round.moves.length) return false;
    const actions = step ? [{ label: t("Show me"), run: show, primary: true }] : [];
    say(lesson, {
      title: t("New: {technique}", { technique: title }),
      lesson: `cats/${name}`,
      actions,
    });
    return true;
  };
}
