import assert from "node:assert/strict";
import { test } from "node:test";
import { remarkOn } from "../../../site_templates/static/js/play/remark.js";

const won = (seconds, more) => ({ won: true, on: "2026-10-01", restarts: 0, seconds, ...more });
const resultsOf = (...firsts) => firsts.map((first) => ({ first }));
const OTHERS = resultsOf(won(60), won(100), won(200));

test("a win gets the one remark that is most worth making", () => {
  for (const [win, remark] of [
    [won(59), "Your best time yet!"],
    [won(60), "0:40 faster than your usual"],
    [won(100), ""],
    [won(101), "You usually take 1:40"],
    [won(101, { hints: 1, looks: 1, mistakes: 1 }), "2 hints and 1 mistake"],
  ])
    assert.equal(remarkOn(win, { first: win }, OTHERS), remark);
});

test("a first win, a hint, a restart or a replay sets no best time", () => {
  assert.equal(remarkOn(won(5), null, []), "");
  assert.equal(remarkOn(won(5, { looks: 1 }), null, OTHERS), "1 hint");
  assert.equal(remarkOn(won(5, { restarts: 2 }), null, OTHERS), "After 2 restarts");
  const replayed = { first: won(90), replay: won(5) };
  assert.equal(remarkOn(won(5), replayed, OTHERS), "A replay. Your first solve took 1:30.");
});

test("a time that had hints is not the one to beat", () => {
  const others = resultsOf(won(9, { hints: 30 }), won(95));
  assert.equal(remarkOn(won(90), null, others), "Your best time yet!");
});

test("the usual time is that of the latest hundred", () => {
  const latest = Array(100).fill(won(50));
  const earlier = Array(200).fill(won(500, { on: "2026-09-01" }));
  assert.equal(remarkOn(won(70), null, resultsOf(...latest, ...earlier)), "You usually take 0:50");
});
