// How each daily stands, and the streaks that they make. Streaks are derived from results each time,
// so there is no counter that could drift.

import { dailyPlace } from "../saves/places.js";
import { readResult, resultsOf } from "../saves/results.js";
import { hasPlayed, readSave } from "../saves/rounds.js";
import { addDays, formatTime, today } from "../support/calendar.js";
import { GAMES, hasArrived } from "../support/site.js";
import { t, tParts } from "../support/words.js";

/** @import { Outcome } from "../saves/outcomes.js" */
/** @import { Series } from "../support/site.js" */

export const MEANINGS = {
  new: t("not played"),
  begun: t("begun"),
  lost: t("lost"),
  won: t("won on the day"),
  "won-late": t("won later"),
};

/** @param {number} count @returns {string[]} */
export const streakInWords = (count) =>
  tParts({ one: "{count}-day streak", other: "{count}-day streak" }, { count });

/** @param {Series} series */
export const todayIn = ({ game }) => today(GAMES[game].zone);

/**
 * @param {Series} series @param {string} date
 * @returns {{state: "new" | "begun" | "lost" | "won" | "won-late", words: string}}
 */
export function standingOf(series, date) {
  const place = dailyPlace(series, date);
  const first = readResult(place)?.first;
  if (!first) {
    const save = readSave(place);
    if (save?.status === "lost") return { state: "begun", words: t("Try again") };
    return save && hasPlayed(save.moves)
      ? { state: "begun", words: t("Continue") }
      : { state: "new", words: hasArrived(date) ? t("Play") : t("Not here yet") };
  }
  if (!first.won) return { state: "lost", words: t("Not this time") };
  const words =
    first.moves === undefined
      ? t("Solved in {time}", { time: formatTime(first.seconds ?? 0) })
      : t({ one: "Won in {count} move", other: "Won in {count} moves" }, { count: first.moves });
  return { state: countsForStreak(date, first) ? "won" : "won-late", words };
}

/** Won at the first result, in a sitting that began or ended on the daily's own date. @param {string} date @param {Outcome} first */
const countsForStreak = (date, first) => first.won && [first.on, first.began].includes(date);

/**
 * Whether a date comes next after a win. So does a later one, for someone who has crossed the date
 * line, as long as the next day is not yet over where that win was.
 * @param {{place: {id: string}, first: Outcome}} win @param {string} date @param {number} [moment]
 */
function follows({ place, first: { offset } }, date, moment) {
  if (date === addDays(place.id, 1)) return true;
  if (offset === undefined || moment === undefined) return false;
  return moment < Date.parse(addDays(place.id, 2)) + offset * 60_000;
}

/**
 * Today's daily, while it is still open, does not break a streak.
 * @param {Series} series
 */
export function streaksIn(series) {
  const [dailies, date] = [resultsOf(series.game, series.deck), todayIn(series)];
  const wins = dailies
    .filter(({ place, first }) => countsForStreak(place.id, first))
    .sort((a, b) => a.place.id.localeCompare(b.place.id));
  let run = 0;
  const runs = wins.map(({ place, first }, index) => {
    run = index && follows(wins[index - 1], place.id, first.at) ? run + 1 : 1;
    return run;
  });
  const last = wins.findLastIndex(({ place }) => place.id <= date);
  const isSettled = dailies.some(({ place }) => place.id === date);
  const isRunning =
    last >= 0 && (isSettled ? wins[last].place.id === date : follows(wins[last], date, Date.now()));
  return { current: isRunning ? runs[last] : 0, longest: Math.max(0, ...runs) };
}
