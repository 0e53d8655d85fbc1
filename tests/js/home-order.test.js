import assert from "node:assert/strict";
import { test } from "node:test";
import { inOrder, roundLeads } from "../../site_templates/static/js/pages/home-order.js";
import { addDays } from "../../site_templates/static/js/support/calendar.js";
import { range } from "../../site_templates/static/js/support/lists.js";

const NAMES = ["big", "cats", "sudoku", "trap", "two", "easy", "expert", "mini", "killer"];
const DAY = 86_400_000;
const NOW = 100 * DAY;

const played = (days, until = "2026-10-06") => ({
  dates: range(days).map((back) => addDays(until, -back)),
});
const done = (days) => ({ ...played(days, "2026-10-07"), isOpen: false });
const dailies = (own) =>
  NAMES.map((name) => ({ name, isOpen: true, begunAt: 0, dates: [], ...own[name] }));
const firstSix = (own, isBelowLead = false) =>
  inOrder(dailies(own), isBelowLead)
    .slice(0, 6)
    .map(({ name }) => name)
    .join(" ");

test("a newcomer gets the site's own order", () => {
  assert.equal(firstSix({}), "big cats sudoku trap two easy");
});

test("the latest game under way leads, and then the habits that are still to do", () => {
  const own = { mini: { begunAt: 1 }, sudoku: { begunAt: 2 }, killer: played(9), trap: done(12) };
  assert.equal(firstSix(own), "sudoku mini killer big cats trap");
});

test("a daily that was only tried, or given up long ago, is no habit", () => {
  const own = { killer: played(14), mini: played(2), expert: played(200, "2026-08-01") };
  assert.equal(firstSix(own), "killer big cats sudoku trap two");
});

test("a habit outlasts a holiday", () => {
  assert.equal(firstSix({ mini: played(5, "2026-06-01") }), "mini big cats sudoku trap two");
});

test("once the habits are done, the first open board leads", () => {
  assert.equal(firstSix({ big: done(5), killer: done(5) }), "cats big sudoku killer trap two");
});

test("no number of habits pushes the site's first three off the first screen", () => {
  const own = Object.fromEntries(NAMES.slice(3).map((name, rank) => [name, played(8 + rank)]));
  assert.equal(firstSix(own), "killer mini expert big cats sudoku");
  assert.equal(firstSix(own, true), "big cats sudoku killer mini expert");
});

test("another round leads unless a daily was played since, or it was left for a habit", () => {
  const [fresh, old] = [{ savedAt: NOW - DAY }, { savedAt: NOW - 4 * DAY }];
  assert.equal(roundLeads(fresh, dailies({ big: played(5) }), NOW), true);
  assert.equal(roundLeads(fresh, dailies({ big: { begunAt: NOW } }), NOW), false);
  assert.equal(roundLeads(old, dailies({ big: played(5) }), NOW), false);
  assert.equal(roundLeads(old, dailies({ big: done(5) }), NOW), true);
});
