// What the home page, the statistics and the lobby need to know about this game.

import { bestSeconds } from "../saves/outcomes.js";
import { resultsOf } from "../saves/results.js";
import { formatFigure, formatTime } from "../support/calendar.js";
import { median } from "../support/lists.js";
import { LEVEL_NAMES } from "../support/words.js";
import { CLASSIC, KIND_NAMES, keyOf, kindOf, nameOf } from "./kinds.js";

/** @import { Overview } from "../pages/home.js" */

/** @type {NonNullable<Overview["wayBack"]>} */
export const wayBack = ({ deck }, { board, level }) =>
  deck === "game" ? ["?play", nameOf(kindOf(String(board)), level) ?? ""] : null;

/** Dailies and other games alike. @param {string} kind @param {string} level */
export const resultsAt = (kind, level, results = resultsOf("sudoku")) =>
  results.filter(({ first }) => (first.kind ?? CLASSIC) === kind && first.level === level);

/** @type {Overview["figures"]} */
export function figures(results) {
  const rows = Object.keys(KIND_NAMES).flatMap((kind) =>
    Object.keys(LEVEL_NAMES).flatMap((level) => {
      const [key, solved] = [keyOf(kind, level), resultsAt(kind, level, results)];
      return [
        // A row with no count is not shown.
        [`${key}-solved`, solved.length || (kind === CLASSIC ? 0 : "")],
        [`${key}-best`, formatFigure(bestSeconds(solved))],
        [`${key}-typical`, formatFigure(median(solved.map(({ first }) => first.seconds ?? 0)))],
      ];
    }),
  );
  return Object.fromEntries(rows);
}

/** @type {Overview["lineOf"]} */
export const lineOf = async ({ first: { kind = CLASSIC, level = "" } }) =>
  level in LEVEL_NAMES ? nameOf(kind, level) : null;

/** @param {string} kind @param {string} level */
export function bestTime(kind, level) {
  const best = bestSeconds(resultsAt(kind, level));
  return best === undefined ? null : formatTime(best);
}
