// The rules of a round: state + move → state, with no page in sight.

import { bit, bitSet, members, reach } from "../logic/model.js";
import { beginHistory, record, stepTrial, travel, untried } from "../play/history.js";
import { ensure, isCellList, isCount } from "../support/checks.js";
import { range } from "../support/lists.js";
import { isBoard, modelOf, needOf, sizeOf } from "./board.js";

/** @import { Model } from "../logic/model.js" */
/** @import { History, TrialStep } from "../play/history.js" */
/** @import { Outcome } from "../saves/outcomes.js" */
/** @import { Rules, Status } from "../saves/rounds.js" */
/** @import { Square } from "./view.js" */

/** @typedef {"empty" | "cross" | "cat"} Mark */
/**
 * A "round" has hearts and counts its hints. Free play has unlimited hints, with "hearts" or
 * "relaxed".
 * @typedef {"round" | "hearts" | "relaxed"} Mode
 */
/** @typedef {{board: string, solution: number[], starters: number[], mode: Mode}} Puzzle */
/**
 * A hint crosses `cells`, and `out` is all that its reason rules out.
 * @typedef {{type: "cross" | "uncross" | "clear", cells: number[]}
 *   | {type: "hint", cells: number[], out?: number[]}
 *   | {type: "cat" | "help", cell: number}
 *   | {type: "hearts", areOn: boolean}
 *   | {type: "undo" | "redo" | "look" | TrialStep}} Move
 */
/**
 * Only the marks are in the history, so Undo cannot give back a heart, a hint or a help, or
 * make the round forget what those showed.
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {Model} model
 * @property {History<Mark[]>} history
 * @property {History<Mark[]>} [beforeTrial]
 * @property {boolean} [hasHeartsOff] by the player's setting
 * @property {number[]} mistakes
 * @property {number[]} ruledOut the squares that bulbs have ruled out
 * @property {number[]} helped the squares of the cats that helps have placed
 * @property {number} hintsUsed
 * @property {number} looks hints that added no cross, and so were free
 * @property {Status} status
 */

const HEARTS = 3;
const HINTS = 5;
export const CAT_POINTS = 100;
const PENALTY_POINTS = 25;

/** @param {Puzzle} puzzle @returns {State} */
function start(puzzle) {
  const { board, solution, starters, mode } = puzzle;
  ensure(isBoard(board) && ["round", "hearts", "relaxed"].includes(mode), "a puzzle");
  const size = sizeOf(board);
  ensure(
    isCellList(solution, size * size) && solution.length === size * needOf(board),
    "a solution",
  );
  ensure(
    starters.every((cat) => solution.includes(cat)),
    "a list of fixed cats",
  );
  const marks = range(size * size).map((cell) => (starters.includes(cell) ? "cat" : "empty"));
  const counts = { mistakes: [], ruledOut: [], helped: [], hintsUsed: 0, looks: 0 };
  const history = beginHistory(/** @type {Mark[]} */ (marks));
  return { puzzle, model: modelOf(board), history, ...counts, status: "playing" };
}

/** @param {State} state @param {Move} move @returns {State} */
function apply(state, move) {
  if (state.status !== "playing") return state;
  const next = moved(state, move);
  if (next === state) return state;
  const status = statusOf(next);
  // A board that is solved on trial needs no keeping.
  return { ...(status === "won" ? stepTrial(next, "keep") : next), status };
}

/** @type {Rules<Puzzle, State, Move>} */
export const rules = {
  start,
  apply,
  winningMoves: ({ solution }, { score }) => [
    { type: "hearts", areOn: score !== undefined },
    ...solution.map((cell) => /** @type {Move} */ ({ type: "cat", cell })),
  ],
};

