import { dailyEnding, runDaily } from "../play/daily.js";
import { LEVEL_NAMES } from "../support/words.js";
import { decode } from "./board.js";
import { gamePage } from "./game.js";

/** @import { Day } from "../play/daily.js" */

/** @param {Day} day */
const openDay = (day) =>
  gamePage.open({
    puzzle: day.row,
    place: day.place,
    showsOldWin: true,
    resultPlace: () => day.place,
    heading: ({ level }) => [
      day.name,
      day.series.name === level ? day.when : `${day.when} · ${LEVEL_NAMES[level]}`,
    ],
    dressWin: async (ending) => (await dailyEnding()).withSolvedDay(ending, day, "🔢"),
  });

runDaily("sudoku", decode, openDay, gamePage.isBusy);
