// What is said about starting again.

import { t } from "../support/words.js";
import { say } from "../ui/messages.js";

/** @import { Round } from "./round.js" */

/**
 * Starting again asks nothing first. Instead, it can be taken back until a square changes.
 * @param {Round<any, any, any>} round @param {string} [message]
 * @returns {boolean} whether there was anything to offer
 */
export function offerWayBack(round, message = t("A fresh round.")) {
  const actions = [{ label: t("Take it back"), run: () => round.takeBackRestart() }];
  if (round.beforeRestart) say(message, { actions });
  return Boolean(round.beforeRestart);
}
