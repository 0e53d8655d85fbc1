// What all games but the daily share: undo, hints and as many tries as the player likes.

import { gamePage } from "./game.js";
import { movesOf } from "./state.js";

/** @import { Ending } from "../play/frame.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { TrapRound } from "./game.js" */

/** @param {number} guarantee 0 if none is known */
export const casualReminder = (guarantee) =>
  guarantee
    ? `Tap a circle to wall it. This board can always be won in ${guarantee} walls.`
    : "Tap a circle to wall it.";

/** @param {TrapRound} round @param {number} guarantee @param {Action[]} onward @returns {Ending} */
export function casualEnding(round, guarantee, onward) {
  const isWon = round.state.status === "won";
  return {
    title: isWon ? "Trapped!" : "It got away",
    mood: isWon ? "sulking" : "smug",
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
