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

/** @param {number} count */
export const movesInWords = (count) =>
  t({ one: "{count} move", other: "{count} moves" }, { count });

/** @param {TrapRound} round @param {number} guarantee @param {Action[]} onward @returns {Promise<Ending>} */
export async function casualEnding(round, guarantee, onward) {
  const moves = movesOf(round.state);
  const undo = { label: t("Undo"), run: () => gamePage.game?.undo(), isQuick: true };
  const again = { label: t("Try again"), run: () => round.restart() };
  const target = t(
    { one: "It can be done in {count} move", other: "It can be done in {count} moves" },
    { count: guarantee },
  );
  const title = t("Trapped!");
  if (round.state.status === "won") {
    const figure = {
      value: movesInWords(moves),
      caption: guarantee && moves > guarantee ? target : "",
    };
    return { title, figure, actions: onward, extras: [undo, again] };
  }
  const others = onward.map((action) => ({ ...action, primary: false }));
  const progress = guarantee ? [target] : [];
  return { title, progress, actions: [...others, { ...again, primary: true }], extras: [undo] };
}
