import { say } from "./coach.js";

/** @import { Round } from "./round.js" */

/**
 * Restarting asks nothing first. Instead, a round that was under way can be brought back.
 * @param {Round<any, any, any>} round
 */
export function restartRound(round) {
  const { isUnderWay } = round;
  const snapshot = round.restart();
  const actions = [{ label: "Take it back", run: () => round.restore(snapshot) }];
  if (isUnderWay) say("A fresh round.", { actions });
}
