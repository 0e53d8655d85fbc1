import assert from "node:assert/strict";
import { test } from "node:test";
import * as cats from "../../../site_templates/static/js/cats/state.js";
import { hasPlayed } from "../../../site_templates/static/js/saves/rounds.js";
import * as sudoku from "../../../site_templates/static/js/sudoku/state.js";

const CATS = {
  board: "AAAA/BACC/BBBC/BDBB",
  solution: [2, 4, 11, 13],
  starters: [],
  mode: "round",
};
const SUDOKU = { board: "12.4......4.4..1", solution: "1234341221434321", level: "easy" };
const [mark, keep, back, undo, redo] = ["try", "keep", "back", "undo", "redo"].map((type) => ({
  type,
}));
const cat = (cell) => ({ type: "cat", cell });
const hearts = (areOn) => ({ type: "hearts", areOn });
const digit = (cell, digit) => ({ type: "digit", cell, digit });
const catsAfter = (...moves) => moves.reduce(cats.rules.apply, cats.rules.start(CATS));
const sudokuAfter = (...moves) => moves.reduce(sudoku.rules.apply, sudoku.rules.start(SUDOKU));

test("a cat on trial costs no heart, and the score does not tell if it is right", () => {
  for (const cell of [0, 2]) {
    const state = catsAfter(cat(13), mark, cat(cell));
    assert.deepEqual([cats.heartsLeft(state), cats.scoreOf(state)], [3, 100]);
    const squares = cats.squaresOf(state, true);
    assert.deepEqual([squares[cell].isTried, squares[13].isTried], [true, false]);
  }
});

test("going back leaves no trace, and Undo stops at the mark until then", () => {
  assert.deepEqual(cats.catsOf(catsAfter(cat(13), mark, cat(0), undo, undo)), [13]);
  const { history } = catsAfter(cat(13), cat(2), undo);
  const { dropped, ...after } = catsAfter(cat(13), cat(2), undo, mark, cat(0), back).history;
  assert.deepEqual(after, history);
});

test("Redo returns to a trial that was gone back from, until something else is played", () => {
  const trial = [cat(13), mark, cat(0), cat(6)];
  assert.deepEqual(catsAfter(...trial, back, redo), catsAfter(...trial));
  assert.deepEqual(cats.catsOf(catsAfter(...trial, back, cat(2), redo)), [2, 13]);
  assert.deepEqual(catsAfter(...trial, back, cat(0), redo, keep).mistakes, [0, 6]);
});

test("a trial in which nothing was tried is not play", () => {
  assert.equal(hasPlayed([mark, back, mark, keep]), false);
});

test("a note on trial stands out too", () => {
  const note = (cell) => ({ type: "note", cell, digit: 3 });
  assert.deepEqual(sudoku.changedOnTrial(sudokuAfter(note(2), mark, note(9))), [9]);
});

test("keeping is one edit, in which each wrong cat costs a heart for good", () => {
  const kept = [mark, cat(2), cat(8), cat(15), keep];
  for (const state of [catsAfter(...kept), catsAfter(...kept, undo, redo)])
    assert.deepEqual([cats.catsOf(state), state.mistakes], [[2], [8, 15]]);
  assert.deepEqual(cats.catsOf(catsAfter(...kept, undo)), []);
  const lost = catsAfter(mark, cat(0), cat(6), cat(8), cat(15), keep);
  assert.deepEqual([lost.status, cats.heartsLeft(lost)], ["lost", 0]);
});

test("a board that is solved on trial is won in full", () => {
  const won = catsAfter(mark, ...CATS.solution.map(cat));
  assert.deepEqual([won.status, won.beforeTrial, cats.scoreOf(won)], ["won", undefined, 400]);
  const { status, beforeTrial } = sudokuAfter(mark, ...sudoku.rules.winningMoves(SUDOKU));
  assert.deepEqual([status, beforeTrial], ["won", undefined]);
});

test("a second mark, or an ending with no trial, changes nothing", () => {
  for (const [{ rules }, after] of [
    [cats, catsAfter],
    [sudoku, sudokuAfter],
  ]) {
    for (const [state, move] of [
      [after(mark), mark],
      [after(), keep],
      [after(), back],
    ])
      assert.equal(rules.apply(state, move), state);
  }
});

test("a wrong digit on trial is a mistake only if it is kept", () => {
  const moves = [digit(4, 1), mark, digit(2, 3), digit(5, 3)];
  assert.deepEqual(sudoku.triedCells(sudokuAfter(...moves)), [2, 5]);
  const mistakes = [[], [back], [keep]].map((end) => sudokuAfter(...moves, ...end).mistakes);
  assert.deepEqual(mistakes, [1, 1, 2]);
});

test("hearts can go at any time, and come back only to an untouched board", () => {
  assert.equal(hasPlayed([hearts(false)]), false);
  assert.equal(cats.hasHearts(catsAfter(hearts(false), hearts(true))), true);
  for (const moves of [[cat(0)], [cat(0), undo], [mark, cat(0)], [cat(0), mark]])
    assert.equal(cats.hasHearts(catsAfter(hearts(false), ...moves, hearts(true))), false);
  const state = catsAfter(cat(1), hearts(false), mark, cat(0), keep);
  assert.deepEqual([state.mistakes, cats.catsOf(state)], [[1], [0]]);
  assert.deepEqual([cats.outcomeOf(state).score, cats.outcomeOf(state).mistakes], [undefined, 1]);
});
