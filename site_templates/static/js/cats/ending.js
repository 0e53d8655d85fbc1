// The end of a round: what is recorded, and what the closing panel shows.

import { winLabels } from "../play/restart.js";
import { formatTime } from "../play/stopwatch.js";
import { bestOf, outcomesOf } from "../saves/outcomes.js";
import { recordOutcome, resultsOf } from "../saves/results.js";
import { hasLevels } from "./progress.js";
import { hasHearts, paidAssistsOf, scoreOf } from "./state.js";

/** @import { Ending } from "../play/frame.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { CatsRound, Deal } from "./game.js" */

/** @param {Place} place @param {CatsRound} round */
export function recordWin(place, { state, seconds, restarts }) {
  const help = { hints: paidAssistsOf(state), looks: state.looks || undefined };
  const counts = hasHearts(state) ? { score: scoreOf(state), mistakes: state.mistakes.length } : {};
  recordOutcome(place, { won: true, seconds, restarts, ...help, ...counts });
}

/**
 * @param {Deal} deal @param {CatsRound} round @param {string} [lastSlip] why the last heart went
 * @param {string} [picture] the name of the one that the board is
 * @returns {Ending}
 */
export function endingOf(deal, round, lastSlip, picture) {
  const { state, seconds } = round;
  const isWon = state.status === "won";
  const restart = { label: "Restart", run: () => round.restart(), primary: !isWon };
  const { note, timeLabel } = winLabels(round, isWon ? deal.resultPlace : null);
  const assists = paidAssistsOf(state) + state.looks;
  /** @type {Ending["figures"]} */
  const figures = [[timeLabel, formatTime(seconds)]];
  figures.push(hasHearts(state) ? ["Score", String(scoreOf(state))] : ["Hints", String(assists)]);
  // Pictures differ too much in size and level to have a best between them.
  if (deal.resultPlace && deal.resultPlace.deck !== "gallery") {
    const isOfFirsts = timeLabel !== "Time" && !hasLevels(deal.resultPlace.deck);
    const best = personalBest(deal.resultPlace, hasHearts(state));
    figures.push([isOfFirsts ? "Best first solve" : "Best", best]);
  }
  if (!isWon) {
    const comfort = lastSlip ?? "Every cat can be found without a guess.";
    return { title: "Out of hearts", note: comfort, mood: "sulking", figures, actions: [restart] };
  }
  const isClean = hasHearts(state) && !state.mistakes.length && !assists;
  const praise = isClean ? "Not a whisker wrong" : "Every cat is home";
  const words = picture ? { title: picture, note: note || praise } : { title: praise, note };
  return { ...words, mood: "delighted", figures, actions: [restart, ...deal.afterWin()] };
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
