import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { cellsMarked, rules } from "../../../site_templates/static/js/cats/state.js";
import { Round } from "../../../site_templates/static/js/play/round.js";
import { MemoryStorage, newStore } from "../stores.js";

const PUZZLE = {
  board: "AAAA/BACC/BBBC/BDBB",
  solution: [2, 4, 11, 13],
  starters: [],
  mode: "round",
};
const PLACE = { game: "cats", deck: "journey", id: "1" };
const KEY = "round:cats:journey:1";

let now;
let device;
mock.method(performance, "now", () => now);
beforeEach(() => {
  now = 0;
  device = new MemoryStorage();
});

const openTab = (store = newStore({}, device)) => new Round(rules, PUZZLE, PLACE, store);
const cross = (cell) => ({ type: "cross", cells: [cell] });
const crosses = (round) => cellsMarked(round.state, "cross");

test("a round comes back with its moves and its time", () => {
  const round = openTab();
  now += 7000;
  round.play(cross(0));
  assert.equal(round.play(cross(0)), false);
  const again = openTab();
  assert.deepEqual([crosses(again), again.seconds, again.moves.length], [[0], 7, 1]);
});

test("the clock stops out of view, in a pause and at the end", () => {
  const round = openTab();
  const steps = [
    () => round.setInView(false),
    () => round.setInView(true),
    () => Object.assign(round, { isPaused: true }),
    () => Object.assign(round, { isPaused: false }),
    () => PUZZLE.solution.map((cell) => round.play({ type: "cat", cell })),
  ];
  const seconds = steps.map((step) => {
    step();
    now += 1000;
    return round.seconds;
  });
  assert.deepEqual(seconds, [0, 1, 1, 2, 2]);
});

test("a tab follows another, and one that missed the news catches up before it writes", () => {
  const store = newStore({}, device);
  const [first, second] = [openTab(store), openTab()];
  second.play(cross(0));
  store.changedOutside();
  assert.deepEqual(crosses(first), [0]);
  second.play(cross(1));
  first.setInView(false);
  second.play(cross(3));
  first.play(cross(5));
  assert.deepEqual(crosses(openTab()), [0, 1, 3, 5]);
});

test("a restart can be taken back, after a reload too, until a square changes", () => {
  const round = openTab();
  round.play(cross(0));
  round.restart();
  const reloaded = openTab();
  assert.deepEqual([crosses(reloaded), reloaded.restarts], [[], 1]);
  reloaded.play({ type: "look" });
  reloaded.takeBackRestart();
  assert.deepEqual([crosses(reloaded), reloaded.restarts], [[0], 0]);
  reloaded.restart();
  reloaded.play(cross(1));
  reloaded.takeBackRestart();
  assert.deepEqual([crosses(reloaded), reloaded.restarts], [[1], 1]);
});

test("only the last move can be retracted", () => {
  const round = openTab();
  const moves = [cross(0), cross(1)];
  for (const move of moves) round.play(move);
  for (const move of moves) round.retract(move);
  assert.deepEqual(crosses(openTab()), [0]);
});

test("a damaged entry is set aside, and one from a later release is left as it is", () => {
  openTab().play(cross(0));
  const sound = newStore({}, device).readText(KEY);
  const later = '{"version": 2, "value": "new"}';
  const damaged = ["{not json", "null", '{"version": 1, "value": {"moves": 3}}'];
  for (const text of [...damaged, sound.replace('"cells":[0]', '"cells":[999]'), later]) {
    device.setItem(`site:${KEY}`, text);
    const round = openTab();
    round.play(cross(1));
    assert.deepEqual(crosses(round), [1]);
    assert.equal(device.getItem(text === later ? `site:${KEY}` : `site:damaged:${KEY}`), text);
  }
});

test("with no room to save, the game goes on and the store says so", () => {
  device.room = 0;
  const store = newStore({}, device);
  store.onUnsaved = mock.fn();
  openTab(store).play(cross(0));
  assert.deepEqual([crosses(openTab(store)), store.onUnsaved.mock.callCount()], [[0], 1]);
});

test("a pause, and the time before the first move, are kept", () => {
  const round = openTab();
  now += 5000;
  round.restart();
  round.close();
  Object.assign(openTab(), { isPaused: true });
  const again = openTab();
  now += 9000;
  assert.deepEqual([again.isPaused, again.seconds, again.restarts], [true, 5, 0]);
});

test("new games can be taken back to the last one that was under way", () => {
  const round = openTab();
  round.play(cross(0));
  for (const mode of ["hearts", "relaxed"]) round.replace({ ...PUZZLE, mode }, true);
  round.takeBackRestart();
  assert.deepEqual([round.puzzle, crosses(round)], [PUZZLE, [0]]);
});

test("a round does not save itself again after everything has been deleted", () => {
  const store = newStore({}, device);
  const round = openTab(store);
  now += 5000;
  store.removeEverything();
  round.close();
  assert.equal(device.length, 0);
});
