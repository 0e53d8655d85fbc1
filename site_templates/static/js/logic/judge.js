// How many solutions a player's own board has, and its level. This runs in a worker.

import { grade } from "./grader.js";
import { bit, countBits, lacks, members, place, startPosition } from "./model.js";

/** @import { Ladder, Techniques } from "./grader.js" */
/** @import { Model, Position } from "./model.js" */
/**
 * `solutions` is 0, 1, 2 for several, or null if the search ran out of budget. `differing` are
 * the candidates on which two of them disagree.
 * @typedef {{solutions: number | null, solution: number[], differing: number[], level: string}} Verdict
 */

const QUICK_NODES = 2_000;
const MOST_NODES = 300_000;

/** @typedef {(from: Position, budget: number) => bigint[] | null} Search */

/**
 * @param {Ladder} ladder @param {Techniques} techniques @param {number[]} givens
 * @param {Search} [find] a search of its own, for rules that the ladder's model lacks
 * @returns {Verdict}
 */
export function judge(ladder, techniques, givens, find = search.bind(null, ladder.model)) {
  const { model } = ladder;
  const start = startPosition(model, givens);
  const hasClash = givens.some((given) => model.rivals[given] & start.placed);
  let found = hasClash ? [] : find(start, QUICK_NODES);
  if (found && found.length !== 1) return verdictOn(found, "");
  const { level, end } = grade(ladder, techniques, start);
  // The techniques lose no solution, so the search can go on from where they stop.
  found ??= find(end, MOST_NODES);
  return verdictOn(found, level);
}

/** @param {bigint[] | null} found @param {string} level @returns {Verdict} */
function verdictOn(found, level) {
  const [first = 0n, second = first] = found ?? [];
  const solutions = found?.length ?? null;
  return { solutions, solution: members(first), differing: members(first ^ second), level };
}

/**
 * Up to two solutions, or null if the budget ends first.
 * @param {Model} model @param {Position} start @param {number} budget
 */
export function search(model, start, budget) {
  const found = [];
  const waiting = [start];
  for (let nodes = 0; found.length < 2; nodes++) {
    const position = waiting.pop();
    if (!position) break;
    if (nodes === budget) return null;
    const choices = tightest(model, position);
    if (choices === null) found.push(position.placed);
    // Each choice rules out those before it, or a unit's two would be found in both orders.
    let { open } = position;
    for (const candidate of members(choices ?? 0n)) {
      waiting.push(place(model, { open, placed: position.placed }, candidate));
      open &= ~bit(candidate);
    }
  }
  return found;
}

/** What is left of the unfilled unit with least to spare, or null if all are filled. @param {Model} model @param {Position} position */
function tightest(model, { open, placed }) {
  let best = null;
  let fewest = Number.POSITIVE_INFINITY;
  for (const unit of model.units) {
    const lacking = lacks(unit, placed);
    const spare = lacking > 0 ? countBits(unit.bits & open) - lacking : fewest;
    if (spare < fewest) [best, fewest] = [spare < 0 ? 0n : unit.bits & open, spare];
    if (fewest <= 0) break;
  }
  return best;
}
