// What all games but the daily share: undo, hints and as many tries as the player likes.

import { recordOutcome } from "../saves/results.js";
import { settings } from "../saves/settings.js";
import { gamePage } from "./game.js";
import { movesOf } from "./state.js";

/** @import { Ending } from "../play/ending.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { TrapRound } from "./game.js" */

/** @param {number} guarantee 0 if none is known */
export function casualReminder(guarantee) {
  const how = settings().aimFirst
    ? "Tap a circle to aim, and again to wall it."
    : "Tap a circle to wall it.";
  return guarantee ? `${how} This board can always be won in ${guarantee} walls.` : how;
}

/** @param {import("../saves/places.js").Place} place @param {TrapRound} round */
export function recordIfWon(place, { state, restarts, satDownAt }) {
  if (state.status === "won")
    recordOutcome(place, { won: true, moves: movesOf(state), restarts }, satDownAt);
}

/** @param {TrapRound} round @param {number} guarantee @param {Action[]} onward @returns {Promise<Ending>} */
export async function casualEnding(round, guarantee, onward) {
  const isWon = round.state.status === "won";
  return {
    title: isWon ? "Trapped! You win" : "It got away",
    isWon,
    mood: isWon ? "delighted" : "smug",
    note: guarantee ? `Guarantee: played well, ${guarantee} walls are always enough.` : "",
    figures: [
      ["Moves", String(movesOf(round.state))],
      ["Guarantee", String(guarantee || "–")],
    ],
    actions: [
      { label: "Undo", run: () => gamePage.game?.undo(), isQuick: true },
      { label: "Try again", run: () => round.restart(), primary: !onward.length },
      ...onward,
    ],
  };
}
