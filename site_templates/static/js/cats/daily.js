import { dailyEnding, runDaily } from "../play/daily.js";
import { LEVEL_NAMES } from "../support/words.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";

/** @import { Day } from "../play/daily.js" */

/** @param {Day} day */
async function openDay(day) {
  const { name, when, place, row, isOnOldBoard } = day;
  await gamePage.open({
    puzzle: { board: row.board, solution: row.solution, starters: row.starters, mode: "round" },
    look: row.look,
    place,
    resultPlace: place,
    title: name,
    subtitle: () => (isOnOldBoard ? when : `${when} · ${LEVEL_NAMES[row.level]}`),
    async dressWin(ending) {
      const { withDay, sharedSolve } = await dailyEnding();
      return withDay(ending, day, sharedSolve(day, "🐱"));
    },
    showsOldWin: true,
  });
}

runDaily("cats", decode, openDay, gamePage.isBusy);
