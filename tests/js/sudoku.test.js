import assert from "node:assert/strict";
import { test } from "node:test";
import { findHint } from "../../site_templates/static/js/sudoku/hints/find.js";
import { remaining, rules } from "../../site_templates/static/js/sudoku/state.js";

const SOLUTION = [0, 3, 6, 1, 4, 7, 2, 5, 8]
  .map((shift) => "123456789123456789".substr(shift, 9))
  .join("");
// The whole top row is blank, and so is the cell under its first.
const PUZZLE = { board: ".".repeat(10) + SOLUTION.slice(10), solution: SOLUTION, level: "easy" };
const [undo, redo, autoNotes] = ["undo", "redo", "auto-notes"].map((type) => ({ type }));
const digit = (cell, value) => ({ type: "digit", cell, digit: value });
const note = (cell, value) => ({ type: "note", cell, digit: value });
const erase = (cell) => ({ type: "erase", cell });
const after = (...moves) => moves.reduce(rules.apply, rules.start(PUZZLE));

/** The first four cells: a digit, or notes in brackets. */
const picture = (state) =>
  state.history.present
    .slice(0, 4)
    .map((cell) => cell.digit || `[${cell.notes.join("")}]`)
    .join(" ");

test("the same digit again, or Erase, clears a cell, and a given never changes", () => {
  assert.equal(
    picture(after(digit(0, 1), digit(1, 2), digit(2, 3), digit(0, 1), erase(1))),
    "[] [] 3 []",
  );
  assert.equal(after(digit(80, 1), erase(80), note(80, 1)).history.past.length, 0);
});

test("a digit clears the notes that it rules out, and Undo brings them back", () => {
  const moves = [note(1, 5), note(1, 2), note(3, 5), digit(0, 5)];
  assert.equal(picture(after(...moves)), "5 [2] [] []");
  assert.equal(picture(after(...moves, undo)), "[] [25] [] [5]");
});

test("a wrong digit that is erased or replaced gives its notes back too", () => {
  const moves = [note(0, 1), note(1, 5), digit(0, 5)];
  assert.equal(picture(after(...moves, erase(0))), "[1] [5] [] []");
  assert.equal(picture(after(...moves, digit(0, 1))), "1 [5] [] []");
  assert.equal(picture(after(...moves, digit(2, 5), erase(0))), "[1] [] 5 []");
  assert.equal(picture(after(...moves, digit(2, 5), erase(0), erase(2))), "[1] [5] [] []");
});

test("auto-notes are ordinary notes, and one change", () => {
  assert.equal(picture(after(autoNotes)), "[14] [2] [3] [4]");
  assert.equal(picture(after(autoNotes, note(0, 4), erase(1))), "[1] [] [3] [4]");
  assert.equal(picture(after(autoNotes, autoNotes, undo)), "[] [] [] []");
});

test("auto-notes made beside a wrong digit are right once it has gone", () => {
  const mending = { ...autoNotes, givesBack: true };
  const slips = [digit(2, 2), digit(3, 2)];
  assert.equal(picture(after(...slips, mending, erase(2))), "[14] [] [3] 2");
  assert.equal(picture(after(...slips, mending, erase(2), erase(3))), picture(after(mending)));
  assert.equal(picture(after(...slips, mending, erase(3), erase(2))), "[14] [2] [3] [4]");
  // A save from release 1.0 replays as it was played.
  assert.equal(picture(after(...slips, autoNotes, erase(2), erase(3))), "[14] [] [] []");
});

test("undo and redo go one change at a time, all the way", () => {
  const moves = [note(0, 1), digit(1, 2), digit(2, 9), erase(2)];
  for (let kept = 0; kept <= moves.length; kept++) {
    const back = after(...moves, ...moves.map(() => undo), ...Array(kept).fill(redo));
    assert.equal(picture(back), picture(after(...moves.slice(0, kept))));
  }
});

test("the count of a digit does not give a mistake away", () => {
  assert.deepEqual(
    [after(), after(digit(1, 4))].map((state) => remaining(state, 4)),
    [2, 1],
  );
});

test("a hint ignores notes, and puts a wrong digit first", () => {
  assert.deepEqual(findHint(after(note(1, 9))).move, { type: "hint", cell: 1, digit: 2 });
  assert.deepEqual(findHint(after(digit(8, 1))).move, erase(8));
});

test("only the solution wins, and then nothing moves", () => {
  const fill = [...SOLUTION.slice(0, 10)].map((mark, cell) => digit(cell, Number(mark)));
  assert.equal(after(...fill.slice(1), digit(0, 9)).status, "playing");
  assert.equal(after(...fill, undo).status, "won");
});

test("a malformed move is refused", () => {
  for (const move of [
    digit(81, 1),
    digit(0, 0),
    note(0, 10),
    { type: "erase" },
    { type: "jump" },
  ]) {
    assert.throws(() => after(move));
  }
});
