// What is said about starting again.

import { readResult } from "../saves/results.js";
import { counted } from "../support/words.js";
import { say } from "../ui/messages.js";
import { formatTime } from "./stopwatch.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Round } from "./round.js" */

/**
 * Starting again asks nothing first. Instead, it can be taken back until a square changes.
 * @param {Round<any, any, any>} round @param {string} [message]
 * @returns {boolean} whether there was anything to offer
 */
export function offerWayBack(round, message = "A fresh round.") {
  const actions = [{ label: "Take it back", run: () => round.takeBackRestart() }];
  if (round.beforeRestart) say(message, { actions });
  return Boolean(round.beforeRestart);
}

/**
 * How a won round is labelled. The first solve is the one that counts and is shared, so a later
 * one says that it is not that.
 * @param {Round<any, any, any>} round @param {Place | null} resultPlace
 * @returns {{note: string, timeLabel: string}}
 */
export function winLabels({ seconds, restarts }, resultPlace) {
  const { first, replay } = (resultPlace && readResult(resultPlace)) ?? {};
  if (first && replay && (first.seconds !== seconds || first.restarts !== restarts)) {
    const note = `A replay. Your first solve took ${formatTime(first.seconds ?? 0)}.`;
    return { note, timeLabel: "This replay" };
  }
  return { note: restarts ? `After ${counted(restarts, "restart")}` : "", timeLabel: "Time" };
}
