import { runPack } from "../play/pack.js";
import { decode } from "./board.js";
import { casualEnding, casualReminder, recordIfWon } from "./casual.js";
import { gamePage } from "./game.js";

runPack("trap", decode, (row, { place, heading, afterWin }) => {
  gamePage.open({
    puzzle: { board: row.board, tieSeed: null, isFirstTry: false },
    place,
    proof: () => row,
    heading,
    reminder: () => casualReminder(row.guarantee),
    onEnd: (round) => recordIfWon(place, round),
    ending: (round) =>
      casualEnding(round, row.guarantee, round.state.status === "won" ? afterWin() : []),
  });
});
