// A saved round is a puzzle and its moves. Only the rules can say what board that makes.

import { isCount, isIndexList, isObject } from "../support/checks.js";
import { keyOf, placeOf } from "./places.js";
import { storage } from "./storage.js";

/** @import { Place } from "./places.js" */
/** @import { Store } from "./storage.js" */
/** @typedef {"playing" | "won" | "lost"} Status */
/**
 * @template Puzzle, State, Move
 * @typedef {object} Rules
 * @property {(puzzle: Puzzle) => State} start throws if the puzzle is malformed
 * @property {(state: State, move: Move) => State} apply returns `state` itself for a move that
 *   changes nothing, and throws for a malformed one
 * @property {(puzzle: Puzzle, won: import("./outcomes.js").Outcome) => Move[]} [winningMoves]
 */
/**
 * @template Puzzle, Move
 * @typedef {object} Save
 * @property {Puzzle} puzzle
 * @property {Move[]} moves
 * @property {number} milliseconds
 * @property {number} restarts
 * @property {Status} status for pages that list rounds without loading their rules
 * @property {number} savedAt
 * @property {number} [satDownAt] when the latest sitting began
 * @property {true} [isPaused]
 * @property {number[]} [paidFor]
 * @property {Save<Puzzle, Move>} [beforeRestart]
 */

const KEEP_FINISHED_MILLISECONDS = 3 * 86_400_000;
const MOST_MOVES_KEPT = 30;

/**
 * With `rules`, a save that does not replay counts as damaged, and this may throw.
 * @param {unknown} save @param {Rules<any, any, any>} [rules] @returns {boolean}
 */
export const isSave = (save, rules) =>
  isObject(save) &&
  isObject(save.puzzle) &&
  Array.isArray(save.moves) &&
  ["playing", "won", "lost"].includes(save.status) &&
  [save.milliseconds, save.restarts, save.savedAt].every((value) => isCount(value)) &&
  isCount(save.satDownAt ?? 0) &&
  isIndexList(save.paidFor ?? []) &&
  (!rules || Boolean(replay(rules, { puzzle: save.puzzle, moves: save.moves }))) &&
  (save.beforeRestart === undefined || isSave(save.beforeRestart, rules));

/** Whether one save is the other, or the other played further. @param {Save<unknown, unknown>} later @param {Save<unknown, unknown>} earlier */
export function continues(later, earlier) {
  const opening = (/** @type {Save<unknown, unknown>} */ { puzzle, restarts, moves }) =>
    JSON.stringify([puzzle, restarts, moves.slice(0, earlier.moves.length)]);
  return opening(later) === opening(earlier);
}

/**
 * @template Puzzle, State, Move
 * @param {Rules<Puzzle, State, Move>} rules @param {{puzzle: Puzzle, moves: Move[]}} save
 */
export const replay = (rules, { puzzle, moves }) =>
  moves.reduce((state, move) => rules.apply(state, move), rules.start(puzzle));

/**
 * @template Puzzle, State, Move
 * @param {Place} place @param {Rules<Puzzle, State, Move>} [rules] @param {Store} [store]
 * @returns {Save<Puzzle, Move> | null}
 */
export const readSave = (place, rules, store = storage) =>
  store.read(keyOf("round", place), (save) => isSave(save, rules));

/** The move that counts a hint which changes no square. */
export const LOOK = { type: "look" };

/** @param {any} move */
export const isLook = (move) => move?.type === LOOK.type;

/** By themselves, these change no square. */
const NOT_PLAY = [LOOK.type, "hearts", "try", "keep", "back"];

/** @param {any[]} moves */
export const hasPlayed = (moves) => moves.some((move) => !NOT_PLAY.includes(move?.type));

/** @param {Save<unknown, unknown> | null} save */
export const isUnderWay = (save) => save?.status === "playing" && hasPlayed(save.moves);

/** Every saved round, the latest first. */
export function savedRounds() {
  return storage
    .keys("round:")
    .map(placeOf)
    .flatMap((place) => {
      const save = readSave(place);
      return save ? [{ place, save }] : [];
    })
    .sort((a, b) => b.save.savedAt - a.save.savedAt);
}

/** Old move lists would fill the browser's storage within a year. Results are kept for good. */
export function dropSpentRounds() {
  for (const { place, save } of savedRounds()) {
    const isLongWin = save.status === "won" && save.moves.length > MOST_MOVES_KEPT;
    const isSpent = isLongWin || !(save.moves.length || save.restarts);
    const isOld = Date.now() - save.savedAt > KEEP_FINISHED_MILLISECONDS;
    if (isSpent && isOld && place.deck !== "game") storage.remove(keyOf("round", place));
  }
}
