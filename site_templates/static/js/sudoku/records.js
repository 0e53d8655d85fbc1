// What is recorded of a win, and what is made of the records.

import { formatTime } from "../play/stopwatch.js";
import { bestSeconds } from "../saves/outcomes.js";
import { recordOutcome, resultsOf } from "../saves/results.js";

/** @param {import("../saves/places.js").Place} place @param {import("./game.js").SudokuRound} round */
export function recordWin(place, { state, seconds, restarts, satDownAt }) {
  const { hintsUsed: hints, mistakes, puzzle } = state;
  const figures = { won: true, seconds, restarts, hints, mistakes, level: puzzle.level };
  recordOutcome(place, figures, satDownAt);
}

/** Dailies and other games alike. @param {string} level */
export const resultsAt = (level) =>
  resultsOf("sudoku").filter(({ first }) => first.level === level);

/** @param {string} level */
export function bestTime(level) {
  const best = bestSeconds(resultsAt(level));
  return best === undefined ? null : formatTime(best);
}
