// The rules of a game: state + move → state, with no page in sight.

import { beginHistory, record, travel } from "../play/history.js";
import { ensure, isCount } from "../support/checks.js";
import { CELLS, CENTRE, catOptions, distances, isBoard, isOnRing, tie, wallsOf } from "./board.js";

/** @import { History } from "../play/history.js" */
/** @import { Rules, Status } from "../saves/rounds.js" */
/**
 * @typedef {object} Puzzle
 * @property {string} board
 * @property {number | null} tieSeed null when the cat chooses at random
 * @property {boolean} isFirstTry which has no undo
 */
/**
 * Chance enters as the `roll` of a wall, so that the same moves always give the same game.
 * @typedef {{type: "wall", cell: number, roll?: number} | {type: "undo"}} Move
 */
/** @typedef {{walls: number[], cat: number}} Position */
/** @typedef {{puzzle: Puzzle, history: History<Position>, status: Status}} State */

/** @param {Puzzle} puzzle @returns {State} */
function start(puzzle) {
  ensure(isBoard(puzzle.board), "a board");
  ensure(puzzle.tieSeed === null || isCount(puzzle.tieSeed), "a tie seed");
  /** @type {Position} */
  const position = { walls: wallsOf(puzzle.board), cat: CENTRE };
  return { puzzle, history: beginHistory(position), status: "playing" };
}

/** @param {State} state @param {Move} move @returns {State} */
function apply(state, move) {
  if (move.type === "undo") {
    const back = state.puzzle.isFirstTry ? state : travel(state, "undo");
    return back === state ? state : { ...back, status: "playing" };
  }
  ensure(
    move.type === "wall" && isCount(move.cell, CELLS.length) && isCount(move.roll ?? 0),
    "a move",
  );
  const { walls: before, cat: from } = state.history.present;
  if (state.status !== "playing" || move.cell === from || before.includes(move.cell)) return state;
  const walls = [...before, move.cell];
  const options = catOptions(walls, from);
  const { tieSeed } = state.puzzle;
  const roll = tieSeed === null ? (move.roll ?? 0) : tie(tieSeed, movesOf(state));
  const cat = options.length ? options[roll % options.length] : from;
  const status = cat === from ? "won" : isOnRing(cat) ? "lost" : "playing";
  return { ...state, history: record(state.history, { walls, cat }), status };
}

/** @type {Rules<Puzzle, State, Move>} */
export const rules = { start, apply };

/** The player's walls, and not those that the board began with. @param {State} state */
export const movesOf = (state) => state.history.past.length;

/** @param {Position} position */
export const isSealed = ({ walls, cat }) => !Number.isFinite(distances(walls)[cat]);
