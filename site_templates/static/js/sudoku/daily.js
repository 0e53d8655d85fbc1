import { dailyEnding, runDaily } from "../play/daily.js";
import { LEVEL_NAMES } from "../support/words.js";
import { decode } from "./board.js";
import { gamePage } from "./game.js";

runDaily("sudoku", decode, gamePage.isBusy, (day) =>
  gamePage.open({
    puzzle: day.row,
    place: day.place,
    showsOldWin: true,
    heading: ({ level }) => [
      day.name,
      day.series.name === level ? day.when : `${day.when} · ${LEVEL_NAMES[level]}`,
    ],
    dressWin: async (ending) => (await dailyEnding()).withSolvedDay(ending, day, "🔢"),
  }),
);
