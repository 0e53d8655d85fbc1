import { dailyEnding, runDaily } from "../play/daily.js";
import { LEVEL_NAMES } from "../support/words.js";
import { decode } from "./board.js";
import { gamePage } from "./game.js";

runDaily("cats", decode, gamePage.isBusy, (day) => {
  const { name, when, place, row, isOnOldBoard } = day;
  gamePage.open({
    puzzle: { board: row.board, solution: row.solution, starters: row.starters, mode: "round" },
    look: row.look,
    place,
    heading: () => [name, isOnOldBoard ? when : `${when} · ${LEVEL_NAMES[row.level]}`],
    dressWin: async (ending) => (await dailyEnding()).withSolvedDay(ending, day, "🐱"),
    showsOldWin: true,
  });
});
