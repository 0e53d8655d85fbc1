import { dailyEnding, runDaily } from "../play/daily.js";
import { LEVEL_NAMES } from "../support/words.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";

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
    async dressWin(ending) {
      const { withDay, sharedSolve } = await dailyEnding();
      return withDay(ending, day, sharedSolve(day, "🔢"));
    },
  });

runDaily("sudoku", decode, openDay, gamePage.isBusy);