/** @param {State} state @param {Move} move @returns {State} */
function moved(state, move) {
  switch (move.type) {
    case "undo":
    case "redo":
      return travel(state, move.type);
    case "try":
    case "back":
      return stepTrial(state, move.type);
    case "keep":
      return state.beforeTrial ? withWrongCatsCharged(stepTrial(state, "keep")) : state;
    case "hearts":
      return withHearts(state, move.areOn);
    case "look":
      return { ...state, looks: state.looks + 1 };
    case "cross":
      return marked(state, move.cells, ["empty"], "cross");
    case "uncross":
      return marked(state, move.cells, ["cross"], "empty");
    case "clear":
      return marked(state, move.cells, ["cross", "cat"], "empty");
    case "cat":
      return toggledCat(state, move.cell);
    case "hint": {
      const next = hintsLeft(state) ? marked(state, move.cells, ["empty"], "cross") : state;
      ensure(isCellList(move.out ?? [], state.model.candidates), "a list of squares");
      const ruledOut = [...state.ruledOut, ...(move.out ?? [])];
      return next === state ? state : { ...next, ruledOut, hintsUsed: state.hintsUsed + 1 };
    }
    case "help": {
      ensure(state.puzzle.solution.includes(move.cell), "a cat's home");
      const next = marked(state, [move.cell], ["empty", "cross"], "cat");
      return next === state ? state : { ...next, helped: [...state.helped, move.cell] };
    }
    default:
      throw new Error("Not a move");
  }
}

/** @param {State} state @param {number} cell @returns {State} */
function toggledCat(state, cell) {
  ensure(isCount(cell, state.model.candidates), "a square");
  if (isLocked(state, cell)) return state;
  if (state.history.present[cell] === "cat") return marked(state, [cell], ["cat"], "empty");
  if (hasHearts(state) && !state.beforeTrial && !state.puzzle.solution.includes(cell)) {
    return { ...state, mistakes: [...state.mistakes, cell] };
  }
  return marked(state, [cell], ["empty", "cross"], "cat");
}

/** @param {State} state @returns {State} */
function withWrongCatsCharged(state) {
  if (!hasHearts(state)) return state;
  const wrong = catsOf(state).filter((cat) => !state.puzzle.solution.includes(cat));
  const present = state.history.present.map((mark, cell) =>
    wrong.includes(cell) ? "empty" : mark,
  );
  const mistakes = [...new Set([...state.mistakes, ...wrong])].slice(0, HEARTS);
  return { ...state, history: { ...state.history, present }, mistakes };
}

/** Hearts can go at any time, but come back only to a board that is untouched. @param {State} state @param {boolean} areOn */
function withHearts(state, areOn) {
  if (state.puzzle.mode === "relaxed" || areOn === hasHearts(state)) return state;
  const { past, future } = state.history;
  const isTouched = past.length || future.length || state.beforeTrial || state.mistakes.length;
  return areOn && isTouched ? state : { ...state, hasHeartsOff: !areOn };
}

/** @param {State} state @param {number[]} cells @param {Mark[]} from @param {Mark} to */
function marked(state, cells, from, to) {
  ensure(isCellList(cells, state.model.candidates), "a list of squares");
  const marks = state.history.present;
  const changing = cells.filter((cell) => from.includes(marks[cell]) && !isLocked(state, cell));
  if (!changing.length) return state;
  const next = marks.map((mark, cell) => (changing.includes(cell) ? to : mark));
  return { ...state, history: record(state.history, next) };
}

/** @param {State} state @returns {Status} */
function statusOf(state) {
  if (heartsLeft(state) === 0) return "lost";
  return String(catsOf(state)) === String(state.puzzle.solution) ? "won" : "playing";
}

/** @param {State} state @param {number} cell */
const isLocked = (state, cell) =>
  state.puzzle.starters.includes(cell) || state.mistakes.includes(cell);

/** @param {State} state @param {Mark} wanted */
export const cellsMarked = (state, wanted) =>
  state.history.present.flatMap((mark, cell) => (mark === wanted ? [cell] : []));

/** @param {State} state */
export const catsOf = (state) => cellsMarked(state, "cat");

/** @param {State} state */
export const hasHearts = (state) => state.puzzle.mode !== "relaxed" && !state.hasHeartsOff;

