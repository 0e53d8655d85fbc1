import { counted } from "../logic/words.js";
import { say } from "./coach.js";

/** @import { Round } from "./round.js" */

/**
 * Restarting asks nothing first. Instead, a round that was under way can be brought back.
 * @param {Round<any, any, any>} round
 */
export function restartRound(round) {
  const { isUnderWay } = round;
  // A second press, on the blank board, must not cost the way back.
  const offer = round.moves.length ? undefined : offers.get(round);
  const snapshot = round.restart();
  if (isUnderWay) offers.set(round, () => round.restore(snapshot));
  else if (!offer) offers.delete(round);
  const run = offers.get(round);
  if (run) say("A fresh round.", { actions: [{ label: "Take it back", run }] });
}

/** @type {WeakMap<object, () => void>} */
const offers = new WeakMap();

/** @param {number} restarts */
export const restartNote = (restarts) => (restarts ? `After ${counted(restarts, "restart")}` : "");
