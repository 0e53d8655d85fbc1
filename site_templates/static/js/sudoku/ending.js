// What the closing panel shows.

import { timeOfWin } from "../play/ending.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { kindOf } from "./kinds.js";
import { bestTime, resultsAt } from "./overview.js";

/** @param {import("./game.js").SudokuGame} game @returns {Promise<import("../play/ending.js").Ending>} */
export async function endingOf({ deal, round, resultPlace }) {
  const { puzzle, state, recalled } = round;
  const { hints: hintsUsed = state.hintsUsed, mistakes = state.mistakes } = recalled ?? {};
  const kind = kindOf(puzzle.board);
  const { note, figures } = timeOfWin(round, resultPlace, resultsAt(kind, puzzle.level));
  const best = bestTime(kind, puzzle.level);
  if (best) figures.push([t("Best {level}", { level: LEVEL_NAMES[puzzle.level] }), best]);
  figures.push([t("Hints"), String(hintsUsed)], [t("Mistakes"), String(mistakes)]);
  const title = hintsUsed || mistakes ? t("Solved") : t("Solved without a slip");
  const ending = { title, note, figures, actions: (await deal.afterWin?.()) ?? [] };
  return deal.dressWin?.(ending) ?? ending;
}
