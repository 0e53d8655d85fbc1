// The statistics' two pictures: a calendar of dailies, and each level's figure week by week.

import { MEANINGS, standingOf, todayIn } from "../play/daily-progress.js";
import { addDays, daysBetween, formatDate, mondayOf } from "../support/calendar.js";
import { median, range } from "../support/lists.js";
import { FIRST_DAILY } from "../support/site.js";
import { LOCALE, t } from "../support/words.js";
import { html, svg } from "../ui/dom.js";

/** @import { Series } from "../support/site.js" */
/** @typedef {{line: string, on: string, value: number}} Point one first win */

const WEEKS = 14;
const MOST_LINES = 4;
const [LEFT, PITCH] = [36, 20];
const WIDTH = LEFT + PITCH * WEEKS;
const [TOP, BOTTOM] = [8, 108];

/** The first Monday on show. A new site starts at the left. @param {string} today */
export const firstMonday = (today) =>
  [addDays(mondayOf(today), -7 * (WEEKS - 1)), mondayOf([FIRST_DAILY, today].sort()[0])].sort()[1];

/** @param {number} x @param {number} y @param {string} words @param {string} [anchor] */
const label = (x, y, words, anchor) => svg("text", { x, y, "text-anchor": anchor }, words);

/** @param {string} monday @param {number} y */
function monthLabels(monday, y) {
  const month = (/** @type {number} */ week) =>
    formatDate(addDays(monday, 7 * week + 6), { month: "short" });
  return range(WEEKS - 1)
    .filter((week) => (week ? month(week) !== month(week - 1) : month(0) === month(1)))
    .map((week) => label(LEFT + PITCH * week + 1, y, month(week)));
}

/** A square a day, cut into a stripe for each series. @param {Series[]} series of one game */
export function calendarOf(series) {
  const today = todayIn(series[0]);
  const monday = firstMonday(today);
  const stripes = range(7 * WEEKS).flatMap((step) => {
    const date = addDays(monday, step);
    const place = { x: LEFT + PITCH * Math.floor(step / 7) + 1, y: 14 + 15 * (step % 7) };
    const isOut = date >= FIRST_DAILY && date <= today;
    const played = series.filter((one) => isOut && standingOf(one, date).state !== "new");
    const width = (PITCH - 2) / (played.length || 1);
    const blank = svg("rect", { ...place, width, height: 13, "data-standing": isOut && "new" });
    const marks = played.map((one, turn) => {
      const { state } = standingOf(one, date);
      const title = svg("title", {}, `${one.title}, ${formatDate(date)}: ${MEANINGS[state]}`);
      const box = { ...place, x: place.x + turn * width, width, height: 13 };
      return svg("rect", { ...box, "data-standing": state }, title);
    });
    return marks.length ? marks : [blank];
  });
  const won = stripes.filter(({ dataset }) => dataset.standing?.startsWith("won")).length;
  const days = [0, 2, 4, 6].map((day) =>
    label(LEFT - 4, 24 + 15 * day, formatDate(addDays(monday, day), { weekday: "short" }), "end"),
  );
  const summary = t(
    {
      one: "{count} win in the dailies since {date}",
      other: "{count} wins in the dailies since {date}",
    },
    { count: won, date: formatDate(monday) },
  );
  const attributes = { viewBox: `0 0 ${WIDTH} 120`, role: "img", "aria-label": summary };
  return svg("svg", attributes, ...monthLabels(monday, 9), ...days, ...stripes);
}

/** The median of each week, for the levels that are played most. @param {Point[]} points @param {string} monday @param {(value: number) => string} format */
export function trendOf(points, monday, format) {
  const count = (/** @type {string} */ name) => points.filter(({ line }) => line === name).length;
  const names = [...new Set(points.map(({ line }) => line))].sort((a, b) => count(b) - count(a));
  const lines = names
    .slice(0, MOST_LINES)
    .sort(new Intl.Collator(LOCALE, { numeric: true }).compare)
    .map((name) => ({
      name,
      weeks: range(WEEKS).flatMap((week) => {
        const inWeek = points.filter(
          ({ line, on }) => line === name && daysBetween(monday, mondayOf(on)) === 7 * week,
        );
        const value = median(inWeek.map((point) => point.value));
        return value === undefined ? [] : [{ week, value }];
      }),
    }));
  const highest = Math.max(1, ...lines.flatMap(({ weeks }) => weeks.map(({ value }) => value)));
  const step =
    [1, 2, 5, 10, 15, 30, 60].find((one) => 2 * one >= highest) ?? 60 * Math.ceil(highest / 120);
  const heightOf = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * value) / (2 * step);
  const rules = [0, step, 2 * step].flatMap((value) => [
    svg("path", { class: "rule", d: `M${LEFT} ${heightOf(value)}H${WIDTH}` }),
    label(LEFT - 4, heightOf(value) + 3, format(value), "end"),
  ]);
  const drawn = lines.map(({ weeks }, turn) => {
    const spots = weeks.map(({ week, value }) => [LEFT + PITCH * (week + 0.5), heightOf(value)]);
    const dots = spots.map(([cx, cy]) => svg("circle", { cx, cy, r: 3 }));
    return svg("g", { "data-line": turn }, svg("polyline", { points: spots.join(" ") }), ...dots);
  });
  const summary = lines.map(
    ({ name, weeks }) => `${name}: ${weeks.map(({ value }) => format(value)).join(", ")}`,
  );
  const attributes = { viewBox: `0 0 ${WIDTH} 124`, role: "img", "aria-label": summary.join(". ") };
  const key = lines.map(({ name }, turn) => {
    const sample = svg("g", { "data-line": turn }, svg("polyline", { points: "1,4 23,4" }));
    return html("span", {}, svg("svg", { viewBox: "0 0 24 8", "aria-hidden": true }, sample), name);
  });
  return [
    svg("svg", attributes, ...rules, ...monthLabels(monday, 121), ...drawn),
    html("p", { class: "legend", "aria-hidden": true }, ...key),
  ];
}
