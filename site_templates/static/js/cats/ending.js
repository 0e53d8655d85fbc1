// The end of a round: what is recorded, and what the closing panel shows.

import { restartNote } from "../play/restart.js";
import { formatTime } from "../play/stopwatch.js";
import { bestOf, outcomesOf } from "../saves/outcomes.js";
import { recordOutcome, resultsOf } from "../saves/results.js";
import { hasLevels } from "./progress.js";
import { assistsOf, hasHearts, scoreOf } from "./state.js";

/** @import { Ending } from "../play/frame.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { CatsRound, Deal } from "./game.js" */

/** @param {Place} place @param {CatsRound} round */
export function recordWin(place, { state, seconds, restarts }) {
  const hints = assistsOf(state);
  const counts = hasHearts(state) ? { score: scoreOf(state), mistakes: state.mistakes.length } : {};
  recordOutcome(place, { won: true, seconds, restarts, hints, ...counts });
}

/** @param {Deal} deal @param {CatsRound} round @param {() => void} restart @returns {Ending} */
export function endingOf(deal, { state, seconds, restarts }, restart) {
  /** @type {Ending["figures"]} */
  const figures = [["Time", formatTime(seconds)]];
  if (hasHearts(state)) figures.push(["Score", String(scoreOf(state))]);
  else figures.push(["Hints", String(assistsOf(state))]);
  if (deal.resultPlace) figures.push(["Best", personalBest(deal.resultPlace, hasHearts(state))]);
  if (state.status === "lost") {
    const actions = [{ label: "Restart", run: restart, primary: true }];
    const note = "Every cat can be found without a guess.";
    return { title: "Out of hearts", note, mood: "sulking", figures, actions };
  }
  const isClean = !(state.mistakes.length || assistsOf(state));
  return {
    title: isClean && hasHearts(state) ? "Not a whisker wrong" : "Every cat is home",
    note: restartNote(restarts),
    mood: "delighted",
    figures,
    actions: [{ label: "Restart", run: restart }, ...deal.afterWin()],
  };
}

/**
 * A Journey level is its own contest. Boards of any other deck are alike, so their first solves
 * compete.
 * @param {Place} place @param {boolean} isScored
 */
function personalBest({ game, deck, id }, isScored) {
  const results = resultsOf(game, deck);
  const contenders = hasLevels(deck)
    ? outcomesOf(results.filter(({ place }) => place.id === id))
    : results.map(({ first }) => first);
  const alike = contenders.filter(({ score }) => (score !== undefined) === isScored);
  const best = bestOf(alike);
  if (!best) return "–";
  const time = formatTime(best.seconds ?? 0);
  return isScored ? `${best.score} in ${time}` : time;
}
