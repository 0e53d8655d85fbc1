// How a daily stands, for the pages that list them.

import { dailyPlace } from "../saves/places.js";
import { readResult, resultsOf } from "../saves/results.js";
import { readSave } from "../saves/rounds.js";
import { countsForStreak, streaksOf } from "../saves/streaks.js";
import { today } from "../support/calendar.js";
import { GAMES, hasArrived } from "../support/site.js";
import { t, tParts } from "../support/words.js";
import { formatTime } from "./stopwatch.js";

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

/** @param {Series} series */
export const streaksIn = (series) =>
  streaksOf(resultsOf(series.game, series.deck), todayIn(series));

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
    return save?.moves.length
      ? { state: "begun", words: t("Continue") }
      : { state: "new", words: hasArrived(date) ? t("Play") : t("Not here yet") };
  }
  if (!first.won) return { state: "lost", words: t("It got away") };
  const words =
    first.moves === undefined
      ? t("Solved in {time}", { time: formatTime(first.seconds ?? 0) })
      : t(
          { one: "Trapped in {count} move", other: "Trapped in {count} moves" },
          { count: first.moves },
        );
  return { state: countsForStreak(date, first) ? "won" : "won-late", words };
}
