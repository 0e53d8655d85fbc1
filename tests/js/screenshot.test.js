import assert from "node:assert/strict";
import { test } from "node:test";
import { namesOf } from "../../site_templates/static/js/cats/screenshot/colour-names.js";
import { sortMarks } from "../../site_templates/static/js/cats/screenshot/marks.js";

const SOLUTION = [1, 9, 17, 18, 26, 34];
const like =
  (look) =>
  (...squares) =>
    squares.map((square) => ({ square, ...look }));
const crowns = like({ width: 0.45, fill: 0.6, isCross: false });
const crosses = like({ width: 0.2, fill: 0.4, isCross: true });
const dots = like({ width: 0.14, fill: 0.8, isCross: false });
const sorted = (marks, solution = SOLUTION) => Object.values(sortMarks(marks.flat(), 6, solution));

test("a player's slips come over as they are, when the other marks show what they mean", () => {
  assert.deepEqual(sorted([crowns(1, 9, 10), crosses(0, 2, 17)]), [[1, 9, 10], [0, 2, 17], []]);
});

test("dots are cats on the solution, and crosses off it", () => {
  assert.deepEqual(sorted([dots(1, 17)]), [[1, 17], [], []]);
  assert.deepEqual(sorted([dots(0, 2, 3, 4)]), [[], [0, 2, 3, 4], []]);
  assert.deepEqual(sorted([dots(0), crowns(1)]), [[1], [0], []]);
});

test("a mark that could be either is in doubt", () => {
  assert.deepEqual(sorted([dots(1)]), [[1], [], [1]]);
  assert.deepEqual(sorted([dots(0)]), [[], [0], [0]]);
  assert.deepEqual(sorted([crosses(1)]), [[], [1], [1]]);
  assert.deepEqual(sorted([crowns(1, 2)]), [[1, 2], [], [2]]);
  assert.deepEqual(sorted([dots(0, 1, 2, 3, 4)]), [[], [0, 1, 2, 3, 4], [1]]);
  assert.deepEqual(sorted([crowns(1), crosses(0)], []), [[1], [0], [1]]);
});

test("stars come two to a line where the board takes two, and crowd it where it takes one", () => {
  const two = [0, 7, 12, 14, 19, 25, 30, 32, 37, 44, 49, 51, 56, 62, 63, 67, 74, 78];
  assert.deepEqual(sortMarks(crowns(...two), 9, two), { cats: two, crosses: [], unsure: [] });
  assert.deepEqual(sortMarks(crowns(...two), 9, []), { cats: two, crosses: [], unsure: two });
  assert.deepEqual(sorted([crowns(0, 2, 6, 8)]), [[], [0, 2, 6, 8], []]);
});

test("a pattern on every square is no mark", () => {
  assert.deepEqual(sorted([crowns(...Array(36).keys())]), [[], [], []]);
});

test("a colour has the name that a person would give it", () => {
  const names = {
    ...{ fb9be5: "Pink", a86d4a: "Brown", cda400: "Mustard", ff7b60: "Red", ffc992: "Orange" },
    ...{ b9b29e: "Beige", dfdfdf: "Grey", "8979da": "Purple", "2a8c53": "Green", "1b2a6b": "Blue" },
  };
  for (const [fill, name] of Object.entries(names)) assert.deepEqual(namesOf([fill]), [name]);
});

test("colours of one name are told apart as light and dark", () => {
  assert.deepEqual(namesOf(["9bd484", "2a8c53"]), ["Light green", "Dark green"]);
  assert.deepEqual(namesOf(["5b90f2", "1b2a6b", "b9d4fa"]), ["Blue", "Dark blue", "Light blue"]);
  assert.deepEqual(namesOf(["b9e4fa", "9fbdf5"]), ["Light blue", "Blue"]);
});
