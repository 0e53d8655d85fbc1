// Dates, and lengths of time.
// Dates are "YYYY-MM-DD" strings, and their arithmetic is done in UTC, where no day is 23 hours.
import { LOCALE } from "./words.js";

const DAY = 86_400_000;

/** @typedef {"local" | "utc"} Zone */

/** @param {number} time */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {Zone} zone @param {Date} [now] */
export function today(zone, now = new Date()) {
  if (zone === "utc") return utcDate(now.getTime());
  return utcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {unknown} text @returns {text is string} */
export function isDate(text) {
  const time = typeof text === "string" ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && /^\d{4}-/.test(String(text)) && utcDate(time) === text;
}

/** @param {string} date @param {number} days */
export const addDays = (date, days) => utcDate(Date.parse(date) + days * DAY);

/** @param {string} from @param {string} to */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;

/** @param {string} date */
export const mondayOf = (date) => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

/** @param {Zone} zone @param {Date} [now] */
export function secondsToMidnight(zone, now = new Date()) {
  const tomorrow = addDays(today(zone, now), 1);
  return Math.ceil((Date.parse(`${tomorrow}T00:00${zone === "utc" ? "Z" : ""}`) - +now) / 1000);
}

/**
 * Which of a bank's dailies a day gets. Outside the bank, days wrap round in whole weeks, so that
 * a Monday still gets a Monday's board.
 * @param {number} day counted from 0 at the first daily @param {number} banked
 */
export function dailyIndex(day, banked) {
  if (day >= 0 && day < banked) return day;
  const period = banked - (banked % 7) || banked;
  return ((day % period) + period) % period;
}

/** @param {string} date @param {Intl.DateTimeFormatOptions} [parts] */
export const formatDate = (date, parts = { weekday: "short", day: "numeric", month: "short" }) =>
  new Date(date).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });

/** A best or a typical time, of which there may be none yet. @param {number | undefined} seconds */
export const formatFigure = (seconds) =>
  seconds === undefined ? "–" : formatTime(Math.round(seconds));

/** Such as 0:07, 12:34 or 1:02:03. @param {number} seconds */
export function formatTime(seconds) {
  const two = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${lead}:${two(seconds)}`;
}
