// The end of a game: what is recorded, and what the finish screen shows.

import { winLabels } from "../play/restart.js";
import { formatTime } from "../play/stopwatch.js";
import { bestSeconds } from "../saves/outcomes.js";
import { recordOutcome, resultsOf } from "../saves/results.js";
import { capitalised } from "../support/words.js";

/** @import { Action } from "../ui/dom.js" */
/** @import { Ending } from "../play/frame.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { SudokuRound } from "./game.js" */

/** @param {Place} place @param {SudokuRound} round */
export function recordWin(place, { state, seconds, restarts }) {
  const { hintsUsed: hints, mistakes, puzzle } = state;
  recordOutcome(place, { won: true, seconds, restarts, hints, mistakes, level: puzzle.level });
}

/** The best time at a level, among dailies and other games alike. @param {string} level */
export function bestTime(level) {
  const best = bestSeconds(resultsOf("sudoku").filter(({ first }) => first.level === level));
  return best === undefined ? null : formatTime(best);
}

/** @param {SudokuRound} round @param {Place | null} resultPlace @param {Action[]} actions @returns {Ending} */
export function endingOf(round, resultPlace, actions) {
  const { state, seconds } = round;
  const { note, timeLabel } = winLabels(round, resultPlace);
  const { level } = state.puzzle;
  const best = bestTime(level);
  /** @type {Ending["figures"]} */
  const figures = [
    [timeLabel, formatTime(seconds)],
    ["Hints", String(state.hintsUsed)],
    ["Mistakes", String(state.mistakes)],
  ];
  if (best) figures.push([`Best ${capitalised(level)}`, best]);
  return { title: "Solved", note, mood: "delighted", figures, actions };
}
