import { runPack } from "../play/pack.js";
import { LEVEL_NAMES } from "../support/words.js";
import { decode } from "./board.js";
import { casualEnding, casualReminder, recordIfWon } from "./casual.js";
import { gamePage } from "./game.js";

runPack("trap", ({ encoded, place, title, afterWin }) => {
  const row = decode(encoded);
  return gamePage.open({
    puzzle: { board: row.board, tieSeed: null, isFirstTry: false },
    place,
    proof: () => row,
    heading: () => [title, LEVEL_NAMES[row.level]],
    reminder: () => casualReminder(row.guarantee),
    onEnd: (round) => recordIfWon(place, round),
    ending: (round) =>
      casualEnding(round, row.guarantee, round.state.status === "won" ? afterWin() : []),
  });
});
