import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addDays,
  dailyIndex,
  daysBetween,
  formatTime,
  isDate,
  today,
} from "../../site_templates/static/js/support/calendar.js";
import { median } from "../../site_templates/static/js/support/lists.js";

test("days are counted on the calendar, across clock changes and leap days", () => {
  process.env.TZ = "America/New_York";
  assert.equal(daysBetween("2026-09-30", "2026-11-02"), 33);
  assert.equal(addDays("2027-03-13", 2), "2027-03-15");
  assert.equal(addDays("2028-02-28", 1), "2028-02-29");
  assert.equal(today("local", new Date("2026-11-02T04:30Z")), "2026-11-01");
  assert.equal(today("utc", new Date("2026-11-02T04:30Z")), "2026-11-02");
});

test("only real dates are dates", () => {
  assert.ok(isDate("2028-02-29"));
  for (const text of ["2027-02-29", "2026-13-01", "2026-1-1", "today", "", null, 20261001]) {
    assert.equal(isDate(text), false);
  }
});

test("a day outside the bank gets a board from the same weekday", () => {
  assert.deepEqual(
    [0, 15, 16, 17, -1].map((day) => dailyIndex(day, 16)),
    [0, 15, 2, 3, 13],
  );
  assert.equal(dailyIndex(5, 3), 2);
});

test("the median of an even count lies between the middle two", () => {
  assert.deepEqual([[], [100, 9, 20], [100, 9, 20, 30]].map(median), [undefined, 20, 25]);
});

test("times read as on a clock", () => {
  assert.deepEqual([7, 754, 3723].map(formatTime), ["0:07", "12:34", "1:02:03"]);
});
