// The statistics' two pictures: a calendar of dailies, and each level's figure week by week.

import { MEANINGS, standingOf, todayIn } from "../play/daily-progress.js";
import { addDays, daysBetween, formatDate, mondayOf } from "../support/calendar.js";
import { median, range } from "../support/lists.js";
import { FIRST_DAILY } from "../support/site.js";
import { LEVEL_NAMES, LOCALE, t } from "../support/words.js";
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

/** A line's name, with its level as a rank. @param {string} name */
const ranked = (name) =>
  Object.values(LEVEL_NAMES).reduce((text, level, rank) => text.replace(level, `#${rank}`), name);

/** By size, and then from Easy to Expert. @param {{name: string}} one @param {{name: string}} other */
export const byLevel = (one, other) =>
  ranked(one.name).localeCompare(ranked(other.name), LOCALE, { numeric: true });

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

/**
 * A lost day is crossed out, and one to come is only a dot.
 * @param {{x: number, y: number, width: number}} box @param {string} state @param {...Node} title
 */
function markOf({ x, y, width }, state, ...title) {
  if (state === "to-come")
    return [svg("circle", { cx: x + width / 2, cy: y + 6.5, r: 1.25, "data-standing": state })];
  const square = svg("rect", { x, y, width, height: 13, "data-standing": state }, ...title);
  const cross = svg("path", { class: "cross", d: `M${x + width / 2 - 3} ${y + 3.5}l6 6m0-6-6 6` });
  return state === "lost" ? [square, cross] : [square];
}

/** For the calendar's key. @param {string} state */
export const sampleOf = (state) =>
  svg("svg", { viewBox: "-1 -1 20 15" }, ...markOf({ x: 0, y: 0, width: 18 }, state));

/** A square a day, cut into a stripe for each series. @param {Series[]} series of one game */
export function calendarOf(series) {
  const today = todayIn(series[0]);
  const monday = firstMonday(today);
  const stripes = range(7 * WEEKS).flatMap((step) => {
    const date = addDays(monday, step);
    const [x, y] = [LEFT + PITCH * Math.floor(step / 7) + 1, 14 + 15 * (step % 7)];
    if (date < FIRST_DAILY) return [];
    const played = series.filter((one) => date <= today && standingOf(one, date).state !== "new");
    const width = (PITCH - 2) / (played.length || 1);
    if (!played.length) return markOf({ x, y, width }, date > today ? "to-come" : "new");
    return played.flatMap((one, turn) => {
      const { state } = standingOf(one, date);
      const title = svg("title", {}, `${one.title}, ${formatDate(date)}: ${MEANINGS[state]}`);
      return markOf({ x: x + turn * width, y, width }, state, title);
    });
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

/**
 * The median of each week, for the levels that are played most. A line takes two weeks to draw,
 * and until there is one there is no chart.
 * @param {Point[]} points @param {string} monday @param {(value: number) => string} format
 */
export function trendOf(points, monday, format) {
  const recent = points.filter(({ on }) => on >= monday);
  const lines = [...new Set(recent.map(({ line }) => line))]
    .map((name) => {
      const own = recent.filter(({ line }) => line === name);
      const weeks = range(WEEKS).flatMap((week) => {
        const inWeek = own.filter(({ on }) => daysBetween(monday, mondayOf(on)) === 7 * week);
        const value = median(inWeek.map((point) => point.value));
        return value === undefined ? [] : [{ week, value }];
      });
      return { name, count: own.length, weeks };
    })
    .filter(({ weeks }) => weeks.length > 1)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_LINES)
    .sort(byLevel);
  if (!lines.length) return [];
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
