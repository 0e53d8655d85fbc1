// The tutorial, on level 1.

import { hasPlayed } from "../../saves/rounds.js";
import { changeSettings, settings } from "../../saves/settings.js";
import { range } from "../../support/lists.js";
import { sentences, t } from "../../support/words.js";
import { say } from "../../ui/messages.js";
import { CHOOSE_CONTROLS } from "../game.js";
import { catsOf, cellsMarked, hasHearts, reachOf } from "../state.js";

/** @import { CatsGame } from "../game.js" */

const HOW_TO_PLACE = {
  taps: t("Double-tap the ringed square to place a cat."),
  cycle: t("Tap twice on the ringed square to place a cat."),
  tools: t("Choose Place cat, then tap the ringed square."),
};

/** @returns {string} */
export const howToPlace = () => Reflect.get(HOW_TO_PLACE, settings().controls);

export const endTutorial = () => changeSettings({ catsTutorial: false });

/**
 * Follows whatever the player does on the real board, so there is no wrong way through it.
 * @returns {(game: CatsGame) => boolean}
 */
export function tutorial() {
  let hasReadRules = false;
  return (game) => {
    if (!settings().catsTutorial) return false;
    const { state, moves } = game.round;
    const { starters } = state.puzzle;
    const usesTools = settings().controls === "tools";
    const skip = { label: t("Skip"), run: endTutorial };
    const cats = catsOf(state);
    game.round.holdClock(cats.length === starters.length);
    if (!hasReadRules && !hasPlayed(moves)) {
      const next = () => {
        hasReadRules = true;
        game.refresh();
      };
      const rule = t(
        "One cat goes in every row, column and colour. The grey cats are home already.",
      );
      say(rule, {
        title: t("Welcome"),
        actions: [{ label: t("Next"), run: next, primary: true }, skip],
      });
      return true;
    }
    const size = game.view.size;
    const corners = starters.flatMap((cat) => [cat + size + 1, cat + size - 1]);
    const corner = corners.find((cell) => reachOf(state).has(cell));
    const isFirstCat = cats.length === starters.length;
    if (isFirstCat && corner !== undefined && !cellsMarked(state, "cross").length) {
      const { autoCross } = settings();
      const tap = autoCross
        ? t("To make one of your own, tap the ringed square.")
        : t("Tap the ringed square to cross it out.");
      const how = usesTools ? t("Choose Mark, then cross out the ringed square.") : tap;
      const sentence = [sentences(autoCross && t("The pale crosses are automatic."), how)];
      game.explain(
        {
          title: t("Cats never touch, even at a corner"),
          sentence,
          reason: starters,
          targets: [corner],
        },
        [skip],
      );
    } else if (isFirstCat) {
      const rowOf = (/** @type {number} */ at) =>
        range(size).map((step) => at - (at % size) + step);
      const isLastInRow = (/** @type {number} */ at) =>
        rowOf(at).every((square) => square === at || reachOf(state).has(square));
      const lacking = state.puzzle.solution.filter((cat) => !cats.includes(cat));
      const cell = lacking.find(isLastInRow) ?? lacking[0];
      const [reason, isLast] = [rowOf(cell), isLastInRow(cell)];
      const sentence = [
        sentences(isLast && t("The grey cats rule out the rest of this row."), howToPlace()),
      ];
      game.explain({ title: t("Place a cat"), sentence, reason, targets: [cell] }, [
        CHOOSE_CONTROLS,
        skip,
      ]);
    } else {
      const advice = hasHearts(state)
        ? t("Now finish it yourself. A wrong cat costs a heart, but you never need to guess.")
        : t("Now finish it yourself. You never need to guess.");
      say(advice, { title: t("Lovely"), actions: [skip] });
    }
    return true;
  };
}
