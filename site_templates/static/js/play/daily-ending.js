// What a daily adds to an ending: the streak, the week, sharing, and the next thing to play.

import { dailyPlace } from "../saves/places.js";
import { readResult } from "../saves/results.js";
import {
  addDays,
  formatDate,
  formatTime,
  mondayOf,
  secondsToMidnight,
} from "../support/calendar.js";
import { range } from "../support/lists.js";
import { GAMES, hasArrived, linkTo, SERIES } from "../support/site.js";
import { t, tParts } from "../support/words.js";
import { html } from "../ui/dom.js";
import { MEANINGS, standingOf, streakInWords, streaksIn, todayIn } from "./daily-progress.js";
import { shareActions } from "./share.js";

/** @import { Series } from "../support/site.js" */
/** @import { Day } from "./daily.js" */
/** @import { Ending } from "./ending.js" */
/** @typedef {{result: string, detail: string, emoji: string}} Shared nothing in it gives the board away */

const MOST_EMOJI = 5;
const REDRAW_MILLISECONDS = 20_000;

/** @param {Ending} ending @param {Day} day @param {Shared} shared @returns {Ending} */
export function withDay(ending, day, shared) {
  const { current } = streaksIn(day.series);
  const words = current
    ? streakInWords(current).map((part) => (/^\d+$/.test(part) ? html("b", {}, part) : part))
    : [t("No streak running")];
  const streak = html("span", { "data-stat": "streak", "data-value": current }, ...words);
  const next = nextDaily(day.series);
  const share = shareDay(day, shared);
  const main = share[share.length - 1];
  if (!next) main.primary = true;
  // The row has room for the words of only one more button.
  else if (share.length > 1) main.icon = "share";
  return {
    ...ending,
    progress: [streak, weekOf(day)],
    actions: next ? [...ending.actions, ...share, next] : [...ending.actions, wait(), ...share],
  };
}

/** @param {Day} day @param {Shared} shared */
export function shareDay({ name, series, place }, { result, detail, emoji }) {
  const { current } = streaksIn(series);
  const flame = current > 1 && place.id === todayIn(series) ? ` 🔥${current}` : "";
  const heading = `${GAMES[series.game].title} ${name} — ${result}`;
  const link = linkTo(`${series.route}?date=${place.id}`);
  return shareActions([heading, detail, emoji + flame, link].filter(Boolean).join("\n"));
}

/** A logic daily is shared by its first result. @param {Ending} ending @param {Day} day @param {string} emblem */
export function withSolvedDay(ending, day, emblem) {
  const { seconds = 0, hints = 0, mistakes = 0, restarts = 0 } = readResult(day.place)?.first ?? {};
  const counts = [
    t({ one: "{count} mistake", other: "{count} mistakes" }, { count: mistakes }),
    t({ one: "{count} hint", other: "{count} hints" }, { count: hints }),
  ];
  if (restarts)
    counts.push(t({ one: "{count} restart", other: "{count} restarts" }, { count: restarts }));
  const marks = Object.entries({ "❌": mistakes, "💡": hints, "🔁": restarts }).map(
    ([mark, count]) => (count > MOST_EMOJI ? `${mark}×${count}` : mark.repeat(count)),
  );
  const emoji = emblem + (marks.join("") || "✨");
  const result = t("solved in {time}", { time: formatTime(seconds) });
  return withDay(ending, day, { result, detail: counts.join(" · "), emoji });
}

/** @param {Day} day */
function weekOf({ series, place }) {
  const days = range(7).map((step) => {
    const date = addDays(mondayOf(place.id), step);
    const state = date <= todayIn(series) && standingOf(series, date).state;
    const meaning = state ? MEANINGS[state] : t("to come");
    const attributes = {
      class: "day",
      role: "img",
      "data-standing": state,
      "aria-current": date === place.id && "date",
      "aria-label": `${formatDate(date, { weekday: "long" })}, ${meaning}`,
    };
    return html("i", attributes, formatDate(date, { weekday: "narrow" }));
  });
  return html("div", { class: "week", role: "group", "aria-label": t("The week") }, ...days);
}

/** The first of today's that is not finished, from this series on. @param {Series} played */
function nextDaily(played) {
  const at = SERIES.indexOf(played);
  const next = [...SERIES.slice(at), ...SERIES.slice(0, at)].find(
    (series) => hasArrived(todayIn(series)) && !readResult(dailyPlace(series, todayIn(series))),
  );
  if (!next) return null;
  const name = next.game === played.game ? next.label : GAMES[next.game].title;
  const label = next === played ? t("Today’s daily") : t("Next: {name}", { name });
  return { label, href: linkTo(next.route), primary: true };
}

/** How long it is until any of the dailies changes. */
function wait() {
  const line = html("a", { class: "wait", href: linkTo("") });
  const seconds = () =>
    Math.min(...Object.values(GAMES).map(({ zone }) => secondsToMidnight(zone)));
  const due = Date.now() + 1000 * seconds();
  function draw() {
    const minutes = Math.ceil((due - Date.now()) / 60_000);
    const time =
      minutes < 60
        ? t("{minutes} min", { minutes })
        : t("{hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
    line.replaceChildren(
      ...(minutes > 0
        ? tParts("Next daily in {time}", { time: html("b", {}, time) })
        : [t("A new daily is out")]),
    );
  }
  const timer = setInterval(
    () => (line.isConnected ? draw() : clearInterval(timer)),
    REDRAW_MILLISECONDS,
  );
  draw();
  return line;
}
