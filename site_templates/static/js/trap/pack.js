import { runPack } from "../play/pack.js";
import { recordOutcome } from "../saves/results.js";
import { capitalised } from "../support/words.js";
import { casualEnding, casualReminder } from "./casual.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";
import { movesOf } from "./state.js";

runPack("trap", ({ encoded, place, title, afterWin }) => {
  const row = decode(encoded);
  return gamePage.open({
    puzzle: { board: row.board, tieSeed: null, isFirstTry: false },
    place,
    proof: () => row,
    heading: () => [title, capitalised(row.level)],
    reminder: () => casualReminder(row.guarantee),
    onEnd({ state, restarts }) {
      if (state.status === "won")
        recordOutcome(place, { won: true, moves: movesOf(state), restarts });
    },
    ending: (round) =>
      casualEnding(round, row.guarantee, round.state.status === "won" ? afterWin() : []),
  });
});
