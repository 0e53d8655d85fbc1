// What the home page, the statistics and the lobby need to know about this game.

import { bestSeconds } from "../saves/outcomes.js";
import { isDated } from "../saves/places.js";
import { resultsOf } from "../saves/results.js";
import { formatTime } from "../support/calendar.js";
import { LEVEL_NAMES } from "../support/words.js";
import { CLASSIC, kindOf, nameOf } from "./kinds.js";

/** @import { Overview } from "../pages/home.js" */

/** @type {NonNullable<Overview["wayBack"]>} */
export const wayBack = ({ deck }, { board, level }) =>
  deck === "game" ? ["?play", nameOf(kindOf(String(board)), level) ?? ""] : null;

/** Dailies and other games alike. @param {string} kind @param {string} level */
export const resultsAt = (kind, level) =>
  resultsOf("sudoku").filter(
    ({ first }) => (first.kind ?? CLASSIC) === kind && first.level === level,
  );

/** @type {Overview["figures"]} */
export const figures = (results) => ({
  others: results.filter(({ place }) => !isDated(place.deck)).length,
});

/** @type {Overview["lineOf"]} */
export const lineOf = async ({ first: { kind = CLASSIC, level = "" } }) =>
  level in LEVEL_NAMES ? nameOf(kind, level) : null;

/** @param {string} kind @param {string} level */
export function bestTime(kind, level) {
  const best = bestSeconds(resultsAt(kind, level));
  return best === undefined ? null : formatTime(best);
}
