import { dailyEnding, runDaily } from "../play/daily.js";
import { LEVEL_NAMES } from "../support/words.js";
import { decode } from "./board.js";
import { gamePage } from "./game.js";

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
    dressWin: async (ending) => (await dailyEnding()).withSolvedDay(ending, day, "🐱"),
    showsOldWin: true,
  });
}

runDaily("cats", decode, openDay, gamePage.isBusy);
