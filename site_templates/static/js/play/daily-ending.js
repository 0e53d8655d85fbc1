// What a daily adds to an ending: the streak, the week, sharing, and the next thing to play.

import { dailyPlace } from "../saves/places.js";
import { readResult, resultsOf } from "../saves/results.js";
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
import { COUNTED } from "./remark.js";
import { shareActions } from "./share.js";

/** @import { Series } from "../support/site.js" */
/** @import { Day } from "./daily.js" */
/** @import { Ending } from "./ending.js" */
/** @typedef {{result: string, detail: string, emoji: string}} Shared nothing in it gives the board away */

const MOST_EMOJI = 5;
const REDRAW_MILLISECONDS = 20_000;

/** @param {Ending} ending @param {Day} day @param {Shared} shared @returns {Promise<Ending>} */
export async function withDay(ending, day, shared) {
  const next = await nextDaily(day.series, ending.canBeNext);
  const share = shareDay(day, shared);
  const { actions: own, extras = [] } = ending;
  const progress = [streakOf(day.series), weekOf(day)];
  // A game that wants another try keeps the main button for that.
  if (own.length)
    return {
      ...ending,
      progress,
      actions: [next ?? wait(), ...own],
      extras: [...extras, ...share],
    };
  const [sharing, ...copying] = share.reverse();
  const actions = next
    ? [sharing, { ...next, primary: true }]
    : [wait(), { ...sharing, primary: true }];
  return { ...ending, progress, actions, extras: [...extras, ...copying] };
}

/** @param {Series} series */
function streakOf(series) {
  const { current } = streaksIn(series);
  const none = isOpen(series) ? t("Win today to start a streak") : t("Start a streak tomorrow");
  const words = current ? streakInWords(current).join("") : none;
  return html("span", { "data-stat": "streak", "data-value": current }, words);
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
  const { wasWithoutHearts } = ending;
  const counts = [
    // With no hearts nothing counts as a mistake, so such a win must not pass for a flawless one.
    ...(wasWithoutHearts ? [t("No hearts")] : []),
    ...(wasWithoutHearts && !mistakes ? [] : [COUNTED.mistakes(mistakes)]),
    COUNTED.hints(hints),
    ...(restarts ? [COUNTED.restarts(restarts)] : []),
  ];
  const marks = Object.entries({ "❌": mistakes, "💡": hints, "🔁": restarts }).map(
    ([mark, count]) => (count > MOST_EMOJI ? `${mark}×${count}` : mark.repeat(count)),
  );
  const emoji = emblem + (marks.join("") || (wasWithoutHearts ? "" : "✨"));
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

/** Whether today's is out, and not finished. @param {Series} series */
const isOpen = (series) =>
  hasArrived(todayIn(series)) && !readResult(dailyPlace(series, todayIn(series)));

/**
 * One of today's that is still open: first those that the player has played before, and among
 * equals this game's. Null once all are finished.
 * @param {Series} played @param {Ending["canBeNext"]} canBeNext
 */
async function nextDaily(played, canBeNext = async () => true) {
  const at = SERIES.findIndex(({ game }) => game === played.game);
  const isUntried = (/** @type {Series} */ { game, deck }) => Number(!resultsOf(game, deck).length);
  const open = [...new Set([played, ...SERIES.slice(at), ...SERIES])]
    .filter(isOpen)
    .sort((a, b) => isUntried(a) - isUntried(b));
  for (const next of open) {
    if (!(await canBeNext(next))) continue;
    const name = next.name || next.game === played.game ? next.label : GAMES[next.game].title;
    const label = next === played ? t("Today’s daily") : t("Next: {name}", { name });
    return { label, href: linkTo(next.route) };
  }
  return open.length ? { label: t("More puzzles"), href: linkTo("") } : null;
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
