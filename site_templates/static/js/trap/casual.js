// What all games but the daily share: undo, hints and as many tries as the player likes.

import { recordOutcome } from "../saves/results.js";
import { settings } from "../saves/settings.js";
import { sentences, t } from "../support/words.js";
import { findAll } from "../ui/dom.js";
import { gamePage } from "./game.js";
import { movesOf } from "./state.js";

/** @import { Ending } from "../play/ending.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { TrapRound } from "./game.js" */

/** Whether the page was reloaded, gone back to, or reached from itself in another language. */
export function isReturning() {
  const [visit] = performance.getEntriesByType("navigation");
  const others = /** @type {HTMLAnchorElement[]} */ (findAll("#languages a:not([aria-current])"));
  const from = document.referrer.split("?")[0].toLowerCase();
  return (
    ["reload", "back_forward"].includes(Reflect.get(visit ?? {}, "type")) ||
    others.some(({ href }) => href.toLowerCase() === from)
  );
}

/** @param {number} guarantee 0 if none is known */
export function casualReminder(guarantee) {
  const how = settings().aimFirst
    ? t("Tap a circle to aim, and again to wall it.")
    : t("Tap a circle to wall it.");
  const promise = t(
    {
      one: "This board can always be won in {count} wall.",
      other: "This board can always be won in {count} walls.",
    },
    { count: guarantee },
  );
  return sentences(how, guarantee > 0 && promise);
}

/** @param {import("../saves/places.js").Place} place @param {TrapRound} round @param {string} [level] */
export function recordIfWon(place, { state, restarts, satDownAt }, level) {
  if (state.status === "won")
    recordOutcome(place, { won: true, moves: movesOf(state), restarts, level }, satDownAt);
}

/** @param {TrapRound} round @param {number} guarantee @param {Action[]} onward @returns {Promise<Ending>} */
export async function casualEnding(round, guarantee, onward) {
  return {
    title: t("Trapped! You win"),
    note: guarantee
      ? t(
          {
            one: "Guarantee: played well, {count} wall is always enough.",
            other: "Guarantee: played well, {count} walls are always enough.",
          },
          { count: guarantee },
        )
      : "",
    figures: [
      [t("Moves"), String(movesOf(round.state))],
      [t("Guarantee"), String(guarantee || "–")],
    ],
    actions: [
      { label: t("Undo"), run: () => gamePage.game?.undo(), isQuick: true },
      { label: t("Try again"), run: () => round.restart(), primary: !onward.length },
      ...onward,
    ],
  };
}
