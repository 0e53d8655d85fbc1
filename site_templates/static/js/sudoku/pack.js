import { runPack } from "../play/pack.js";
import { LEVEL_NAMES } from "../support/words.js";
import { decode } from "./board.js";
import { gamePage } from "./game.js";

runPack("sudoku", ({ encoded, place, title, afterWin }) =>
  gamePage.open({
    puzzle: decode(encoded),
    place,
    showsOldWin: true,
    resultPlace: () => place,
    heading: ({ level }) => [title, LEVEL_NAMES[level]],
    afterWin,
  }),
);