/** @param {State} state */
export const heartsLeft = (state) => HEARTS - state.mistakes.length;

/** @param {State} state */
export const hintsLeft = (state) =>
  state.puzzle.mode === "round" ? HINTS - state.hintsUsed : Number.POSITIVE_INFINITY;

/** The help that has cost the player something. @param {State} state */
const paidAssistsOf = (state) => state.hintsUsed + state.helped.length;

/** A cat that has been paid for, here or before a restart, and is not on the board. @param {State} state @param {number[]} [paidFor] */
export const catOwed = ({ puzzle, helped, history }, paidFor = []) =>
  puzzle.solution.find(
    (cell) => [...helped, ...paidFor].includes(cell) && history.present[cell] !== "cat",
  );

/** Cats on trial earn nothing, or the score would tell which are right. @param {State} state */
export function scoreOf(state) {
  const { solution, starters } = state.puzzle;
  const found = catsOf(untried(state)).filter(
    (cat) => solution.includes(cat) && !starters.includes(cat),
  );
  const penalties = state.mistakes.length + paidAssistsOf(state);
  return Math.max(0, CAT_POINTS * found.length - PENALTY_POINTS * penalties);
}

/** What is recorded of a win, besides its time. @param {State} state @returns {Partial<Outcome>} */
export function outcomeOf(state) {
  const help = { hints: paidAssistsOf(state), looks: state.looks || undefined };
  const mistakes = state.mistakes.length;
  if (hasHearts(state)) return { ...help, score: scoreOf(state), mistakes };
  return mistakes ? { ...help, mistakes } : help;
}

/** The squares that the cats on the board rule out. They are derived, never marked. @param {State} state */
export function reachOf(state) {
  const cats = catsOf(state);
  const placed = bitSet(cats);
  return new Set(members(cats.reduce((bits, cat) => bits | reach(state.model, placed, cat), 0n)));
}

/** The other cats that rule out a square. @param {State} state @param {number} cell */
export function catsReaching(state, cell) {
  const others = catsOf(state).filter((cat) => cat !== cell);
  const placed = bitSet(others);
  return others.filter((cat) => reach(state.model, placed, cat) & bit(cell));
}

/**
 * What each square shows.
 * @param {State} state @param {boolean} autoCross
 * @param {boolean} [isExplaining] a reason rests on all that is ruled out already, so that gets a
 *   pale cross for now, and the stripes are left to the reason
 * @returns {Square[]}
 */
export function squaresOf(state, autoCross, isExplaining = false) {
  const squares = marksShown(state, autoCross, isExplaining);
  if (!state.beforeTrial) return squares;
  const before = marksShown(untried(state), autoCross, isExplaining);
  return squares.map((square, cell) => ({
    ...square,
    isTried: square.state !== "empty" && square.state !== before[cell].state,
  }));
}

/** @param {State} state @param {boolean} autoCross @param {boolean} isExplaining @returns {Square[]} */
function marksShown(state, autoCross, isExplaining) {
  const reached = reachOf(state);
  return state.history.present.map((mark, cell) => {
    if (state.mistakes.includes(cell)) return { state: "mistake" };
    if (mark === "cat" && catsReaching(state, cell).length) return { state: "cat", kind: "clash" };
    if (state.puzzle.starters.includes(cell)) return { state: "cat", kind: "fixed" };
    if (mark !== "empty") return { state: mark };
    if (reached.has(cell) && autoCross) return { state: "cross", kind: "auto" };
    const isRuledOut = state.status === "playing" && state.ruledOut.includes(cell);
    if (isExplaining && (isRuledOut || reached.has(cell))) return { state: mark, kind: "known" };
    return { state: mark, isStriped: isRuledOut };
  });
}

/** @param {State} state @param {boolean} justSlipped */
export function moodOf(state, justSlipped) {
  if (state.status === "won") return "delighted";
  return justSlipped || state.status === "lost" ? "startled" : "content";
}
