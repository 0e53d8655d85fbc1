import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CELLS,
  catOptions,
  isOnRing,
  routeSteps,
  tie,
} from "../../site_templates/static/js/trap/board.js";
import { findHint } from "../../site_templates/static/js/trap/hints/find.js";
import { penOf } from "../../site_templates/static/js/trap/hints/pen.js";
import { findSureWin } from "../../site_templates/static/js/trap/hints/search-worker.js";
import { explainWin } from "../../site_templates/static/js/trap/hints/words.js";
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

test("following the search wins against every tie-break, within the walls that it promises", () => {
  function wins(walls, cat, promised) {
    const win = findSureWin(walls, cat);
    assert.ok(win.walls <= promised && !walls.includes(win.wall));
    const built = [...walls, win.wall];
    for (const step of catOptions(built, cat)) wins(built, step, win.walls - 1);
  }
  wins([26, 28, 36, 41, 57, 64, 80, 85, 92, 94, 13, 19], 60, 24);
});

test("a hint says what its wall does", () => {
  const why = (walls, wall, cat = 60) => explainWin({ walls, cat }, { wall, walls: 3, fence: [] });
  assert.match(why(CORRIDOR, 62), /closes the cat’s last way out.* 2 more walls /);
  assert.match(why([...CORRIDOR, 63, 52, 74, 40, 41, 39, 85, 84, 83], 62), /from 3 circles to 2/);
  assert.match(why([], 55, 57), /way out from 2 steps to 3/);
  assert.match(why([], 4, 27), /shortest routes from 4 to 3/);
  assert.match(why([], 100, 57), /gets ahead/);
  assert.match(explainWin({ walls: CORRIDOR, cat: 60 }, { wall: 61, walls: 1 }), /nowhere to step/);
});

test("a hint's wall and fence close exactly the pen that it shows", () => {
  const walls = [26, 28, 36, 41, 57, 64, 80, 85, 92, 94, 13, 19];
  const { wall, fence, pen } = findSureWin(walls, 60);
  assert.ok(fence.length > 0);
  assert.deepEqual(new Set(penOf([...walls, wall, ...fence], pen[0])), new Set(pen));
});

test("a sealed-in cat is a sure win with no search at all, however large its pen", async () => {
  let [walls, cat] = [CELLS.filter(isOnRing), 60];
  for (let promised = 81; catOptions(walls, cat).length; ) {
    const hint = await findHint({ board: "#".repeat(121), strategy: [0] }, { walls, cat });
    assert.ok(hint.walls < promised);
    [walls, promised] = [[...walls, hint.wall], hint.walls];
    cat = catOptions(walls, cat)[0] ?? cat;
  }
});

test("the search finds nothing when the cat has two ways on to the ring", () => {
  assert.equal(findSureWin([], 16), null);
});
