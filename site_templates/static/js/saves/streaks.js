// Streaks are derived from results each time, so there is no counter that could drift.

import { addDays } from "../support/calendar.js";

/** @import { Outcome } from "./outcomes.js" */

/** Won at the first result, in a sitting that began or ended on the daily's own date. @param {string} date @param {Outcome} first */
export const countsForStreak = (date, first) => first.won && [first.on, first.began].includes(date);

/**
 * Today's daily, while it is still open, does not break a streak.
 * @param {{place: {id: string}, first: Outcome}[]} dailies @param {string} today
 */
export function streaksOf(dailies, today) {
  const days = new Set(
    dailies
      .filter(({ place, first }) => countsForStreak(place.id, first))
      .map(({ place }) => place.id),
  );
  /** @param {string} last */
  function runEnding(last) {
    let length = 0;
    while (days.has(addDays(last, -length))) length++;
    return length;
  }
  const isSettled = dailies.some(({ place }) => place.id === today);
  const lastDays = [...days].filter((day) => !days.has(addDays(day, 1)));
  return {
    current: runEnding(isSettled ? today : addDays(today, -1)),
    longest: Math.max(0, ...lastDays.map(runEnding)),
  };
}
