// Streaks are derived from results each time, so there is no counter that could drift.

import { addDays } from "../support/calendar.js";

/** @import { Outcome } from "./outcomes.js" */

/** Won at the first result, in a sitting that began or ended on the daily's own date. @param {string} date @param {Outcome} first */
export const countsForStreak = (date, first) => first.won && [first.on, first.began].includes(date);

/** @typedef {{place: {id: string}, first: Outcome}} Daily */

/**
 * Whether a date comes next after a win. So does a later one, for someone who has crossed the date
 * line, as long as the next day is not yet over where that win was.
 * @param {Daily} win @param {string} date @param {number} [moment]
 */
function follows({ place, first: { offset } }, date, moment) {
  if (date === addDays(place.id, 1)) return true;
  if (offset === undefined || moment === undefined) return false;
  return moment < Date.parse(addDays(place.id, 2)) + offset * 60_000;
}

/**
 * Today's daily, while it is still open, does not break a streak.
 * @param {Daily[]} dailies @param {string} today
 */
export function streaksOf(dailies, today, now = Date.now()) {
  const wins = dailies
    .filter(({ place, first }) => countsForStreak(place.id, first))
    .sort((a, b) => a.place.id.localeCompare(b.place.id));
  let run = 0;
  const runs = wins.map(({ place, first }, index) => {
    run = index && follows(wins[index - 1], place.id, first.at) ? run + 1 : 1;
    return run;
  });
  const last = wins.findLastIndex(({ place }) => place.id <= today);
  const isSettled = dailies.some(({ place }) => place.id === today);
  const isRunning =
    last >= 0 && (isSettled ? wins[last].place.id === today : follows(wins[last], today, now));
  return { current: isRunning ? runs[last] : 0, longest: Math.max(0, ...runs) };
}
