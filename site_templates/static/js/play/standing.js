// How a daily stands, for the pages that list them.

import { dailyPlace } from "../saves/places.js";
import { readResult, resultsOf } from "../saves/results.js";
import { readSave } from "../saves/rounds.js";
import { countsForStreak, streaksOf } from "../saves/streaks.js";
import { today } from "../support/calendar.js";
import { GAMES } from "../support/site.js";
import { counted } from "../support/words.js";
import { formatTime } from "./stopwatch.js";

/** @import { Series } from "../support/site.js" */

export const MEANINGS = {
  new: "not played",
  begun: "begun",
  lost: "lost",
  won: "won on the day",
  "won-late": "won later",
};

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
    if (save?.status === "lost") return { state: "begun", words: "Try again" };
    return save?.moves.length
      ? { state: "begun", words: "Continue" }
      : { state: "new", words: "Play" };
  }
  if (!first.won) return { state: "lost", words: "It got away" };
  const words =
    first.moves === undefined
      ? `Solved in ${formatTime(first.seconds ?? 0)}`
      : `Trapped in ${counted(first.moves, "move")}`;
  return { state: countsForStreak(date, first) ? "won" : "won-late", words };
}
