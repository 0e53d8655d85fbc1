// The Journey's guides: the tutorial, and the introduction to each new technique.

import { nextStep } from "../logic/grader.js";
import { changeSettings, settings } from "../saves/settings.js";
import { say } from "../ui/messages.js";
import { ladderOf } from "./board.js";
import { nextCat, soundPosition } from "./hints.js";
import { catsOf, cellsMarked, reachOf } from "./state.js";
import { explainStep } from "./words.js";

/** @import { CatsGame } from "./game.js" */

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
    const skip = { label: "Skip", run: endTutorial };
    const cats = catsOf(state);
    if (!hasReadRules && !moves.length) {
      const next = () => {
        hasReadRules = true;
        game.refresh();
      };
      const rule = "One cat goes in every row, column and colour. The grey cats are home already.";
      say(rule, { title: "Welcome", actions: [{ label: "Next", run: next, primary: true }, skip] });
      return true;
    }
    const size = game.view.size;
    const corners = starters.flatMap((cat) => [cat + size + 1, cat + size - 1]);
    const corner = corners.find((cell) => reachOf(state).has(cell));
    const isFirstCat = cats.length === starters.length;
    if (isFirstCat && corner !== undefined && !cellsMarked(state, "cross").length) {
      const how = usesTools ? "With Mark, tap" : "Tap";
      const offer = settings().autoCross
        ? `The small crosses are automatic. ${how} the ringed square to make one of your own.`
        : `${how} the ringed square to cross it out.`;
      const sentence = [offer];
      game.explain(
        {
          title: "Cats never touch, even at a corner",
          sentence,
          reason: starters,
          targets: [corner],
        },
        [skip],
      );
    } else if (isFirstCat) {
      const how = usesTools ? "Choose Place cat and tap" : "Double-tap";
      const cell = nextCat(state);
      const reason = game.view.cells.map((_, index) => cell - (cell % size) + (index % size));
      const isLast = reason.every((square) => square === cell || reachOf(state).has(square));
      const why = isLast ? "The grey cats rule out the rest of this row. " : "";
      const sentence = [`${why}${how} the ringed square to place a cat.`];
      game.explain({ title: "Place a cat", sentence, reason, targets: [cell] }, [skip]);
    } else {
      const advice =
        "Now finish it yourself. A wrong cat costs a heart, but you never need to guess.";
      say(advice, { title: "Lovely", actions: [skip] });
    }
    return true;
  };
}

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
    const actions = step ? [{ label: "Show me", run: show, primary: true }] : [];
    say(lesson, { title: `New: ${title}`, lesson: `cats/${name}`, actions });
    return true;
  };
}
