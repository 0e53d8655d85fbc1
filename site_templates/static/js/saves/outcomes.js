// How a round ended, and how two endings compare.

import { isDate } from "../support/calendar.js";
import { isCount, isObject } from "../support/checks.js";

/**
 * @typedef {object} Outcome
 * @property {boolean} won
 * @property {string} on the date on which it ended
 * @property {string} [began] the date on which that sitting began, if it was another
 * @property {number} [at] the moment at which a daily ended
 * @property {number} [offset] the minutes by which its dates were behind UTC then
 * @property {number} restarts
 * @property {number} [seconds]
 * @property {number} [score]
 * @property {number} [moves]
 * @property {number} [par]
 * @property {number} [mistakes]
 * @property {number} [hints]
 * @property {number} [looks] hints that only pointed, and were free
 * @property {string} [level]
 * @property {string} [kind] of a Sudoku that is not the classic
 */
/** @typedef {{first: Outcome, replay?: Outcome}} Result `replay` is the best of the later tries */

const FIGURES = ["seconds", "score", "moves", "par", "mistakes", "hints", "looks"];

/** @param {unknown} outcome */
const isOutcome = (outcome) =>
  isObject(outcome) &&
  typeof outcome.won === "boolean" &&
  isDate(outcome.on) &&
  isCount(outcome.restarts) &&
  FIGURES.every((name) => isCount(outcome[name] ?? 0));

/** @param {unknown} result */
export const isResult = (result) =>
  isObject(result) && isOutcome(result.first) && isOutcome(result.replay ?? result.first);

/**
 * A win before a loss; then the highest score, the fewest moves and the shortest time.
 * @param {(Outcome | undefined)[]} outcomes
 * @returns {Outcome | undefined}
 */
export function bestOf(outcomes) {
  return outcomes
    .filter((outcome) => outcome !== undefined)
    .sort(
      (a, b) =>
        Number(b.won) - Number(a.won) ||
        (b.score ?? 0) - (a.score ?? 0) ||
        (a.moves ?? 0) - (b.moves ?? 0) ||
        (a.seconds ?? 0) - (b.seconds ?? 0),
    )[0];
}

/** @param {Result[]} results */
export const outcomesOf = (results) =>
  results.flatMap(({ first, replay }) => (replay ? [first, replay] : [first]));

/** @param {Partial<Outcome>} outcome */
export const isUnaided = ({ hints, looks }) => !hints && !looks;

/**
 * Only first solves with no hint count, and one with restarts stands until there is one without.
 * @param {Result[]} results @returns {number | undefined}
 */
export function bestSeconds(results) {
  const firsts = results.map(({ first }) => first).filter((first) => first.won && isUnaided(first));
  const clean = firsts.filter(({ restarts }) => !restarts);
  return (clean.length ? clean : firsts)
    .map(({ seconds }) => seconds ?? 0)
    .sort((a, b) => a - b)[0];
}
