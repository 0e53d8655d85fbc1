import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as cats from "../../../site_templates/static/js/cats/saves.js";
import { exportSaves } from "../../../site_templates/static/js/saves/export.js";
import { importSaves, kindOf } from "../../../site_templates/static/js/saves/import.js";
import { shortId } from "../../../site_templates/static/js/saves/places.js";
import * as sudoku from "../../../site_templates/static/js/sudoku/saves.js";
import * as trap from "../../../site_templates/static/js/trap/saves.js";
import { entriesOf, MemoryStorage, newStore } from "../stores.js";

const GAMES = { cats, sudoku, trap };
const savesOf = (release) =>
  readFileSync(new URL(`../../release/version-${release}/saves.json`, import.meta.url), "utf8");
const RELEASED = savesOf("1");
const { entries } = JSON.parse(RELEASED);
const ROUND = "round:cats:journey:1";
const RESULT = "result:cats:journey:1";

const fileOf = (saved) => exportSaves(newStore(saved));

/** What a device holds after an import, and how many games were left out. */
function merged(here, there) {
  const store = newStore(here);
  const leftOut = importSaves(store, GAMES, fileOf(there));
  return [entriesOf(store), leftOut];
}

const roundOf = (moves, changes) => ({
  [ROUND]: { ...entries[ROUND], status: "playing", moves, ...changes },
});
const cross = (cell) => ({ type: "cross", cells: [cell] });

test("each release's file imports whole, and exports the same", () => {
  for (const file of ["1", "1.1", "1.2"].map(savesOf)) {
    const store = newStore();
    assert.equal(importSaves(store, GAMES, file), 0);
    assert.equal(
      exportSaves(store, (key) => kindOf(key, GAMES)),
      file.trim(),
    );
  }
});

test("a bad file is refused and changes nothing", () => {
  const good = { format: "purrzle-saves", version: 1, entries: { "helps:cats": 1 } };
  for (const [text, cause] of [
    ["{", /not a save file/],
    ["[]", /not a save file/],
    [JSON.stringify({ ...good, version: 2 }), /newer version/],
    [JSON.stringify({ ...good, entries: { ...good.entries, [ROUND]: { moves: [] } } }), /damaged/],
    [JSON.stringify(good).replace("helps:cats", "__proto__"), /damaged/],
  ]) {
    const store = newStore(entries);
    assert.throws(() => importSaves(store, GAMES, text), cause);
    assert.deepEqual(entriesOf(store), entries);
  }
});

test("a file that does not fit is not half imported", () => {
  const device = Object.assign(new MemoryStorage(), { room: 3 });
  const store = newStore({ "helps:cats": 5 }, device);
  assert.throws(() => importSaves(store, GAMES, RELEASED), /blocked or full/);
  assert.deepEqual(entriesOf(store), { "helps:cats": 5 });
});

test("the round that was played further is kept, whichever side has it", () => {
  const [short, long] = [roundOf([cross(0)]), roundOf([cross(0), cross(1)])];
  assert.deepEqual(merged(short, long), [long, 0]);
  assert.deepEqual(merged(long, short), [long, 0]);
});

test("another game that is under way here is never replaced", () => {
  const here = roundOf([cross(0)]);
  assert.deepEqual(merged(here, roundOf([cross(1)], { savedAt: 2e12 })), [here, 1]);
});

test("a won game or a glance at a hint keeps no imported game out", () => {
  const there = roundOf([cross(1)]);
  const puzzle = { ...entries[ROUND].puzzle, mode: "relaxed" };
  for (const here of [
    roundOf([{ type: "look" }], { savedAt: 2e12 }),
    roundOf(entries[ROUND].moves, { puzzle, status: "won", savedAt: 2e12 }),
  ]) {
    assert.deepEqual(merged(here, there), [there, 0]);
  }
});

test("the earlier first result stands, and the other becomes a replay", () => {
  const { first } = entries[RESULT];
  const later = { ...first, on: "2026-10-09", score: 150 };
  const both = [{ [RESULT]: { first } }, { [RESULT]: { first: later } }];
  for (const [here, there] of [both, both.toReversed()]) {
    assert.deepEqual(merged(here, there)[0], { [RESULT]: { first, replay: later } });
  }
});

const TRAP = "trap:daily:2026-10-07";
/** A finished first try. Without `savedAt`, its round has been dropped. */
function firstTry(won, savedAt) {
  const round = { ...entries[`round:${TRAP}`], status: won ? "won" : "lost", savedAt };
  const result = { first: { won, on: "2026-10-07", restarts: 0, moves: won ? 9 : 5 } };
  const moves = [{ type: "wall", cell: Number(won) }];
  return { [`result:${TRAP}`]: result, ...(savedAt && { [`round:${TRAP}`]: { ...round, moves } }) };
}

test("on one day, the first try that ended first stands with its round, or else the win", () => {
  for (const [earlier, later] of [
    [firstTry(true, 1000), firstTry(false, 2000)],
    [firstTry(false, 1000), firstTry(true, 2000)],
    [firstTry(true), firstTry(false)],
  ]) {
    const result = { ...earlier[`result:${TRAP}`], replay: later[`result:${TRAP}`].first };
    const expected = { ...earlier, [`result:${TRAP}`]: result };
    assert.deepEqual(merged(later, earlier)[0], expected);
    assert.deepEqual(merged(earlier, later)[0], expected);
  }
});

test("a begun round gives way to its result from the other side", () => {
  const sudokuRound = entries["round:sudoku:daily:2026-10-07"];
  const sudokuResult = `result:sudoku:normal:${shortId(sudokuRound.puzzle.board)}`;
  const won = entries[RESULT];
  for (const [begun, finished] of [
    [{ [`round:${TRAP}`]: entries[`round:${TRAP}`] }, firstTry(true, 1000)],
    [roundOf([cross(0)]), { [RESULT]: won }],
    [
      { "round:cats:free-4-easy:3-hearts": roundOf([cross(0)])[ROUND] },
      { "result:cats:free-4-easy:3": won },
    ],
    [{ "round:sudoku:game:current": sudokuRound }, { [sudokuResult]: won }],
  ]) {
    assert.deepEqual(merged(begun, finished), [finished, 0]);
    assert.deepEqual(merged(finished, begun), [finished, 0]);
  }
});

test("a replay under way outlasts the import of its old result", () => {
  const here = { ...roundOf([cross(0)]), [RESULT]: entries[RESULT] };
  assert.deepEqual(merged(here, { [RESULT]: entries[RESULT] })[0], here);
});

test("helps take the lower balance, dealt boards join, and the file's settings win", () => {
  const here = { "helps:cats": 2, "dealt:trap:free-easy": [1, 2], settings: { sound: false } };
  const there = { "helps:cats": 4, "dealt:trap:free-easy": [2, 3], settings: { theme: "dark" } };
  const expected = { ...there, "helps:cats": 2, "dealt:trap:free-easy": [1, 2, 3] };
  assert.deepEqual(merged(here, there)[0], expected);
});
