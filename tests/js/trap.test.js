import assert from "node:assert/strict";
import { test } from "node:test";
import { CELLS, catOptions, routeSteps, tie } from "../../site_templates/static/js/trap/board.js";
import { findSureWall } from "../../site_templates/static/js/trap/search.js";
import { isSealed, movesOf, rules } from "../../site_templates/static/js/trap/state.js";

// The centre has one way out, to the right, and 61 leads only on to 62.
const CORRIDOR = [49, 50, 59, 71, 72, 51, 73];
const wall = (cell, roll) => ({ type: "wall", cell, roll });
const undo = { type: "undo" };

function after(walls, moves, changes = {}) {
  const marks = CELLS.map((cell) => (walls.includes(cell) ? "#" : ".")).join("");
  const puzzle = {
    board: marks.match(/.{11}/g).join("/"),
    tieSeed: null,
    isFirstTry: false,
    ...changes,
  };
  return moves.reduce(rules.apply, rules.start(puzzle));
}

test("the tie-break is the frozen one", () => {
  assert.deepEqual([tie(0, 0), tie(1, 0), tie(20260930, 5)], [1753845952, 742688469, 2823250067]);
});

test("a wall on the cat or on a wall is no move", () => {
  assert.equal(movesOf(after(CORRIDOR, [wall(60), wall(49)])), 0);
});

test("a closed pen is not yet a win", () => {
  const penned = after(CORRIDOR, [wall(62)]);
  assert.deepEqual([penned.status, isSealed(penned.history.present)], ["playing", true]);
  assert.equal(after(CORRIDOR, [wall(62), wall(60)]).status, "won");
});

test("the game is lost as the cat steps on the ring, and undo takes that back", () => {
  const moves = [0, 1, 2, 3, 4].map((cell) => wall(cell));
  assert.equal(after(CORRIDOR, moves.slice(0, 4)).status, "playing");
  const lost = after(CORRIDOR, [...moves, wall(5)]);
  assert.deepEqual([lost.status, movesOf(lost)], ["lost", 5]);
  assert.equal(after(CORRIDOR, [...moves, undo]).status, "playing");
  assert.equal(after(CORRIDOR, [...moves, undo], { isFirstTry: true }).status, "lost");
});

test("a roll picks among equal steps, but never in a daily", () => {
  const steps = (changes) =>
    [0, 1, 2, 3, 4, 5].map((roll) => after([], [wall(0, roll)], changes).history.present.cat);
  assert.deepEqual(steps({}), [49, 50, 59, 61, 71, 72]);
  assert.deepEqual(new Set(steps({ tieSeed: 1 })), new Set([steps({})[742688469 % 6]]));
});

test("the routes are the shortest ones, and a sealed cat has none", () => {
  assert.deepEqual(routeSteps([], 57), [
    [57, 56],
    [56, 55],
  ]);
  assert.deepEqual(routeSteps([...CORRIDOR, 62], 60), []);
});

test("following the search wins against every tie-break", () => {
  function wins(walls, cat, depth) {
    const built = [...walls, findSureWall(walls, cat)];
    assert.ok(depth < 24 && built.at(-1) !== null && !walls.includes(built.at(-1)));
    for (const step of catOptions(built, cat)) wins(built, step, depth + 1);
  }
  wins([26, 28, 36, 41, 57, 64, 80, 85, 92, 94, 13, 19], 60, 0);
});

test("the search finds nothing when the cat has two ways on to the ring", () => {
  assert.equal(findSureWall([], 16), null);
});
