// What the home page, the statistics and the lobby need to know about this game.

import { bestSeconds } from "../saves/outcomes.js";
import { resultsOf } from "../saves/results.js";
import { formatFigure, formatTime } from "../support/calendar.js";
import { median } from "../support/lists.js";
import { LEVEL_NAMES, t } from "../support/words.js";

/** @import { Overview } from "../pages/home.js" */

/** @type {NonNullable<Overview["wayBack"]>} */
export const wayBack = ({ deck }, { level }) =>
  deck === "game" ? ["?play", LEVEL_NAMES[level] ?? ""] : null;

/** @type {Overview["nextStep"]} */
export const nextStep = () => [t("Start a game"), t("at one of four levels")];

/** @type {Overview["figures"]} */
export function figures(results) {
  const levels = ["easy", "normal", "hard", "expert"].flatMap((level) => {
    const solved = results.filter(({ first }) => first.level === level);
    return [
      [`${level}-solved`, solved.length],
      [`${level}-best`, formatFigure(bestSeconds(solved))],
      [`${level}-typical`, formatFigure(median(solved.map(({ first }) => first.seconds ?? 0)))],
    ];
  });
  return Object.fromEntries(levels);
}

/** @type {Overview["lineOf"]} */
export const lineOf = async ({ first }) => (first.level ? LEVEL_NAMES[first.level] : null);

/** Dailies and other games alike. @param {string} level */
export const resultsAt = (level) =>
  resultsOf("sudoku").filter(({ first }) => first.level === level);

/** @param {string} level */
export function bestTime(level) {
  const best = bestSeconds(resultsAt(level));
  return best === undefined ? null : formatTime(best);
}
