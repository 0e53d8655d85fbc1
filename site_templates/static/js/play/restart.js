import { counted } from "../support/words.js";
import { say } from "../ui/messages.js";

/** @import { Round } from "./round.js" */

/**
 * Restarting asks nothing first. Instead, it can be taken back until a square changes.
 * @param {Round<any, any, any>} round @returns {boolean} whether there was anything to offer
 */
export function offerWayBack(round) {
  const actions = [{ label: "Take it back", run: () => round.takeBackRestart() }];
  if (round.beforeRestart) say("A fresh round.", { actions });
  return Boolean(round.beforeRestart);
}

/** @param {number} restarts */
export const restartNote = (restarts) => (restarts ? `After ${counted(restarts, "restart")}` : "");
