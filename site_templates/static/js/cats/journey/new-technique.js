// The introduction to each new technique of the Journey.

import { nextStep } from "../../logic/grader.js";
import { loadWords } from "../../play/decks.js";
import { t } from "../../support/words.js";
import { say } from "../../ui/messages.js";
import { soundPosition } from "../hints/find.js";
import { ladderOf } from "../hints/ladder.js";
import { explainStep } from "../hints/words.js";

/**
 * Names the technique at the start, then shows it, free, when it is first the simplest step.
 * @param {string} name @returns {Promise<import("../game.js").Deal["guide"]>}
 */
export async function introduction(name) {
  const techniques = await loadWords("cats/usual-techniques");
  let hasShown = false;
  return (game) => {
    const { title, lesson } = techniques[name];
    const [{ model }, position] = [game.round.state, soundPosition(game.round.state)];
    const step = hasShown ? null : nextStep(ladderOf(model), position);
    const isDue = step !== null && step.technique === name;
    if (!isDue && game.round.moves.length) return false;
    function show() {
      hasShown = true;
      if (isDue)
        game.explain(explainStep({ model, position, step }, techniques, game.view.nameRegion));
    }
    const actions = isDue ? [{ label: t("Show me"), run: show, primary: true }] : [];
    say(lesson, {
      title: t("New: {technique}", { technique: title }),
      lesson: `cats/${name}`,
      actions,
    });
    return true;
  };
}
