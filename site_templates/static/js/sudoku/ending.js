// What the closing panel shows.

import { todayIn } from "../play/daily-progress.js";
import { encodedAt } from "../play/decks.js";
import { timeOfWin } from "../play/ending.js";
import { dailyPlace, isDated } from "../saves/places.js";
import { DECK, SERIES } from "../support/site.js";
import { t } from "../support/words.js";
import { decode } from "./board.js";
import { kindOf } from "./kinds.js";
import { resultsAt } from "./overview.js";

/** @import { Series } from "../support/site.js" */

/** @param {Series} series */
const todaysBoard = (series) => encodedAt(dailyPlace(series, todayIn(series)));

// Asked for now, so that the ending does not wait for them.
if (isDated(DECK)) SERIES.filter(({ game }) => game === "sudoku").forEach(todaysBoard);

/** @param {import("./game.js").SudokuGame} game @returns {Promise<import("../play/ending.js").Ending>} */
export async function endingOf({ deal, round, resultPlace }) {
  const { puzzle, state, recalled } = round;
  const { hints = state.hintsUsed, mistakes = state.mistakes } = recalled ?? {};
  const alike = resultsAt(kindOf(puzzle.board), puzzle.level);
  const ending = {
    title: hints || mistakes ? t("Solved") : t("Solved without a slip"),
    ...timeOfWin(round, { hints, mistakes }, resultPlace, alike),
    actions: (await deal.afterWin?.()) ?? [],
    canBeNext: puzzle.level === "easy" ? followsEasy : undefined,
  };
  return deal.dressWin?.(ending) ?? ending;
}

/** Another game, or a step up that is not a leap to Expert. @param {Series} series */
async function followsEasy(series) {
  if (series.game !== "sudoku") return true;
  const encoded = await todaysBoard(series);
  return encoded !== null && ["normal", "hard"].includes(decode(encoded).level);
}
