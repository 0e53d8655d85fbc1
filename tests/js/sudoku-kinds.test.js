import assert from "node:assert/strict";
import { test } from "node:test";
import { clashingCells, decode, layoutOf } from "../../site_templates/static/js/sudoku/board.js";
import { digitsIn, fillings } from "../../site_templates/static/js/sudoku/killer/fillings.js";
import { describeSelection } from "../../site_templates/static/js/sudoku/killer/selection.js";
import { digitsNow, remaining, rules } from "../../site_templates/static/js/sudoku/state.js";

const SOLUTION = [0, 3, 6, 1, 4, 7, 2, 5, 8]
  .map((shift) => "123456789123456789".substr(shift, 9))
  .join("");
// Cage b reaches down into the next box. From the third row on, each row is a cage.
const CAGES = ["aabbccddd", "eeebbffff", ...[..."ghijklm"].map((letter) => letter.repeat(9))].join(
  "",
);
const SUMS = [3, 22, 11, 24, 15, 15, ...Array(7).fill(45)].join("-");
const KILLER = { board: `${".".repeat(81)}:${CAGES}:${SUMS}`, solution: SOLUTION, level: "easy" };
const SMALL = decode(["1bc4c4ab2ad3d3ba", "easy"]);

const autoNotes = { type: "auto-notes", givesBack: true };
const digit = (cell, value) => ({ type: "digit", cell, digit: value });
const erase = (cell) => ({ type: "erase", cell });
const after = (puzzle, ...moves) => moves.reduce(rules.apply, rules.start(puzzle));
const notesIn = (state, ...cells) =>
  cells.map((cell) => state.history.present[cell].notes.join(""));

test("a 6×6's boxes are two rows high and three wide", () => {
  assert.deepEqual(layoutOf(".".repeat(36)).houses[3].cells, [15, 16, 17, 21, 22, 23]);
});

test("a small board has only its own cells and digits", () => {
  assert.equal(SMALL.board, "1..4.4..2..3.3..");
  assert.deepEqual(notesIn(after(SMALL, autoNotes), 1, 2), ["2", "23"]);
  assert.equal(remaining(after(SMALL), 4), 2);
  assert.equal(after(SMALL, ...rules.winningMoves(SMALL)).status, "won");
  for (const move of [digit(1, 5), digit(16, 1)]) assert.throws(() => after(SMALL, move));
  for (const board of ["5".padEnd(16, "."), ".".repeat(36), `${SMALL.board}:a:1`])
    assert.throws(() => after({ ...SMALL, board }));
});

test("fillings come with the lowest digits first", () => {
  assert.deepEqual(fillings(3, 9).map(digitsIn), [
    [1, 2, 6],
    [1, 3, 5],
    [2, 3, 4],
  ]);
  assert.deepEqual(fillings(2, 18), []);
});

test("auto-notes leave out what a cage cannot use, until the digit that says so has gone", () => {
  assert.deepEqual(notesIn(after(KILLER, autoNotes), 0, 4, 6), ["12", "23456789", "789"]);
  const slip = [digit(4, 2), autoNotes];
  assert.deepEqual(notesIn(after(KILLER, ...slip), 5), ["9"]);
  assert.deepEqual(notesIn(after(KILLER, ...slip, erase(4)), 4, 5), ["23456789", "23456789"]);
  const blocked = [...slip, digit(8, 7), erase(4)];
  assert.deepEqual(notesIn(after(KILLER, ...blocked), 5), ["2345689"]);
  assert.deepEqual(notesIn(after(KILLER, ...blocked, erase(8)), 5), ["23456789"]);
});

test("a repeat in a cage, a wrong sum and a sum out of reach all clash", () => {
  function clashes(...moves) {
    const state = after(KILLER, ...moves);
    return clashingCells(state.layout, digitsNow(state));
  }
  assert.deepEqual(clashes(digit(2, 5), digit(13, 5)), [2, 13]);
  assert.deepEqual(clashes(digit(4, 5), digit(5, 7)), [4, 5]);
  assert.deepEqual(clashes(digit(6, 6)), [6]);
  assert.deepEqual(clashes(digit(4, 2), digit(5, 9), digit(6, 7)), []);
});

test("a selection shows what could still fill its cage, or else its total", () => {
  function said(cells, ...moves) {
    const state = after(KILLER, ...moves);
    return describeSelection(state.layout, cells, digitsNow(state)).text;
  }
  assert.equal(said([4]), "2+9, 3+8, 4+7, 5+6");
  assert.equal(said([4], digit(0, 2), digit(12, 7)), "3+8, 5+6");
  assert.equal(said([4], digit(5, 6)), "5+6");
  assert.equal(said([4], digit(5, 1)), "Nothing fits this cage now. Check your digits.");
  assert.equal(said([0, 1, 4, 5]), "They add up to 14.");
  assert.equal(said([0, 1, 4], digit(5, 6)), "They add up to 8.");
  assert.equal(said([0, 1, 2]), "They add up to 3, not counting 1 unknown cell.");
  assert.equal(said([1, 2]), "Select whole cages to add them up.");
});
