import { runPack } from "../play/pack.js";
import { decode } from "./board.js";
import { gamePage } from "./game.js";

runPack("sudoku", decode, (puzzle, deal) => gamePage.open({ ...deal, puzzle, showsOldWin: true }));
